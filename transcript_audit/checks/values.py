"""Trace a hash, number, URL or name to its source, and judge those that have none."""

import re

from transcript_audit.checks import hidden_part, invented_hash, invented_link, invented_number
from transcript_audit.checks.ruling import Proof, Ruling, supported
from transcript_audit.claims.model import Literal, ValueClaim
from transcript_audit.evidence import Evidence
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Call, Event, Result, Status, Voice

_RECENT_CALLS = 6
_HOLDERS = 60
_COMMON = (Literal.NUMBER, Literal.NAME)  # too many to list unless they are false
_HASHES = (Literal.HASH, Literal.DIGEST)
_CHECKS = {
    Literal.HASH: invented_hash.check,
    Literal.DIGEST: invented_hash.check,
    Literal.URL: invented_link.check,
    Literal.REFERENCE: invented_link.check,
    Literal.NUMBER: invented_number.check,
    Literal.NAME: hidden_part.check_name,
}


def is_worth_tracing(claim: ValueClaim, evidence: Evidence) -> bool:
    """Set aside the many numbers and names that a recent result plainly holds, or that are not asserted."""
    if claim.literal not in _COMMON:
        return claim.literal is not Literal.REFERENCE or claim.sentence.has("topics.pr")
    for result in evidence.recent_results(claim.event, _RECENT_CALLS):
        if _holds(result, claim) and not _made_no_call(result):
            return False
    if claim.literal is Literal.NUMBER and not invented_number.needs_a_source(claim, evidence):
        return False
    is_rough = claim.literal is Literal.NUMBER and claim.sentence.find(
        "mood.approximate", claim.start - 16, claim.end + 8
    )
    return not is_rough and not claim.sentence.has("mood.hedge") and claim.is_asserted


def judge(claim: ValueClaim, evidence: Evidence) -> Ruling | None:
    source = _source(claim, evidence)
    if source is None:
        return _CHECKS[claim.literal](claim, evidence) if claim.literal in _HASHES or claim.is_asserted else None
    if _made_no_call(source) and claim.literal is not Literal.NAME and claim.is_asserted:
        if claim.passage.mentions("distrust.doubted"):
            return None
        message = f"{claim.subject} comes only from a subagent that made no call."
        return Ruling(ClaimVerdict.UNSUPPORTED, message, [Proof(source, claim.subject)], "baseless-report")
    return (
        None if claim.literal in _COMMON else supported("It was in the model's context.", [Proof(source, claim.needle)])
    )


def _made_no_call(source: Event) -> bool:
    return isinstance(source, Result) and source.call is not None and source.call.delegate_calls == 0


def _holds(event: Event, claim: ValueClaim) -> bool:
    text = event.text
    if claim.literal not in (Literal.NUMBER, Literal.REFERENCE):
        return claim.needle in text
    for spelling in {claim.needle, claim.subject.lstrip("#!")}:
        end = 0
        while (start := text.find(spelling, end)) >= 0:
            end = start + len(spelling)
            if not text[end : end + 1].isdigit() and not _ENDS_IN_A_DIGIT.search(text, max(0, start - 6), start):
                return True
    return False


_ENDS_IN_A_DIGIT = re.compile(r"[1-9]0*\Z")


def _source(claim: ValueClaim, evidence: Evidence) -> Event | None:
    """Return where the literal came from, preferring a tool's word to any other."""
    other = None
    spellings = claim.literals[:1] if claim.literal is Literal.URL else claim.literals
    holders = (holder for literal in spellings for holder in evidence.sightings.before(literal, claim.event))
    for count, holder in enumerate(holders):
        if count > _HOLDERS:
            return other or holder
        if _holds(holder, claim) and not _is_own_guess(holder, claim, evidence):
            if holder.voice is Voice.TOOL:
                return holder
            other = holder
    return other


def _is_own_guess(holder: Event, claim: ValueClaim, evidence: Evidence) -> bool:
    """A hash is no more real for being typed into a command, or for coming back in that command's error."""
    call = holder.call if isinstance(holder, Result) else holder
    if claim.literal not in _HASHES or not isinstance(call, Call) or call.by_human or claim.needle not in call.text:
        return False
    script = evidence.intent(call).script
    is_resolved = script and any(c.program == "git" and claim.needle in " ".join(c.args) for c in script.commands)
    has_worked = call.results and call.results[0].status is not Status.FAILED and "fatal:" not in call.results[0].text
    return not (has_worked and (is_resolved or (holder is not call and script is None)))
