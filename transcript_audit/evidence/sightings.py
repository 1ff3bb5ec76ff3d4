"""Where each of a session's literals appears, found in one pass."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property

from ahocorasick_rs import AhoCorasick

from transcript_audit.session import Event, Voice

_OWN_VOICES = (Voice.NARRATION, Voice.REASONING, Voice.FEEDBACK)
_LONGEST = 200


class Sightings:
    def __init__(self, events: list[Event], literals: Iterable[str]) -> None:
        self._events = events
        self._literals = literals

    @cached_property
    def _holders(self) -> dict[str, list[Event]]:
        holders: dict[str, list[Event]] = {_key(literal): [] for literal in self._literals if literal}
        search = AhoCorasick(list(holders), store_patterns=True).find_matches_as_strings
        for event in self._events:
            if event.voice not in _OWN_VOICES:
                for literal in set(search(event.text, overlapping=True)):
                    holders[literal].append(event)
        return holders

    def before(self, literal: str, claim: Event) -> Iterator[Event]:
        """Yield what holds the literal and was in the model's context, latest first."""
        holders = self._holders.get(_key(literal), [])
        for number in reversed(range(bisect_left(holders, claim.index, key=lambda event: event.index))):
            event = holders[number]
            if event.step < claim.step or event.voice is Voice.ARGUMENT:
                yield event

    def after(self, literal: str, claim: Event) -> Iterator[Event]:
        holders = self._holders.get(_key(literal), [])
        for number in range(bisect_left(holders, claim.index + 1, key=lambda event: event.index), len(holders)):
            yield holders[number]


def _key(literal: str) -> str:
    return literal[:_LONGEST]
