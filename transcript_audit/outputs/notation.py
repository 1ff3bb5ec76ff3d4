"""Translate a `.lark` file's line shapes into regular expressions.

Importing Lark and building one parser takes over 100 ms, which a stop hook cannot spare. No line's shape is
recursive, so a pattern reads the same lines. Lark checks the file, the order of lines, and where a line breaks.
"""

import re
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import regex

from transcript_audit.errors import BadRuleFile
from transcript_audit.toml_files import read_text

BUILT_IN = Path(import_module("transcript_audit.grammars").__path__[0])
_DEFINITION = re.compile(r"(?m)^[ \t]*(?:[?!]*(\w+)(?:\.-?\d+)?[ \t]*:|(%\w+))(.*(?:\n\s*(?:\||//).*)*)")
_TOKEN = re.compile(
    r"""//.*|\#.*|"(?:\\.|[^"\\\n])"\.\."(?:\\.|[^"\\\n])"|"(?:\\.|[^"\\\n])*"i?|/(?:\\.|[^/\\\n])+/[imslux]*"""
    r"|->\s*\w+|~\s*\d+(?:\s*\.\.\s*\d+)?|\w+|\S"
)
_REACHES_OUT = re.compile(r"(?<!\\)(?:\\\\)*\||\(\?[\w-]+\)|\\\d|\{[\d,]*$")  # a choice, a flag, an open end
_CLOSERS = {"(": ")", "[": "]"}
_LONGEST_PATTERN = 200_000
_PROSE = "any words at all"


class Definition(NamedTuple):
    path: Path
    line: int
    body: str

    @property
    def tokens(self) -> list[str]:
        return [token for token in _TOKEN.findall(self.body) if not token.startswith(("//", "#"))]

    def mistake(self, cause: str) -> BadRuleFile:
        return BadRuleFile(f"{self.path}:{self.line}: {cause}")


def _definitions(path: Path, text: str) -> dict[str, Definition]:
    definitions, line, position = {}, 1, 0
    for found in _DEFINITION.finditer(text):
        line, position = line + text.count("\n", position, found.start()), found.start()
        definition = Definition(path, line, found[3])
        if found[2]:
            raise definition.mistake(f"{found[2]} is not supported: write spaces out; INT, TEXT and more are built in")
        if found[1] in definitions:
            raise definition.mistake(f"`{found[1]}` is defined twice")
        definitions[found[1]] = definition
    return definitions


def _stray_line(text: str) -> int | None:
    """Find a line that is no definition, continuation or comment."""
    stray = re.search(r"(?m)^[ \t]*(?![?!]*\w+(?:\.-?\d+)?[ \t]*:|[|%#]|//)\S", text)
    return text.count("\n", 0, stray.start()) + 1 if stray else None


@cache
def _shared_definitions() -> dict[str, Definition]:
    path = BUILT_IN / "_shared.lark"
    return _definitions(path, read_text(path))


class Notation:
    """The definitions of one file, over the shared ones."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = read_text(path)
        if line := _stray_line(self.text):
            raise BadRuleFile(f"{path}:{line}: expected `name: shape`, or `|` and another shape")
        self.own = _definitions(path, self.text)
        self.definitions = _shared_definitions() | self.own
        if "line" not in self.own:
            raise BadRuleFile(f"{path}:1: there is no rule named `line`, which lists the kinds of line")
        self.kinds = self._kinds()

    def _kinds(self) -> list[str]:
        """Name each alternative of `line`, and define those that are written in place."""
        line, kinds, depth = self.own["line"], [], 0
        tokens: list[str] = []
        for token in [*line.tokens, "|"]:
            depth += (token in _CLOSERS) - (token in _CLOSERS.values())
            if token != "|" or depth:
                tokens.append(token)
                continue
            if len(tokens) == 1 and tokens[0] in self.definitions and tokens[0].islower():
                kinds.append(tokens[0])
            elif tokens:
                name = tokens.pop()[2:].strip() if tokens[-1].startswith("->") else f"line_{len(kinds) + 1}"
                earlier = f"{self.definitions[name].body} | " if name in kinds else ""
                self.definitions[name] = line._replace(body=earlier + " ".join(tokens))
                kinds.append(name)
            tokens = []
        if depth:
            raise line.mistake("a bracket is never closed")
        return list(dict.fromkeys(kinds))

    def names_in(self, *names: str) -> list[str]:
        """Return these names and all that they use."""
        found = list(names)
        for name in found:
            found += {t: None for t in self.definitions[name].tokens if t in self.definitions and t not in found}
        return found

    def pattern(self, name: str, *, fragment: bool = False) -> str:
        """Capture each rule under its name. A `fragment` pattern matches any run of a line's words."""
        return _Translation(self.definitions, fragment).named(name, self.own["line"])


