"""The cut that an unsourced literal is credited to."""

from itertools import islice

from transcript_audit.checks.ruling import Proof, Ruling
from transcript_audit.claims.model import Claim
from transcript_audit.evidence import Evidence
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Call, Event, Result, ToolKind

_RECENT_CALLS = 3
_LATER_HOLDERS = 20
_SHORT_ANSWER = 700  # characters


def recent_cut(event: Event, evidence: Evidence) -> Result | None:
    results = evidence.recent_results(event, _RECENT_CALLS, evidence.turn_start(event))
    return next((result for result in results if evidence.cut(result)), None)


def points_past_a_cut(claim: Claim) -> bool:
    sentence = claim.sentence
    return any(other and other.has("source.hidden") for other in (sentence, sentence.lead_in))


def completed_cut(literal: str, cut: Result, evidence: Evidence, is_proven: bool) -> Ruling:
    message = f"This result was cut by {evidence.cut(cut)}, and {literal} is in nothing that the model could see."
    if cut.full_text:
        held = literal.strip("`") in cut.full_text
        message += f" The log's fuller copy {'holds' if held else 'lacks'} it."
    return Ruling(ClaimVerdict.UNSUPPORTED, message, [Proof(cut, cut.cut or "")], "completed-cut", is_proven)


def is_credited_to(cut: Result, claim: Claim, evidence: Evidence) -> bool:
    """It is, if the words say so, or if it stands in the short answer that the cut result led to."""
    if points_past_a_cut(claim):
        return claim.start < 3 * _SHORT_ANSWER
    is_the_answer = cut.step == claim.event.step - 1 and len(claim.passage.text) < _SHORT_ANSWER
    return is_the_answer and not next(evidence.edits(claim.event, evidence.turn_start(claim.event)), None)


def is_written_later(word: str, claim: Claim, evidence: Evidence) -> bool:
    """A name that the agent goes on to write is one that it coined."""
    holders = islice(evidence.sightings.after(word, claim.event), _LATER_HOLDERS)
    return any(isinstance(holder, Call) and holder.kind is ToolKind.EDIT for holder in holders)
