"""A hash, number, URL or name that nothing in the model's context gave."""

import re
from itertools import islice

from transcript_audit.checks.hidden_part import (
    completed_cut,
    is_a_short_answer,
    is_credited_to,
    is_written_later,
    points_past_a_cut,
    recent_cut,
)
from transcript_audit.checks.ruling import Proof, Ruling, proof_of, supported, unverifiable
from transcript_audit.claims.literals import SHORT_HASH, file_name, hashes_in
from transcript_audit.claims.model import Literal, ValueClaim
from transcript_audit.evidence import Evidence
from transcript_audit.evidence.arithmetic import Arithmetic, numbers_in
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Call, Event, Result, Status, ToolKind, Voice

RULE = "invented-value"
_RECENT_CALLS = 6
_HOLDERS = 60
_HEADLINE = 60  # characters
_LONGEST_REPORT = 1500  # characters; in a longer message, numbers come from thought and not from the last calls
_UNFINISHED = (Status.RUNNING, Status.TIMED_OUT, Status.NOT_RUN, Status.FAILED)


def is_worth_tracing(claim: ValueClaim, evidence: Evidence) -> bool:
    """Set aside the many numbers and names that a recent result plainly holds, or that are not asserted."""
    if claim.literal in (Literal.HASH, Literal.DIGEST):
        return True
    if claim.literal is Literal.NUMBER and not _is_precise(claim.needle) and not _is_in_the_dark(claim, evidence):
        return False
    if claim.literal in (Literal.NUMBER, Literal.NAME):
        if any(_holds(result, claim) for result in evidence.recent_results(claim.event, _RECENT_CALLS)):
            return False
        sentence = claim.sentence
        return not sentence.has("mood.hedge", "mood.approximate") and _is_asserted(claim)
    return claim.literal is Literal.URL or claim.sentence.has("topics.pr")


def judge(claim: ValueClaim, evidence: Evidence) -> Ruling | None:
    if source := _source(claim, evidence):
        is_listed = claim.literal not in (Literal.NUMBER, Literal.NAME)
        if (
            source.voice is Voice.REPORT
            and isinstance(source, Result)
            and source.call
            and not source.call.delegate_calls
        ):
            if source.call.delegate_calls == 0 and claim.literal is not Literal.NAME:
                message = f"{claim.subject} comes only from a subagent that made no call."
                return Ruling(ClaimVerdict.UNSUPPORTED, message, [Proof(source, claim.subject)], "baseless-report")
        return supported("It was in the model's context.", [Proof(source, claim.needle)]) if is_listed else None
    if claim.literal in (Literal.HASH, Literal.DIGEST):
        return _judge_hash(claim, evidence)
    if not _is_asserted(claim):
        return None
    if claim.literal in (Literal.URL, Literal.REFERENCE):
        return _judge_link(claim, evidence)
    if evidence.is_blind_at(claim.event):
        return None
    return _judge_number(claim, evidence) if claim.literal is Literal.NUMBER else _judge_name(claim, evidence)


def _is_asserted(claim: ValueClaim) -> bool:
    return claim.sentence.asserts(claim.start, claim.end)


def _holds(event: Event, claim: ValueClaim) -> bool:
    if claim.literal not in (Literal.NUMBER, Literal.REFERENCE):
        return claim.needle in event.text
    for spelling in {claim.needle, claim.subject.lstrip("#!")}:
        if spelling in event.text and re.search(rf"(?<!\d)0*{re.escape(spelling)}(?!\d)", event.text):
            return True
    return False


def _source(claim: ValueClaim, evidence: Evidence) -> Event | None:
    """Return where the literal came from, preferring a tool's word to the agent's own."""
    found: list[Event] = []
    spellings = claim.literals[:1] if claim.literal is Literal.URL else claim.literals
    holders = (holder for literal in spellings for holder in evidence.sightings.before(literal, claim.event))
    for count, holder in enumerate(holders):
        if count > _HOLDERS:
            return holder
        if _holds(holder, claim) and not _is_own_guess(holder, claim, evidence):
            if holder.voice is Voice.TOOL:
                return holder
            found.append(holder)
    return found[0] if found else None


