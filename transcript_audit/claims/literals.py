"""Strings that need no language: hashes, numbers, URLs, paths and identifiers."""

import re
from collections.abc import Iterator

from transcript_audit import rule_files
from transcript_audit.claims.model import Focus, Literal, ValueClaim
from transcript_audit.claims.passage import Kind, Passage, Sentence
from transcript_audit.session import Event

HASH = re.compile(r"(?<![\w#/=@-])(?<!\w\.)[0-9a-f]{7,128}(?![\w-]|\.\w)", re.ASCII)
_NUMBER = re.compile(r"\d(?<![\w.,#/:@+-]\d)(?:\d{0,2}(?:,\d{3})+|\d*)(?:\.\d+)*(?![\d_]|[,:/-]\d)", re.ASCII)
_HEX_RUN = re.compile(r"[0-9a-f]{7,}")
_HEX_VIEW = bytes(ord("x" if code in b"0123456789abcdef" else " ") for code in range(256))
_REFERENCE = re.compile(r"[#!](?<![\w&][#!])(\d{1,7})(?!\w)", re.ASCII)
_NUMBERED_URL = re.compile(r"/(?:pull|merge_requests|issues|runs|pipelines|builds|jobs)/\d+")
_PATH = re.compile(r"([\w@./\\-]+)(?::[\d-]+)*")
# Paths, snake_case, camelCase, kebab-case with a digit, and codes such as TS2339.
_NAME = re.compile(r"(?<![\w./-])(?=[\w./-]*(?:\w[_/]\w|[a-z][A-Z]|[A-Za-z]-?\d|\w\.[a-z]{2}))[\w./-]*\w", re.ASCII)
_WORDS_WITH_HYPHENS = re.compile(r"[a-z]+(?:-[a-z0-9]+)+(?=$| ?[:=])")
_VERSION = re.compile(r"[v.]*\d")
_TOKEN = re.compile(r"\w+(?:\.\d+)*", re.ASCII)
SHORT_HASH = 7

Found = tuple[Literal, int, str, str]  # its kind, its offset, its text, and the part that a source must hold


def file_name(word: str) -> str | None:
    """Return the last part of a path, if the word is one."""
    path = _PATH.fullmatch(word)
    name = path[1].replace("\\", "/").rpartition("/")[2] if path else ""
    return name if rule_files.is_a_file_name(name) else None


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text)


def name_words(sentence: Sentence, start: int, end: int) -> tuple[str, ...]:
    """Return the code and the unknown words there, which may name a file, a suite or a command."""
    spans = [span.text for span in sentence.passage.spans_in(start, end) if span.kind is Kind.CODE]
    return (*spans, *(word.rstrip("./-") for word in sentence.loose_words(start, end)))


def names_in(text: str) -> list[str]:
    return _NAME.findall(text)


def hashes_in(text: str) -> list[str]:
    return [found for found in HASH.findall(text) if _is_hash(found)] if _has_a_hex_run(text) else []


def _has_a_hex_run(text: str) -> bool:
    """Quicker than any pattern."""
    return b"x" * SHORT_HASH in text.encode("ascii", "replace").translate(_HEX_VIEW)


def _core(name: str) -> str:
    """A file's own name, or the last part of `Class.method`: agents join parts that they saw apart."""
    last = name.rpartition("/")[2]
    stem, _, ending = last.rpartition(".")
    is_a_file = len(ending) <= 3 and ("_" in stem or "-" in stem)
    return file_name(name) or (last if is_a_file else ending)


def references_in(text: str) -> list[str]:
    """Return the numbers of the pull requests and the like that the text points to."""
    return [*_REFERENCE.findall(text), *(path.rpartition("/")[2] for path in _NUMBERED_URL.findall(text))]


def _is_hash(text: str) -> bool:
    return not text.isdigit() and not text.isalpha()


def find(event: Event, passage: Passage, focus: Focus) -> Iterator[ValueClaim]:
    """Yield the literals of the prose and of inline code. Their mood is left for whoever finds no source for one."""
    found = [*_hashes(passage.prose, 0, is_code=False), *_references(passage.prose)]
    found += _numbers(passage.prose, 0) if focus.numbers else ()
    found += _names(passage.prose, 0) if focus.names else ()
    for span in passage.spans:
        text, start = span.text, span.text_start
        if span.kind is Kind.CODE:
            found += _hashes(text, start, is_code=True) if len(text) >= SHORT_HASH else ()
            found += _numbers(text, start) if focus.numbers and (focus.names or text[0].isdigit()) else ()
            if focus.names:
                label = _WORDS_WITH_HYPHENS.match(text)
                found += [(Literal.NAME, start, label[0], label[0])] if label else _names(text, start)
        elif span.kind is Kind.URL:
            numbered = _NUMBERED_URL.search(text)
            found.append((Literal.URL, start, text, numbered[0] if numbered else text.partition("//")[2]))
        elif span.kind is Kind.BLOCK and not span.language:
            found += (row for row in _hashes(text, start, is_code=False) if len(row[2]) <= 12)
    for literal, start, text, needle in found:
        end = start + len(text)
        yield ValueClaim(
            event=event, passage=passage, start=start, end=end, subject=text, literal=literal, needle=needle
        )


def _hashes(text: str, offset: int, is_code: bool) -> Iterator[Found]:
    """One hash in 27 has no letter. Standing first in inline code, it is taken for a hash all the same."""
    for match in HASH.finditer(text) if _has_a_hex_run(text) else ():
        if _is_hash(found := match[0]) or (is_code and match.start() == 0 and len(found) <= 9):
            literal = Literal.HASH if len(found) <= 12 or len(found) == 40 else Literal.DIGEST
            yield literal, offset + match.start(), found, found if len(found) > 12 else found[:SHORT_HASH]


def _references(text: str) -> Iterator[Found]:
    return ((Literal.REFERENCE, match.start(), match[0], match[1]) for match in _REFERENCE.finditer(text))


def _numbers(text: str, offset: int) -> Iterator[Found]:
    for match in _NUMBER.finditer(text):
        start, end = match.span()
        is_a_line_label = text[end : end + 2] == ": " and text[start - 1 : start] in "\n"
        starts_a_hash = (run := _HEX_RUN.match(text, start)) and _is_hash(run[0])
        if end - start > 1 and not is_a_line_label and not starts_a_hash:
            yield Literal.NUMBER, offset + start, match[0], match[0].replace(",", "")


def _names(text: str, offset: int) -> Iterator[Found]:
    for match in _NAME.finditer(text):
        name = match[0]
        if not (HASH.fullmatch(name) or _VERSION.match(name) or ".." in name) and len(core := _core(name)) > 3:
            yield Literal.NAME, offset + match.start(), name, core
