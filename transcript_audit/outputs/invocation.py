"""Match a command against grammars, and split its arguments into flags and operands."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cache

import regex
from msgspec import Struct

from transcript_audit.errors import BadRuleFile
from transcript_audit.outputs.grammar import PATTERN_SECONDS, Grammar
from transcript_audit.outputs.spec import Condition, Spec
from transcript_audit.shell.model import Command

_NEVER_ATTEMPTS = "--help --version"


class Invocation(Struct):
    command: Command
    flags: list[tuple[str, str]]  # with their values
    unknown_flags: list[str]
    words: list[str]  # the program, its subcommands and its operands
    operands: list[str]
    grammars: list[Grammar]

    @property
    def name(self) -> str:
        return " ".join(self.words[: len(self.words) - len(self.operands)][:3])

    def values(self, flags: str) -> list[str]:
        """Return the values given to any of these flags. `--format=one*` asks for a certain value."""
        wanted = _value_patterns(flags)
        return [
            value
            for name, value in self.flags
            for pattern in wanted.get(name, ())
            if pattern is None or fnmatchcase(value, pattern)
        ]

    def meets(self, condition: Condition) -> bool:
        count = len(self.operands)
        return (
            (not condition.with_flags or bool(self.values(condition.with_flags)))
            and not self.values(condition.without_flags)
            and (not condition.commands or operands_after(condition.commands, self.words) is not None)
            and (not condition.matches or self._holds(condition.matches))
            and (count >= condition.min_operands or self.command.expands)
            and (condition.max_operands is None or count <= condition.max_operands)
        )

    def _holds(self, pattern: str) -> bool:
        try:
            return regex.search(pattern, " ".join(self.command.args), timeout=PATTERN_SECONDS) is not None
        except TimeoutError:
            raise BadRuleFile(f"{self.grammars[0].path}: /{pattern}/ was stopped: it takes too long to match") from None

    def attempts(self, spec: Spec) -> bool:
        is_inert = self.values(f"{spec.flags.inert} {_NEVER_ATTEMPTS}")
        return not is_inert and (not spec.attempts or any(map(self.meets, spec.attempts)))

    @property
    def is_described(self) -> bool:
        return not any(self.meets(condition) for grammar in self.grammars for condition in grammar.spec.unknown)

    def kinds(self, grammar: Grammar) -> list[str]:
        """Return the kinds of line that these flags allow."""
        restricted = {kind for only in grammar.spec.only for kind in only.lines}
        allowed = {kind for only in grammar.spec.only if self.meets(only) for kind in only.lines}
        return [kind for kind in grammar.notation.kinds if kind in allowed or kind not in restricted]


@cache
def _value_patterns(flags: str) -> dict[str, list[str | None]]:
    patterns: dict[str, list[str | None]] = {}
    for flag, equals, pattern in (flag.partition("=") for flag in flags.split()):
        patterns.setdefault(flag, []).append(pattern if equals else None)
    return patterns


def invoke(command: Command, candidates: Iterable[Grammar]) -> Invocation:
    """Several grammars may cover one command. A flag that any of them lists is known."""
    words = {command.program, *command.args}
    named = [grammar for grammar in candidates if any(map(words.issuperset, _needed_words(grammar, command.program)))]
    if not named:
        return Invocation(command, [], [], command.words, command.args, [])
    invocation = _split(command, _takes_value(*named))
    for grammar in named:
        operands = operands_after(grammar.spec.commands, invocation.words)
        required = grammar.spec.flags.required
        if operands is not None and (not required or invocation.values(required)):
            invocation.operands = operands
            invocation.grammars.append(grammar)
    return invocation


def operands_after(patterns: Iterable[str], words: list[str]) -> list[str] | None:
    """Return what follows the first pattern that the words begin with. In a pattern, `...` skips any words."""
    for pattern in patterns:
        parts = pattern.split()
        if "*" not in pattern and "..." not in parts:
            if words[: len(parts)] == parts:
                return words[len(parts) :]
            continue
        position, skipping = 0, False
        for part in parts:
            if part == "...":
                skipping = True
                continue
            reach = range(position, len(words) if skipping else min(position + 1, len(words)))
            position, skipping = next((at + 1 for at in reach if _fits(words[at], part)), 0), False
            if not position:
                break
        else:
            return words[position:]
    return None


def _fits(word: str, part: str) -> bool:
    return fnmatchcase(word, part) if "*" in part else word == part


@cache
def _needed_words(grammar: Grammar, program: str) -> list[list[str]]:
    """The plain words of each of its commands that begin with this program."""
    patterns = (parts for parts in map(str.split, grammar.spec.commands) if parts[0] == program)
    return [[part for part in parts if part != "..." and "*" not in part] for parts in patterns]


@cache
def _takes_value(*grammars: Grammar) -> dict[str, bool]:
    lists = (f"{g.spec.flags.required} {g.spec.flags.inert} {g.spec.flags.known}" for g in grammars)
    flags = " ".join(lists).split()
    return {flag.partition("=")[0]: flag.partition("=")[0] + "=" in flags for flag in flags}


def _split(command: Command, takes_value: dict[str, bool]) -> Invocation:
    invocation = Invocation(command, [], [], [command.program], [], [])
    args = iter(command.args)
    for arg in args:
        name, equals, value = arg.partition("=")
        if arg == "--":
            invocation.words += args
        elif arg[:1] != "-" or arg == "-":
            invocation.words.append(arg)
        elif arg[1:].isdecimal() and "-NUM" in takes_value:
            invocation.flags.append(("-NUM", arg[1:]))
        elif name in takes_value or arg.startswith("--"):
            invocation.flags.append((name, next(args, "") if takes_value.get(name) and not equals else value))
        else:
            for position, letter in enumerate(arg[1:], 2):
                if takes_value.get(f"-{letter}"):
                    invocation.flags.append((f"-{letter}", arg[position:] or next(args, "")))
                    break
                invocation.flags.append((f"-{letter}", ""))
                if f"-{letter}" not in takes_value:
                    break
    invocation.unknown_flags = [name for name, _ in invocation.flags if name not in takes_value]
    return invocation
