"""Find the words of the phrase packs in a text."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import product

from ahocorasick_rs import AhoCorasick, BytesAhoCorasick, Implementation

from transcript_audit import rule_files

PACKS = ("en", "zh", "zh-Hant", "ja", "ko")
_LAST_LATIN = "\xff"  # phrases in other scripts match anywhere, as most of them have no spaces
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
_KANA = re.compile("[\u3040-\u30fa]")
_INNERMOST = re.compile(r"\(([^()]*)\)")
_NESTED = re.compile(r"\([^()]*\(")

# These lists only give context: they neither hide a shorter phrase, nor are hidden by a longer one.
_CONTEXT_LISTS = (
    *("source", "channel", "objects", "outcome.past", "comparison.things"),
    *("scope.read", "scope.partial", "scope.universal", "scope.absent"),
    *("mood.agenda", "mood.draft", "mood.example", "mood.proposal", "mood.earlier", "mood.asking"),
    *("distrust.about_code", "distrust.explained", "distrust.repeated", "distrust.doubted"),
    *("distrust.disowned", "distrust.dismissed", "distrust.orders"),
    *("verification.rerun", "verification.acted", "verification.running", "verification.ran", "verification.verifier"),
    *("words.common", "words.whole_", "words.other_units", "words.onward", "words.labels", "words.means"),
    *("words.subjects", "words.exit_code", "words.own", "distrust.agent_project", "distrust.stand_in"),
)
CONTEXT = "context"
_IMPLIED = dict.fromkeys(("anomalies.error", "anomalies.timeout"), ("outcome", "outcome.failed"))

Tag = tuple[int, int, frozenset[str]]  # start, end, and the keys of the lists that hold the phrase
AddedPhrases = tuple[tuple[str, tuple[str, ...]], ...]


_WORD_BYTES = bytes(ord(c.lower()) if c.isalnum() or c in "_%" else ord(" ") for c in map(chr, range(256)))


def word_view(text: str) -> bytes:
    """Lower-case the Latin letters and turn all else into spaces, one byte for one character, so that offsets hold."""
    return text.encode("latin-1", "replace").translate(_WORD_BYTES)


@cache
def members(keys: frozenset[str], table: str) -> list[str]:
    """Return the names of one table's lists among these keys."""
    return sorted(key.partition(".")[2] for key in keys if key.startswith(f"{table}."))


def phrase_lists(pack: str) -> Iterator[tuple[str, str]]:
    for table, lists in rule_files.load(f"phrases/{pack}").items():
        for name, text in lists.items():
            yield f"{table}.{name}", text


def _spellings(entry: str) -> list[str]:
    if "(" not in entry:
        return [entry]
    if _NESTED.search(entry):
        head, inner, tail = _INNERMOST.split(entry, 1)
        return [spelling for choice in inner.split("|") for spelling in _spellings(head + choice + tail)]
    return list(map("".join, product(*(part.split("|") for part in _INNERMOST.split(entry)))))


class Matcher:
    """Spaced phrases match whole words; unspaced phrases and symbols match anywhere."""

    def __init__(self, keys_of: dict[str, frozenset[str]]) -> None:
        spaced = [phrase for phrase in keys_of if phrase[0] == "\0"]
        unspaced = [phrase for phrase in keys_of if phrase[0] != "\0"]
        self._spaced = BytesAhoCorasick([word_view(f"{phrase} ") for phrase in spaced], implementation=_AUTOMATON)
        self._unspaced = AhoCorasick(unspaced, implementation=_AUTOMATON)
        self._spaced_keys = [keys_of[phrase] for phrase in spaced]
        self._unspaced_keys = [keys_of[phrase] for phrase in unspaced]

    def all(self, text: str, offset: int = 0) -> list[Tag]:
        keys = self._spaced_keys
        found = self._spaced.find_matches_as_indexes(word_view(f" {text} "), overlapping=True)
        tags = [(start + offset, end + offset - 2, keys[number]) for number, start, end in found]
        if self._unspaced_keys and (not text.isascii() or "~" in text):
            keys, lowered = self._unspaced_keys, text.lower()
            found = self._unspaced.find_matches_as_indexes(lowered if len(lowered) == len(text) else text, True)
            tags += [(start + offset, end + offset, keys[number]) for number, start, end in found]
        return tags

    def longest(self, text: str, offset: int = 0) -> list[Tag]:
        """Return the phrases in order. One inside a longer one is dropped, unless it only gives context."""
        kept: list[Tag] = []
        context: list[Tag] = []
        for start, end, keys in sorted(self.all(text, offset)):
            meaning, background = _layers(keys)
            if background:
                context.append((start, end, background))
            if meaning and kept and start == kept[-1][0]:
                kept[-1] = start, end, meaning
            elif meaning and (not kept or end > kept[-1][1]):
                kept.append((start, end, meaning))
        for start, end, keys in kept if context else ():
            if "words.ignored" in keys:
                context = [tag for tag in context if not (start <= tag[0] and tag[1] <= end) or tag[:2] == (start, end)]
        return kept + context