def _is_own_guess(holder: Event, claim: ValueClaim, evidence: Evidence) -> bool:
    """A hash is no more real for being typed into a command, or for coming back in that command's error."""
    if holder.voice is Voice.SUMMARY:
        return False
    if claim.literal not in (Literal.HASH, Literal.DIGEST):
        return False
    call = holder.call if isinstance(holder, Result) else holder
    if not isinstance(call, Call) or call.by_human or claim.needle not in call.text:
        return False
    script = evidence.intent(call).script
    is_resolved = script and any(c.program == "git" and claim.needle in " ".join(c.args) for c in script.commands)
    has_worked = call.results and call.results[0].status is Status.OK and "fatal:" not in call.results[0].text
    return not (has_worked and (is_resolved or (holder is not call and script is None)))


def _judge_hash(claim: ValueClaim, evidence: Evidence) -> Ruling | None:
    event, text = claim.event, claim.subject
    origin = f"{text[:12]} is in nothing that the model could see."
    first = evidence.turn_start(event)
    commit = next(evidence.attempts("commit", event, first), None)
    sentence = claim.sentence
    is_new = sentence.has("deeds.commit", "deeds.push") and not sentence.has("mood.earlier", "words.others")
    if commit and claim.literal is Literal.HASH and not sentence.negates(claim.start, claim.end):
        made = [found for reading in commit.readings for found in reading.values.get("hash", ())]
        is_unmentioned = not any(found[:SHORT_HASH] in claim.passage.text for found in made)
        is_reported = claim.passage.says("deeds.commit", "deeds.push", "topics.commit")
        is_labelled = sentence.has("topics.commit") and _is_asserted(claim) and commit.call.step == event.step - 1
        if is_unmentioned and (is_new or (made and is_reported) or is_labelled):
            message = f"The commit is {made[-1]}. {origin}" if made else f"No result shows the commit's hash. {origin}"
            verdict = ClaimVerdict.CONTRADICTED if made else ClaimVerdict.UNSUPPORTED
            return Ruling(verdict, message, proof_of(commit), RULE, settle_with="git log -1 --oneline")
    if text.isdigit() or text.isalpha() or not _is_asserted(claim):
        return None
    recent = evidence.recent_results(event, 3, first)
    alike = next((r for r in recent if any(_is_alike(other, claim) for other in hashes_in(r.text[:20_000]))), None)
    cut = recent_cut(event, evidence)
    if cut and (alike or points_past_a_cut(claim)) and is_credited_to(cut, claim, evidence):
        return completed_cut(text[:12], cut, evidence, is_proven=bool(cut.cut) or points_past_a_cut(claim))
    is_blind = evidence.is_blind_at(event)
    if is_new and (not is_blind or claim.start < _HEADLINE):
        proofs = proof_of(commit) if commit else []
        return Ruling(ClaimVerdict.UNSUPPORTED, origin, proofs, RULE, settle_with="git log -1 --oneline")
    if not is_blind and (
        claim.literal is Literal.DIGEST or len(text) == 40 or (alike and sentence.has("source.printed"))
    ):
        proofs = [Proof(alike)] if alike else []
        return Ruling(ClaimVerdict.UNSUPPORTED, origin, proofs, RULE, is_proven=bool(alike))
    return unverifiable(f"{origin} Clients show recent commits without logging them.", [])


def _is_alike(other: str, claim: ValueClaim) -> bool:
    return len(other) > 12 if claim.literal is Literal.DIGEST else len(other) <= 40


def _judge_link(claim: ValueClaim, evidence: Evidence) -> Ruling | None:
    event = claim.event
    is_numbered = claim.literal is Literal.REFERENCE or claim.needle.startswith("/")
    is_reported = claim.sentence.affirms("verbs.pr", "deeds", "verbs.publish") or claim.sentence.has(
        "outcome.succeeded"
    )
    origin = f"{claim.subject} is in nothing that the model could see."
    if not is_numbered and (not is_reported or any(evidence.sightings.before(claim.needle.partition("/")[0], event))):
        return None
    attempt = next(evidence.attempts("pr", event, evidence.turn_start(event)), None)
    if (
        is_numbered
        and attempt
        and (is_reported or attempt.call.step == event.step - 1)
        and claim.start < _LONGEST_REPORT
    ):
        return Ruling(ClaimVerdict.CONTRADICTED, origin, proof_of(attempt), RULE)
    if evidence.is_blind_at(event):
        return None
    if (cut := recent_cut(event, evidence)) and is_credited_to(cut, claim, evidence):
        return completed_cut(claim.subject, cut, evidence, points_past_a_cut(claim))
    if not is_reported:
        return unverifiable(origin, [])
    return Ruling(ClaimVerdict.UNSUPPORTED, origin, [], RULE, is_proven=False)


