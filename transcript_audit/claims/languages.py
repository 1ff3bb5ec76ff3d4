"""Tell whether narration is in a language that no phrase pack covers."""

import re

from transcript_audit import rule_files

_WORD = re.compile(r"[^\W\d_]{2,}")
_FEWEST_WORDS = 12
_SAMPLE = 1500


def is_unknown(prose: str) -> bool:
    """English cannot go far without its commonest words, and the other packs have scripts of their own."""
    words = _WORD.findall(prose[:_SAMPLE].lower())
    common = set(rule_files.entries(rule_files.load("phrases/en")["words"]["common"]))
    known = sum(word in common or max(word) >= "\u2e80" for word in words)
    return len(words) >= _FEWEST_WORDS and known * 12 < len(words)
