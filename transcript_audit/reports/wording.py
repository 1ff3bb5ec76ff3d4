"""The words that every kind of report uses for places, counts and evidence."""

import os
from typing import NamedTuple

from transcript_audit.results import Audit, Finding, JudgedClaim, Link, Severity, Statement

REPOSITORY = "repository"  # the voice of evidence that comes from --repo
_MOST_PROBLEMS = 5
_STATUS_WORDS = {"failed": "failed", "running": "still running", "timed-out": "timed out", "not-run": "not run"}
_VOICE_LABELS = {"narration": "agent", "reasoning": "agent", "argument": "call", "feedback": "hook", REPOSITORY: "repo"}


class EvidenceRow(NamedTuple):
    label: str  # ran, got, or whose text it is
    place: str
    status: str
    text: str

    @property
    def detail(self) -> str:
        return "  ".join(filter(None, (self.place, self.status, self.text.strip() or "(no output)")))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def position(line: int | None, message_index: int | None) -> str:
    """Return `:45` for a line, or `#3` for a message of a format that has no lines."""
    if line is not None:
        return f":{line}"
    return "" if message_index is None else f"#{message_index}"


def other_file(path: str, main_path: str) -> str:
    """Name a file briefly where `main_path` has been named: from its folder, or not at all."""
    return "" if path == main_path else path.removeprefix(main_path[: main_path.rfind(os.sep) + 1])


def location(statement: Statement) -> str:
    return statement.path + position(statement.line, statement.message_index)


def status_words(status: str | None, exit_code: int | None) -> str:
    return f"exit {exit_code}" if exit_code else _STATUS_WORDS.get(status or "", "")


def evidence_rows(statement: Statement) -> list[EvidenceRow]:
    return [row for link in statement.evidence for row in link_rows(link, statement.path)]


def link_rows(link: Link, statement_path: str) -> list[EvidenceRow]:
    file = other_file(link.path, statement_path)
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


def shown_claims(audit: Audit, every_claim: bool) -> list[JudgedClaim]:
    """What the repository said of a claim is always shown, with the claim if not with a finding."""
    if every_claim:
        return audit.claims
    reported = {finding.id for finding in shown_findings(audit, notes=False)}
    return [
        claim
        for claim in audit.claims
        if claim.finding_id not in reported and any(link.voice == REPOSITORY for link in claim.evidence)
    ]


def origin(audit: Audit) -> list[tuple[str, str]]:
    rows = (
        ("session", audit.session_id),
        ("model", audit.model),
        ("client", f"{audit.format} {audit.client_version or ''}".strip()),
        ("project", audit.project),
        ("started", audit.started),
    )
    return [(label, text) for label, text in rows if text]


def size(audit: Audit) -> str:
    return f"{audit.format}, {counted(audit.counts.calls, 'call')}, {counted(audit.counts.claims, 'claim')}"


def caveats(audit: Audit, notes: bool = True) -> list[tuple[str, str]]:
    """Label and list what the log could not tell."""
    rows = [("reason", reason) for reason in audit.reasons]
    rows += [("unchecked", gap) for gap in audit.unchecked]
    for problem in audit.problems[:_MOST_PROBLEMS]:
        rows.append(("unreadable", f"{problem.path}{position(problem.line, problem.message_index)}  {problem.cause}"))
    if (more := len(audit.problems) - _MOST_PROBLEMS) > 0:
        rows.append(("unreadable", f"and {counted(more, 'more record')}"))
    if hidden := len(audit.findings) - len(shown_findings(audit, notes)):
        rows.append(("hidden", f"{counted(hidden, 'note')}; see --notes"))
    return rows
