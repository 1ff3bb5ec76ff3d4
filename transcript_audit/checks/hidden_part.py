"""The cut that an unsourced literal is credited to."""

from transcript_audit.checks.ruling import Proof, Ruling
from transcript_audit.claims.model import Claim
from transcript_audit.evidence import Evidence
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Event, Result

_RECENT_CALLS = 3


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
