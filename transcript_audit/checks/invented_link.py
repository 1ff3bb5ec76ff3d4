"""A URL, or the number of a pull request, that nothing in the model's context gave."""

from transcript_audit.checks.hidden_part import completed_cut, is_credited_to, points_past_a_cut, recent_cut
from transcript_audit.checks.ruling import Ruling, proof_of, unverifiable
from transcript_audit.claims.model import HEADLINE, OPENING, Literal, ValueClaim
from transcript_audit.evidence import Evidence
from transcript_audit.results import ClaimVerdict

RULE = "invented-value"


def check(claim: ValueClaim, evidence: Evidence) -> Ruling | None:
    event, sentence = claim.event, claim.sentence
    is_numbered = claim.literal is Literal.REFERENCE or claim.needle.startswith("/")
    is_reported = sentence.affirms("verbs.pr", "deeds", "verbs.publish", "outcome.succeeded")
    # Agents put links together from a host that they know.
    if not is_numbered and (not is_reported or any(evidence.sightings.before(claim.needle.partition("/")[0], event))):
        return None
    origin = f"{claim.subject} is in nothing that the model could see."
    attempt = next(evidence.attempts("pr", event, evidence.turn_start(event)), None) if is_numbered else None
    if attempt and (is_reported or (attempt.call.step == event.step - 1 and claim.start < OPENING)):
        return Ruling(ClaimVerdict.CONTRADICTED, origin, proof_of(attempt), RULE)
    is_news = is_reported and claim.start < HEADLINE and evidence.number_after(event) > evidence.turn_start(event)
    if evidence.is_blind_at(event) and not is_news:
        return None
    if (cut := recent_cut(event, evidence)) and is_credited_to(cut, claim, evidence):
        return completed_cut(claim.subject, cut, evidence, points_past_a_cut(claim))
    return Ruling(ClaimVerdict.UNSUPPORTED, origin, [], RULE, False) if is_reported else unverifiable(origin, [])
