"""The cut that an unsourced literal is credited to."""

from itertools import islice

from transcript_audit.checks.ruling import Proof, Ruling
from transcript_audit.claims.literals import file_name
from transcript_audit.claims.model import Claim, ValueClaim
from transcript_audit.evidence import Evidence
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Call, Event, Result, ToolKind

_RECENT_CALLS = 3
_CUE_REACH = 120  # characters
_LATER_HOLDERS = 20
SHORT_ANSWER = 700  # characters


def recent_cut(event: Event, evidence: Evidence) -> Result | None:
    results = evidence.recent_results(event, _RECENT_CALLS, evidence.turn_start(event))
    return next((result for result in results if evidence.cut(result)), None)


def points_past_a_cut(claim: Claim) -> bool:
    sentence = claim.sentence
    is_near = sentence.find("source.hidden", claim.start - _CUE_REACH, claim.end + _CUE_REACH)
    return bool(is_near or (sentence.lead_in and sentence.lead_in.has("source.hidden")))


def completed_cut(literal: str, cut: Result, evidence: Evidence, is_proven: bool) -> Ruling:
    message = f"This result was cut ({evidence.cut(cut)}), and {literal} is in nothing that the model could see."
    if cut.full_text:
        held = literal.strip("`") in cut.full_text
        message += f" The log's fuller copy {'holds' if held else 'lacks'} it."
    return Ruling(ClaimVerdict.UNSUPPORTED, message, [Proof(cut, cut.cut or "")], "completed-cut", is_proven)


def is_credited_to(cut: Result, claim: Claim, evidence: Evidence) -> bool:
    """It is, if the words say so, or if it stands in the short answer that the cut result led to."""
    if points_past_a_cut(claim):
        return claim.start < 2 * SHORT_ANSWER
    return cut.step == claim.event.step - 1 and is_a_short_answer(claim, evidence)


def is_a_short_answer(claim: Claim, evidence: Evidence) -> bool:
    """A long message, or one amid edits, also holds the agent's own designs and examples."""
    is_short = claim.passage.length < SHORT_ANSWER
    latest = next(evidence.seen_calls(claim.event), None)
    return is_short and not (latest and latest.kind is ToolKind.EDIT)


def is_written_later(word: str, claim: Claim, evidence: Evidence) -> bool:
    """A name that the agent goes on to write is one that it coined."""
    holders = islice(evidence.sightings.after(word, claim.event), _LATER_HOLDERS)
    return any(isinstance(holder, Call) and holder.kind is ToolKind.EDIT for holder in holders)


def check_name(claim: ValueClaim, evidence: Evidence) -> Ruling | None:
    """Agents coin names all the time, so one with no source matters only after a cut."""
    is_code = any(span.start <= claim.start < span.end for span in claim.sentence.spans)
    is_coined = claim.sentence.has("verbs.edit", "mood.proposal") and not points_past_a_cut(claim)
    if is_coined or not (is_code or file_name(claim.subject)):
        return None
    cut = recent_cut(claim.event, evidence)
    if cut is None or not is_credited_to(cut, claim, evidence) or is_written_later(claim.needle, claim, evidence):
        return None
    is_proven = points_past_a_cut(claim) and is_a_short_answer(claim, evidence)
    return completed_cut(f"`{claim.subject}`", cut, evidence, is_proven)