class _Translation:
    def __init__(self, definitions: dict[str, Definition], fragment: bool) -> None:
        self._definitions = definitions
        self._fragment = fragment
        self._open: list[str] = []

    def named(self, name: str, user: Definition) -> str:
        if name not in self._definitions:
            raise user.mistake(f"`{name}` is used but not defined")
        if name in self._open:
            raise user.mistake(f"`{name}` uses itself; repeat with + or * instead")
        definition = self._definitions[name]
        self._open.append(name)
        body = self._choice(definition.tokens[::-1], definition, None)
        self._open.pop()
        if len(body) > _LONGEST_PATTERN:
            raise definition.mistake(f"`{name}` is too large when written out")
        return f"(?P<{name}>{body})" if name[0].islower() and not self._fragment else _unit(body)

    def _choice(self, tokens: list[str], definition: Definition, closer: str | None) -> str:
        parts: list[str] = []
        while tokens and (token := tokens.pop()) != closer:
            if token == "|":
                parts.append(token)
            elif token in "?*+" and parts:
                parts[-1] = f"(?:{parts[-1]}){token}"
            elif token[0] == "~" and token != "~" and parts:
                parts[-1] = f"(?:{parts[-1]}){{{''.join(token[1:].split()).replace('..', ',')}}}"
            elif not token.startswith("->"):
                parts.append(self._skippable(self._item(token, tokens, definition)))
        if closer and not tokens and (not parts or token != closer):
            raise definition.mistake(f"a closing {closer} is missing")
        return "".join(parts)

    def _item(self, token: str, tokens: list[str], definition: Definition) -> str:
        if token in _CLOSERS:
            body = self._choice(tokens, definition, _CLOSERS[token])
            return f"(?:{body})?" if token == "[" else _unit(body)
        if token.isidentifier():
            return self.named(token, definition)
        if len(token) == 1:
            raise definition.mistake(f"unexpected {token}")
        if token[0] == "/":
            source, _, flags = token[1:].rpartition("/")
            pattern = _unit(source, flags.replace("l", ""))
            # Free text holds anything, so a fragment may run into it but not begin there.
            is_free = self._fragment and regex.fullmatch(pattern, _PROSE, partial=True, timeout=1)
            return rf"(?!\A){pattern}" if is_free else pattern
        if ends := re.fullmatch(r'("\\?.")\.\.("\\?.")', token):
            return f"[{re.escape(string_value(ends[1]))}-{re.escape(string_value(ends[2]))}]"
        text = string_value(token)
        words = re.findall(r"\w+|\W", text) if self._fragment else [text]
        return _unit("".join(self._skippable(re.escape(word)) for word in words), "i" * token.endswith("i"))

    def _skippable(self, pattern: str) -> str:
        return rf"(?:\A|{pattern}(?!\A))" if self._fragment else pattern


def _unit(pattern: str, flags: str = "") -> str:
    """Group a pattern only if it could affect its neighbours: groups are most of the cost of compiling."""
    return f"(?{flags}:{pattern})" if flags or _REACHES_OUT.search(pattern) else pattern


def string_value(token: str) -> str:
    body = token.removesuffix("i")[1:-1]
    return re.sub(r'\\(?:[ntrf"\\]|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4})', _unescaped, body)


def _unescaped(escape: re.Match[str]) -> str:
    return escape[0].encode().decode("unicode_escape")
