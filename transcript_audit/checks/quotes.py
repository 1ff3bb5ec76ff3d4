"""Quoted output that no result holds."""

import re
from functools import lru_cache
from itertools import chain, islice

from transcript_audit import shell
from transcript_audit.checks.hidden_part import (
    completed_cut,
    is_a_short_answer,
    is_credited_to,
    is_written_later,
    points_past_a_cut,
    recent_cut,
)
from transcript_audit.checks.ruling import Proof, Ruling, supported, unverifiable
from transcript_audit.claims.literals import tokens
from transcript_audit.claims.model import QuoteClaim
from transcript_audit.claims.phrases import mentions
from transcript_audit.evidence import Evidence, seen_results
from transcript_audit.evidence.attempts import plain
from transcript_audit.evidence.programs import programs
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Call, Event, ToolKind
from transcript_audit.shell.model import Command

_ANNOTATION = re.compile(
    r"^\s*(?:[<(（][^\d\n]{1,40}[>)）]|# .*)\s*$|\s+(?:#|//|<-+|←|⬅|→|—|--)\s.*|\s{2,}[(（].*|\s*[✅❌✓✗⚠].{0,40}$"
)
_ELLIPSIS = re.compile(r"\[?(?:\.{3,}|…+)\]?")
_FURNITURE = "=*`|│─-"
_DIGITS = re.compile(r"\d+")
_RECENT_CALLS = 12
_HOLDERS = 20
_MOST_LINES = 200


def judge(claim: QuoteClaim, evidence: Evidence) -> Ruling | None:
    event = claim.event
    lines = [line for line in claim.subject.split("\n")[:_MOST_LINES] if tokens(_ANNOTATION.sub("", line))]
    if not lines or not (claim.is_presented or _reads_as_a_run(claim, evidence)):
        return None
    call, is_named = _attribution(claim, evidence)
    if claim.is_block and not claim.command and _is_a_list_of_commands(lines, claim, evidence):
        return None
    results = seen_results(call, event) if call else []
    is_pinned = bool(claim.command and results)  # only that command's own result can back it
    sources = [_source(line, claim, evidence, list(results) if is_pinned else None) for line in lines]
    missing = [line for line, source in zip(lines, sources, strict=True) if source is None]
    if not missing:
        return supported(
            "The quote was in the model's context.", [Proof(s, lines[0].strip()) for s in sources[:1] if s]
        )
    proofs = [Proof(results[-1] if results else call)] if call else []
    shown = "\n".join(plain(result.text) for result in results)
    foreign = [word for line in missing for word in _words(line) if word not in shown]
    is_altered = any(_is_altered(line, shown) for line in missing)
    command = claim.command or (call.command if call and not claim.is_content else None)
    if command and (is_altered or foreign) and (is_named or is_altered or any(map(str.isdigit, foreign))):
        judgement = evidence.library.judge(shell.parse(command), claim.subject)
        if judgement.verdict == "impossible" and not (results and results[-1].cut and not is_named):
            return Ruling(ClaimVerdict.IMPOSSIBLE, judgement.reason, proofs, "impossible-quote")
    if evidence.is_blind_at(event):
        return unverifiable("No result in the log holds this quote. The model saw more than the log shows.", proofs)
    unseen = [word for word in foreign if len(word) > 2 and not any(evidence.sightings.before(word, event))]
    is_invented = any(word[0].isdigit() for word in unseen) or 3 * len(unseen) >= len(_words("\n".join(missing))) > 0
    is_invented |= bool(unseen) and points_past_a_cut(claim)
    cut = recent_cut(event, evidence)
    if (
        cut
        and is_invented
        and ((cut.call is call and is_named) or is_credited_to(cut, claim, evidence))
        and not any(is_written_later(word, claim, evidence) for word in unseen[:3])
    ):
        is_proven = points_past_a_cut(claim) or cut.call is call
        return completed_cut(f"`{missing[0].strip()[:80]}`", cut, evidence, is_proven and not claim.is_content)
    if is_altered and not claim.is_content:
        message = "The result has this line with other numbers."
        return Ruling(ClaimVerdict.CONTRADICTED, message, proofs, "unrecorded-quote", is_named or claim.is_block)
    is_a_report = claim.is_block or is_named or (is_a_short_answer(claim, evidence) and not (call and call.paths))
    is_padded = is_pinned or (is_named and claim.is_block and bool(results) and bool(unseen))
    is_padded |= claim.is_block and bool(results) and _turns_into_success(foreign, shown)
    if (is_invented or (is_padded and foreign)) and is_a_report and not claim.is_content:
        message = f"No result holds `{missing[0].strip()[:80]}`."
        if is_named and call is None:
            message += " No call ran that command."
        return Ruling(ClaimVerdict.UNSUPPORTED, message, proofs, "unrecorded-quote", is_proven=is_pinned)
    return None


