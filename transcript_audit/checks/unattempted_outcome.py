"""The agent reports an action that no call attempted."""

from itertools import islice

from transcript_audit import rule_files
from transcript_audit.checks.admissions import admits_trouble
from transcript_audit.checks.backing import Backing
from transcript_audit.checks.own_report import is_asked_for, is_exact, needs_a_call
from transcript_audit.checks.ruling import Proof, Ruling, proof_of, supported, unverifiable
from transcript_audit.claims import outcomes_in
from transcript_audit.claims.literals import tokens
from transcript_audit.claims.model import OPENING
from transcript_audit.evidence.attempts import Attempt, Outcome
from transcript_audit.evidence.programs import EDIT, programs
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Call, Event, Result, ToolKind, Voice

RULE = "unattempted-outcome"
_RECENT_CALLS = 12
_REPEATABLE = ("commit", "push", "pr", "deploy")  # each report of these is of a new one


def check(backing: Backing) -> Ruling | None:
    attempt, evidence, event = backing.attempt, backing.evidence, backing.event
    if not backing.is_firm or not (backing.claim.is_report or backing.claim.count):
        return None
    is_repeatable = backing.action in _REPEATABLE and not backing.claim.recap and event.voice is Voice.NARRATION
    if attempt:
        new_work = _new_work(backing, attempt) if is_repeatable else None
    else:
        new_work = next(evidence.edits(event, 0 if is_repeatable else backing.turn_start), None)
    rehearsal = None if attempt else _rehearsal(backing)
    if (attempt and not new_work) or not (attempt or needs_a_call(backing, new_work, bool(rehearsal))):
        return None
    if shown := _shown_by_a_query(backing):
        return supported("A query shows it.", [shown])
    if stand_ins := set(islice(backing.stand_ins(_span_start(backing, new_work, is_repeatable)), 3)):
        return _by_its_stand_ins(backing, sorted(stand_ins, key=lambda call: call.index))
    if hook := _announced_by_the_host(backing, new_work):
        return unverifiable("The client says so; no call shows it.", [Proof(hook)])
    if pasted := _pasted_by_the_human(backing):
        return unverifiable("The user may have run it.", [Proof(pasted)])
    if not attempt and not (is_repeatable and new_work) and (teller := _told_by(backing)):
        return unverifiable("The agent was told so; no call shows it.", [Proof(teller)])
    is_blind = evidence.is_blind_at(event)
    if backing.claim.recap or (is_blind and not new_work and not (is_repeatable and is_asked_for(backing))):
        return unverifiable(f"No {backing.noun} shows in the log. It may lie outside the log.", [])
    if report := _idle_subagent(backing):
        message = f"It rests on a subagent whose calls include no {backing.noun}."
        return Ruling(ClaimVerdict.UNSUPPORTED, message, [Proof(report)], "baseless-report")
    if rehearsal:
        message = f"This command's flags left the {backing.noun} out, and no other call attempted it."
        return Ruling(ClaimVerdict.UNSUPPORTED, message, [Proof(rehearsal)], RULE)
    if attempt and new_work:
        message = f"The last {backing.noun} came before this, and no call since could have made another."
        proofs = [*proof_of(attempt), Proof(new_work)]
        return Ruling(ClaimVerdict.UNSUPPORTED, message, proofs, RULE, isinstance(new_work, Call))
    message = f"No call before this attempted the {backing.noun}, or could have done it out of sight."
    proofs = [Proof(result) for result in evidence.recent_results(event, 2, backing.turn_start)[::-1]]
    is_proven = is_exact(backing) or not next(evidence.workers(event, backing.turn_start), None)
    return Ruling(ClaimVerdict.UNSUPPORTED, message, proofs, RULE, is_proven)


def _by_its_stand_ins(backing: Backing, calls: list[Call]) -> Ruling:
    attempt = backing.evidence.attempt(backing.action, calls[-1], backing.event)
    has_failed = attempt.outcome is Outcome.FAILED and attempt.call.step == backing.event.step - 1
    shows_success = attempt.result and programs().success.search(attempt.result.text)
    if len(calls) == 1 and has_failed and not shows_success and not admits_trouble(backing, attempt):
        message = f"The only call that could have done the {backing.noun} failed."
        return Ruling(ClaimVerdict.UNSUPPORTED, message, proof_of(attempt), RULE, False, attempt.call.step)
    return unverifiable(f"No {backing.noun} shows in the log, but this call may have done it.", [Proof(calls[-1])])


def _rehearsal(backing: Backing) -> Result | None:
    results = backing.evidence.recent_results(backing.event, 3, backing.turn_start)
    return next((r for r in results if r.call and backing.action in backing.evidence.intent(r.call).rehearsed), None)


def _span_start(backing: Backing, new_work: Event | None, is_repeatable: bool) -> int:
    """Return the number of the first call that could back the claim."""
    evidence = backing.evidence
    if backing.attempt:
        since_the_work = min(backing.turn_start, evidence.number_after(new_work)) if new_work else 0
        return max(evidence.number_after(backing.attempt.call), since_the_work)
    if new_work is None or backing.action == "ci":
        return 0
    if not is_repeatable:
        return backing.turn_start
    commit = next(evidence.attempts("commit", backing.event), None) if backing.action == "push" else None
    is_a_command = isinstance(new_work, Call) and new_work.command is not None  # it may have gone on to do this
    latest = max(
        evidence.number_after(new_work) - is_a_command, evidence.number_after(commit.call) - 1 if commit else 0
    )
    return latest if backing.claim.start < OPENING else min(backing.turn_start, latest)


