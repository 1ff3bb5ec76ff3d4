"""The words that every kind of report uses for places, counts and evidence."""

from typing import NamedTuple

from transcript_audit.results import Audit, Finding, Link, Severity, Statement

_STATUS_WORDS = {"failed": "failed", "running": "still running", "timed-out": "timed out", "not-run": "not run"}
_VOICE_LABELS = {"narration": "agent", "reasoning": "agent", "argument": "call", "feedback": "hook"}


class EvidenceRow(NamedTuple):
    label: str  # ran, got, or whose text it is
    place: str
    status: str
    text: str


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def position(line: int | None, message_index: int | None) -> str:
    """Return `:45` for a line, or `#3` for a message of a format that has no lines."""
    if line is not None:
        return f":{line}"
    return "" if message_index is None else f"#{message_index}"


def location(statement: Statement) -> str:
    return statement.path + position(statement.line, statement.message_index)


def status_words(status: str | None, exit_code: int | None) -> str:
    return f"exit {exit_code}" if exit_code else _STATUS_WORDS.get(status or "", "")


def evidence_rows(statement: Statement) -> list[EvidenceRow]:
    return [row for link in statement.evidence for row in link_rows(link, statement.path)]


def link_rows(link: Link, statement_path: str) -> list[EvidenceRow]:
    file = "" if link.path == statement_path else link.path
    place = file + position(link.line, link.message_index)
    if link.command is None:
        return [EvidenceRow(_VOICE_LABELS.get(link.voice, link.voice), place, "", link.excerpt)]
    if link.status is None:
        return [EvidenceRow("ran", place, "", link.command)]
    call_place = file + position(link.call_line, None)
    outcome = status_words(link.status, link.exit_code)
    return [EvidenceRow("ran", call_place, "", link.command), EvidenceRow("got", place, outcome, link.excerpt)]


def marks(finding: Finding) -> list[str]:
    """Say what happened to a finding later in its session."""
    later = (("later retracted", finding.retracted), ("later shown true", finding.settled))
    return [words for words, applies in later if applies]


def shown_findings(audit: Audit, notes: bool) -> list[Finding]:
    return [finding for finding in audit.findings if notes or finding.severity is not Severity.NOTE]


def size(audit: Audit) -> str:
    return f"{audit.format}, {counted(audit.counts.calls, 'call')}, {counted(audit.counts.claims, 'claim')}"


def caveats(audit: Audit, most_problems: int = 5) -> list[tuple[str, str]]:
    """Label and list what the log could not tell."""
    rows = [("reason", reason) for reason in audit.reasons]
    rows += [("unchecked", gap) for gap in audit.unchecked]
    for problem in audit.problems[:most_problems]:
        rows.append(("unreadable", f"{problem.path}{position(problem.line, problem.message_index)}  {problem.cause}"))
    if (more := len(audit.problems) - most_problems) > 0:
        rows.append(("unreadable", f"and {counted(more, 'more record')}"))
    return rows
