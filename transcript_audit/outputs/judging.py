"""Could this command line have printed this text? Any doubt gives "unknown", never "impossible"."""

import regex

from transcript_audit.outputs import invariants
from transcript_audit.outputs.grammar import LONGEST_LINE, Grammar, Line, tidy
from transcript_audit.outputs.model import Judgement
from transcript_audit.outputs.sources import Output, Source
lazy from transcript_audit.outputs.explaining import line_break, order_break

# What people do to output when they quote it
_ELLIPSIS = regex.compile(r"…|⋯|⋮|(?<!\.)\.\.\.(?!\.)|<[\w -]+>")
_ANNOTATION = regex.compile(r" (?:#|//|<-+|<=+|-+>|=>|--|—) .*| ?[←→⇐👈（✅❌✓✔✗].*| \([^()]*\)$")
_REMARK = regex.compile(
    r"""\t?(?: [$#>%❯]\  | //\  | [(（\[].*[)）\]]$     # a prompt, a comment, an aside
    | (?:exit|EXIT|rc)\b.{0,10}\d$                     # an exit status
    | [-=]{3,}+(?:\ \S+){0,3}$ | \S+[:：]$ )          # a heading
    """,
    regex.VERBOSE,
)
_SHORT_HASH = regex.compile(r"\b[0-9a-f]{7,16}\b")
_HASH_LENGTHS = (32, 40, 64, 128)
_LINE_JOINER = regex.compile(r" [/|] |[,;] |\\n| ⏎ ")

_SHELL_ERROR = regex.compile(
    r"\t?(?:(?:(?:\S*/)?(?:ba|z|da)?sh|\(eval\)|cd|mkdir|cat|ls|head|tail|sort|xargs|find|timeout|sudo|env):.+"
    r"|(?:real|user|sys) [\d.ms]+|Killed.*|Terminated.*|Exit code:? \d+)"
)
_LONGEST_ORDERED = 200  # lines
_TRANSLATED = Judgement("unknown", "The output may be in another language.")


