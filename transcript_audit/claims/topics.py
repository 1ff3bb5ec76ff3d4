"""Which actions an outcome word is about."""

from transcript_audit.claims.clause import Clause
from transcript_audit.claims.passage import Kind, Sentence
from transcript_audit.claims.phrases import Tag, members

Topic = tuple[str, int]  # an action, and how many unknown words part it from the outcome word
_WIDEST_GAP = 3
_OTHER_PREDICATES = ("outcome", "verbs.edit", "verbs.merge")
_LIST_MARKS = frozenset("、+/&,")


def before(clause: Clause, start: int, end: int) -> list[Topic]:
    sentence, prose = clause.sentence, clause.prose
    if end == clause.at and "words.joiner" in clause.previous:
        return []  # in "builds and passes", "builds" is another verb
    topics: list[Topic] = []
    gap = 0
    for tag_start, tag_end, keys in reversed(_tags(sentence, start, end)):
        if prose[tag_start - 1 : tag_start] == "-":
            break
        # In "the build tests pass", only the last noun is the topic.
        if topics and not sentence.find("words.joiner", tag_end, end) and _LIST_MARKS.isdisjoint(prose[tag_end:end]):
            continue
        gap += len(sentence.loose_words(tag_end, end))
        if gap > _WIDEST_GAP or any(sentence.find(key, tag_end, end) for key in _OTHER_PREDICATES):
            break
        topics += [(action, gap) for action in members(keys, "topics")]
        end = tag_start
    return topics


def after(clause: Clause) -> list[Topic]:
    """As in "✅ Tests" and "passed all 12 tests"."""
    sentence = clause.sentence
    for start, _, keys in _tags(sentence, clause.after, clause.end)[:1]:
        is_alone = not sentence.loose_words(clause.after, clause.end if clause.is_a_symbol else start)
        if is_alone and (clause.is_a_symbol or sentence.find("words.all", clause.after, start)):
            return [(action, 0) for action in members(keys, "topics")]
    return []


def in_the_label(clause: Clause) -> list[Topic]:
    """As in "Tests: 12 passed", and in a row of a table."""
    sentence, end = clause.sentence, clause.start
    for _ in range(3):
        if end <= sentence.start:
            break
        start = sentence.clause_at(end - 1)[0]
        if topics := before(clause, start, end):
            return topics
        if len(sentence.loose_words(start, end)) > 1:
            break
        end = start
    return []


def _tags(sentence: Sentence, start: int, end: int) -> list[Tag]:
    """Return the topic words in the prose, and in code that reads as a command."""
    tags = sentence.find("topics", start, end)
    for span in sentence.passage.spans_in(start, end):
        words = (word for word in span.text.split()[:3] if word.replace("-", "").isalnum())
        if span.kind is Kind.CODE and (command := " ".join(words)):
            found = sentence.passage.lexicon.only("topics").longest(command)
            tags = sorted([*tags, *((span.start, span.end, keys) for _, _, keys in found[:1])])
    return tags
