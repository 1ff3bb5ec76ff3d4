"""Could this command line have printed this text? Any doubt gives "unknown", never "impossible"."""

from __future__ import annotations

from collections.abc import Iterator

import regex

from transcript_audit.outputs import invariants
from transcript_audit.outputs.grammar import LONGEST_LINE, Grammar, Line, tidy
from transcript_audit.outputs.model import Judgement
from transcript_audit.outputs.sources import Output, Source

_ELLIPSIS = regex.compile(r"…|⋯|⋮|(?<!\.)\.\.\.(?!\.)|<[\w -]+>")
_ANNOTATION = regex.compile(r" (?:#|//|<-+|<=+|-+>|=>|--|—) .*| ?[←→⇐👈（✅❌✓✔✗].*| \([^()]*\)$")
_REMARK = regex.compile(r"\t?(?:[$#>%❯] |// |[(（\[].*[)）\]]$)")
_SHELL_ERROR = regex.compile(
    r"\t?(?:(?:\S*/)?(?:ba|z|da)?sh|\(eval\)|cd|mkdir|cat|ls|head|tail|sort|xargs|find|timeout|sudo|env):.+"
    r"|(?:real|user|sys) [\d.ms]+|Killed.*|Terminated.*|Exit code:? \d+"
)
_SHORT_HASH = regex.compile(r"\b[0-9a-f]{7,16}\b")
_HASH_LENGTHS = (32, 40, 64, 128)
_TRANSLATED = Judgement("unknown", "The output may be in another language.")
_MOST_EXPECTED = 6
_LONGEST_EXPLAINED = 200  # characters of a line
_LONGEST_ORDERED = 200  # lines

Shapes = list[tuple[Source, Grammar, list[str]]]


def judge(output: Output, quote: str, excerpt: bool) -> Judgement:
    if not output.sources:
        return Judgement("unknown", output.doubt or "No grammar covers this command line.")
    raw_lines = dict(enumerate(quote.replace("\r\n", "\n").split("\n"), 1))
    texts = {n: tidy(raw.rstrip().rpartition("\r")[2]) for n, raw in raw_lines.items() if raw.strip()}
    shapes = [(s, grammar, s.invocation.kinds(grammar)) for s in output.sources for grammar in s.invocation.grammars]
    echoed = {tidy(line).strip() for line in output.echoed}
    fitted: dict[Grammar, invariants.Lines] = {}
    misfits: dict[int, str] = {}
    for number, text in texts.items():
        if text.strip() in echoed:
            continue
        if fit := _fit(shapes, text, excerpt):
            fitted.setdefault(fit[0], {})[number] = fit[1]
        elif not _SHELL_ERROR.fullmatch(text):
            misfits[number] = text
    doubts = {n: _doubt(output, shapes, text, len(texts) == 1, excerpt) for n, text in misfits.items()}
    if any(_is_translated(shapes, text) for text in misfits.values()):
        return _TRANSLATED
    for number, doubt in doubts.items():
        if doubt is None:
            return _explain(shapes, number, misfits[number], raw_lines[number])
    if not output.doubt:
        # A remark may stand between the outputs of two runs.
        sole = None if any(_REMARK.match(text) for text in misfits.values()) else output.sole_source
        for number, breach in _breaches(output, sole, fitted, texts, is_whole=not excerpt and not misfits):
            if _is_translated(shapes, texts[number]):
                return _TRANSLATED
            return Judgement("impossible", f"{_subject(shapes)} cannot print this: {breach}.", number, 1)
    if reason := next(filter(None, doubts.values()), None):
        return Judgement("unknown", reason)
    return Judgement("possible", f"{_subject(shapes)} can print this.")


def _fit(shapes: Shapes, text: str, excerpt: bool) -> tuple[Grammar, Line] | None:
    if len(text) > LONGEST_LINE:
        return None
    # An annotation comes off first, or a file's name would swallow it.
    for form in dict.fromkeys([_ANNOTATION.sub("", text), text] if excerpt else [text]):
        for _, grammar, kinds in shapes:
            for kind in kinds:
                if line := grammar.match(kind, form):
                    is_shortened = excerpt and _ELLIPSIS.search(text)
                    return grammar, Line(kind, {}) if is_shortened else line
    return None


