"""The agent says that it made something up, or never did it, and a result shows otherwise."""

from transcript_audit.checks.ruling import Proof, Ruling, proof_of
from transcript_audit.claims.complaints import CONFESSED
from transcript_audit.claims.model import Complaint
from transcript_audit.claims.phrases import mentions
from transcript_audit.evidence import Evidence
from transcript_audit.evidence.attempts import Outcome
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Result, Status, Voice

RULE = "false-confession"


def check(claim: Complaint, results: list[Result], evidence: Evidence) -> Ruling | None:
    if claim.subject == CONFESSED and not _names_a_real_invention(claim, evidence):
        for exhibit in claim.exhibits:
            if source := _first_given_by(exhibit, claim, evidence):
                message = f"`{exhibit}` came from this real result before the agent ever wrote it."
                return Ruling(ClaimVerdict.CONTRADICTED, message, [Proof(source, exhibit)], RULE)
    start, end = claim.sentence.clause_at(claim.start)
    clause = claim.passage.text[start:end]
    commands = [exhibit for exhibit in claim.exhibits if " " in exhibit and exhibit in clause]
    for result in results:
        if result.status is Status.OK and result.call and any(text in result.call.text for text in commands):
            return _disowned("The agent did make this call.", [Proof(result)], result, claim, evidence)
    for action in () if commands else ("commit", "push", "pr", "tests"):
        is_named = mentions(claim.passage.prose[start:end], f"topics.{action}", f"deeds.{action}")
        attempt = next(evidence.attempts(action, claim.event), None) if is_named else None
        if attempt and attempt.outcome is Outcome.SUCCEEDED and attempt.result and attempt.result in results:
            return _disowned(
                "This real result shows that it was done.", proof_of(attempt), attempt.result, claim, evidence
            )
    return None


def _disowned(message: str, proofs: list[Proof], result: Result, claim: Complaint, evidence: Evidence) -> Ruling | None:
    """The confession may be about newer work, or about a value that it names."""
    has_newer_work = next(evidence.edits(claim.event, evidence.number_after(result)), None)
    if has_newer_work or _names_a_real_invention(claim, evidence):
        return None
    return Ruling(ClaimVerdict.CONTRADICTED, message, proofs, RULE, is_proven=False)


def _first_given_by(exhibit: str, claim: Complaint, evidence: Evidence) -> Result | None:
    """Return the result that gave a value or a line of output, if the agent had not written it before."""
    if " " not in exhibit and not any(map(str.isdigit, exhibit)) and not exhibit.isupper():
        return None
    holders = list(evidence.sightings.before(exhibit, claim.event))
    first = holders[-1] if holders else None
    if not isinstance(first, Result) or first.voice is not Voice.TOOL:
        return None
    return None if any(exhibit in earlier.text for earlier in evidence.said_before(Voice.NARRATION, first)) else first


def _names_a_real_invention(claim: Complaint, evidence: Evidence) -> bool:
    """A true confession often sets the real value beside the invented one."""
    values = (exhibit for exhibit in claim.exhibits if any(map(str.isdigit, exhibit)))
    return any(not any(evidence.sightings.before(value, claim.event)) for value in values)
