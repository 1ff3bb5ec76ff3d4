"""Find the mistakes in a grammar's two files before they are used."""

from __future__ import annotations

import re
from collections.abc import Iterator

import regex

from transcript_audit.outputs.grammar import Grammar
from transcript_audit.outputs.notation import Definition
from transcript_audit.toml_files import mistake

_LARGEST_REPEAT = 1000


def validate(grammar: Grammar) -> None:
    """Raise BadRuleFile at the first mistake. This is quick, and leaves Lark unloaded."""
    spec, notation = grammar.spec, grammar.notation
    for name, definition in notation.own.items():
        _check_patterns(definition)
        if name != "start":
            notation.pattern(name)
    if not spec.commands or not all(command.split() for command in spec.commands):
        raise mistake(grammar.path, grammar.text, "commands", 'name at least one command, such as "shipit deploy"')
    if (spec.claim_words or spec.meanings) and not spec.action:
        key = "claim_words" if spec.claim_words else "meanings"
        raise mistake(grammar.path, grammar.text, key, f'{key} needs an action, such as action = "deploy"')
    for key, name in _references(grammar):
        if name and name not in notation.definitions:
            raise mistake(grammar.path, grammar.text, key, f"{notation.path.name} has no rule named `{name}`")


def _check_patterns(definition: Definition) -> None:
    repeats = 1
    for token in definition.tokens:
        if token[0] in "/~":  # `regex` writes out a counted repeat while it compiles, with no time limit
            for count in re.findall(r"(?:(?<!\\[pPNx])\{|^~\s*)(\d{1,9})", token):
                repeats *= max(1, int(count)) if "(" in token or token[0] == "~" or int(count) > _LARGEST_REPEAT else 1
        if repeats > _LARGEST_REPEAT:
            raise definition.mistake(f"{token} repeats more than {_LARGEST_REPEAT} times")
        if token[0] == "/" and len(token) > 1:
            try:
                regex.compile(token[1:].rpartition("/")[0])
            except regex.error as error:
                raise definition.mistake(f"{token} is not a valid pattern: {error}") from None


def _references(grammar: Grammar) -> Iterator[tuple[str, str]]:
    spec = grammar.spec
    yield from (("counts", name) for name in spec.counts)
    for index, only in enumerate(spec.only):
        yield from ((f"only[{index}].lines", name) for name in only.lines)
    for index, meaning in enumerate(spec.meanings):
        yield f"meanings[{index}].line", meaning.line
        for key in ("failed_if", "pending_if", "empty_unless", "restarts_on"):
            yield from ((f"meanings[{index}].{key}", name) for name in getattr(meaning, key))
    for index, invariant in enumerate(spec.invariants):
        yield from ((f"invariants[{index}]", name) for name in (*invariant.of, invariant.total, invariant.per))