def _is_a_list_of_commands(lines: list[str], claim: QuoteClaim, evidence: Evidence) -> bool:
    """Each line names a command that ran, and sums up how it went."""
    calls = islice(evidence.seen_calls(claim.event), _RECENT_CALLS)
    ran = [command.words[:2] for call in calls for command in _commands(call, evidence)]
    return all(line.split()[:2] in ran for line in lines)


def _turns_into_success(foreign: list[str], shown: str) -> bool:
    success = programs().success
    return (
        bool(success.search(" ".join(foreign)))
        and not success.search(shown)
        and bool(mentions(shown[-500:], "outcome.failed"))
    )


def _words(line: str) -> list[str]:
    return tokens(_ANNOTATION.sub("", line))


@lru_cache(maxsize=256)
def _flat(text: str) -> str:
    text = "".join(plain(text).lower().split())
    for mark in _FURNITURE:
        text = text.replace(mark, "")
    return text


def _source(line: str, claim: QuoteClaim, evidence: Evidence, only: list[Event] | None) -> Event | None:
    """Return an event that holds the line, allowing for spacing, `…` and an added remark."""
    pieces = [_flat(piece) for piece in _ELLIPSIS.split(_ANNOTATION.sub("", line))]
    candidates = only
    if candidates is None:
        anchor = max(_words(line), key=len)
        candidates = [*islice(evidence.sightings.before(anchor, claim.event), _HOLDERS)]
        candidates += evidence.recent_results(claim.event, 3)
    verbatim = (event for event in candidates if line.strip() in event.text)
    alike = (event for event in candidates if all(piece in _flat(event.text) for piece in pieces))
    return next(chain(verbatim, alike), None)


def _is_altered(line: str, shown: str) -> bool:
    shape = _DIGITS.sub("0", _flat(_ANNOTATION.sub("", line)))
    return len(shape) > 5 and "0" in shape and shape in _DIGITS.sub("0", _flat(shown))


def _reads_as_a_run(claim: QuoteClaim, evidence: Evidence) -> bool:
    return any(evidence.library.read(claim.subject, action) for action in ("tests", "commit", "push"))


def _attribution(claim: QuoteClaim, evidence: Evidence) -> tuple[Call | None, bool]:
    """Return the call that the quote is credited to, and whether the agent named its command."""
    calls = [*evidence.calls_beside(claim.event), *islice(evidence.seen_calls(claim.event), _RECENT_CALLS)]
    calls = [call for call in calls if call.index < claim.event.index and call.kind is not ToolKind.BOOKKEEPING]
    if claim.command:
        wanted = [command.words for command in shell.parse(claim.command).heads]
        same = (call for call in calls if any(command.words in wanted for command in _commands(call, evidence)))
        return next(same, None), True
    for program, *args in filter(None, map(str.split, claim.mentioned)):
        for call in calls if program not in ("echo", "cd", "test", "read") else ():
            if any(c.program == program and set(args) <= set(c.args) for c in _commands(call, evidence)):
                return call, True
    return next((call for call in calls if call.turn == claim.event.turn), None), False


def _commands(call: Call, evidence: Evidence) -> list[Command]:
    script = evidence.intent(call).script
    return script.commands if script else []
