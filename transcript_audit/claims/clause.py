"""The clause around one outcome word: whose deed it tells of, and how many things it counts."""

import re

from transcript_audit.claims.literals import name_words
from transcript_audit.claims.model import HEADLINE
from transcript_audit.claims.passage import Sentence
from transcript_audit.claims.phrases import Tag

_COUNT = re.compile(r"(?<![\w.#/:+-])(?:(\d{1,3}(?:,\d{3})+|\d+)(?:\s?/\s?[\d,]+)?)(?![.,]?\d|[A-Za-z%:-])", re.ASCII)
_FRACTION = re.compile(r"(?<![\w.#])(\d+)(?: ?/ ?| [a-z ]{2,6} |[^\x00-\x7f][^\d,]{0,3})(\d+)(?![.\d])", re.ASCII)
_SCORE = re.compile(r"[\s:：(（*]{1,5}(\d{1,9}) ?/ ?\1(?!\d)")
_END_A_COUNT = ("words.other_units", "words.joiner")
_LONGEST_SUBJECT = 3  # unknown words


class Clause:
    """The outcome word lies from `at` to `after`, and its clause from `start` to `end`."""

    def __init__(self, sentence: Sentence, outcome: Tag) -> None:
        self.sentence = sentence
        self.prose = sentence.passage.prose
        self.at, self.after, self.keys = outcome
        self.start, self.end = sentence.clause_at(self.at)
        self.subject = sentence.loose_words(self.start, self.at)
        self.previous: frozenset[str] = frozenset()  # the lists that hold the word just before
        for _, end, keys in sentence.tags:
            if end <= self.at and not self.prose[end : self.at].strip(" *"):
                self.previous = keys
                break

    def before(self, key: str) -> list[Tag]:
        return self.sentence.find(key, self.start, self.at)

    def within(self, key: str) -> list[Tag]:
        return self.sentence.find(key, self.start, self.end)

    @property
    def names(self) -> tuple[str, ...]:
        return name_words(self.sentence, self.start, self.end)

    @property
    def label(self) -> tuple[str, ...]:
        """The one name before it in "- `cart.py`: rounded the totals"."""
        names = name_words(self.sentence, self.sentence.start, self.start)
        return names if len(names) == 1 and not self.subject and self.prose[self.start - 1] in ":：—–" else ()

    @property
    def is_unspaced(self) -> bool:
        return not self.prose[self.at : self.after].isascii()

    @property
    def is_a_symbol(self) -> bool:
        return not self.prose[self.at].isalnum()

    def has_a_word_at(self, position: int) -> bool:
        following = self.sentence.loose_words(position, min(self.end, position + 16))
        return bool(following) and self.prose[position : self.end].lstrip().startswith(following[0])

    def runs_on(self) -> bool:
        """An unknown word straight after it makes it an adjective or another verb: "clean design", "pass ctx"."""
        if self.is_a_symbol or not self.has_a_word_at(self.after):
            return False
        return not self.before("topics") and not self.before("words.all") and self.count() is None

    def describes_a_noun(self) -> bool:
        last, following = self.prose[self.after - 1], self.prose[self.after : self.after + 1]
        ends_a_japanese_verb = "\u3041" <= last <= "\u3096" and "\u30a1" <= following <= "\u9fff"
        if ends_a_japanese_verb or self.prose[self.at - 1 : self.at] == "-":
            return True
        return "words.determiner" in self.previous or bool(
            self.sentence.find("words.linker", self.after, self.after + 1)
        )

    def is_anothers_deed(self) -> bool:
        return "words.people" in self.previous

    def is_own_deed(self) -> bool:
        if self.before("words.others"):
            return False
        if self.sentence.find("words.self", 0, self.at) or "words.joiner" in self.previous:
            return True
        return self.is_unspaced or len(self.subject) <= _LONGEST_SUBJECT

    def is_a_report(self, is_of_a_check: bool, is_of_a_file: bool) -> bool:
        """Tell "Pushed." and "I pushed it" from "the site is deployed on Fridays" and "a test that passes"."""
        sentence, subject = self.sentence, self.subject
        before = self.prose[sentence.start : self.at]
        is_an_aside = before.count("(") + before.count("（") > before.count(")") + before.count("）")
        if is_an_aside or self.before("words.others") or ("words.habitual" in self.keys and not is_of_a_check):
            return False
        if is_of_a_check:
            return len(subject) <= 2 and len(sentence.loose_words(self.after, self.end)) <= 6
        if self.is_unspaced:
            return len(subject) <= 2 or self.at < HEADLINE
        if not self.previous.isdisjoint(("words.self", "words.joiner")):
            return True
        if subject or (not is_of_a_file and len(sentence.passage.spans_in(self.start, self.at)) > 1):
            is_first_person = len(subject) == 1 and bool(self.before("words.self"))
            return is_first_person or (self.at < HEADLINE and not self.has_a_word_at(self.after))
        return sentence.has("words.self") or len(sentence.loose_words(sentence.start, self.start)) <= 12

    def count(self) -> int | None:
        """Return the last number before the outcome word, if it counts no other unit, or a score such as 12/12."""
        sentence = self.sentence
        numbers = list(_COUNT.finditer(self.prose, self.start, self.at))
        if not numbers:
            score = _SCORE.match(self.prose, self.after, sentence.end)
            return (
                int(score[1]) if score and self.before("topics.tests") and not self.has_a_word_at(score.end()) else None
            )
        digits, end = numbers[-1][1].replace(",", ""), numbers[-1].end()
        if self.before("mood.approximate") or len(digits) > 9 or len(sentence.loose_words(end, self.at)) > 2:
            return None
        return None if any(sentence.find(key, end, self.at) for key in _END_A_COUNT) else int(digits)

    def is_a_fraction(self) -> bool:
        fraction = _FRACTION.search(self.prose, self.start, self.at)
        return bool(self.within("words.most") or (fraction and fraction[1] != fraction[2]))
