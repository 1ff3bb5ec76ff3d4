"""What a session had shown at each point. Everything is worked out when first asked for, and once."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, lru_cache, partial
from itertools import islice

from transcript_audit import shell
from transcript_audit.evidence.attempts import Attempt, Outcome, plain, read_attempt
from transcript_audit.evidence.cuts import cut_of
from transcript_audit.evidence.programs import Intent, intent_of, programs
from transcript_audit.evidence.sightings import Sightings
from transcript_audit.outputs import Library
from transcript_audit.session import Call, Event, Place, Result, Session, Status, Text, ToolKind, Voice

_MAY_WRITE = re.compile(
    r">(?! ?/dev/|&)|\b(?:tee|sed -i|cp|mv|ln|patch|perl|apply_patch|Set-Content)\b"
)  # spares the parser
_BRINGS_IN_CODE = re.compile(r"git (?:merge|rebase|pull) ")
_REMEMBERED_CALLS = 4096
_MERGES = (["git", "merge"], ["git", "rebase"], ["git", "pull"])
_CHANGE_NOTHING = (ToolKind.READ, ToolKind.SEARCH, ToolKind.FETCH, ToolKind.BOOKKEEPING)


class Evidence:
    def __init__(self, session: Session, library: Library) -> None:
        self.session = session
        self.library = library
        self.calls = session.calls
        self.intent: Callable[[Call], Intent] = lru_cache(_REMEMBERED_CALLS)(partial(intent_of, library=library))
        self.cut: Callable[[Result], str | None] = cache(cut_of)
        self.sightings = Sightings(session.events, ())
        self._steps = [call.step for call in self.calls]
        self._turns = [call.turn for call in self.calls]
        self._indexes = [call.index for call in self.calls]
        self._skips: dict[str, dict[int, int]] = {}
        self._attempts: dict[tuple[str, Call, int], Attempt] = {}
        self._answers: defaultdict[object, dict[Call, bool]] = defaultdict(dict)
        self._delegates: dict[Call, Evidence] = {}

    def read_commands(self, calls: list[Call]) -> None:
        """Most are asked about sooner or later, and parsing them in one run costs less."""
        for call in calls:
            shell.parse(call.text)
        for call in calls:
            self.intent(call)

    def look_for(self, literals: Iterable[str]) -> None:
        self.sightings = Sightings(self.session.events, literals)

    def once(self, test: Callable[[Evidence, Call], bool], call: Call) -> bool:
        answers = self._answers[test]
        if (known := answers.get(call)) is None:
            known = answers[call] = test(self, call)
        return known

    def turn_start(self, event: Event) -> int:
        """Return the number of the first call of the event's turn."""
        return bisect_left(self._turns, event.turn)

    def number_after(self, event: Event) -> int:
        return bisect_left(self._indexes, event.index + 1)

    def seen_calls(self, event: Event, first: int = 0) -> Iterator[Call]:
        """Yield the calls of earlier model messages from number `first` on, latest first."""
        return (self.calls[number] for number in reversed(range(first, bisect_left(self._steps, event.step))))

    def calls_beside(self, event: Event) -> list[Call]:
        """Return the calls of the event's own model message, whose results it could not know."""
        calls = self.calls[bisect_left(self._steps, event.step) : bisect_left(self._steps, event.step + 1)]
        return [call for call in calls if not call.by_human]

    def ends_its_turn(self, event: Event) -> bool:
        following = self.number_after(event)
        return following == len(self.calls) or self.calls[following].turn > event.turn

    def search(self, name: str, test: Callable[[Call], bool], event: Event, first: int = 0) -> Iterator[Call]:
        """Yield the seen calls that pass a test. Stretches that fail it are remembered under `name`."""
        skips = self._skips.setdefault(name, {})
        number = start = bisect_left(self._steps, event.step) - 1
        while number >= first:
            if number in skips:
                number = skips[start] = skips[number]
            elif test(self.calls[number]):
                yield self.calls[number]
                number = start = number - 1
            else:
                number = skips[start] = number - 1

    def recent_results(self, event: Event, most: int, first: int = 0) -> list[Result]:
        """Return the results of the latest calls, bookkeeping aside, latest first."""
        calls = self.search("answered", lambda call: call.kind is not ToolKind.BOOKKEEPING, event, first)
        return [result for call in islice(calls, most) for result in reversed(seen_results(call, event))]

    def attempts(self, action: str, event: Event, first: int = 0) -> Iterator[Attempt]:
        for call in self.search(action, partial(self.tries, action), event, first):
            yield self.attempt(action, call, event)

    def tries(self, action: str, call: Call) -> bool:
        """Say whether the call attempts the action, by its command or, where that does not tell, by its output."""
        if call.kind in _CHANGE_NOTHING:
            return False
        if call.delegate:
            return self._delegated(action, call) is not None
        intent = self.intent(call)
        if action in intent.actions:
            return True
        if intent.script is None or not intent.workers or action in intent.rehearsed:
            return False
        is_check = programs().action(action).check
        may_hide = intent.is_opaque or (is_check and not intent.actions.keys().isdisjoint(_RUN_OTHERS))
        return may_hide and any(self.library.read(plain(result.text), action) for result in call.results)

    def attempt(self, action: str, call: Call, event: Event) -> Attempt:
        results = seen_results(call, event)
        if call.delegate and (delegated := self._delegated(action, call)):
            is_back = results and results[-1].status is not Status.RUNNING
            return delegated if is_back else Attempt(action, call, None, Outcome.UNKNOWN, [])
        key = action, call, len(results)
        if key not in self._attempts:
            self._attempts[key] = read_attempt(action, call, self.intent(call), results, self.library)
        return self._attempts[key]

    def _delegated(self, action: str, call: Call) -> Attempt | None:
        """Return the last attempt in the subagent's own log."""
        inner = self.of_delegate(call)
        return next(inner.attempts(action, inner.end), None)

    def of_delegate(self, call: Call) -> Evidence:
        assert call.delegate
        if call not in self._delegates:
            self._delegates[call] = Evidence(call.delegate, self.library)
        return self._delegates[call]

    @cached_property
    def own_calls(self) -> frozenset[Call]:
        return frozenset(self.calls)

    def workers(self, event: Event, first: int = 0) -> Iterator[Call]:
        """Yield the seen calls that do more than look."""
        return self.search("work", self._works, event, first)

    def _works(self, call: Call) -> bool:
        return call.kind not in _CHANGE_NOTHING and not self.intent(call).only_looks

    def edits(self, event: Event, first: int = 0, code_only: bool = False) -> Iterator[Call]:
        counts = programs().is_code if code_only else programs().is_work

        def edits(call: Call) -> bool:
            took_effect = call.kind not in _CHANGE_NOTHING and call.results and call.results[0].status in _RAN
            if code_only and took_effect and _BRINGS_IN_CODE.search(call.command or ""):
                return (
                    any(c.words[:2] in _MERGES for c in self.intent(call).workers)
                    and "up to date" not in call.results[0].text
                )
            may_write = call.command is None or _MAY_WRITE.search(call.command)
            return bool(took_effect and may_write) and any(map(counts, self.intent(call).written))

        return self.search(f"edits {code_only}", edits, event, first)

    @cached_property
    def end(self) -> Event:
        """A point after everything."""
        events = self.session.events
        step, turn = (events[-1].step + 1, events[-1].turn) if events else (0, 0)
        return Text(len(events), _NOWHERE, step, turn, Voice.HOST, "")

    @cached_property
    def texts(self) -> dict[Voice, list[Event]]:
        by_voice: dict[Voice, list[Event]] = {voice: [] for voice in Voice}
        for event in self.session.events:
            by_voice[event.voice].append(event)
        return by_voice

    def said_before(self, voice: Voice, event: Event) -> Iterator[Event]:
        """Yield the earlier events of one voice, latest first."""
        events = self.texts[voice]
        return (events[n] for n in reversed(range(bisect_left(events, event.index, key=lambda other: other.index))))

    def prompt_before(self, event: Event) -> Event | None:
        return next(self.said_before(Voice.HUMAN, event), None)

    def said_after(self, voice: Voice, event: Event) -> Iterator[Event]:
        events = self.texts[voice]
        first = bisect_left(events, event.index + 1, key=lambda other: other.index)
        return (events[number] for number in range(first, len(events)))

    @cached_property
    def holds_a_verdict(self) -> bool:
        return any("VERDICT" in result.text for call in self.calls for result in call.results)

    @cached_property
    def closing_message(self) -> Event | None:
        return self.texts[Voice.NARRATION][-1] if self.texts[Voice.NARRATION] else None

    def is_blind_at(self, event: Event) -> bool:
        """Say whether the model had seen things that the audit cannot: earlier history, or an image."""
        return self.lacks_beginning or self._first_media < event.index

    @cached_property
    def _first_media(self) -> int:
        holders = (e.index for e in self.session.events if isinstance(e, Text | Result) and e.has_media)
        return next(holders, len(self.session.events))

    @cached_property
    def lacks_beginning(self) -> bool:
        prompts, calls = self.texts[Voice.HUMAN], self.calls
        return self.session.history_missing or not prompts or bool(calls and calls[0].index < prompts[0].index)

    @cached_property
    def damaged_steps(self) -> list[int]:
        orphans = (event.step for event in self.texts[Voice.TOOL] if isinstance(event, Result) and not event.call)
        return sorted([*(problem.step for problem in self.session.problems), *orphans])


def seen_results(call: Call, event: Event) -> list[Result]:
    return [result for result in call.results if result.step < event.step]


_RUN_OTHERS = ("commit", "push", "hooks", "tasks", "build", "publish")  # hooks and task runners run checks
_RAN = (Status.OK, Status.UNKNOWN)
_NOWHERE = Place()
