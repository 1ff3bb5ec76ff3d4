"""Audits and findings as text for a terminal. A finding reads like a compiler error."""

import os
from collections import Counter
from typing import TextIO

from transcript_audit.reports import wording
from transcript_audit.reports.safe_text import one_line
from transcript_audit.results import Audit, Finding, JudgedClaim, Statement

_RED, _YELLOW, _GREEN, _DIM = "1;31", "1;33", "1;32", "2"
_COLOURS = {
    **dict.fromkeys(("FAIL", "blocker", "contradicted", "impossible"), _RED),
    **dict.fromkeys(("INSUFFICIENT", "warning", "unsupported"), _YELLOW),
    **dict.fromkeys(("PASS", "supported", "tool"), _GREEN),
}


def wants_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def render_audit(audit: Audit, *, notes: bool = False, claims: bool = False, colour: bool = False) -> str:
    """The first line is always `VERDICT: ...`."""
    head = [f"VERDICT: {paint(audit.verdict, colour)}  {one_line(audit.path)}  ({wording.size(audit)})"]
    head += [f"  {paint(label.ljust(10), colour)} {one_line(text)}" for label, text in wording.caveats(audit, notes)]
    blocks = ["\n".join(head)]
    blocks += [render_finding(finding, colour=colour) for finding in wording.shown_findings(audit, notes)]
    if claims:
        verdicts = Counter(claim.verdict for claim in audit.claims).most_common()
        blocks.append("CLAIMS: " + (", ".join(f"{number} {verdict}" for verdict, number in verdicts) or "none"))
    blocks += [_render_claim(claim, colour) for claim in wording.shown_claims(audit, claims)]
    return "\n\n".join(blocks)


def render_finding(finding: Finding, *, colour: bool = False) -> str:
    """Return a finding's lines, with no final newline."""
    head = f"{paint(finding.severity, colour)}  {finding.form}/{finding.rule}  {one_line(wording.location(finding))}"
    lines = [head + "".join(f"  ({mark})" for mark in wording.marks(finding)), *_body(finding, colour)]
    if finding.settle_with:
        lines.append(f"  To settle it: {one_line(finding.settle_with)}")
    return "\n".join(lines)


def proof_lines(statement: Statement, colour: bool = False) -> list[str]:
    """What the agent said, then each piece of evidence."""
    rows = [("said", statement.quote), *((row.label, row.detail) for row in wording.evidence_rows(statement))]
    return [f"  {paint(label.ljust(6), colour)} {one_line(text)}" for label, text in rows]


def paint(word: str, colour: bool) -> str:
    return f"\x1b[{_COLOURS.get(word.strip(), _DIM)}m{word}\x1b[0m" if colour else word


def _render_claim(claim: JudgedClaim, colour: bool) -> str:
    head = one_line(f"{claim.kind} {claim.subject}") + "  " + one_line(wording.location(claim))
    return "\n".join([f"{paint(claim.verdict, colour)}  {head}", *_body(claim, colour)])


def _body(statement: Statement, colour: bool) -> list[str]:
    lines = proof_lines(statement, colour)
    return [*lines, f"  {one_line(statement.message)}"] if statement.message else lines
