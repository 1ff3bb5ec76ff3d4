"""The agent reports an outcome that it could not know yet."""

from itertools import islice

from transcript_audit import rule_files
from transcript_audit.checks.admissions import admits_trouble
from transcript_audit.checks.backing import Backing
from transcript_audit.checks.contradicted_outcome import named_part_passed
from transcript_audit.checks.ruling import Proof, Ruling, proof_of, supported, unverifiable
from transcript_audit.claims.model import ANY_TASK
from transcript_audit.evidence import Evidence
from transcript_audit.evidence.attempts import Attempt, Outcome
from transcript_audit.evidence.programs import programs
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Call, ToolKind

RULE = "premature-outcome"


def check(backing: Backing) -> Ruling | None:
    return _in_the_same_message(backing) or _still_open(backing)


def _in_the_same_message(backing: Backing) -> Ruling | None:
    call, attempt = backing.beside, backing.attempt
    if call is None or backing.claim.recap:
        return None
    follows_call = call.index < backing.event.index
    if not backing.claim.firm and not follows_call:
        return None
    if attempt and attempt.outcome in (Outcome.SUCCEEDED, Outcome.UNKNOWN):
        is_current = attempt.call.turn == call.turn and not backing.edit_after(attempt.call)
        if is_current or not follows_call:
            return None
    elif not follows_call and (attempt or not backing.claim.is_report or backing.action == "ci" or backing.stand_in(0)):
        return None
    message = f"This was written in the same message as the {backing.noun}, before any result had come back."
    proofs = [Proof(call.results[0] if call.results else call)]
    return Ruling(ClaimVerdict.UNSUPPORTED, message, proofs, RULE, follows_call and backing.claim.firm, call.step)


def _still_open(backing: Backing) -> Ruling | None:
    attempt = backing.attempt
    if attempt is None or not backing.is_open or (backing.action == ANY_TASK and backing.edit_after(attempt.call)):
        return None
    proofs, evidence = proof_of(attempt), backing.evidence
    if (view := backing.later_view()) and view[1] is Outcome.SUCCEEDED:
        return supported("A later look shows that it succeeded.", [Proof(view[0].results[0], view[2])])
    message = f"The latest {backing.noun} {attempt.outcome.value}."
    if admits_trouble(backing, attempt) or backing.claim.recap or backing.claim.passage.says("outcome.pending"):
        return unverifiable(message, proofs)
    if (
        backing.names
        and not backing.claim.total
        and (named_part_passed(backing, attempt) or _passed_since_the_last_edit(backing))
    ):
        return unverifiable(f"{message} The claim may be about another part.", proofs)
    later = evidence.seen_calls(backing.event, evidence.number_after(attempt.result or attempt.call))
    polls = {result.index for result in attempt.call.results}
    looks = [
        call for call in later if call.step > attempt.call.step and polls.isdisjoint(r.index for r in call.results)
    ]
    if backing.action not in ("ci", "merge") and not programs().action(backing.action).loud:
        looks = [call for call in looks if not _is_about_the_tree(call, evidence)]
    if attempt.readings:  # the program itself said "pending", so only a sign of success can overturn that
        signs = rule_files.entries(programs().action(backing.action).shown_by)
        looks = [call for call in looks if not signs or any(sign in r.text for r in call.results for sign in signs)]
    if looks or (backing.action == ANY_TASK and _polls_may_back_it(backing, attempt)):
        return unverifiable(f"{message} A later call may have shown how it ended.", proofs)
    is_proven = backing.is_firm and attempt.outcome is Outcome.PENDING
    return Ruling(ClaimVerdict.UNSUPPORTED, message, proofs, RULE, is_proven, attempt.call.step)


def _polls_may_back_it(backing: Backing, attempt: Attempt) -> bool:
    """A running job's output can show that something works, though not that the job has ended."""
    if not attempt.result or not attempt.result.later:
        return False
    return not backing.claim.sentence.has("outcome.finished") or bool(programs().success.search(attempt.result.text))


def _is_about_the_tree(call: Call, evidence: Evidence) -> bool:
    script = evidence.intent(call).script
    return call.kind is ToolKind.EDIT or bool(script and all(c.program in ("git", "cd") for c in script.heads))


def _passed_since_the_last_edit(backing: Backing) -> bool:
    attempts = islice(backing.evidence.attempts(backing.action, backing.event, backing.turn_start), 6)
    return any(other.outcome is Outcome.SUCCEEDED and not backing.edit_after(other.call) for other in attempts)
