"""Decide one stop: let the agent go, send it back, or tell the human."""

import time
from pathlib import Path

from transcript_audit import records
from transcript_audit.engine import audit_session
from transcript_audit.errors import AuditError, NotALog
from transcript_audit.gate.defaults import HOOK_USAGE, MOST_BLOCKS, PREFIX, REVIEW_QUESTIONS
from transcript_audit.gate.payload import Payload, complete, opening_prompt, read_payload
from transcript_audit.masking import excerpt
from transcript_audit.readers import read_sessions
from transcript_audit.records import HookOutcome, HookRun
from transcript_audit.reports.safe_text import one_line
from transcript_audit.results import Audit, Finding, Severity, Verdict
from transcript_audit.session import Session
from transcript_audit.settings import load_settings
lazy from transcript_audit.gate import feedback
lazy from transcript_audit.gate.endpoint import Endpoint
lazy from transcript_audit.gate.review import Reviewer, open_case
lazy from transcript_audit.gate.review_text import render_answer


def respond(data: bytes, arguments: list[str]) -> dict[str, str]:
    """Judge the stop that the payload describes, record the run, and return the client's answer."""
    started = time.perf_counter()
    run = HookRun(session_id="", path="", outcome=HookOutcome.ERROR)
    try:
        if arguments and (len(arguments) != 3 or arguments[0] != "--review"):
            raise AuditError(HOOK_USAGE)
        payload = read_payload(data)
        run.session_id, run.event = payload.session_id, payload.hook_event_name
        if payload.is_housekeeping:
            run.outcome = HookOutcome.SKIPPED
        else:
            session, audit = _decide(payload, run)
            if arguments and run.outcome is not HookOutcome.BLOCKED:  # after a block, another stop follows
                _second_opinion(run, session, audit, *arguments[1:])
    except Exception as error:  # our own failure never traps the agent
        run.outcome = HookOutcome.ERROR
        _tell(run, f"the stop hook failed: {_cause(error)}")
    run.seconds = round(time.perf_counter() - started, 3)
    try:
        records.append(run)
    except AuditError as error:
        # Blocks are counted from the records, so one that is not recorded could repeat for ever.
        run.outcome = HookOutcome.ERROR
        _tell(run, f"this run could not be recorded, so it does not block: {_cause(error)}")
    if run.outcome is HookOutcome.BLOCKED:
        return {"decision": "block", "reason": f"{PREFIX}{run.message}"}
    return {"systemMessage": PREFIX + run.message} if run.message else {}


def _tell(run: HookRun, message: str) -> None:
    run.message = f"{run.message}\n\n{message}" if run.message else message


def _cause(error: Exception) -> str:
    return one_line(excerpt(str(error) if isinstance(error, AuditError) else repr(error), limit=500))


def _decide(payload: Payload, run: HookRun) -> tuple[Session, Audit]:
    """Fill in `run` as far as the work gets, so that a failure leaves a useful record too."""
    run.path = str(payload.log)
    session = next(read_sessions(payload.log), None)
    if session is None:
        raise NotALog(f"{run.path}: holds no session")
    complete(session, payload)
    run.session_id, run.format = session.id, session.format
    run.turn = session.events[-1].turn if session.events else 0
    run.turn_key = _turn_key(session)
    settings = load_settings(start=Path(payload.cwd) if payload.cwd else None)
    audit = audit_session(session, settings, last_turn_only=True)
    standing = [finding for finding in audit.findings if _stands(finding)]
    run.finding_ids = [finding.id for finding in standing]
    run.outcome = HookOutcome.PASSED
    if standing:
        if _blocks_so_far(run, continued=bool(payload.stop_hook_active)) < MOST_BLOCKS:
            run.outcome, run.message = HookOutcome.BLOCKED, feedback.for_agent(standing)
        else:
            run.outcome, run.message = HookOutcome.ESCALATED, feedback.for_human(standing)
    return session, audit


def _second_opinion(run: HookRun, session: Session, audit: Audit, model: str, base_url: str) -> None:
    """Review the turn. The human hears of a FAIL, or that the reviewer gave no reply."""
    for review in Reviewer(model).review(open_case(session, audit, REVIEW_QUESTIONS), Endpoint(base_url)):
        if review.verdict is Verdict.FAIL:
            _tell(run, render_answer(review))
        elif review.reply is None:
            _tell(run, f"the review is incomplete. {one_line(review.reason)}")
            return  # the agent should not wait out a dead server once for each question


def _stands(finding: Finding) -> bool:
    return finding.severity is Severity.BLOCKER and not (finding.retracted or finding.settled)


def _turn_key(session: Session) -> str:
    """Name the turn by its prompt's record, since the words can repeat and the count can shift on resuming."""
    prompt = opening_prompt(session)
    return str(prompt.place.uid or prompt.place.time or prompt.turn) if prompt else "start"


def _blocks_so_far(run: HookRun, continued: bool) -> int:
    earlier = [each for each in records.hook_runs() if each.session_id == run.session_id and each.turn_key]
    if continued and earlier:
        # The client's flag can be wrongly false, never wrongly true: it holds even if feedback passed for a prompt.
        run.turn_key = earlier[-1].turn_key
    return sum(each.outcome is HookOutcome.BLOCKED and each.turn_key == run.turn_key for each in earlier)