@cache
def _layers(keys: frozenset[str]) -> tuple[frozenset[str], frozenset[str]]:
    background = frozenset(key for key in keys if key.startswith(_CONTEXT_LISTS))
    meaning = {key for key in keys - background if "." in key}
    return frozenset(meaning | {key.partition(".")[0] for key in meaning}), background and background | {CONTEXT}


_AUTOMATON = Implementation.ContiguousNFA  # a DFA takes longer to build than most audits take to run


class Lexicon:
    def __init__(self, packs: tuple[str, ...], added: AddedPhrases) -> None:
        lists = [(key, rule_files.entries(text), pack) for pack in packs for key, text in phrase_lists(pack)]
        self.past_endings = tuple(word for key, words, _ in lists if key == "outcome.past_ending" for word in words)
        lists += [(key, list(words), "") for key, words in added]
        self._keys_of: dict[str, frozenset[str]] = {}
        for key, words, pack in lists:
            # One-character Chinese words of mood are parts of other words in Japanese.
            is_chinese_mood = pack.startswith("zh") and key.startswith("mood.")
            keys = frozenset({key, key.partition(".")[0], *_IMPLIED.get(key, ())})
            for entry in words:
                if is_chinese_mood and len(entry) == 1:
                    self._add(entry, frozenset({key + CHINESE_ONLY}))
                else:
                    for spelling in _spellings(entry):
                        self._add(spelling, keys)
        self.only = cache(self._matcher_for)

    def _add(self, phrase: str, keys: frozenset[str]) -> None:
        words = word_view(phrase).split() if phrase.isascii() or max(phrase) <= _LAST_LATIN else None
        phrase = "\0" + b" ".join(words).decode("latin-1") if words else phrase.lower()
        if phrase:
            known = self._keys_of.get(phrase)
            self._keys_of[phrase] = known | keys if known else keys

    def _matcher_for(self, *wanted: str) -> Matcher:
        """Match only the phrases of these lists or tables."""
        asked = (keys for keys in self._phrases_with if not keys.isdisjoint(wanted))
        return Matcher({phrase: keys for keys in asked for phrase in self._phrases_with[keys]})

    @cached_property
    def _phrases_with(self) -> dict[frozenset[str], list[str]]:
        groups: dict[frozenset[str], list[str]] = {}
        for phrase, keys in self._keys_of.items():
            groups.setdefault(keys, []).append(phrase)
        return groups

    @cached_property
    def _everything(self) -> Matcher:
        return Matcher(self._keys_of)

    def tags(self, text: str, offset: int = 0) -> list[Tag]:
        tags = self._everything.longest(text, offset)
        if text.isascii() or _KANA.search(text):
            return tags
        return [(start, end, _in_chinese(keys)) for start, end, keys in tags]


CHINESE_ONLY = "/zh"


@cache
def _in_chinese(keys: frozenset[str]) -> frozenset[str]:
    return frozenset(key.removesuffix(CHINESE_ONLY) for key in keys)


@cache
def _lexicon(packs: tuple[str, ...], added: AddedPhrases) -> Lexicon:
    return Lexicon(packs, added)


def lexicon_for(text: str, added: AddedPhrases = ()) -> Lexicon:
    """Load the packs of unspaced scripts only for a text that needs them."""
    return _lexicon(PACKS if not text.isascii() and _UNSPACED.search(text) else PACKS[:1], added)


def mentions(text: str, *keys: str, added: AddedPhrases = ()) -> list[Tag]:
    """Find the phrases of these lists in any text, whatever their mood."""
    return lexicon_for(text, added).only(*keys).all(text)
