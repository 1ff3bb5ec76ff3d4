"""Find the mistakes in a grammar's two files before they are used."""

import re
from collections.abc import Iterator
from math import prod

import regex

from transcript_audit.outputs.grammar import Grammar
from transcript_audit.outputs.notation import Definition
from transcript_audit.toml_files import mistake

_MOST_REPEATS = 1000


def validate(grammar: Grammar) -> None:
    """Raise BadRuleFile at the first mistake. This is quick, and leaves Lark unloaded."""
    spec, notation = grammar.spec, grammar.notation
    for name, definition in notation.own.items():
        _check_patterns(definition)
        try:
            notation.pattern(name)
        except RecursionError:
            raise definition.mistake(f"`{name}` is nested too deeply") from None
    if not spec.commands or not all(command.split() for command in spec.commands):
        raise mistake(grammar.path, grammar.text, "commands", 'name at least one command, such as "shipit deploy"')
    if (spec.claim_words or spec.meanings) and not spec.action:
        key = "claim_words" if spec.claim_words else "meanings"
        raise mistake(grammar.path, grammar.text, key, f'{key} needs an action, such as action = "deploy"')
    for key in ("attempts", "unknown", "only", "invariants"):
        for index, condition in enumerate(getattr(spec, key)):
            if cause := _pattern_mistake(condition.matches):
                raise mistake(grammar.path, grammar.text, f"{key}[{index}].matches", cause)
    for key, name in _references(grammar):
        if name and name not in notation.definitions:
            raise mistake(grammar.path, grammar.text, key, f"{notation.path.name} has no rule named `{name}`")


def _check_patterns(definition: Definition) -> None:
    tokens = definition.tokens
    for token in tokens:
        if token[0] == "/" and (cause := _pattern_mistake(token[1:].rpartition("/")[0])):
            raise definition.mistake(cause)
    if prod(int(count) for token in tokens for count in re.findall(r"^~\s*0*([1-9]\d{0,9})", token)) > _MOST_REPEATS:
        raise definition.mistake(f"this repeats more than {_MOST_REPEATS} times")


def _pattern_mistake(pattern: str) -> str | None:
    # `regex` writes out counted repeats while it compiles, with no time limit. Those of groups may nest.
    counts = re.findall(r"(\)?)\{0*([1-9]\d{0,9})", pattern)
    widest = max((int(count) for group, count in counts if not group), default=1)
    if widest * prod(int(count) for group, count in counts if group) > _MOST_REPEATS:
        return f"/{pattern}/ repeats more than {_MOST_REPEATS} times"
    try:
        regex.compile(pattern)
    except regex.error as error:
        return f"/{pattern}/ is not a valid pattern: {error}"
    return None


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
        yield from (
            (f"invariants[{index}]", name) for name in (*invariant.of, *invariant.after, invariant.total, invariant.per)
        )
