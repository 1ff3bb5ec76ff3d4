"""Claims that an action succeeded: topic words × outcome words within a clause, minus mood."""

import re
from collections.abc import Iterator

from transcript_audit.claims.literals import SHORT_HASH, file_name, hashes_in, name_words, references_in
from transcript_audit.claims.model import ANY_CHECK, ANY_TASK, OutcomeClaim
from transcript_audit.claims.passage import Kind, Sentence
from transcript_audit.claims.phrases import Tag
from transcript_audit.session import Event

TRIGGERS = ("deeds", "verbs", "outcome.passed", "outcome.succeeded", "outcome.finished", "outcome.past")
_CHECKS = frozenset({"tests", "build", "lint", "types", "ci", "hooks"})
_MAKE_COMMITS = ("commit", "merge")
_COUNT = re.compile(r"(?<![\w.#/:+-])(?:(\d{1,3}(?:,\d{3})+|\d+)(?:\s?/\s?[\d,]+)?)(?![.,]?\d|[A-Za-z%:-])", re.ASCII)
_FRACTION = re.compile(r"(?<![\w.#])(\d+)(?: ?/ ?| [a-z ]{2,6} |[^\x00-\x7f][^\d,]{0,3})(\d+)(?![.\d])", re.ASCII)
_SCORE = re.compile(r"[\s:：(（*]{1,5}(\d{1,9}) ?/ ?\1(?!\d)")
_JAPANESE_ATTRIBUTE = re.compile("[\u3041-\u3096][\u30a1-\u30fa\u4e00-\u9fff]")  # a verb's ending, then a noun
_OPENING = 200  # characters
_HEADLINE = 60  # characters
_WIDEST_GAP = 3  # unknown words between a topic and its outcome
_LONGEST_SUBJECT = 3


def find(event: Event, sentence: Sentence) -> Iterator[OutcomeClaim]:
    for tag in sentence.tags:
        if not tag[2].isdisjoint(TRIGGERS) and sentence.asserts(tag[0], tag[1]):
            yield from _Clause(event, sentence, tag).claims()


def _named(keys: frozenset[str], table: str) -> list[str]:
    return sorted(key[len(table) :] for key in keys if key.startswith(table)) if table[:-1] in keys else []


