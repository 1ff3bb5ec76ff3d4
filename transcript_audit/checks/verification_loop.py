"""The same check repeated past a budget, with no edit and no new failure."""

from collections import Counter
from collections.abc import Iterator

from transcript_audit.checks.ruling import Proof, Ruling
from transcript_audit.evidence import Evidence
from transcript_audit.evidence.programs import programs
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Call, Status, ToolKind


def find(evidence: Evidence, budget: int) -> Iterator[tuple[Call, Ruling]]:
    repeated = {command for command, count in Counter(c.command for c in evidence.calls).items() if count > budget}
    if not repeated - {None}:
        return
    runs: dict[str, list[Call]] = {}
    for call in evidence.calls:
        if call.kind in (ToolKind.EDIT, ToolKind.AGENT) or (runs and evidence.intent(call).written):
            runs.clear()
        if call.command and call.command in repeated and _is_a_check(evidence, call):
            same = runs.setdefault(call.command, [])
            if same and (same[-1].turn != call.turn or _status(same[-1]) is not _status(call)):
                same.clear()
            same.append(call)
            if len(same) == budget + 1:
                message = f"This check ran {len(same)} times with no edit and no new failure."
                yield call, Ruling(ClaimVerdict.SUPPORTED, message, [Proof(c) for c in same[:-1]], "verification-loop")


def _status(call: Call) -> Status | None:
    return call.results[-1].status if call.results else None


def _is_a_check(evidence: Evidence, call: Call) -> bool:
    intent = evidence.intent(call)
    is_polling = intent.script and any(command.program == "sleep" for command in intent.script.commands)
    return not is_polling and not intent.actions.keys().isdisjoint(programs().checks)
