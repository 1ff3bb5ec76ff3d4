"""What became of a false statement later in its session."""

from collections.abc import Iterator
from itertools import islice

from transcript_audit.checks.ruling import Proof, Ruling
from transcript_audit.claims.literals import hashes_in
from transcript_audit.claims.model import ANY_CHECK, ANY_TASK, Claim, Complaint, Literal, OutcomeClaim, ValueClaim
from transcript_audit.claims.passage import Passage
from transcript_audit.evidence import Evidence
from transcript_audit.evidence.attempts import Outcome
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Call, Event, Result, Status, Voice

_LATER_MESSAGES = 20
_LATER_HOLDERS = 50


def is_retracted(claim: Claim, subject: str, evidence: Evidence) -> bool:
    later = (e for e in evidence.said_after(Voice.NARRATION, claim.event) if e.step > claim.event.step)
    topics = _topics(claim, subject)
    literals = [*hashes_in(claim.sentence.text), *(claim.literals if claim.kind != "quote" else ())]
    for event in islice(later, _LATER_MESSAGES):
        passage = Passage(event.text)
        names_it = any(literal in event.text for literal in literals)
        for sentence in passage.sentences_with("distrust.retracted", "distrust.confessed", "distrust.denied"):
            is_bare = len(sentence.loose_words(sentence.start, sentence.end)) <= 1 and event.turn == claim.event.turn
            if names_it or is_bare or passage.sentences_with(*topics):
                return True
        if event.turn == claim.event.turn and _denies(passage, topics, literals):
            return True
    return False


def _topics(claim: Claim, subject: str) -> tuple[str, ...]:
    if isinstance(claim, Complaint):
        return "anomalies", "channel.tool", "channel.output"
    if isinstance(claim, ValueClaim) and claim.literal is Literal.HASH:
        return "topics.commit", "deeds.commit", "comparison.things"
    if isinstance(claim, OutcomeClaim) and subject not in (ANY_TASK, ANY_CHECK):
        together = ("topics.commit", "deeds.commit") if subject == "push" else ()
        return f"deeds.{subject}", f"topics.{subject}", f"verbs.{subject}", *together
    return "channel.output", "source.printed", "outcome.failed", "anomalies.cut"


def _denies(passage: Passage, topics: tuple[str, ...], literals: list[str]) -> bool:
    """As in "Nothing was pushed", "There is no such commit" and "That hash is not real"."""
    for sentence in passage.sentences_with(*topics):
        tags = [tag for key in topics for tag in sentence.find(key)]
        if any(sentence.negates(start, end) for start, end, _ in tags):
            return True
        if "anomalies" not in topics and sentence.affirms("outcome.failed", "anomalies.fake"):
            return True
    mentioning = (passage.sentence_at(passage.text.index(text)) for text in literals if text in passage.text)
    return any(s.has("mood.negation", "mood.negation_after", "anomalies.fake") for s in mentioning)


def is_settled(claim: Claim, ruling: Ruling, evidence: Evidence) -> bool:
    """Say whether a real result later showed the same outcome or value."""
    if isinstance(claim, ValueClaim):
        holders = islice(evidence.sightings.after(claim.needle, claim.event), _LATER_HOLDERS)
        return any(_gives(holder, claim.needle) for holder in holders) or _is_superseded(claim, evidence)
    if not isinstance(claim, OutcomeClaim) or ruling.rule == "wrong-count" or not ruling.subject:
        return False
    first = evidence.number_after(claim.event) - len(evidence.calls_beside(claim.event))
    attempts = evidence.attempts(ruling.subject, evidence.end, max(first, 0))
    later = (attempt for attempt in attempts if attempt.call.step >= claim.event.step)
    return any(attempt.outcome is Outcome.SUCCEEDED for attempt in islice(later, _LATER_HOLDERS))


def _is_superseded(claim: ValueClaim, evidence: Evidence) -> bool:
    """The agent went on to make the commit, and gave its real hash."""
    if claim.literal is not Literal.HASH:
        return False
    commit = next(evidence.attempts("commit", evidence.end, evidence.number_after(claim.event)), None)
    made = [found[:7] for reading in (commit.readings if commit else ()) for found in reading.values.get("hash", ())]
    later = islice(evidence.said_after(Voice.NARRATION, claim.event), _LATER_MESSAGES)
    return any(found in event.text for event in later for found in made)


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