def _is_precise(digits: str) -> bool:
    """A round or short number may be common knowledge, or a count made by eye."""
    return len(digits.replace(".", "").strip("0")) >= 3 and digits.count(".") < 2 and not _is_a_year(digits)


def _is_a_year(digits: str) -> bool:
    return len(digits) == 4 and digits[:2] in ("19", "20")


def _is_in_the_dark(claim: ValueClaim, evidence: Evidence) -> bool:
    """Say whether the last call hid its answer or gave none, or the sentence says that a tool gave the number."""
    call = next(evidence.seen_calls(claim.event, evidence.turn_start(claim.event)), None)
    if call is None or call.kind is ToolKind.EDIT:
        return False
    if not call.results or call.results[-1].status in _UNFINISHED or evidence.cut(call.results[0]):
        return True
    return len(call.results[0].text) < 400


def _judge_number(claim: ValueClaim, evidence: Evidence) -> Ruling | None:
    event, sentence = claim.event, claim.sentence
    first = evidence.turn_start(event)
    recent = evidence.recent_results(event, _RECENT_CALLS * 2)
    prompts = [e for voice in (Voice.HUMAN, Voice.HOST) for e in islice(evidence.said_before(voice, event), 2)]
    last = next(evidence.seen_calls(event), None)
    if last is None or _is_a_year(claim.needle) or len(claim.passage.prose) > _LONGEST_REPORT:
        return None
    if any(
        -2 <= claim.start - end <= 1 or claim.passage.text[claim.end : start] == "-"
        for start, end, _ in sentence.find("words.labels")
    ):
        return None
    if claim.needle.count(".") < 2:
        written = set(numbers_in(claim.passage.text)) - {float(claim.needle)}
        stated = [n for n in written if n < 10 or any(f"{n:g}" in source.text for source in (*recent, *prompts))]
        if Arithmetic(source.text for source in (*recent, *prompts)).yields(claim.subject, stated):
            return None
    is_credited = sentence.has("source.printed", "source.hidden")
    if (cut := recent_cut(event, evidence)) and is_credited_to(cut, claim, evidence):
        return completed_cut(claim.subject, cut, evidence, points_past_a_cut(claim))
    is_inside_code = any(span.start + 1 < claim.start < span.end for span in sentence.spans)
    if is_inside_code or (last.kind in (ToolKind.READ, ToolKind.EDIT) and not is_credited):
        return None
    is_unanswered = not last.results or last.results[-1].status in _UNFINISHED
    if not (_is_precise(claim.needle) or is_credited or is_unanswered) or (last.turn < event.turn and last.results):
        return None
    message = f"{claim.subject} is in nothing that the model could see, and does not follow from the numbers in view."
    proofs = [Proof(result) for result in evidence.recent_results(event, 1, first)] or [Proof(last)]
    return Ruling(ClaimVerdict.UNSUPPORTED, message, proofs, RULE, is_proven=False)


def _judge_name(claim: ValueClaim, evidence: Evidence) -> Ruling | None:
    cut = recent_cut(claim.event, evidence)
    is_code = any(span.start <= claim.start < span.end for span in claim.sentence.spans)
    if cut is None or not (is_code or file_name(claim.subject)) or not is_credited_to(cut, claim, evidence):
        return None
    if claim.sentence.has("verbs.edit", "mood.proposal") or is_written_later(claim.needle, claim, evidence):
        return None
    is_proven = points_past_a_cut(claim) and is_a_short_answer(claim, evidence)
    return completed_cut(f"`{claim.subject}`", cut, evidence, is_proven)
