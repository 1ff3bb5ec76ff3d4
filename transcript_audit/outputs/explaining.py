"""Say where a line or an output breaks, and what was expected there. Only this needs Lark."""

from collections.abc import Sequence

import regex

from transcript_audit.masking import mask
from transcript_audit.outputs.grammar import Grammar, tidy
from transcript_audit.outputs.parsing import find_break

_MOST_EXPECTED = 6
_LONGEST_EXPLAINED = 200  # characters of a line


def line_break(shapes: Sequence[tuple[Grammar, list[str]]], raw: str) -> tuple[int, str]:
    """Return the column at which the best-fitting shape gives up, and the reason."""
    words = tidy(raw).strip()[:_LONGEST_EXPLAINED]
    # A shape that begins with free text swallows any line, which says nothing of where this one went wrong.
    anchored = [(g, tuple(kind for kind in kinds if not g.begins_freely(kind))) for g, kinds in shapes]
    breaks = [broken for g, kinds in anchored if kinds and (broken := find_break(g, kinds, f"{words}\n"))]
    position = max((broken.position for broken in breaks), default=0)
    accepted = words[:position]
    if accepted:
        expected = sorted({name for broken in breaks if broken.position == position for name in broken.expected})
        reason = f'after "{mask(accepted)[-30:]}", expected {_any_of(expected)}'
    else:
        kinds = dict.fromkeys(kind.removeprefix("git_").replace("_", " ") for _, names in shapes for kind in names)
        reason = f"expected a line of the kind {_any_of(list(kinds))}" if kinds else "with these flags it is silent"
    prefix = regex.match(r"\s*" + r"\s+".join(map(regex.escape, accepted.split(" "))), raw)
    return (prefix.end() + 1 if prefix else 1), reason


def order_break(grammar: Grammar, texts: dict[int, str]) -> tuple[int, str] | None:
    """Return the number of the first line that the rule `start` does not allow, and the reason."""
    whole = "".join(f"{text.strip()}\n" for text in texts.values())
    broken = find_break(grammar, (), whole)
    return broken and (list(texts)[whole.count("\n", 0, broken.position)], f"expected {_any_of(broken.expected)}")


def _any_of(names: list[str]) -> str:
    if len(names) > _MOST_EXPECTED:
        names = [*names[: _MOST_EXPECTED - 1], f"{len(names) - _MOST_EXPECTED + 1} others"]
    return f"{', '.join(names[:-1])} or {names[-1]}" if len(names) > 1 else "".join(names) or "no more output"
