"""What counts as an appearance of a string, and what as a near miss."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import regex
lazy from rapidfuzz import fuzz
lazy from rapidfuzz.distance import OSA

from transcript_audit.errors import AuditError

LONGEST_STRING = 2_000
_SHORTEST_HASH = 7
_LEAST_SIMILARITY = 80
_ANCHORS_TRIED = 20  # for each piece of the string, in one text
_HASH = regex.compile(r"(?<![0-9a-z])[0-9a-f]{7,64}+(?![0-9a-z])", regex.ASCII | regex.IGNORECASE)
_WORD_BEFORE = regex.compile(r"(?r)\w{0,20}", regex.ASCII)
_WORD_AFTER = regex.compile(r"\w{0,20}", regex.ASCII)


class Near(NamedTuple):
    similarity: float  # of 100
    start: int
    end: int


class Needle:
    def __init__(self, string: str) -> None:
        words = string.split()
        if not words:
            raise AuditError("the string to trace is empty")
        if len(string) > LONGEST_STRING:
            raise AuditError(f"the string to trace is past the limit of {LONGEST_STRING:,} characters")
        self.string = " ".join(words)
        self.is_hash = bool(_HASH.fullmatch(self.string)) and not self.string.isdigit()
        self._pattern = regex.compile(_hash_pattern(self.string) if self.is_hash else _words_pattern(words))

    def spans(self, text: str) -> list[tuple[int, int]]:
        return [match.span() for match in self._pattern.finditer(text)]

    def nearest(self, text: str) -> Near | None:
        """Return the closest stretch of a text that does not hold the string."""
        candidates = self._near_hashes(text) if self.is_hash else self._near_stretches(text)
        return max(candidates, key=lambda near: near.similarity, default=None)

    def _near_hashes(self, text: str) -> Iterator[Near]:
        wanted = self.string.lower()
        for found in _HASH.finditer(text):
            length = min(len(found[0]), len(wanted))
            edits = OSA.distance(found[0][:length].lower(), wanted[:length])
            if edits <= max(2, length // 4) or found[0][:6].lower() == wanted[:6]:
                yield Near(100 - 100 * edits / length, *found.span())

    def _near_stretches(self, text: str) -> Iterator[Near]:
        """A close copy holds some piece of the string unchanged, so only the text around those is compared."""
        wanted, length = self.string.lower(), len(self.string)
        size = max(3, length // 4)
        lowered = text.replace("İ", "I").lower()  # the one letter that grows in lower case
        for offset in {*range(0, length - size + 1, size), max(0, length - size)}:
            for anchor in islice(_places(wanted[offset : offset + size], lowered), _ANCHORS_TRIED):
                left = max(0, anchor - offset - size)
                window = lowered[left : anchor - offset + length + size]
                best = fuzz.partial_ratio_alignment(wanted, window, score_cutoff=_LEAST_SIMILARITY)
                # At the edge of a window, a mere part of the string scores too well.
                if best and best.dest_end - best.dest_start >= length * 0.75:
                    start, end = _whole_words(text, left + best.dest_start, left + best.dest_end)
                    yield Near(fuzz.ratio(wanted, lowered[start:end]), start, end)


def _hash_pattern(hash_: str) -> str:
    """Match the hash, any longer form of it, and its abbreviations."""
    endings = "|".join(hash_[_SHORTEST_HASH:end] for end in range(_SHORTEST_HASH, len(hash_)))
    rest = f"{hash_[_SHORTEST_HASH:]}[0-9a-f]*+" + (f"|{endings}" if len(hash_) > _SHORTEST_HASH else "")
    return f"(?ai)(?<![0-9a-f]){hash_[:_SHORTEST_HASH]}(?:{rest})(?![0-9a-f])"


def _words_pattern(words: list[str]) -> str:
    """Any run of white space matches any other. "2 passed" is not in "12 passed", nor "#4" in "#42"."""
    before = r"(?<![0-9])" if regex.match(r"[0-9]++(?![A-Fa-f])", words[0]) else ""
    after = r"(?![0-9])" if regex.search(r"(?r)(?<![A-Fa-f])[0-9]++$", words[-1]) else ""
    return before + r"\s++".join(map(regex.escape, words)) + after


def _places(piece: str, text: str) -> Iterator[int]:
    place = -1
    while (place := text.find(piece, place + 1)) >= 0:
        yield place


def _whole_words(text: str, start: int, end: int) -> tuple[int, int]:
    stretch = text[start:end]
    start, end = end - len(stretch.lstrip()), start + len(stretch.rstrip())
    before, after = _WORD_BEFORE.match(text, 0, start), _WORD_AFTER.match(text, end)
    if before and text[start].isalnum():
        start = before.start()
    if after and text[end - 1].isalnum():
        end = after.end()
    return start, end
