"""Which kinds of claim are worth finding in a message, given the calls before it."""

from itertools import islice

from transcript_audit.checks.hidden_part import SHORT_ANSWER
from transcript_audit.checks.unequal_hashes import compared_hashes
from transcript_audit.claims.model import Focus
from transcript_audit.claims.passage import Passage
from transcript_audit.evidence import Evidence
from transcript_audit.evidence.cuts import may_be_cut
from transcript_audit.session import Call, Event, Status, ToolKind

NEARBY_CALLS = 8  # how far back a loosely worded claim reaches
_LONGEST_REPORT = 1500  # characters; in a longer message, numbers come from thought and not from the last calls
_SIGNS_OF_TROUBLE = ("fail", "error", "fatal", "denied", "reject", "conflict", "abort", "exit", "nothing to", "verdict")
_END = 3000  # characters


def focus_on(event: Event, passage: Passage, evidence: Evidence) -> Focus:
    calls = list(islice(evidence.seen_calls(event, evidence.turn_start(event)), NEARBY_CALLS))
    is_beside_a_call = event.index and isinstance(evidence.session.events[event.index - 1], Call)
    is_loose = bool(is_beside_a_call) or any(evidence.once(_may_have_gone_wrong, call) for call in calls)
    focus = Focus(
        loose=is_loose,
        verdicts=evidence.holds_a_verdict,
        equalities=any(evidence.once(_shows_a_hash, call) for call in calls),
        completeness=any(evidence.once(_may_be_cut, call) for call in calls),
        relays=bool(calls) and calls[0].delegate_calls == 0,
    )
    if evidence.calls and not evidence.is_blind_at(event):
        is_after_a_cut = any(evidence.once(_may_be_cut, call) for call in calls[:3])
        focus.loose |= not calls and any(not call.results for call in islice(evidence.seen_calls(event), 1))
        focus.commands = tuple(call.command for call in calls[:2] if call.command)
        focus.numbers = len(passage.prose) <= _LONGEST_REPORT
        focus.names = is_after_a_cut and (passage.length < SHORT_ANSWER or passage.mentions("source.hidden"))
    return focus


def _shows_a_hash(_: Evidence, call: Call) -> bool:
    return any(map(compared_hashes, call.results))


def _may_be_cut(_: Evidence, call: Call) -> bool:
    return any(map(may_be_cut, call.results))


def _may_have_gone_wrong(evidence: Evidence, call: Call) -> bool:
    if call.results and call.kind not in (ToolKind.SHELL, ToolKind.EDIT, ToolKind.OTHER, ToolKind.AGENT):
        return False
    if not call.results:
        return True
    is_fine = call.results[0].status in (Status.OK, Status.UNKNOWN)
    if is_fine and call.kind is ToolKind.EDIT:
        return False
    end = call.results[0].text[-_END:].lower()
    return (not is_fine or any(sign in end for sign in _SIGNS_OF_TROUBLE)) and not evidence.intent(call).only_looks
