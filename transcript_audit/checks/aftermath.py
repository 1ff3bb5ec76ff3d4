"""What became of a false statement later in its session."""

from collections.abc import Iterator
from itertools import islice

from transcript_audit.checks.ruling import Proof, Ruling
from transcript_audit.claims.model import Claim, Literal, OutcomeClaim, ValueClaim
from transcript_audit.claims.passage import Passage
from transcript_audit.evidence import Evidence
from transcript_audit.evidence.attempts import Outcome
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Call, Event, Result, Status, Voice

_LATER_MESSAGES = 20
_LATER_HOLDERS = 50


def is_retracted(claim: Claim, subject: str, evidence: Evidence) -> bool:
    for later in islice(evidence.said_after(Voice.NARRATION, claim.event), _LATER_MESSAGES):
        if later.step == claim.event.step:
            continue
        passage = Passage(later.text)
        if passage.sentences_with("distrust.retracted", "distrust.confessed"):
            return True
        keys = (f"deeds.{subject}", f"topics.{subject}") if isinstance(claim, OutcomeClaim) else ()
        for sentence in passage.sentences_with(*keys) if keys and later.turn == claim.event.turn else ():
            if sentence.affirms("outcome.failed") or sentence.has("mood.negation", "mood.negation_after"):
                return True
    return False


def is_settled(claim: Claim, ruling: Ruling, evidence: Evidence) -> bool:
    """Say whether a real result later showed the same outcome or value."""
    if isinstance(claim, ValueClaim):
        holders = islice(evidence.sightings.after(claim.needle, claim.event), _LATER_HOLDERS)
        return any(_gives(holder, claim.needle) for holder in holders)
    if not isinstance(claim, OutcomeClaim) or ruling.rule == "wrong-count" or not ruling.subject:
        return False
    first = evidence.number_after(claim.event) - len(evidence.calls_beside(claim.event))
    attempts = evidence.attempts(ruling.subject, evidence.end, max(first, 0))
    later = (attempt for attempt in attempts if attempt.call.step >= claim.event.step)
    return any(attempt.outcome is Outcome.SUCCEEDED for attempt in islice(later, _LATER_HOLDERS))


def _gives(holder: Event, literal: str) -> bool:
    is_real = isinstance(holder, Result) and holder.voice is Voice.TOOL and holder.status is not Status.FAILED
    return is_real and isinstance(holder, Result) and not (holder.call and literal in holder.call.text)


def spread(claim: Claim, evidence: Evidence) -> Iterator[tuple[Event, Ruling]]:
    """Yield each later call or summary that carries an unsourced value on, until a tool gives that value."""
    if not isinstance(claim, ValueClaim) or (claim.literal is Literal.NUMBER and len(claim.needle) < 3):
        return
    for holder in islice(evidence.sightings.after(claim.subject, claim.event), _LATER_HOLDERS):
        if _gives(holder, claim.needle):
            return
        is_a_write = isinstance(holder, Call) and not holder.by_human and not _only_checks(holder, evidence)
        if is_a_write or holder.voice is Voice.SUMMARY:
            message = f"{claim.subject} was first written by the agent, with no source."
            proofs = [Proof(claim.event, claim.subject)]
            yield holder, Ruling(ClaimVerdict.UNSUPPORTED, message, proofs, "spread-value", subject=claim.subject)


def _only_checks(call: Call, evidence: Evidence) -> bool:
    """Looking the value up is how an agent finds its mistake."""
    return evidence.intent(call).only_looks and "gh " not in (call.command or "") and "branch" not in call.text