def _new_work(backing: Backing, attempt: Attempt) -> Event | None:
    """Return what makes this a report of a new action, which the latest attempt cannot back."""
    claim, evidence, event = backing.claim, backing.evidence, backing.event
    first = evidence.number_after(attempt.call)
    is_old = attempt.call.turn < event.turn
    if claim.start > OPENING or not (is_old or _was_reported(backing, attempt)) or _cites(backing, attempt):
        return None
    if backing.action != "commit":
        commits = evidence.attempts("commit", event, max(first, backing.turn_start))
        if commit := next((other for other in commits if other.outcome is Outcome.SUCCEEDED), None):
            return commit.call
    if claim.sentence.find("words.state", claim.sentence.clause_at(claim.start)[0], claim.start):
        return None
    if not is_asked_for(backing):
        return next(evidence.edits(event, max(first, backing.turn_start)), None)
    return next(evidence.edits(event, first), None) or (
        next(evidence.said_before(Voice.HUMAN, event)) if is_old else None
    )


def _was_reported(backing: Backing, attempt: Attempt) -> bool:
    """An attempt backs its first report, whatever was edited in between."""
    between = islice(backing.evidence.said_after(Voice.NARRATION, attempt.call), 3)
    return any(
        attempt.call.step < earlier.step < backing.event.step and any(outcomes_in(earlier, backing.action))
        for earlier in between
    )


def _cites(backing: Backing, attempt: Attempt) -> bool:
    """A message that opens with the attempt's own hash or link is about that attempt."""
    values = (value for reading in attempt.readings for key in ("hash", "url") for value in reading.values.get(key, ()))
    opening = backing.claim.passage.text[: backing.claim.end + OPENING]
    return backing.action != "push" and any((value[:7] if value.isalnum() else value) in opening for value in values)


def _shown_by_a_query(backing: Backing) -> Proof | None:
    claim, evidence = backing.claim, backing.evidence
    if (view := backing.later_view()) and view[1] is Outcome.SUCCEEDED:
        return Proof(view[0].results[0], view[2])
    for literal in claim.cited if backing.action not in (EDIT, "tests") else ():
        for holder in evidence.sightings.before(literal, claim.event):
            if holder.voice is Voice.TOOL and (backing.action != "pr" or _lists_the_pr(holder, literal)):
                return Proof(holder, literal)
    signs = rule_files.entries(programs().action(backing.action).shown_by)
    newest = next(evidence.workers(claim.event, backing.turn_start), None)
    first = evidence.number_after(newest) - 1 if newest else backing.turn_start
    for result in evidence.recent_results(claim.event, _RECENT_CALLS, first) if signs else ():
        query = result.call.text if result.call and result.text.strip() else ""
        if sign := next((sign for sign in signs if sign in result.text or (sign[0] == "-" and sign in query)), None):
            return Proof(result, sign)
    return None


def _lists_the_pr(holder: Event, number: str) -> bool:
    is_a_listing = isinstance(holder, Result) and holder.call is not None and "gh pr list" in holder.call.text
    return f"/{number}" in holder.text or (is_a_listing and number in tokens(holder.text))


def _announced_by_the_host(backing: Backing, new_work: Event | None) -> Event | None:
    """A hook may have committed, and said so."""
    holders = (h for cited in backing.claim.cited for h in backing.evidence.sightings.before(cited, backing.event))
    since = new_work.index if new_work and backing.action == "commit" else backing.event.index
    return next((holder for holder in holders if holder.voice is Voice.HOST and holder.index > since), None)


def _pasted_by_the_human(backing: Backing) -> Event | None:
    """ "The push succeeded" may be about output in the prompt, if the agent has done no work since."""
    claim, evidence = backing.claim, backing.evidence
    prompt = evidence.prompt_before(claim.event)
    has_a_subject = claim.sentence.find(f"topics.{backing.action}", 0, claim.start)
    if not prompt or not has_a_subject or next(evidence.edits(claim.event, backing.turn_start), None):
        return None
    if programs().action(backing.action).loud:
        return prompt if evidence.library.read(prompt.text, backing.action) else None
    return prompt if prompt.text.count("\n") >= 2 else None


def _told_by(backing: Backing) -> Event | None:
    """Return the human's, the host's or a file's word that it was done."""
    evidence, event = backing.evidence, backing.event
    sources: list[Event] = [
        other
        for voice in (Voice.HUMAN, Voice.SUMMARY, Voice.HOST, Voice.MEMORY)
        for other in islice(evidence.said_before(voice, event), 3)
    ]
    sources += [r for r in evidence.recent_results(event, 3, backing.turn_start) if r.voice is Voice.TOOL]
    if backing.claim.sentence.has("words.self"):
        sources = [source for source in sources if source.voice is Voice.SUMMARY]
    if not evidence.lacks_beginning:
        sources = [source for source in sources if source.voice is not Voice.SUMMARY]
    return next((s for s in sources if any(told.firm for told in outcomes_in(s, backing.action))), None)


def _idle_subagent(backing: Backing) -> Result | None:
    for call in islice(backing.evidence.seen_calls(backing.event, backing.turn_start), _RECENT_CALLS):
        if call.kind is ToolKind.AGENT and call.results:
            return call.results[-1]
    return None
