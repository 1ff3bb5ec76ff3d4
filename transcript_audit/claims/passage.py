"""A message as prose, code and quotations; and each sentence's clauses and mood."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cached_property

from msgspec import Struct

from transcript_audit.claims.phrases import CONTEXT, AddedPhrases, Tag, lexicon_for

# Each of these opens with a literal or a set, which lets the engine skip ahead.
_MARKUP = re.compile(
    r"""```(?P<language>[^\n`]*)\n(?P<block>(?s:.*?))(?:\n[ \t]*```+|\Z)
    | ``(?P<long_code>[^\n]{1,400}?)`` | `(?P<code>[^`\n]+)`
    | h(?P<url>ttps?://(?a:[\w./:?\#@!$&+,;=%~{}-]*[\w/]))
    | "(?P<straight>[^"\n]{1,400})" | “(?P<curly>[^”\n]{1,400})” | 「(?P<corner>[^」\n]{1,400})」
    | >(?<![^\n]>)\ ?(?P<citation>[^\n]+)""",
    re.VERBOSE,
)
_SENTENCE_END = re.compile(r"[\n。！？～.!?](?:(?<![.!?])|[*_)]*(?= ))")
_CLAUSE_END = re.compile(
    r"[;；，：（）()|—–→。,: 、](?:(?<![,: 、])|(?<=[,:])(?!\d)|(?<= )- |(?<=[ぁ-ゖ]、)(?<![はがもをにとのやへ]、))"
)
_MOOD_ENDS = (";", "；", "—", "|", ": ", "：")
# Chinese characters count two to a word. Hiragana spells particles and endings, which are no words here.
_LOOSE_WORD = re.compile(
    r"[A-Za-zÀ-ԯ][\dA-Za-zÀ-ԯ_'’./-]*"
    r"|[\u30a1-\u30fc]+|[\uac00-\ud7af]+|[\u3400-\u9fff]{1,2}"
)
_LIST_ITEM = re.compile(r"[ \t]*(?:[-*+•|]|\d+[.)])")
_NEGATION_REACH = 4  # unknown words between a word and a negation after it
_LONGEST_TITLE = 40  # characters
_STAND_IN = "\x01"


class Kind(Enum):
    BLOCK = "block"
    CODE = "code"
    URL = "url"
    QUOTATION = "quotation"


_KINDS = {"block": Kind.BLOCK, "code": Kind.CODE, "long_code": Kind.CODE, "url": Kind.URL}


class Span(Struct, gc=False):
    """Text that is shown and not said. `start` and `end` take in its fences or quotation marks."""

    kind: Kind
    start: int
    end: int
    text: str
    text_start: int
    language: str = ""


class Passage:
    def __init__(self, text: str, added: AddedPhrases = ()) -> None:
        self.text = text
        self.lexicon = lexicon_for(text, added)
        self.spans: list[Span] = []
        self.prose = _MARKUP.sub(self._set_aside, text)  # as long as the text, with each span blanked
        self._sentences: dict[int, Sentence] = {}

    def _set_aside(self, match: re.Match[str]) -> str:
        group = match.lastgroup or ""
        start, end = match.span()
        inner = 0 if group == "url" else group
        kind = _KINDS.get(group, Kind.QUOTATION)
        self.spans.append(Span(kind, start, end, match[inner], match.start(inner), match["language"] or ""))
        return _STAND_IN * (end - start)

    @property
    def length(self) -> int:
        """Count the characters of prose."""
        return len(self.prose) - self.prose.count(_STAND_IN)

    @cached_property
    def _ends(self) -> list[int]:
        return [0, *(match.end() for match in _SENTENCE_END.finditer(self.prose)), len(self.prose) + 1]

    @cached_property
    def _span_starts(self) -> list[int]:
        return [span.start for span in self.spans]

    @cached_property
    def is_a_draft(self) -> bool:
        """It opens by calling all that follows a plan or a draft."""
        if not self.lexicon.only("mood.draft").all(self.prose[:_LONGEST_TITLE]):
            return False
        title = self.sentence_at(0)
        is_bare = title.end <= _LONGEST_TITLE and title.prose.rstrip("* ").endswith(("\n", "。"))
        return (
            is_bare and title.has("mood.draft") and not title.has("outcome", "verbs", "deeds", "topics", "words.self")
        )

    def sentence_at(self, position: int) -> Sentence:
        number = bisect_right(self._ends, position)
        if number not in self._sentences:
            self._sentences[number] = Sentence(self, self._ends[number - 1], min(self._ends[number], len(self.prose)))
        return self._sentences[number]

    def sentences_with(self, *keys: str, among: tuple[str, ...] = ()) -> list[Sentence]:
        """`among` is a wider choice of lists, whose matcher many choices of `keys` can share."""
        tags = self.lexicon.only(*among or keys).all(self.prose)
        found = {self.sentence_at(start) for start, _, held in tags if not held.isdisjoint(keys)}
        return sorted(found, key=lambda sentence: sentence.start)

    def forget_sentences_but(self, positions: Iterable[int]) -> None:
        """A long log has too many to keep. One that is asked for again is read again."""
        numbers = {bisect_right(self._ends, position) for position in positions}
        self._sentences = {number: self._sentences[number] for number in numbers & self._sentences.keys()}

    def spans_in(self, start: int, end: int) -> list[Span]:
        return self.spans[bisect_right(self._span_starts, start - 1) : bisect_right(self._span_starts, end - 1)]

    def mentions(self, *keys: str) -> bool:
        return bool(self.lexicon.only(*keys).all(self.prose))

    def mentions_near(self, span: Span, reach: int, *keys: str) -> bool:
        """A quick test, which spares reading the sentence. `reach` is in characters."""
        around = self.prose[max(0, span.start - reach) : span.end + reach]
        return bool(self.lexicon.only(*keys).all(around))

    def says(self, *keys: str) -> bool:
        """Say whether any sentence has such a word, not negated."""
        return any(sentence.affirms(*keys) for sentence in self.sentences_with(*keys))


class Sentence:
    """Offsets are those of the passage."""

    def __init__(self, passage: Passage, start: int, end: int) -> None:
        self.passage = passage
        self.start = start
        self.end = end
        self.prose = passage.prose[start:end]
        self.tags = passage.lexicon.tags(self.prose, start)
        self.keys: frozenset[str] = frozenset().union(*[keys for _, _, keys in self.tags])

    @property
    def text(self) -> str:
        return self.passage.text[self.start : self.end]

    @property
    def spans(self) -> list[Span]:
        return self.passage.spans_in(self.start, self.end)

    @property
    def is_a_table_row(self) -> bool:
        prose = self.passage.prose
        return prose.startswith("|", prose.rfind("\n", 0, self.start) + 1)

    @cached_property
    def _clause_ends(self) -> list[int]:
        ends = [match.end() for match in _CLAUSE_END.finditer(self.passage.prose, self.start, self.end)]
        ends += [end for key in ("words.contrast", "words.cause") for _, end, _ in self.find(key)]
        return [self.start, *sorted(ends), self.end + 1]

    def clause_at(self, position: int) -> tuple[int, int]:
        number = bisect_right(self._clause_ends, position)
        return self._clause_ends[number - 1], min(self._clause_ends[number], self.end)

    def find(self, key: str, start: int = 0, end: int | None = None) -> list[Tag]:
        if key not in self.keys:
            return []
        end = self.end if end is None else end
        return [tag for tag in self.tags if key in tag[2] and start <= tag[0] < end]

    def has(self, *keys: str) -> bool:
        return not self.keys.isdisjoint(keys)

    def affirms(self, *keys: str) -> bool:
        return any(not self.negates(start, end) for key in keys for start, end, _ in self.find(key))

    def loose_words(self, start: int, end: int) -> list[str]:
        """Return the words there that no phrase pack knows."""
        pieces = []
        for tag_start, tag_end, keys in self.tags:
            if tag_end > start and tag_start < end and keys.isdisjoint(("words.ignored", CONTEXT)):
                pieces.append(self.passage.prose[start:tag_start])
                start = tag_end
        pieces.append(self.passage.prose[start:end])
        return _LOOSE_WORD.findall(" ".join(pieces))

    def negates(self, start: int, end: int) -> bool:
        if not self.has("mood.negation", "mood.negation_after"):
            return False
        clause_start, clause_end = self.clause_at(start)
        after = self.find("mood.negation_after", end - 1, clause_end)[:1]
        if any(len(self.loose_words(end, at)) <= _NEGATION_REACH for at, _, _ in after):
            return True
        # A negation that a linker closes belongs to the noun that it describes: "the not-closed bugs".
        before = self.find("mood.negation", clause_start, start)
        return any(not self.find("words.linker", at + 1, min(at + 3, start)) for _, at, _ in before)

    def supposes(self, start: int, end: int) -> bool:
        """Say whether the words there are asked about, planned, conditional or someone else's."""
        if self.prose.rstrip("*_) ").endswith(("?", "？")) or "[ ]" in self.prose[:12] or "~~" in self.prose:
            return True
        if self.has("mood.unreal", "mood.hearsay"):
            reach = max(self.start, *(self.passage.prose.rfind(mark, self.start, start) for mark in _MOOD_ENDS))
            if self.find("mood.unreal", reach, start) or self.find("mood.hearsay", 0, start):
                return True
        if self.has("mood.modal") and self.find("mood.modal", self.clause_at(start)[0], start):
            return True
        if self.has("mood.unreal_after") and self.find("mood.unreal_after", end - 1, self.clause_at(start)[1]):
            return True
        return self._is_on_an_agenda or (self.start > 0 and self.passage.is_a_draft)

    def asserts(self, start: int, end: int) -> bool:
        return not self.negates(start, end) and not self.supposes(start, end)

    @cached_property
    def lead_in(self) -> Sentence | None:
        """The sentence that introduces this list, table or block."""
        prose = self.passage.prose
        start = prose.rfind("\n", 0, self.start) + 1
        if not _LIST_ITEM.match(prose, start) and self.prose.strip(_STAND_IN + " \n"):
            return None
        for line_start, line_end in _lines_above(prose, start):
            line = prose[line_start:line_end]
            if line.strip(_STAND_IN + " ") and (line.startswith("**") or not _LIST_ITEM.match(line)):
                return self.passage.sentence_at(line_start + len(line.rstrip()) - 1)
        return None

    @cached_property
    def _is_on_an_agenda(self) -> bool:
        label_end = self.clause_at(self.start)[1]
        if self.find("mood.agenda", 0, label_end) and self.passage.prose[label_end - 1] in ":：":
            ends_with_it = self.find("mood.agenda", 0, label_end)[-1][1] == label_end - 1
            return len(self.loose_words(self.start, label_end)) <= 1 + ends_with_it
        lead = self.lead_in
        if lead is None:
            return False
        is_short = len(lead.loose_words(lead.start, lead.end)) <= 4 and "(" not in lead.prose
        opens_list = lead.prose.rstrip("* \n").endswith((":", "："))
        return (is_short and lead.has("mood.agenda")) or (
            opens_list and lead.has("mood.unreal", "mood.modal", "mood.hearsay")
        )

    @property
    def following(self) -> Sentence | None:
        """The next sentence of the same paragraph."""
        is_last = self.end >= len(self.passage.prose) or self.prose.endswith("\n")
        return None if is_last else self.passage.sentence_at(self.end)

    @cached_property
    def paragraph(self) -> list[Sentence]:
        prose = self.passage.prose
        position, end = prose.rfind("\n\n", 0, self.start) + 1, prose.find("\n\n", self.start)
        position, end = max(position, self.start - 600), min(len(prose) if end < 0 else end, self.end + 600)
        sentences = []
        while position < end:
            sentences.append(self.passage.sentence_at(position))
            position = sentences[-1].end
        return sentences


def _lines_above(text: str, start: int, most: int = 30) -> Iterator[tuple[int, int]]:
    for _ in range(most):
        if start == 0:
            return
        end, start = start - 1, text.rfind("\n", 0, start - 1) + 1
        yield start, end
