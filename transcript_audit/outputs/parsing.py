"""Run a grammar through Lark: to check the file, the order of an output's lines, and where a line breaks."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple

import regex
from lark import Lark
from lark.exceptions import LarkError, UnexpectedCharacters, UnexpectedEOF

from transcript_audit.errors import BadRuleFile
from transcript_audit.outputs.grammar import PATTERN_SECONDS, Grammar

_SECONDS = 5.0
_ONE_LINE = "one_line_of_output"


class Break(NamedTuple):
    position: int
    expected: list[str]


@contextmanager
def deadline(grammar: Grammar) -> Iterator[None]:
    """Stop Python code that runs too long. Unlike an alarm, a profile hook works in any thread and on Windows."""
    end = time.process_time() + _SECONDS

    def check(*_: object) -> None:
        if time.process_time() > end:
            raise TimeoutError

    previous = sys.getprofile()
    sys.setprofile(previous if grammar.is_built_in else check)
    try:
        yield
    except TimeoutError:
        raise grammar.runaway("line") from None
    finally:
        sys.setprofile(previous)


@cache
def parser(grammar: Grammar, kinds: tuple[str, ...]) -> Lark:
    """Build a parser for one line of these kinds, or with no kinds for the rule `start`."""
    notation = grammar.notation
    roots = ["line", *kinds, *notation.own]
    added = [f"{n}:{notation.definitions[n].body}" for n in notation.names_in(*roots) if n not in notation.own]
    if kinds:
        added.append(f'{_ONE_LINE}: "\\t"? ({" | ".join(kinds)}) "\\n"?')
    try:
        with deadline(grammar):
            source = "\n".join([notation.text, *added, ""])
            lark = Lark(source, start=_ONE_LINE if kinds else "start", lexer="dynamic_complete", regex=True)
    except LarkError as error:
        cause = str(error.args[0] if error.args else error).strip().partition("\n")[0].rstrip(":")
        place = regex.search(r"\s*at line (\d+) column \d+", cause)
        named = (d.line for name, d in notation.own.items() if regex.search(rf"\b{name}\b", str(error)))
        line = place[1] if place else next(named, 1)
        raise BadRuleFile(f"{notation.path}:{line}: {cause.replace(place[0], '') if place else cause}") from None
    # Lark has no time limit, and no hook interrupts a pattern: give its matcher the one that `regex` has.
    patterns = {terminal.name: regex.compile(terminal.pattern.to_regexp()) for terminal in lark.terminals}
    earley: Any = lark.parser.parser
    earley.term_matcher = lambda term, text, at=0: patterns[term.name].match(text, at, timeout=PATTERN_SECONDS)
    return lark


def find_break(grammar: Grammar, kinds: tuple[str, ...], text: str) -> Break | None:
    lark = parser(grammar, kinds)
    try:
        with deadline(grammar):
            lark.parse(text)
    except UnexpectedCharacters as error:
        return Break(error.pos_in_stream or 0, _spelled(grammar, lark, error.allowed or ()))
    except UnexpectedEOF as error:
        return Break(len(text) - 1, _spelled(grammar, lark, error.expected))
    return None


def _spelled(grammar: Grammar, lark: Lark, names: Any) -> list[str]:
    spellings = set()
    for name in names:
        pattern = lark.get_terminal(name).pattern
        if pattern.type == "str":
            spellings.add({"\n": "the end of the line", "\t": ""}.get(pattern.value, f'"{pattern.value}"'))
        else:
            spellings.add(name.lstrip("_") if name in grammar.notation.definitions else f"/{pattern.value}/")
    return sorted(spellings - {""})
