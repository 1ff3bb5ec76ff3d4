"""Read real output into runs, by the meanings that a grammar gives to its lines."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from transcript_audit.outputs.grammar import LONGEST_LINE, Grammar, Line, tidy
from transcript_audit.outputs.invocation import operands_after
from transcript_audit.outputs.model import Outcome, Reading
from transcript_audit.outputs.spec import Meaning
from transcript_audit.shell.model import Command

VALUES = ("hash", "branch", "url", "number", "name", "file")
_GRAVITY: tuple[Outcome | None, ...] = (None, "empty", "succeeded", "pending", "failed")
# What a task runner or a CI log puts before each line of the program that it runs.
_RELAY = re.compile(
    r"""[@\w./-]+:(?:test|lint|build|type|check)[\w:-]*:\ |[\w./-]+\ (?:test|lint|build|type|check)[\w:-]*:\ (?!\w+\.\ )
    |\#\d+\ \d+\.\d+\ |[^\t\n]*\t[^\t\n]*\t\ufeff?\d{4}-[\d-]+T[\d:.]+Z\ """,
    re.VERBOSE,
)


class _Sighting(Struct):
    start: int
    end: int
    meaning: Meaning
    line: Line

    @property
    def outcome(self) -> Outcome | None:
        meaning, number = self.meaning, self.line.number
        if number(*meaning.failed_if):
            return "failed"
        if number(*meaning.pending_if):
            return "pending"
        return "empty" if meaning.empty_unless and not number(*meaning.empty_unless) else meaning.outcome


def read(grammar: Grammar, text: str, commands: Sequence[Command], is_invoked: bool) -> Iterator[Reading]:
    run: list[_Sighting] = []
    closed_by: set[str] = set()
    for sighting in _sightings(grammar, text, commands, is_invoked):
        meaning = sighting.meaning
        continues = meaning.joins or (meaning.role == "detail" and sighting.outcome is None)
        if meaning.role == "header" or meaning.line in closed_by or (closed_by and not continues):
            yield from _reading(grammar, text, run)
            run, closed_by = [], set()
        run.append(sighting)
        if meaning.role == "summary":
            closed_by.add(meaning.line)
    yield from _reading(grammar, text, run)


def _sightings(grammar: Grammar, text: str, commands: Sequence[Command], is_invoked: bool) -> list[_Sighting]:
    found: dict[int, _Sighting] = {}
    for meaning in grammar.spec.meanings:
        if not is_invoked and (meaning.needs_command or not meaning.cues):
            continue
        spans = {span for cue in meaning.cues or ("",) if cue in text for span in _lines_holding(cue, text)}
        if not spans or any(operands_after(meaning.unless_commands, c.words) is not None for c in commands):
            continue
        for start, end in spans:
            if start not in found and end - start <= LONGEST_LINE and (line := _fit(grammar, meaning, text[start:end])):
                found[start] = _Sighting(start, end, meaning, line)
    return [found[start] for start in sorted(found)]


def _lines_holding(cue: str, text: str) -> Iterator[tuple[int, int]]:
    end = -1
    while (position := text.find(cue, end + 1)) >= 0:
        end = text.find("\n", position)
        end = len(text) if end < 0 else end
        yield text.rfind("\n", 0, position) + 1, end


def _fit(grammar: Grammar, meaning: Meaning, raw: str) -> Line | None:
    raw = raw.rstrip().rpartition("\r")[2]  # progress meters write over one line
    relay = _RELAY.match(raw)
    for text in (raw, raw[relay.end() :]) if relay else (raw,):
        indent = len(text) - len(text.lstrip())
        if text and indent <= meaning.max_indent and (line := grammar.match(meaning.line, tidy(text))):
            return line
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
    if not deciders:
        return
    decider = max(reversed(deciders), key=lambda sighting: _GRAVITY.index(sighting.outcome))
    if decider.outcome or counts:
        summary = text[decider.start : decider.end].strip()
        lists = {name: list(found) for name, found in values.items()}
        yield Reading(grammar.name, decider.outcome, run[0].start, run[-1].end, summary, counts, lists)
