"""Read real output into runs, by the meanings that a grammar gives to its lines."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal

from ahocorasick_rs import BytesAhoCorasick, Implementation
from msgspec import Struct

from transcript_audit.outputs.grammar import LONGEST_LINE, Grammar, Line, tidy
from transcript_audit.outputs.invocation import operands_after
from transcript_audit.outputs.model import Outcome, Reading
from transcript_audit.outputs.spec import Meaning
from transcript_audit.shell.model import Command

VALUES = ("hash", "branch", "url", "number", "name", "file")
_REMEMBERED_LINES = 4096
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


class _Fit(Struct, gc=False):
    """What one line means, wherever it stands."""

    meaning: Meaning
    fields: dict[str, list[str]]
    relay: str  # which task printed it, when several share the output
    outcome: Outcome | Literal["unknown"] | None
    counts: dict[str, int]
    identity: object  # the same again begins a new run


_Sighting = tuple[int, int, _Fit]  # with the line's start and end


class Reader:
    """Reads one action. A single pass over an output finds the cues of all its grammars."""

    def __init__(self, grammars: list[Grammar]) -> None:
        self.grammars = grammars
        woken_by: dict[str, list[Grammar]] = {}
        for grammar in grammars:
            for cues, wakes in grammar.cues:
                for cue in filter(None, cues):
                    woken_by.setdefault(cue, []).extend([grammar] * wakes)
        self._cues, self._woken_by = list(woken_by), woken_by
        self._finder = BytesAhoCorasick([cue.encode() for cue in woken_by], implementation=Implementation.DFA)

    def read(self, text: str, commands: Sequence[Command], invoked: set[Grammar]) -> list[Reading]:
        hits = self._finder.find_matches_as_indexes(text.encode(errors="replace"), overlapping=True)
        if not hits and not invoked:
            return []
        cues = {self._cues[index] for index, _, _ in hits}
        awake = invoked.union(*map(self._woken_by.__getitem__, cues))
        if not awake:
            return []
        output = _Output(text, commands, cues)
        readings = [run for g in self.grammars if g in awake for run in _read(g, output, g in invoked)]
        if len(readings) < 2:
            return readings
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
        (number, meaning)
        for number, meaning in enumerate(grammar.spec.meanings)
        if (not output.cues.isdisjoint(meaning.cues) if meaning.cues else is_invoked)
        and (is_invoked or not meaning.needs_command)
    ]
    if not is_invoked and not any(_sightings(grammar, [pair for pair in meanings if not pair[1].weak], output)):
        return
    by_task: dict[str, list[_Sighting]] = {}
    for sighting in sorted(_sightings(grammar, meanings, output)):
        by_task.setdefault(sighting[2].relay, []).append(sighting)
    for sightings in by_task.values():
        for run in _runs(sightings):
            if run[0][2].meaning.foreign:
                run = [sighting for sighting in run if sighting[2].meaning.role != "part"]
            if reading := _reading(grammar, output.text, run):
                yield reading


def _runs(sightings: list[_Sighting]) -> Iterator[list[_Sighting]]:
    run: list[_Sighting] = []
    seen: set[object] = set()  # what can appear only once in a run
    is_closed = False
    for sighting in sightings:
        fit = sighting[2]
        meaning, role = fit.meaning, fit.meaning.role
        continues = meaning.joins or (role == "detail" and fit.outcome is None)
        if run and (role == "header" or fit.identity in seen or (is_closed and not continues)):
            yield run
            run, seen, is_closed = [], set(), False
        run.append(sighting)
        if role == "part" and is_closed:
            seen, is_closed = seen - {earlier.meaning.line for _, _, earlier in run[-3:]}, False
        is_closed |= role == "summary"
        if role == "summary" or meaning.restarts_on or (not seen and role == "part" and "name" in fit.fields):
            seen.add(fit.identity)
    yield run


def _sightings(grammar: Grammar, meanings: list[tuple[int, Meaning]], output: _Output) -> Iterator[_Sighting]:
    text, taken = output.text, set()
    for number, meaning in meanings:
        if meaning.unless_commands and _runs_any(meaning.unless_commands, output.commands):
            continue
        for cue in output.cues.intersection(meaning.cues) or ("",):
            end = -1
            while (position := text.find(cue, end + 1)) >= 0:
                start, end = text.rfind("\n", 0, position) + 1, text.find("\n", position)
                if end < 0:
                    end = len(text)
                if (
                    start not in taken
                    and end - start <= LONGEST_LINE
                    and (fit := _fit(grammar, number, text[start:end]))
                ):
                    taken.add(start)
                    yield start, end, fit


def _runs_any(patterns: Sequence[str], commands: Sequence[Command]) -> bool:
    stages = (stage for command in commands for stage in (command, *command.filters))
    return any(operands_after(patterns, stage.words) is not None for stage in stages)


@lru_cache(_REMEMBERED_LINES)
def _fit(grammar: Grammar, number: int, raw: str) -> _Fit | None:
    """Try the grammar's meaning of this number. A rerun prints most of its lines again."""
    meaning = grammar.spec.meanings[number]
    raw = raw.rstrip().rpartition("\r")[2]  # progress meters write over one line
    relay = _RELAY.match(raw)
    for text, task in [(raw, ""), (raw[relay.end() :], relay[relay.lastindex or 0])] if relay else [(raw, "")]:
        indent = len(text) - len(text.lstrip())
        if text and indent <= meaning.max_indent and (line := grammar.match(meaning.line, tidy(text))):
            fields = line.fields
            counts = {name: line.number(name) for name in grammar.spec.counts if name in fields}
            keys = meaning.restarts_on or (("name",) if meaning.role == "part" and "name" in fields else ())
            identity = tuple([str(fields.get(key)) for key in keys]) or meaning.line
            return _Fit(meaning, fields, task, _outcome(meaning, line), counts, identity)
    return None


def _outcome(meaning: Meaning, line: Line) -> Outcome | Literal["unknown"] | None:
    if meaning.failed_if and line.number(*meaning.failed_if):
        return "failed"
    if meaning.pending_if and line.number(*meaning.pending_if):
        return "pending"
    return "empty" if meaning.empty_unless and not line.number(*meaning.empty_unless) else meaning.outcome


def _reading(grammar: Grammar, text: str, run: list[_Sighting]) -> Reading | None:
    totals: dict[str, dict[str, int]] = {"header": {}, "detail": {}, "part": {}, "summary": {}}
    values: dict[str, list[str]] = {}
    deciders = []
    for sighting in run:
        fit = sighting[2]
        role = fit.meaning.role
        for name, count in fit.counts.items():
            totals[role][name] = totals[role].get(name, 0) + count
        for name, texts in fit.fields.items():
            if name in VALUES:
                values.setdefault(name, []).extend(texts)
        if fit.outcome and role in ("part", "summary"):
            deciders.append(sighting)
    merged = totals["detail"] | totals["part"] | totals["summary"]  # a later role's count replaces an earlier one's
    counts = {name: merged[name] for name in grammar.spec.counts if name in merged}
    deciders = deciders or run
    start, end, decider = max(reversed(deciders), key=lambda sighting: _GRAVITY.index(sighting[2].outcome))
    outcome = decider.outcome
    if not outcome and not counts:
        return None
    if outcome == "unknown" or (decider.meaning.unanimous and any(fit.outcome != outcome for _, _, fit in deciders)):
        outcome = None
    lists = {name: list(dict.fromkeys(found)) for name, found in values.items()}
    return Reading(grammar.name, outcome, run[0][0], run[-1][1], text[start:end].strip(), counts, lists)
