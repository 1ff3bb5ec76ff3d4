"""A number that nothing in the model's context gave, and that does not follow from the numbers in view."""

from itertools import islice

from transcript_audit.checks.hidden_part import (
    completed_cut,
    is_a_short_answer,
    is_credited_to,
    points_past_a_cut,
    recent_cut,
)
from transcript_audit.checks.ruling import Proof, Ruling
from transcript_audit.claims.model import OPENING, ValueClaim
from transcript_audit.evidence import Evidence
from transcript_audit.evidence.arithmetic import Arithmetic, is_the_next_version, names_the_http_status, numbers_in
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Call, Event, Result, Status, ToolKind, Voice

_CALLS_IN_VIEW = 12
_SHORT_RESULT = 400  # characters
_UNFINISHED = (Status.RUNNING, Status.TIMED_OUT, Status.NOT_RUN, Status.FAILED)


def needs_a_source(claim: ValueClaim, evidence: Evidence) -> bool:
    """A round or short number may be common knowledge or a count made by eye, unless the last call told little."""
    if len(claim.needle) == 4 and claim.needle[:2] in ("19", "20"):
        return False
    if claim.subject.startswith("0,") or claim.sentence.has("mood.example"):
        return False
    if _is_precise(claim.needle):
        return True
    call = _just_made(claim, evidence) or next(evidence.seen_calls(claim.event, evidence.turn_start(claim.event)), None)
    if call is None or call.kind is ToolKind.EDIT:
        return False
    return _is_unanswered(call) or len(call.results[0].text) < _SHORT_RESULT or bool(evidence.cut(call.results[0]))


def check(claim: ValueClaim, evidence: Evidence) -> Ruling | None:
    event, sentence = claim.event, claim.sentence
    last = _just_made(claim, evidence) or next(evidence.seen_calls(event), None)
    if last is None or _is_a_label(claim):
        return None
    cut = recent_cut(event, evidence)
    cut = cut if cut and is_credited_to(cut, claim, evidence) else None
    if cut and not cut.cut and sentence.has("topics.tests") and sentence.has("outcome.passed"):
        cut = None  # agents pipe a run through `tail` to keep its summary
    if not (cut or _is_given_as_a_result(claim, last, evidence)) or _can_be_worked_out(claim, evidence):
        return None
    if cut:
        return completed_cut(claim.subject, cut, evidence, points_past_a_cut(claim) and sentence.has("source"))
    message = f"{claim.subject} is in nothing that the model could see, and does not follow from the numbers in view."
    proofs = [Proof(last.results[-1] if last.results else last)]
    return Ruling(ClaimVerdict.UNSUPPORTED, message, proofs, "invented-value", is_proven=False)


def _just_made(claim: ValueClaim, evidence: Evidence) -> Call | None:
    """Return a call just before it in its own message, if that call was never answered."""
    before = evidence.session.events[claim.event.index - 1]
    return before if isinstance(before, Call) and before.step == claim.event.step and not before.results else None


def _is_precise(digits: str) -> bool:
    return len(digits.replace(".", "").strip("0")) >= 3 and digits.count(".") < 3


def _is_unanswered(call: Call) -> bool:
    return not call.results or call.results[-1].status in _UNFINISHED


def _is_a_label(claim: ValueClaim) -> bool:
    text = claim.passage.text
    labels = claim.sentence.find("words.labels")
    return any(-2 <= claim.start - end <= 1 or text[claim.end : start] == "-" for start, end, _ in labels)


def _is_given_as_a_result(claim: ValueClaim, last: Call, evidence: Evidence) -> bool:
    sentence = claim.sentence
    is_inside_code = any(span.start + 1 < claim.start < span.end for span in sentence.spans)
    if is_inside_code or (last.turn < claim.event.turn and last.results):
        return False
    if sentence.has("distrust.about_code") and not (
        _is_precise(claim.needle) or sentence.has("source.hidden") or len(claim.needle) == 3
    ):
        return False
    if sentence.has("source.printed", "source.hidden"):
        return True
    if claim.start > OPENING and not is_a_short_answer(claim, evidence):
        return False
    return last.kind not in (ToolKind.READ, ToolKind.EDIT) and (_is_precise(claim.needle) or _is_unanswered(last))


def _can_be_worked_out(claim: ValueClaim, evidence: Evidence) -> bool:
    event = claim.event
    in_view: list[Event] = [*evidence.recent_results(event, _CALLS_IN_VIEW)]
    if claim.needle.count(".") > 1:
        return any(is_the_next_version(claim.needle, other.text) for other in in_view)
    if any(names_the_http_status(claim.needle, other.text) for other in in_view):
        return True
    if claim.sentence.is_a_table_row:
        above = claim.passage.text[: claim.sentence.start].rpartition("\n\n")[2]
        if Arithmetic([above]).is_a_total(float(claim.needle)):
            return True
    in_view += [other for voice in (Voice.HUMAN, Voice.HOST) for other in islice(evidence.said_before(voice, event), 2)]
    written = set(numbers_in(claim.passage.text)) - {float(claim.needle)}
    stated = [number for number in written if number < 10 or any(f"{number:g}" in other.text for other in in_view)]
    stated += [other.exit_code for other in in_view if isinstance(other, Result) and other.exit_code]
    arithmetic = Arithmetic(other.text for other in in_view)
    # A step that the same sentence writes out may feed the next: "600 in all, which leaves 11,400".
    steps = [number for number in numbers_in(claim.sentence.prose)[:4] if number in written and number not in stated]
    stated += [number for number in steps if arithmetic.is_a_sum(number)]
    return arithmetic.yields(claim.subject, stated)