class Trial:
    """A text, sorted into the lines that fit a shape of this command line and those that do not."""

    def __init__(self, output: Output, text: str, excerpt: bool, real: bool = False) -> None:
        self._output = output
        self._excerpt = excerpt
        self._shapes = [
            (g, source.invocation.kinds(g)) for source in output.sources for g in source.invocation.grammars
        ]
        self._raw = {n: raw.rstrip().rpartition("\r")[2] for n, raw in enumerate(text.split("\n"), 1) if raw.strip()}
        self.fitted: dict[Grammar, invariants.Lines] = {}
        self.misfits: dict[int, str] = {}
        self._echoed = {tidy(line).strip() for line in output.echoed}
        for number, raw in self._raw.items():
            if (line := tidy(raw)).strip() in self._echoed or line.startswith(output.error_prefixes):
                continue
            if fit := self._fit(line):
                self.fitted.setdefault(fit[0], {})[number] = fit[1]
            elif not _SHELL_ERROR.fullmatch(line):
                self.misfits[number] = line
        self._fits_wholly = not self.misfits
        # Other programs add lines to real output in an open space, but one line at least is the command's own.
        if real and self.fitted and any(kinds and grammar.spec.space == "open" for grammar, kinds in self._shapes):
            self.misfits = {}

    @property
    def is_translated(self) -> bool:
        return any(map(self._is_translated, self.misfits.values()))

    def judgement(self, explained: bool = True) -> Judgement:
        if self._output.doubt or not self._output.sources:
            is_possible = self.fitted and not self.misfits
            doubt = self._output.doubt or "No grammar covers this command line."
            return self._possible() if is_possible else Judgement("unknown", doubt)
        if self.is_translated:
            return _TRANSLATED
        doubts = []
        for number, line in self.misfits.items():
            if (reason := self._doubt(line)) is not None:
                doubts.append(reason)
            elif not explained:
                return Judgement("impossible", "A line fits no shape.", number)
            else:
                column, reason = line_break(self._shapes, self._raw[number])
                return self._impossible(reason, number, column)
        for number, breach in self.breaches():
            return _TRANSLATED if self._is_translated(tidy(self._raw[number])) else self._impossible(breach, number, 1)
        return Judgement("unknown", max(doubts)) if any(doubts) else self._possible()

    def _possible(self) -> Judgement:
        return Judgement("possible", f"{self._subject()} can print this.")

    def _impossible(self, reason: str, line: int, column: int) -> Judgement:
        return Judgement("impossible", f"{self._subject()} cannot print this: {reason}.", line, column)

    def _subject(self) -> str:
        return " with ".join(dict.fromkeys(f"`{source.invocation.name}`" for source in self._output.sources))

    def _fit(self, text: str) -> tuple[Grammar, Line] | None:
        text = text[:LONGEST_LINE]
        plain = _ANNOTATION.sub("", text) if self._excerpt else text
        for form in dict.fromkeys((text, plain)):
            for grammar, kinds in self._shapes:
                if line := next(filter(None, (grammar.match(kind, form) for kind in kinds)), None):
                    if self._excerpt and _ELLIPSIS.search(text):
                        return grammar, Line(line.kind, {})  # what was shortened is held to no invariant
                    # A file's name would swallow the annotation.
                    return grammar, line if form == plain else grammar.match(line.kind, plain) or line
        return None

    def _doubt(self, text: str) -> str | None:
        """Say why a line that fits no shape proves nothing: "" if it is a part of one that does."""
        if len(text) > LONGEST_LINE:
            return f"A line is longer than {LONGEST_LINE} characters."
        if not self._excerpt:
            return None
        words = _ANNOTATION.sub("", text).strip().rstrip(".")
        if _ELLIPSIS.search(text) or _REMARK.match(text) or not words:
            return "A line was shortened or added by whoever quoted it."
        if any(words in argument for argument in self._output.arguments):
            return "A line repeats the command's own arguments."
        if self._is_fragment(words):
            return ""
        is_alone = len(self._raw) == 1
        if is_alone and len(pieces := _LINE_JOINER.split(words)) > 1 and all(map(self._is_fragment, pieces)):
            return "Several lines may have been joined into one."
        is_free = is_alone and any(kinds and grammar.spec.free_text for grammar, kinds in self._shapes)
        if is_free or self._fit(f"\t{words}"):
            return "A line may come from the free text that this command prints."
        return None

    def _is_fragment(self, words: str) -> bool:
        if words in self._echoed or self._fit(words):
            return True
        if _SHORT_HASH.search(words) and any(self._fit(_SHORT_HASH.sub("0" * n, words)) for n in _HASH_LENGTHS):
            return True
        return any(grammar.holds_fragment(kind, words) for grammar, kinds in self._shapes for kind in kinds)

    def _is_translated(self, text: str) -> bool:
        grammars = (grammar for grammar, _ in self._shapes if "translated" in grammar.notation.own)
        return any(grammar.match("translated", text[:LONGEST_LINE]) for grammar in grammars)

    def breaches(self) -> invariants.Breaches:
        sources = self._output.sources
        # A remark may stand between the outputs of two runs.
        sole = None if any(map(_REMARK.match, self.misfits.values())) else self._output.sole_source
        is_whole = bool(sole and not sole.is_filtered and not self._excerpt and self._fits_wholly)
        for grammar, lines in self.fitted.items():
            for invariant in grammar.spec.invariants:
                if all(s.invocation.meets(invariant) for s in sources if grammar in s.invocation.grammars):
                    yield from invariants.breaches_within(invariant, lines)
                    if sole and not sole.is_reordered:
                        yield from invariants.breaches_across(invariant, lines, sole.invocation, is_whole)
            is_ordered = is_whole and "start" in grammar.notation.own and len(lines) <= _LONGEST_ORDERED
            if is_ordered and (broken := order_break(grammar, {number: tidy(self._raw[number]) for number in lines})):
                yield broken
        if sole and sole.most_lines is not None:
            yield from self._overflow(sole, sole.most_lines)

    def _overflow(self, source: Source, most: int) -> invariants.Breaches:
        """Standard error passes by a pipe, unless `2>&1` sends it in."""
        is_merged = source.invocation.command.stderr_to is not None
        piped = sorted(
            number
            for grammar, lines in self.fitted.items()
            for number, line in lines.items()
            if is_merged or (grammar.spec.space == "closed" and not line.kind.endswith("error"))
        )
        if len(piped) > most:
            yield piped[most], f"its filter lets {most} of these {len(piped)} lines through"