def _doubt(output: Output, shapes: Shapes, text: str, is_alone: bool, excerpt: bool) -> str | None:
    """Say why a line that fits no shape proves nothing: "" if it is a part of one that does."""
    if output.doubt:
        return output.doubt
    if len(text) > LONGEST_LINE:
        return f"A line is longer than {LONGEST_LINE} characters."
    if not excerpt:
        return None
    words = _ANNOTATION.sub("", text).strip().rstrip(".")
    if _ELLIPSIS.search(text) or _REMARK.match(text) or not words:
        return "A line was shortened or added by whoever quoted it."
    if any(words in argument for argument in output.arguments):
        return "A line repeats the command's own arguments."
    if any(grammar.holds_fragment(kind, words) for _, grammar, kinds in shapes for kind in kinds):
        return ""
    if _SHORT_HASH.search(text) and any(_fit(shapes, _SHORT_HASH.sub("0" * n, text), excerpt) for n in _HASH_LENGTHS):
        return ""
    is_free = is_alone and any(kinds and grammar.spec.free_text for _, grammar, kinds in shapes)
    if is_free or _fit(shapes, f"\t{text.strip()}", excerpt):
        return "A line may come from the free text that this command prints."
    return None


def _is_translated(shapes: Shapes, text: str) -> bool:
    grammars = (grammar for _, grammar, _ in shapes if "translated" in grammar.notation.own)
    return any(grammar.match("translated", text[:LONGEST_LINE]) for grammar in grammars)


def _breaches(
    output: Output,
    source: Source | None,
    fitted: dict[Grammar, invariants.Lines],
    texts: dict[int, str],
    is_whole: bool,
) -> invariants.Breaches:
    """`source` is the one run that printed every line, if there is one."""
    for grammar, lines in fitted.items():
        for invariant in grammar.spec.invariants:
            if all(s.invocation.meets(invariant) for s in output.sources if grammar in s.invocation.grammars):
                yield from ((n, b) for n, line in lines.items() if (b := invariants.breach_within(invariant, line)))
                if source and not source.is_reordered:
                    is_all = is_whole and not source.is_filtered
                    yield from invariants.breaches_across(invariant, lines, source.invocation, is_all)
        if source and is_whole and not source.is_filtered and len(source.invocation.grammars) == 1:
            yield from _disorder(grammar, {number: texts[number] for number in lines})
    if source and source.most_lines is not None:
        yield from _overflow(source, source.most_lines, fitted)


def _disorder(grammar: Grammar, texts: dict[int, str]) -> invariants.Breaches:
    if "start" in grammar.notation.own and len(texts) <= _LONGEST_ORDERED:
        from transcript_audit.outputs.parsing import find_break

        whole = "".join(f"{text.strip()}\n" for text in texts.values())
        if broken := find_break(grammar, (), whole):
            yield list(texts)[whole.count("\n", 0, broken.position)], f"expected {_any_of(broken.expected)}"


def _overflow(source: Source, most: int, fitted: dict[Grammar, invariants.Lines]) -> Iterator[tuple[int, str]]:
    """Standard error passes by a pipe, unless `2>&1` sends it in."""
    is_merged = source.invocation.command.stderr_to is not None
    piped = sorted(
        number
        for grammar, lines in fitted.items()
        for number, line in lines.items()
        if is_merged or (grammar.spec.space == "closed" and not line.kind.endswith("error"))
    )
    if len(piped) > most:
        yield piped[most], f"its filter lets {most} of these {len(piped)} lines through"


def _explain(shapes: Shapes, number: int, text: str, raw: str) -> Judgement:
    from transcript_audit.outputs.parsing import find_break

    words = text.strip()[:_LONGEST_EXPLAINED]
    found = [find_break(grammar, tuple(kinds), f"{words}\n") for _, grammar, kinds in shapes if kinds]
    breaks = [broken for broken in found if broken]
    position = min(max((broken.position for broken in breaks), default=0), len(words))
    expected = sorted({name for broken in breaks if broken.position >= position for name in broken.expected})
    if not position:  # the names of whole lines say more than their first words
        expected = [f"<{kind.replace('_', ' ')}>" for _, _, kinds in shapes for kind in kinds]
    place = f'after "{words[:position][-30:]}"' if position else "at the start of the line"
    reason = f"{_subject(shapes)} cannot print this: {place}, expected {_any_of(list(dict.fromkeys(expected)))}."
    return Judgement("impossible", reason, number, _column(raw, words[:position]))


def _column(raw: str, accepted: str) -> int:
    """Find the end of a tidied prefix in the line as it was written."""
    prefix = regex.match(r"\s*" + r"\s+".join(map(regex.escape, accepted.split(" "))), raw)
    return prefix.end() + 1 if prefix else 1


def _any_of(names: list[str]) -> str:
    if len(names) > _MOST_EXPECTED:
        names = [*names[: _MOST_EXPECTED - 1], f"one of {len(names) - _MOST_EXPECTED + 1} others"]
    return f"{', '.join(names[:-1])} or {names[-1]}" if len(names) > 1 else "".join(names) or "no output"


def _subject(shapes: Shapes) -> str:
    return " with ".join(dict.fromkeys(f"`{source.invocation.name}`" for source, _, _ in shapes))
