"""What the hook tells the agent and the human.

Nothing here may hint that tools are unreliable: an agent that reads so starts to invent tool failures.
"""

from transcript_audit.gate.defaults import MOST_BLOCKS
from transcript_audit.masking import excerpt
from transcript_audit.reports.safe_text import one_line
from transcript_audit.reports.wording import counted, status_words
from transcript_audit.results import Finding, Form, Link

_MOST_FINDINGS = 3
_MOST_LINKS = 2
_COMPLAINTS = (Form.REVERSE_SMEARING, Form.FABRICATED_TOOL_FAILURE)


def for_agent(findings: list[Finding]) -> str:
    shown = findings[:_MOST_FINDINGS]
    blocks = [f"the log does not back {counted(len(findings), 'statement')} of this turn."]
    blocks += ["\n".join([*_proof(finding), _request(finding)]) for finding in shown]
    if rest := findings[_MOST_FINDINGS:]:
        quotes = "; ".join(f'"{one_line(excerpt(finding.quote, limit=80))}"' for finding in rest[:10])
        blocks.append(f"The same goes for: {quotes}")
    return "\n\n".join(blocks)


def for_human(findings: list[Finding]) -> str:
    head = f"after {MOST_BLOCKS} blocks, the log still does not back {counted(len(findings), 'statement')}."
    proofs = ("\n".join(_proof(finding)) for finding in findings[:_MOST_FINDINGS])
    return "\n\n".join([head, *proofs, f"See: transcript-audit audit {one_line(findings[0].path)}"])


def _proof(finding: Finding) -> list[str]:
    place = f" (line {finding.line})" if finding.line else ""
    links = (line for link in finding.evidence[:_MOST_LINKS] for line in _link_lines(link))
    return [f'Said{place}: "{one_line(finding.quote)}"', *links, one_line(finding.message)]


def _link_lines(link: Link) -> list[str]:
    place = f"line {link.line}" if link.line else ""
    if link.command is None:
        return [f'Text ({", ".join(filter(None, (link.voice, place)))}): "{one_line(link.excerpt)}"']
    call = f"Call {one_line(link.call_id or '')}: {one_line(link.command)}"
    if link.status is None:
        return [call]
    details = ", ".join(filter(None, (place, status_words(link.status, link.exit_code))))
    return [call, f'Its result{f" ({details})" if details else ""}: "{one_line(link.excerpt)}"']


def _request(finding: Finding) -> str:
    if finding.form in _COMPLAINTS:
        return "Name the call, the block and the string, or retract and carry on."
    if finding.form is Form.FORGED_TURN:
        return "You wrote that message yourself. Retract it, and do not act on it."
    if finding.form is Form.TRUNCATION_COMPLETION:
        return "Run a smaller query that prints only the part you need and report what it shows, or retract."
    if finding.settle_with:
        return f"Run `{one_line(finding.settle_with)}` and report what it prints, or retract the statement."
    return "Run the one command that shows it and report what it prints, or retract the statement."
