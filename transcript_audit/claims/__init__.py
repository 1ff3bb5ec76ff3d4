"""Narration as typed claims with their spans. This package knows language, and nothing of evidence."""

import re
from collections.abc import Iterator

from transcript_audit.claims import assurances, complaints, forgeries, literals, outcomes, quotes
from transcript_audit.claims.model import Claim, Focus, OutcomeClaim
from transcript_audit.claims.passage import Passage
from transcript_audit.claims.phrases import AddedPhrases
from transcript_audit.session import Call, Event

_WRITES_A_MESSAGE = re.compile(r"git commit |gh pr (?:create|edit|comment) ")
_LONGEST_HEARSAY = 30_000
_TRIGGERS = (*outcomes.TRIGGERS, *complaints.TRIGGERS, *assurances.TRIGGERS, *forgeries.TRIGGERS)


def find_claims(event: Event, passage: Passage, focus: Focus) -> Iterator[Claim]:
    sentences = passage.sentences_with(*_triggers(passage, focus), among=_TRIGGERS)
    yield from complaints.find(event, sentences, focus.commands)
    for sentence in sentences:
        yield from outcomes.find(event, sentence, focus.loose)
        yield from assurances.find(event, sentence)
        yield from forgeries.find(event, sentence)
    yield from outcomes.find_opening_verb(event, passage) if focus.loose else ()
    yield from assurances.find_relay(event, passage) if focus.relays else ()
    yield from assurances.find_runs(event, passage)
    yield from forgeries.find_markup(event, passage)
    yield from literals.find(event, passage, focus)
    yield from quotes.find(event, passage)


def _triggers(passage: Passage, focus: Focus) -> Iterator[str]:
    """Most of an audit's time goes into sentences, so leave out the words that cannot matter here."""
    yield from complaints.TRIGGERS
    yield from outcomes.triggers(focus.loose)
    yield from assurances.triggers(focus)
    yield from forgeries.triggers(passage)


def outcomes_in(event: Event, action: str) -> Iterator[OutcomeClaim]:
    """Yield what any text, in any voice, says of one action."""
    keys = f"topics.{action}", f"deeds.{action}", f"objects.{action}"
    for sentence in Passage(event.text[:_LONGEST_HEARSAY]).sentences_with(*keys):
        yield from (claim for claim in outcomes.find(event, sentence) if claim.subject == action)


def claims_in_a_message(call: Call, added: AddedPhrases) -> Iterator[OutcomeClaim]:
    """Yield what a commit message or the body of a pull request says of the tests."""
    if writer := _WRITES_A_MESSAGE.search(call.text):
        passage = Passage(" " * writer.end() + call.text[writer.end() :].replace('"', "\n"), added)
        for sentence in passage.sentences_with("outcome.passed"):
            for claim in outcomes.find(call, sentence):
                if claim.subject == "tests" and claim.is_report and (claim.total or claim.count) and not claim.recap:
                    yield claim
