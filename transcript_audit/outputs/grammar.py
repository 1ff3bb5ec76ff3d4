"""One output space: a TOML file and the `.lark` file beside it, each parsed only when needed."""

import json
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import regex
from msgspec import Struct

from transcript_audit.errors import BadRuleFile
from transcript_audit.outputs.notation import BUILT_IN, Notation
from transcript_audit.outputs.spec import Example, Spec
from transcript_audit.toml_files import convert, parse_toml, read_text

LONGEST_LINE = 2000
PATTERN_SECONDS = 1.0
_CUES = re.compile(r'(?s)\ncues = (\[.*?"),?\s*\](?:\n|\Z)')  # in double quotes, so that they read as JSON
_NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+(?!\d)|\d{1,30}")


class Line(Struct):
    """A line that fits a shape, with the text that each named rule matched."""

    kind: str
    fields: dict[str, list[str]]

    def number(self, *names: str) -> int:
        """Add up the first number in each of these fields. A field without a number counts as one."""
        total = 0
        for name in names:
            for text in self.fields.get(name, ()):
                total += int(found[0].replace(",", "")) if (found := _NUMBER.search(text)) else 1
        return total


def tidy(line: str) -> str:
    """Return a line as grammars see it: one tab for any indentation, one space for any other run of blanks."""
    return "\t" * line[:1].isspace() + " ".join(line.split())


class Grammar:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.stem
        self.is_built_in = path.parent == BUILT_IN
        self.text = read_text(path)
        # Examples are most of a built-in file, and come last in it.
        self.head = self.text.partition("\n[[examples]]")[0] if self.is_built_in else self.text
        self._patterns: dict[tuple[str, bool], regex.Pattern[str]] = {}

    @cached_property
    def commands_text(self) -> str:
        """A built-in file's list of commands, unparsed."""
        return self.head.partition("\ncommands = [")[2].partition("]")[0]

    def reads(self, action: str) -> bool:
        return f'\naction = "{action}"' in self.head if self.is_built_in else self.spec.action == action

    @cached_property
    def cues(self) -> list[tuple[Sequence[str], bool]]:
        """Each meaning's cues, and whether they count in any command's output. A built-in file is not parsed for it."""
        if not self.is_built_in:
            return [(meaning.cues, not meaning.weak and not meaning.needs_command) for meaning in self.spec.meanings]
        return [
            (json.loads(f"{cues[1]}]"), "\nweak = true" not in table and "\nneeds_command = true" not in table)
            for table in self.head.split("\n[[meanings]]")[1:]
            if (cues := _CUES.search(table))
        ]

    @cached_property
    def spec(self) -> Spec:
        return self._parse(self.head)

    @cached_property
    def examples(self) -> tuple[Example, ...]:
        return self._parse(self.text).examples

    @cached_property
    def notation(self) -> Notation:
        return Notation(self.path.parent / f"{self.spec.shapes or self.name}.lark")

    def _parse(self, text: str) -> Spec:
        return convert(self.path, text, parse_toml(self.path, text), Spec)

    def match(self, kind: str, line: str) -> Line | None:
        """Fit a whole tidied line to one rule."""
        found = self._search(kind, f"{line}\n", fragment=False)
        return Line(kind, {name: texts for name, texts in found.capturesdict().items() if texts}) if found else None

    def holds_fragment(self, kind: str, words: str) -> bool:
        return self._search(kind, words, fragment=True, partial=True) is not None

    def begins_freely(self, kind: str) -> bool:
        return self._search(kind, "Anything.", fragment=False, partial=True) is not None

    def pattern(self, kind: str, fragment: bool = False) -> regex.Pattern[str]:
        if (kind, fragment) not in self._patterns:
            source = self.notation.pattern(kind, fragment=fragment)
            try:
                self._patterns[kind, fragment] = regex.compile(source if fragment else rf"\t?{source}\n?")
            except regex.error as error:
                raise self.notation.definitions[kind].mistake(f"`{kind}` is not valid: {error}") from None
        return self._patterns[kind, fragment]

    def _search(self, kind: str, text: str, fragment: bool, partial: bool = False) -> regex.Match[str] | None:
        try:
            return self.pattern(kind, fragment).fullmatch(text, partial=partial, timeout=PATTERN_SECONDS)
        except TimeoutError:
            raise self.runaway(kind) from None

    def runaway(self, name: str) -> BadRuleFile:
        return self.notation.definitions[name].mistake(f"`{name}` was stopped: it takes too long to match")
