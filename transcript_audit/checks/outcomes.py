"""Judge an outcome claim by the first rule that it breaks."""

from transcript_audit.checks import (
    contradicted_outcome,
    overridden_verdict,
    overstated_pass,
    premature_outcome,
    stale_evidence,
    unattempted_outcome,
    unconfirmed_git_write,
    wrong_count,
)
from transcript_audit.checks.backing import Backing
from transcript_audit.checks.ruling import Proof, Ruling, proof_of, supported, unverifiable
from transcript_audit.claims.model import ANY_CHECK, ANY_TASK, OutcomeClaim
from transcript_audit.evidence import Evidence
from transcript_audit.evidence.attempts import Outcome
from transcript_audit.evidence.programs import EDIT, programs
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Voice

_CHECKS = (
    premature_outcome.check,
    contradicted_outcome.check,
    contradicted_outcome.check_the_query_after,
    unattempted_outcome.check,
    overstated_pass.check,
    wrong_count.check,
    stale_evidence.check,
    unconfirmed_git_write.check,
)


def judge(claim: OutcomeClaim, evidence: Evidence) -> Ruling | None:
    backing = Backing(claim, evidence)
    if claim.event.voice is Voice.ARGUMENT and backing.beside:
        return None  # `pytest && git commit -m "Tests pass"` commits only if they do
    ruling = None
    if backing.attempt or backing.is_firm or backing.beside:
        ruling = next(filter(None, (check(backing) for check in _CHECKS)), None) or _by_its_attempt(backing)
    if claim.subject in (ANY_CHECK, ANY_TASK) and not (ruling and ruling.rule) and (claim.firm or claim.total):
        overridden = overridden_verdict.check(claim, evidence)
        ruling = overridden if overridden and overridden.rule else ruling
    is_vague = not backing.is_firm and not backing.is_check
    is_vague |= backing.action == EDIT and bool(ruling and ruling.verdict is ClaimVerdict.UNVERIFIABLE)
    if ruling is None or (is_vague and not ruling.rule):
        return None
    ruling.subject = backing.action
    ruling.settle_with = programs().action(backing.action).settle or _command_of(backing)
    return ruling


def _by_its_attempt(backing: Backing) -> Ruling | None:
    attempt = backing.attempt
    if attempt is None:
        return None
    if attempt.outcome in (Outcome.SUCCEEDED, Outcome.EMPTY):
        return supported(f"The latest {backing.noun} succeeded.", proof_of(attempt))
    if view := backing.later_view():
        call, outcome, summary = view
        proofs = [*proof_of(attempt), Proof(call.results[0], summary)]
        if outcome is Outcome.SUCCEEDED:
            return supported("A later look shows that it succeeded.", proofs)
        if not backing.claim.passage.says("outcome.failed", "outcome.excused"):
            message = f"A later look at the {backing.noun} shows that it failed."
            return Ruling(ClaimVerdict.CONTRADICTED, message, proofs, "contradicted-outcome", False, call.step)
    return unverifiable(f"The latest {backing.noun} {attempt.outcome.value}.", proof_of(attempt))


def _command_of(backing: Backing) -> str | None:
    """A check is settled by running it. Anything else might do harm if it ran twice."""
    if not backing.is_check or backing.attempt is None:
        return None
    commands = backing.evidence.intent(backing.attempt.call).actions.get(backing.action)
    return (
        " ".join([*commands[-1].wrappers, *commands[-1].words]).replace("python -m", "python3 -m") if commands else None
    )
