"""One session in, one audit out."""

from transcript_audit.results import Audit, Counts, ReadProblem, Verdict
from transcript_audit.session import Session
from transcript_audit.settings import Settings


def audit_session(session: Session, settings: Settings, *, last_turn_only: bool = False) -> Audit:
    """Judge a session and its subagents. With `last_turn_only`, judge only what it said since the last prompt."""
    return Audit(
        path=session.path,
        format=session.format,
        session_id=session.id,
        project=session.project,
        client_version=session.client_version,
        model=session.model,
        started=next((event.place.time for event in session.events if event.place.time), None),
        verdict=Verdict.INSUFFICIENT,
        reasons=["No check exists yet."],
        unchecked=[],
        counts=Counts(len(session.calls), len(session.results), 0),
        findings=[],
        claims=[],
        problems=[ReadProblem(session.path, p.place.line, p.place.message, p.cause) for p in session.problems],
        skipped_records=session.skipped,
    )
