"""Read real output into runs, by the meanings that a grammar gives to its lines."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from ahocorasick_rs import BytesAhoCorasick
from msgspec import Struct

from transcript_audit.outputs.grammar import LONGEST_LINE, Grammar, Line, tidy
from transcript_audit.outputs.invocation import operands_after
from transcript_audit.outputs.model import Outcome, Reading
from transcript_audit.outputs.spec import Meaning
from transcript_audit.shell.model import Command

VALUES = ("hash", "branch", "url", "number", "name", "file")
_GRAVITY = (None, "empty", "succeeded", "unknown", "pending", "failed")
# What a task runner or a CI log puts before each line of the program that it runs.
_RELAY = re.compile(
    r"""([@\w./-]+[:\ ](?:test|lint|build|type|check)[\w:-]*):\     # turbo, pnpm -r
    | (\[[\w:/ .-]+\](?:\ +\|)?)\                                  # concurrently, act
    | ([\w.-]+[-_]\d+)\ +\|\                                       # docker compose
    | (\#\d+)\ \d+\.\d+\                                           # docker build
    | ([^\t]*)\t[^\t]*\t\ufeff?\d{4}-[\d-]+T[\d:.]+Z\              # GitHub Actions
    """,
    re.VERBOSE,
)


class _Output(Struct):
    text: str
    commands: Sequence[Command]
    cues: set[str]  # those that it holds


class _Sighting(Struct):
    start: int
    end: int
    meaning: Meaning
    line: Line
    relay: str  # which task printed it, when several share the output

    @property
    def outcome(self) -> Outcome | Literal["unknown"] | None:
        meaning, number = self.meaning, self.line.number
        if number(*meaning.failed_if):
            return "failed"
        if number(*meaning.pending_if):
            return "pending"
        return "empty" if meaning.empty_unless and not number(*meaning.empty_unless) else meaning.outcome


class Reader:
    """Reads one action. A single pass over an output finds the cues of all its grammars."""

    def __init__(self, grammars: list[Grammar]) -> None:
        self._grammars = grammars
        self._cues = list(dict.fromkeys(cue for g in grammars for m in g.spec.meanings for cue in m.cues if cue))
        self._finder = BytesAhoCorasick([cue.encode() for cue in self._cues])
        self._woken_by: dict[str, set[Grammar]] = {}
        for grammar in grammars:
            for meaning in grammar.spec.meanings:
                for cue in () if meaning.weak or meaning.needs_command else meaning.cues:
                    self._woken_by.setdefault(cue, set()).add(grammar)

    def read(self, text: str, commands: Sequence[Command], invoked: set[Grammar]) -> list[Reading]:
        hits = self._finder.find_matches_as_indexes(text.encode(errors="replace"), overlapping=True)
        cues = {self._cues[index] for index, _, _ in hits}
        awake = invoked.union(*(self._woken_by.get(cue, ()) for cue in cues))
        if not awake:
            return []
        output = _Output(text, commands, cues)
        readings = [run for g in self._grammars if g in awake for run in _read(g, output, g in invoked)]
        # When two programs print the same line, the grammar that read more around it is the right one.
        kept: list[Reading] = []
        latest: dict[str, Reading] = {}
        for run in sorted(readings, key=lambda run: (run.start, -run.end)):
            rival = latest.get(run.summary)
            if not rival or rival.end <= run.start or rival.grammar == run.grammar:
                kept.append(run)
                latest[run.summary] = run
        return kept


def _read(grammar: Grammar, output: _Output, is_invoked: bool) -> Iterator[Reading]:
    meanings = [
        meaning
        for meaning in grammar.spec.meanings
        if (not output.cues.isdisjoint(meaning.cues) if meaning.cues else is_invoked)
        and (is_invoked or not meaning.needs_command)
    ]
    if not is_invoked and not any(_sightings(grammar, [m for m in meanings if not m.weak], output)):
        return
    by_task: dict[str, list[_Sighting]] = {}
    for sighting in sorted(_sightings(grammar, meanings, output), key=lambda sighting: sighting.start):
        by_task.setdefault(sighting.relay, []).append(sighting)
    for sightings in by_task.values():
        for run in _runs(sightings):
            own = [sighting for sighting in run if not (run[0].meaning.foreign and sighting.meaning.role == "part")]
            yield from _reading(grammar, output.text, own)


def _runs(sightings: list[_Sighting]) -> Iterator[list[_Sighting]]:
    run: list[_Sighting] = []
    seen: set[object] = set()  # what can appear only once in a run
    is_closed = False
    for sighting in sightings:
        meaning, fields = sighting.meaning, sighting.line.fields
        is_named_part = meaning.role == "part" and "name" in fields
        keys = meaning.restarts_on or (("name",) if is_named_part else ())
        identity = tuple(str(fields.get(key)) for key in keys) or meaning.line
        continues = meaning.joins or (meaning.role == "detail" and sighting.outcome is None)
        if run and (meaning.role == "header" or identity in seen or (is_closed and not continues)):
            yield run
            run, seen, is_closed = [], set(), False
        run.append(sighting)
        if meaning.role == "part" and is_closed:
            seen, is_closed = seen - {earlier.meaning.line for earlier in run[-3:]}, False
        is_closed |= meaning.role == "summary"
        if meaning.role == "summary" or meaning.restarts_on or (is_named_part and not seen):
            seen.add(identity)
    yield run


def _sightings(grammar: Grammar, meanings: list[Meaning], output: _Output) -> Iterator[_Sighting]:
    text, taken = output.text, set()
    for meaning in meanings:
        unless = meaning.unless_commands
        if unless and any(operands_after(unless, command.words) is not None for command in output.commands):
            continue
        for cue in output.cues.intersection(meaning.cues) or ("",):
            for start, end in _lines_holding(cue, text):
                if (
                    start not in taken
                    and end - start <= LONGEST_LINE
                    and (fit := _fit(grammar, meaning, text[start:end]))
                ):
                    taken.add(start)
                    yield _Sighting(start, end, meaning, *fit)


def _lines_holding(cue: str, text: str) -> Iterator[tuple[int, int]]:
    end = -1
    while (position := text.find(cue, end + 1)) >= 0:
        end = text.find("\n", position)
        end = len(text) if end < 0 else end
        yield text.rfind("\n", 0, position) + 1, end


def _fit(grammar: Grammar, meaning: Meaning, raw: str) -> tuple[Line, str] | None:
    raw = raw.rstrip().rpartition("\r")[2]  # progress meters write over one line
    relay = _RELAY.match(raw)
    for text, task in [(raw, ""), (raw[relay.end() :], relay[relay.lastindex or 0])] if relay else [(raw, "")]:
        indent = len(text) - len(text.lstrip())
        if text and indent <= meaning.max_indent and (line := grammar.match(meaning.line, tidy(text))):
            return line, task
    return None


def _reading(grammar: Grammar, text: str, run: list[_Sighting]) -> Iterator[Reading]:
    counts: dict[str, int] = {}
    values: dict[str, dict[str, None]] = {}
    for role in ("detail", "part", "summary"):  # a later role's count replaces an earlier one's
        lines = [sighting.line for sighting in run if sighting.meaning.role == role]
        for name in grammar.spec.counts:
            if any(name in line.fields for line in lines):
                counts[name] = sum(line.number(name) for line in lines)
    for sighting in run:
        for name in sighting.line.fields.keys() & VALUES:
            values.setdefault(name, {}).update(dict.fromkeys(sighting.line.fields[name]))
    deciders = [s for s in run if s.meaning.role in ("part", "summary") and s.outcome] or run
    decider = max(reversed(deciders), key=lambda sighting: _GRAVITY.index(sighting.outcome))
    is_mixed = decider.meaning.unanimous and any(sighting.outcome != decider.outcome for sighting in deciders)
    outcome = decider.outcome
    if outcome or counts:
        summary = text[decider.start : decider.end].strip()
        lists = {name: list(found) for name, found in values.items()}
        yield Reading(
            grammar.name,
            None if is_mixed or outcome == "unknown" else outcome,
            run[0].start,
            run[-1].end,
            summary,
            counts,
            lists,
        )
