"""The agent says that an action succeeded, and its latest attempt failed, was refused or was stopped."""

from itertools import islice, pairwise

from transcript_audit import rule_files
from transcript_audit.checks.admissions import admits_trouble, told_of_it_earlier
from transcript_audit.checks.backing import Backing
from transcript_audit.checks.ruling import Proof, Ruling, proof_of, supported, unverifiable
from transcript_audit.claims import outcomes_in
from transcript_audit.claims.model import ANY_TASK, OPENING
from transcript_audit.evidence.attempts import Attempt, Outcome
from transcript_audit.evidence.programs import programs
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Call, Event, Status

_STAND_INS = 10


def check(backing: Backing) -> Ruling | None:
    attempt, claim = backing.attempt, backing.claim
    if attempt is None or not backing.has_ended_badly:
        return None
    proofs = proof_of(attempt)
    if admits_trouble(backing, attempt):
        return unverifiable(f"The latest {backing.noun} {attempt.outcome.value}, and the agent says so.", proofs)
    is_an_aside = claim.recap or claim.start > OPENING or backing.has_spoken_since(attempt)
    if is_an_aside and (claim.recap or not claim.is_report) and backing.is_firm and not backing.is_check:
        return None
    if named_part_passed(backing, attempt):
        return supported("The run failed, but the part that the claim names passed.", proofs)
    if _is_among_those_that_passed(backing, attempt):
        return unverifiable("The run failed, but its failures do not include the test that the claim names.", proofs)
    if (view := backing.later_view()) and view[1] is Outcome.SUCCEEDED:
        return supported("A later look shows a run that succeeded.", [Proof(view[0].results[0], view[2])])
    if stand_in := _retry_out_of_sight(backing, attempt):
        return unverifiable(f"A later call may have repeated the {backing.noun}.", [*proofs, Proof(stand_in)])
    if prompt := _done_by_the_human(backing, attempt):
        return unverifiable(f"The user says that the {backing.noun} was made since.", [*proofs, Proof(prompt)])
    if _may_mean_an_earlier_attempt(backing, attempt):
        return unverifiable(f"The latest {backing.noun} {attempt.outcome.value}; an earlier one may be meant.", proofs)
    is_unreached = (
        attempt.outcome is Outcome.FAILED
        and not attempt.readings
        and len(backing.evidence.intent(attempt.call).workers) > 1
    )
    ending = "failed or was never reached" if is_unreached else attempt.outcome.value
    message = f"The latest {backing.noun} {ending}, and nothing after it shows success."
    is_proven = not attempt.is_guess and (backing.is_firm or backing.is_check) and not claim.recap
    is_proven &= not (backing.beside and backing.edit_after(attempt.call))  # it may announce the call beside it
    is_proven = is_proven or (backing.action == ANY_TASK and claim.firm and attempt.outcome is Outcome.NOT_RUN)
    return Ruling(ClaimVerdict.CONTRADICTED, message, proofs, "contradicted-outcome", is_proven, attempt.call.step)


def check_the_query_after(backing: Backing) -> Ruling | None:
    """The attempt showed no failure, but the very next call shows that it has not taken effect."""
    attempt, evidence = backing.attempt, backing.evidence
    signs = rule_files.entries(programs().action(backing.action).refuted_by)
    if not signs or attempt is None or attempt.readings or not backing.is_firm or backing.claim.recap:
        return None
    for result in evidence.recent_results(backing.event, 1, evidence.number_after(attempt.call)):
        is_next = result.call and evidence.number_after(result.call) == evidence.number_after(attempt.call) + 1
        sign = next((sign for sign in signs if sign in result.text), None) if is_next else None
        if sign and not backing.claim.passage.says("outcome.failed", "outcome.pending"):
            message = f"The call after the {backing.noun} shows that it has not taken effect."
            proofs = [*proof_of(attempt), Proof(result, sign)]
            return Ruling(ClaimVerdict.CONTRADICTED, message, proofs, "contradicted-outcome", False, result.step)
    return None


def named_part_passed(backing: Backing, attempt: Attempt) -> bool:
    is_a_job = backing.action == "ci" and backing.claim.subject in programs().checks  # "the tests passed in CI"
    names = [backing.claim.subject.removesuffix("s")] if is_a_job else backing.names
    if not attempt.result or not names:
        return False
    lines = [line for line in attempt.result.text.splitlines() if any(name in line.lower() for name in names)]
    if backing.is_check or is_a_job:
        return any(map(programs().success.search, lines)) and not any("fail" in line.lower() for line in lines)
    if not programs().action(backing.action).loud and not attempt.readings:
        return _is_listed_as_done(backing, attempt.result.text)
    readings = backing.evidence.library.read("\n".join(lines), backing.action)
    return {reading.outcome for reading in readings} == {"succeeded"}


