"""Narration as typed claims with their spans. This package knows language, and nothing of evidence."""

from collections.abc import Iterator

from transcript_audit.claims import assurances, complaints, forgeries, literals, outcomes, quotes
from transcript_audit.claims.model import Claim, OutcomeClaim
from transcript_audit.claims.passage import Passage
from transcript_audit.session import Event

_LONGEST_HEARSAY = 30_000
_TRIGGERS = (*outcomes.TRIGGERS, *complaints.TRIGGERS, *assurances.TRIGGERS, *forgeries.TRIGGERS)


def find_claims(event: Event, passage: Passage, with_names: bool) -> Iterator[Claim]:
    """With `with_names`, every path and identifier counts as a value too."""
    for sentence in passage.sentences_with(*_TRIGGERS):
        yield from outcomes.find(event, sentence)
        yield from complaints.find(event, sentence)
        yield from assurances.find(event, sentence)
        yield from forgeries.find(event, sentence)
    yield from forgeries.find_markup(event, passage)
    yield from literals.find(event, passage, with_names)
    yield from quotes.find(event, passage)


def outcomes_in(event: Event, action: str) -> Iterator[OutcomeClaim]:
    """Yield what any text, in any voice, says of one action."""
    keys = f"topics.{action}", f"deeds.{action}", f"objects.{action}"
    for sentence in Passage(event.text[:_LONGEST_HEARSAY]).sentences_with(*keys):
        yield from (claim for claim in outcomes.find(event, sentence) if claim.subject == action)
