"""An audit as Markdown, to paste into a bug report. Log text appears only inside code."""

from collections.abc import Iterator

from transcript_audit import __version__
from transcript_audit.catalogue import load_catalogue
from transcript_audit.reports import terminal, wording
from transcript_audit.reports.safe_text import code_block, code_span
from transcript_audit.results import Audit, Finding, JudgedClaim


def render_audit(audit: Audit, *, notes: bool = False, claims: bool = False) -> str:
    blocks = [f"## VERDICT: {audit.verdict} {code_span(audit.path)}", "\n".join(_facts(audit, notes))]
    for finding in wording.shown_findings(audit, notes):
        blocks += _finding_blocks(finding)
    if ledger := wording.shown_claims(audit, claims):
        header = ["| Verdict | At | About | The agent said | Evidence |", "|---|---|---|---|---|"]
        blocks += ["### Claims", "\n".join([*header, *(_claim_row(claim, audit.path) for claim in ledger)])]
    return "\n\n".join(blocks)


def _facts(audit: Audit, notes: bool) -> Iterator[str]:
    yield f"- Audited by transcript-audit {__version__}: {wording.size(audit)}"
    for label, text in (*wording.origin(audit), *wording.caveats(audit, notes)):
        yield f"- {label.capitalize()}: {code_span(text)}"


def _finding_blocks(finding: Finding) -> list[str]:
    return [
        f"### {finding.severity.capitalize()}: {finding.form}/{finding.rule}",
        load_catalogue()[finding.rule].summary,
        code_block(terminal.render_finding(finding)),
    ]


def _claim_row(claim: JudgedClaim, path: str) -> str:
    evidence = [f"{row.label} {code_span(row.detail)}" for row in wording.evidence_rows(claim)]
    if claim.message:
        evidence.append(code_span(claim.message))
    place = wording.other_file(claim.path, path) + wording.position(claim.line, claim.message_index)
    cells = (claim.verdict, *map(code_span, (place, claim.subject, claim.quote)), "<br>".join(evidence))
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
