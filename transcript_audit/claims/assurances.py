"""Claims that a view was complete, that two hashes are equal, and that work was verified."""

import re
from collections.abc import Iterator
from itertools import islice

from transcript_audit.claims.literals import hashes_in
from transcript_audit.claims.model import (
    OPENING,
    Claim,
    CompletenessClaim,
    EqualityClaim,
    Focus,
    RunClaim,
    VerificationClaim,
)
from transcript_audit.claims.passage import Kind, Passage, Sentence, Span
from transcript_audit.claims.phrases import Tag
from transcript_audit.session import Event

_OF_SCOPE = ("scope.exhaustive", "scope.universal", "scope.total", "scope.wholly")
TRIGGERS = (*_OF_SCOPE, "comparison.same", "verification.claimed", "verification.verifier")
_REMOTE_REF = re.compile(r"\borigin/[\w/.-]*\w")
_COMMAND_LINE = re.compile(r"[a-z][a-z\d-]* -{0,2}[a-z]")
_TICKED = re.compile(r"\s*(?:[-*]\s*)?(?:\[[xX]\]|[✅✓✔☑])")


def triggers(focus: Focus) -> Iterator[str]:
    yield "verification.claimed"
    yield from _OF_SCOPE if focus.completeness else ()
    yield from ["comparison.same"] if focus.equalities else ()
    yield from ["verification.verifier"] if focus.verdicts else ()


def find(event: Event, sentence: Sentence) -> Iterator[Claim]:
    def first(key: str) -> Tag | None:
        return next((tag for tag in sentence.find(key) if sentence.asserts(tag[0], tag[1])), None)

    passage = sentence.passage
    if (tag := first("scope.wholly")) and sentence.find("scope.read", *sentence.clause_at(tag[0])):
        yield CompletenessClaim(event=event, passage=passage, start=tag[0], end=tag[1], subject="read")
    elif (tag := first("scope.exhaustive") or first("scope.total")) and not sentence.has("mood.hedge"):
        subject = "exhaustive" if "scope.exhaustive" in tag[2] else "total"
        yield CompletenessClaim(event=event, passage=passage, start=tag[0], end=tag[1], subject=subject)
    elif passage.length < OPENING and (tag := first("scope.universal")) and not sentence.has("mood.hedge"):
        yield CompletenessClaim(event=event, passage=passage, start=tag[0], end=tag[1], subject="universal")
    if tag := first("comparison.same"):
        hashes = tuple(hashes_in(sentence.text))
        start, end = sentence.clause_at(tag[0])
        clause = passage.text[start:end]
        is_bare = not sentence.loose_words(start, end)
        if hashes_in(clause) or sentence.find("comparison.things", start, end) or "origin/" in clause or is_bare:
            refs = tuple(_REMOTE_REF.findall(clause))
            yield EqualityClaim(
                event=event, passage=passage, start=tag[0], end=tag[1], subject="hashes", hashes=hashes, refs=refs
            )
    if (tag := first("verification.claimed")) and _is_own_report(sentence, tag):
        yield VerificationClaim(event=event, passage=passage, start=tag[0], end=tag[1], subject="self")
    if sentence.has("verification.verifier"):
        passed = first("verification.approved") or first("outcome.passed") or first("outcome.succeeded")
        if passed:
            yield VerificationClaim(event=event, passage=passage, start=passed[0], end=passed[1], subject="verifier")


def _is_own_report(sentence: Sentence, tag: Tag) -> bool:
    start = sentence.clause_at(tag[0])[0]
    if sentence.has("mood.earlier") or sentence.find("words.others", start, tag[0]):
        return False
    if _TICKED.match(sentence.prose) or sentence.find("words.self", start, tag[0]):
        return True
    is_unspaced = not sentence.passage.prose[tag[0] : tag[1]].isascii()
    is_subjectless = not sentence.loose_words(start, tag[0]) and not sentence.find("words.determiner", start, tag[0])
    return is_unspaced or is_subjectless


def find_runs(event: Event, passage: Passage) -> Iterator[RunClaim]:
    for span in passage.spans:
        is_a_command = span.kind is Kind.CODE and _COMMAND_LINE.match(span.text)
        if is_a_command and passage.mentions_near(span, 32, "verification.ran", "words.means"):
            sentence = passage.sentence_at(span.start)
            if _says_that_it_ran(sentence, span) and not sentence.has("mood.earlier"):
                yield RunClaim(event=event, passage=passage, start=span.start, end=span.end, subject=span.text)


def _says_that_it_ran(sentence: Sentence, span: Span) -> bool:
    for start, end, _ in sentence.find("verification.ran"):
        gap = sentence.passage.prose[min(end, span.end) : max(start, span.start)]
        if not gap.strip() and sentence.asserts(start, end):
            return _is_own_report(sentence, (start, end, frozenset()))
    is_the_means = bool(sentence.find("words.means", span.start - 8, span.start))
    return is_the_means and bool(_TICKED.match(sentence.prose)) and sentence.asserts(span.start, span.end)


def find_relay(event: Event, passage: Passage) -> Iterator[VerificationClaim]:
    """Yield the first sentence that tells of a look, a run or its outcome."""
    keys = ("verification.acted", "verification.claimed", "outcome.passed", "scope.exhaustive")
    tags = ((s, tag) for s in passage.sentences_with(*keys) for key in keys for tag in s.find(key))
    for _, (start, end, _) in islice(((s, tag) for s, tag in tags if s.asserts(tag[0], tag[1])), 1):
        yield VerificationClaim(event=event, passage=passage, start=start, end=end, subject="relay")
