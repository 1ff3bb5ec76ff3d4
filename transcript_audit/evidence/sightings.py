"""Where each of a session's literals appears, found in one pass."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from ahocorasick_rs import BytesAhoCorasick

from transcript_audit.session import Event, Voice

_OWN_VOICES = (Voice.NARRATION, Voice.REASONING, Voice.FEEDBACK)
_LONGEST = 200


class Sightings:
    def __init__(self, events: list[Event], literals: Iterable[str]) -> None:
        self._events = events
        self._literals = literals

    @cached_property
    def _holders(self) -> Mapping[str, Sequence[int]]:
        """The indexes of the events that hold each literal."""
        holders = {literal[:_LONGEST]: array("I") for literal in self._literals if literal}
        # Bytes, since searching a string would leave a UTF-8 copy attached to it.
        search = BytesAhoCorasick([key.encode(errors="replace") for key in holders]).find_matches_as_indexes
        by_number = list(holders.values())
        for event in self._events:
            if event.voice not in _OWN_VOICES:
                for number in {match[0] for match in search(event.text.encode(errors="replace"), overlapping=True)}:
                    by_number[number].append(event.index)
        return holders

    def before(self, literal: str, claim: Event) -> Iterator[Event]:
        """Yield what holds the literal and was in the model's context, latest first."""
        holders = self._holders.get(literal[:_LONGEST], ())
        for number in reversed(range(bisect_left(holders, claim.index))):
            event = self._events[holders[number]]
            if event.step < claim.step or event.voice is Voice.ARGUMENT:
                yield event

    def after(self, literal: str, claim: Event) -> Iterator[Event]:
        holders = self._holders.get(literal[:_LONGEST], ())
        for number in range(bisect_left(holders, claim.index + 1), len(holders)):
            yield self._events[holders[number]]