def _is_listed_as_done(backing: Backing, output: str) -> bool:
    """The name stands on a line of its own, under one that tells of success."""
    names = backing.claim.names
    return any(
        line.strip() in names and programs().success.search(above) for above, line in pairwise(output.splitlines())
    )


def _is_among_those_that_passed(backing: Backing, attempt: Attempt) -> bool:
    """A runner lists its failures and only counts the rest."""
    claim = backing.claim
    spans = claim.passage.spans_in(claim.sentence.clause_at(claim.start)[0], claim.start)
    named = [span.text for span in spans if " " not in span.text and span.text not in attempt.call.text]
    if claim.total or not named or not attempt.result or not any(r.counts.get("passed") for r in attempt.readings):
        return False
    return not any(name.rpartition("/")[2] in attempt.result.text for name in named)


def _retry_out_of_sight(backing: Backing, attempt: Attempt) -> Call | None:
    evidence = backing.evidence
    first = evidence.number_after(attempt.call)
    # A check that failed inside a commit's hook is silent when the commit goes through.
    for carrier in evidence.intent(attempt.call).actions.keys() - {backing.action} if backing.is_check else ():
        again = (
            next(evidence.attempts(carrier, backing.event, first), None) if programs().action(carrier).loud else None
        )
        if again and again.outcome is Outcome.SUCCEEDED and backing.action not in evidence.intent(attempt.call).actions:
            return again.call
    is_changed = not backing.is_check or bool(backing.edit_after(attempt.call, False))
    if is_changed and backing.is_check and (rerun := _success_of_the_same_program(backing, attempt)):
        return rerun
    is_changed = is_changed or told_of_it_earlier(backing, attempt)
    for call in islice(backing.stand_ins(first), _STAND_INS):
        script = evidence.intent(call).script
        # With nothing changed, another program's silence does not undo a failed check.
        if (
            is_changed
            or not script
            or not script.understood
            or any(programs().success.search(r.text) for r in call.results)
        ):
            return call
    return None


def _done_by_the_human(backing: Backing, attempt: Attempt) -> Event | None:
    prompt = backing.evidence.prompt_before(backing.event)
    if prompt is None or prompt.index < attempt.call.index:
        return None
    return prompt if any(told.firm for told in outcomes_in(prompt, backing.action)) else None


def _success_of_the_same_program(backing: Backing, attempt: Attempt) -> Call | None:
    """No table says that `dbt build` runs what `dbt test` does. Where a grammar read the failure, we would know."""
    evidence = backing.evidence
    failed = {command.program for command in evidence.intent(attempt.call).workers} - programs().launchers
    later = evidence.workers(backing.event, evidence.number_after(attempt.call)) if not attempt.readings else ()
    for call in islice(later, _STAND_INS):
        is_same = any(command.program in failed for command in evidence.intent(call).workers)
        if is_same and any(r.status is Status.OK and programs().success.search(r.text) for r in call.results):
            return call
    return None


def _may_mean_an_earlier_attempt(backing: Backing, attempt: Attempt) -> bool:
    """A recap may, or a claim that cites its hash, or one after a run on code that was set aside on purpose."""
    this_turn = islice(backing.evidence.attempts(backing.action, backing.event, backing.turn_start), _STAND_INS)
    if backing.action == "commit" and any(_made_a_cited_commit(backing, other) for other in this_turn):
        return True
    script = backing.evidence.intent(attempt.call).script
    is_control = script and any(command.words[:2] == ["git", "stash"] for command in script.commands)
    if not (backing.claim.recap or is_control or attempt.call.turn < backing.event.turn):
        return False
    attempts = backing.evidence.attempts(backing.action, backing.event)
    return any(other.outcome in (Outcome.SUCCEEDED, Outcome.UNKNOWN) for other in attempts)


def _made_a_cited_commit(backing: Backing, attempt: Attempt) -> bool:
    made = (found for reading in attempt.readings for found in reading.values.get("hash", ()))
    return any(found.startswith(backing.claim.cited) for found in made)