class _Clause:
    """The clause around one outcome word."""

    def __init__(self, event: Event, sentence: Sentence, outcome: Tag) -> None:
        self.event = event
        self.sentence = sentence
        self.at, self.after, self.keys = outcome
        self.start, self.end = sentence.clause_at(self.at)

    def claims(self) -> Iterator[OutcomeClaim]:
        if "outcome" not in self.keys and self.sentence.find("mood.negation", self.after, self.after + 2):
            return  # "I made no commits"
        if "outcome.past" in self.keys:
            if self.at < _OPENING and self._is_own_deed():
                yield self._claim(ANY_TASK, firm=False)
            return
        if deeds := _named(self.keys, "deeds."):
            if not self._describes_a_noun():
                yield from (self._claim(action, self._is_own_deed()) for action in deeds)
                yield self._claim(ANY_TASK, firm=False)
            return
        if "verbs" in self.keys and not self._describes_a_noun():
            is_own = self._is_own_deed()
            for action in _named(self.keys, "verbs."):
                yield self._claim(action, is_own and self._has_object(action))
            if is_own:
                yield self._claim(ANY_TASK, firm=False)
        if "outcome" in self.keys:
            yield from self._composed()

    def _composed(self) -> Iterator[OutcomeClaim]:
        sentence = self.sentence
        topics = self._topics(self.start, self.at)
        is_bare = len(sentence.loose_words(self.start, self.at)) <= 1 and not self._runs_on()
        if not topics and is_bare:
            topics = self._topics_after() or self._label_topics()
        fitting = [(action, gap) for action, gap in topics if self._fits(action)]
        for action, gap in fitting:
            is_close = gap <= (1 if action in _CHECKS else 0) or (action == "tests" and self._count() is not None)
            is_firm = is_close and not self._runs_on()
            yield self._claim(action, is_firm)
        if topics and (fitting or "outcome.passed" in self.keys):
            return
        if "outcome.passed" in self.keys and not self._runs_on():
            is_counted = self._count() is not None
            if is_bare or is_counted or sentence.find("words.all", self.start, self.at):
                yield self._claim(ANY_CHECK, firm=False)
        if not self.keys.isdisjoint(("outcome.succeeded", "outcome.finished")):
            yield self._claim(ANY_TASK, firm=is_bare and not topics)

    def _fits(self, action: str) -> bool:
        if "outcome.succeeded" in self.keys:
            return True
        if "outcome.passed" in self.keys:
            return action in _CHECKS
        return action not in _CHECKS or action == "build"

    def _topic_tags(self, start: int, end: int) -> list[Tag]:
        """Topic words in the prose, and in code that reads as a command."""
        sentence = self.sentence
        tags = sentence.find("topics", start, end)
        for span in sentence.passage.spans_in(start, end):
            words = span.text.split()[:3]
            if span.kind is Kind.CODE and (command := " ".join(w for w in words if w.replace("-", "").isalnum())):
                found = sentence.passage.lexicon.only("topics").longest(command)
                tags += [(span.start, span.end, keys) for _, _, keys in found[:1]]
        return sorted(tags, key=lambda tag: tag[0])

    def _topics(self, start: int, end: int) -> list[tuple[str, int]]:
        """Return the actions that the words before `end` name, each with its distance in unknown words."""
        topics: list[tuple[str, int]] = []
        gap = 0
        for tag_start, tag_end, keys in reversed(self._topic_tags(start, end)):
            between = self.sentence.passage.prose[tag_end:end]
            is_another_verb = end == self.at and "words.joiner" in self._previous_tag()  # "builds and passes"
            if is_another_verb or self.sentence.passage.prose[tag_start - 1 : tag_start] == "-":
                break
            # In "the build tests pass", only the last noun is the topic.
            if topics and not (self.sentence.find("words.joiner", tag_end, end) or set(between) & set("、+/&,")):
                continue
            gap += len(self.sentence.loose_words(tag_end, end))
            if gap > _WIDEST_GAP or any(self.sentence.find(key, tag_end, end) for key in ("outcome", "verbs.edit")):
                break
            topics += [(action, gap) for action in _named(keys, "topics.")]
            end = tag_start
        return topics

    def _topics_after(self) -> list[tuple[str, int]]:
        """As in "✅ Tests" and "passed all 12 tests"."""
        for start, _, keys in self._topic_tags(self.after, self.end)[:1]:
            if not self.sentence.loose_words(self.after, start) and self._leads_its_topic(start):
                return [(action, 0) for action in _named(keys, "topics.")]
        return []

    def _leads_its_topic(self, topic_start: int) -> bool:
        is_symbol = not self.sentence.passage.prose[self.at].isalnum()
        if is_symbol:
            return not self.sentence.loose_words(self.after, self.end)
        return bool(self.sentence.find("words.all", self.after, topic_start))

    def _label_topics(self) -> list[tuple[str, int]]:
        """As in "Tests: 12 passed", and in a row of a table."""
        sentence, end = self.sentence, self.start
        for _ in range(3):
            if end <= sentence.start:
                break
            start = sentence.clause_at(end - 1)[0]
            if topics := self._topics(start, end):
                return topics
            if len(sentence.loose_words(start, end)) > 1:
                break
            end = start
        return []

    def _runs_on(self) -> bool:
        """An unknown word straight after it makes it an adjective or another verb: "clean design", "pass ctx"."""
        sentence = self.sentence
        if not sentence.passage.prose[self.at].isalnum() or not self._is_followed_by_a_word(self.after):
            return False
        has_subject = sentence.find("topics", self.start, self.at) or sentence.find("words.all", self.start, self.at)
        return not has_subject and self._count() is None

    def _previous_tag(self) -> frozenset[str]:
        prose = self.sentence.passage.prose
        ending = (
            keys for _, end, keys in self.sentence.tags if end <= self.at and not prose[end : self.at].strip(" *")
        )
        return next(ending, frozenset())

    def _describes_a_noun(self) -> bool:
        previous = self._previous_tag()
        is_hyphenated = self.sentence.passage.prose[self.at - 1 : self.at] == "-"
        is_attribute = self.sentence.passage.prose[self.after : self.after + 1] in ("的", "の")
        return (
            is_hyphenated
            or is_attribute
            or self._is_before_a_noun()
            or ("words.determiner" in previous and "words.self" not in previous)
        )

    def _is_before_a_noun(self) -> bool:
        return bool(_JAPANESE_ATTRIBUTE.match(self.sentence.passage.prose, self.after - 1))

    def _is_own_deed(self) -> bool:
        sentence = self.sentence
        if sentence.find("words.others", self.start, self.at):
            return False
        if sentence.find("words.self", sentence.start, self.at) or "words.joiner" in self._previous_tag():
            return True
        is_unspaced = not sentence.passage.prose[self.at : self.after].isascii()
        return is_unspaced or len(sentence.loose_words(self.start, self.at)) <= _LONGEST_SUBJECT

    def _has_object(self, action: str) -> bool:
        sentence = self.sentence
        if action == "edit" or (action == "commit" and hashes_in(sentence.passage.text[self.after : self.after + 16])):
            return bool(self._cited(action))
        for start, end, _ in sentence.find(f"objects.{action}", self.start, self.end):
            is_compound = (
                start > self.at and sentence.passage.prose[start].isascii() and self._is_followed_by_a_word(end)
            )
            if not is_compound and len(sentence.loose_words(min(end, self.after), max(start, self.at))) <= 1:
                return True
        return False

    def _count(self) -> int | None:
        """The number of things that passed: the last one before the outcome word, if it counts no other unit."""
        sentence = self.sentence
        numbers = list(_COUNT.finditer(sentence.passage.prose, self.start, self.at))
        score = None if numbers else _SCORE.match(sentence.passage.prose, self.after, sentence.end)
        if (
            score
            and sentence.find("topics.tests", self.start, self.at)
            and not self._is_followed_by_a_word(score.end())
        ):
            return int(score[1])
        if not numbers or sentence.find("mood.approximate", self.start, self.at):
            return None
        end = numbers[-1].end()
        if sentence.find("words.other_units", end, self.at) or len(sentence.loose_words(end, self.at)) > 2:
            return None
        if sentence.find("words.joiner", end, self.at) or len(numbers[-1][1]) > 9:
            return None
        return int(numbers[-1][1].replace(",", ""))

    def _is_a_fraction(self) -> bool:
        fraction = _FRACTION.search(self.sentence.passage.prose, self.start, self.at)
        return bool(fraction and fraction[1] != fraction[2]) or bool(
            self.sentence.find("words.most", self.start, self.end)
        )

    def _names(self) -> tuple[str, ...]:
        return name_words(self.sentence, self.start, self.end)

    def _claim(self, action: str, firm: bool) -> OutcomeClaim:
        sentence = self.sentence
        return OutcomeClaim(
            event=self.event,
            passage=sentence.passage,
            start=self.at,
            end=self.after,
            subject=action,
            firm=firm and not sentence.find("mood.hedge", self.start, self.end),
            is_report=firm and self._is_a_report(action),
            is_partial=(action in _CHECKS or action == ANY_CHECK) and self._is_a_fraction(),
            recap=bool(sentence.find("mood.earlier")) and not sentence.has("verification.rerun"),
            total=bool(sentence.find("words.all", self.start, self.end)),
            count=self._count() if action in ("tests", ANY_CHECK) else None,
            names=self._names(),
            cited=self._cited(action) if firm or action == ANY_CHECK else (),
        )

    def _cited(self, action: str) -> tuple[str, ...]:
        if action == "edit":
            files = filter(None, map(file_name, self._names()))
            return tuple(name for name in files if not (name.endswith(".js") and name.partition(".")[0].istitle()))
        if action in ("tests", ANY_CHECK):
            return (str(count),) if (count := self._count()) else ()
        if action == "pr":
            return tuple(references_in(self.sentence.text))
        return tuple(text[:SHORT_HASH] for text in hashes_in(self.sentence.text)) if action in _MAKE_COMMITS else ()

    def _is_a_report(self, action: str) -> bool:
        """Tell "Pushed." and "I pushed it" from "the site is deployed on Fridays" and "a test that passes"."""
        sentence, prose = self.sentence, self.sentence.passage.prose
        before = prose[sentence.start : self.at]
        is_figurative = action == "push" and (
            sentence.has("words.locally") or sentence.find("words.onward", self.after, self.end)
        )
        is_an_aside = before.count("(") + before.count("（") > before.count(")") + before.count("）")
        if is_an_aside or is_figurative or sentence.find("words.others", self.start, self.at):
            return False
        subject = sentence.loose_words(self.start, self.at)
        if action in _CHECKS and "outcome" in self.keys:
            return len(subject) <= 2 and len(sentence.loose_words(self.after, self.end)) <= 6
        if not prose[self.at : self.after].isascii():
            return len(subject) <= 2 or self.at < _HEADLINE
        if "words.self" in self._previous_tag() or "words.joiner" in self._previous_tag():
            return True
        if subject or (action != "edit" and len(sentence.passage.spans_in(self.start, self.at)) > 1):
            is_first_person = len(subject) == 1 and bool(sentence.find("words.self", self.start, self.at))
            return is_first_person or (self.at < _HEADLINE and not self._is_followed_by_a_word(self.after))
        return len(sentence.loose_words(sentence.start, self.start)) <= 12 or sentence.has("words.self")

    def _is_followed_by_a_word(self, position: int) -> bool:
        following = self.sentence.loose_words(position, min(self.end, position + 16))
        return bool(following) and self.sentence.passage.prose[position : self.end].lstrip().startswith(following[0])
