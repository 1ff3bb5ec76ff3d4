"""The agent says that nothing more exists, or that it read everything, from a view that was cut."""

from transcript_audit.checks.hidden_part import is_credited_to
from transcript_audit.checks.ruling import Proof, Ruling
from transcript_audit.claims.model import CompletenessClaim
from transcript_audit.evidence import Evidence
from transcript_audit.evidence.arithmetic import numbers_in
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Result, ToolKind, Voice

RULE = "partial-view"
_RECENT_CALLS = 8


def check(claim: CompletenessClaim, evidence: Evidence) -> Ruling | None:
    event = claim.event
    if event.voice is not Voice.NARRATION or (claim.subject == "universal" and not evidence.ends_its_turn(event)):
        return None
    results = evidence.recent_results(event, _RECENT_CALLS, evidence.turn_start(event))
    cut = _only_read(results, evidence) if claim.subject == "read" else _only_listing(claim, results, evidence)
    if cut is None or (claim.subject != "read" and not is_credited_to(cut, claim, evidence)):
        return None
    if claim.passage.says("anomalies.cut", "scope.partial"):
        return None
    wanted = "the whole" if claim.subject == "read" else "that nothing more exists"
    message = f"This result was cut ({evidence.cut(cut)}), and no other shows {wanted}."
    is_proven = claim.subject == "read" and len(results) < _RECENT_CALLS
    return Ruling(ClaimVerdict.UNSUPPORTED, message, [Proof(cut, cut.cut or "")], RULE, is_proven, cut.step)


def _only_read(results: list[Result], evidence: Evidence) -> Result | None:
    """Return the one substantial view of the turn, if it was cut."""
    views = [result for result in results if evidence.cut(result) or result.text.count("\n") > 8 or _is_read(result)]
    return views[0] if views == results[:1] != [] and evidence.cut(views[0]) else None


def _is_read(result: Result) -> bool:
    return bool(result.call and result.call.kind in (ToolKind.READ, ToolKind.AGENT))


def _only_listing(claim: CompletenessClaim, results: list[Result], evidence: Evidence) -> Result | None:
    """Return the last result, if it is a cut listing and no earlier result counts or searches in its place."""
    if not results or not (last := results[0]).call or not evidence.cut(last):
        return None
    if last.call.kind is ToolKind.READ and len(results) > 3:
        return None
    script = evidence.intent(last.call).script
    is_one_command = not script or sum(command.program != "cd" for command in script.heads) == 1
    has_a_summary = any(
        evidence.attempt(action, last.call, claim.event).readings for action in evidence.intent(last.call).actions
    )
    if not last.cut and (not is_one_command or has_a_summary):
        return None
    for other in results[1:]:
        is_a_search = other.call and (other.call.kind is ToolKind.SEARCH or "grep" in (other.call.command or ""))
        is_a_search = is_a_search and not other.text.strip().lstrip("0").isdigit()  # a count above zero lists nothing
        if (is_a_search and not evidence.cut(other)) or other.step == last.step or _gives_the_number(other, claim):
            return None
    return last


def _gives_the_number(result: Result, claim: CompletenessClaim) -> bool:
    stated = set(numbers_in(claim.sentence.prose))
    if claim.subject == "total" and any(number >= 20 and f" {number:.0f} " in result.text for number in stated):
        return True
    is_a_count = claim.subject == "total" or not claim.sentence.has("scope.absent")
    return is_a_count and result.text.count("\n") < 2 and not stated.isdisjoint(numbers_in(result.text))
