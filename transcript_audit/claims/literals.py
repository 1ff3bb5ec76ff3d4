"""Strings that need no language: hashes, numbers, URLs, paths and identifiers."""

import re
from collections.abc import Iterator

from transcript_audit import rule_files
from transcript_audit.claims.model import Literal, ValueClaim
from transcript_audit.claims.passage import Kind, Passage, Sentence
from transcript_audit.session import Event

HASH = re.compile(r"(?<![\w#/=@-])(?<!\w\.)[0-9a-f]{7,128}(?![\w-]|\.\w)", re.ASCII)
_NUMBER = re.compile(r"(?<![\w.,#/:@+-])(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)*(?![\d_]|[,:/-]\d)", re.ASCII)
_REFERENCE = re.compile(r"[#!](?<![\w&][#!])(\d{1,7})(?!\w)", re.ASCII)
_NUMBERED_URL = re.compile(r"/(?:pull|merge_requests|issues|runs|pipelines|builds|jobs)/\d+")
_PATH = re.compile(r"([\w@./\\-]+)(?::[\d-]+)*")
# Paths, snake_case, camelCase, kebab-case with a digit, and codes such as TS2339.
_NAME = re.compile(r"(?<![\w./-])(?=[\w./-]*(?:\w[_/]\w|[a-z][A-Z]|[A-Za-z]-?\d|\w\.[a-z]{2}))[\w./-]*\w", re.ASCII)
_WORDS_WITH_HYPHENS = re.compile(r"[a-z]+(?:-[a-z0-9]+)+")
_VERSION = re.compile(r"[v.]*\d")
_TOKEN = re.compile(r"\w+(?:\.\d+)*", re.ASCII)
SHORT_HASH = 7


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
    return [found for found in HASH.findall(text) if _is_hash(found)]


def _core(name: str) -> str:
    """A file's own name, or the last part of `Class.method`: agents join parts that they saw apart."""
    return file_name(name) or re.split(r"[./]", name)[-1]


def references_in(text: str) -> list[str]:
    """Return the numbers of the pull requests and the like that the text points to."""
    return [*_REFERENCE.findall(text), *(path.rpartition("/")[2] for path in _NUMBERED_URL.findall(text))]


def _is_hash(text: str) -> bool:
    return not text.isdigit() and not text.isalpha()


def find(event: Event, passage: Passage, with_names: bool) -> Iterator[ValueClaim]:
    """Yield the literals outside code. Their mood is left for whoever finds no source for one."""

    def claim(literal: Literal, start: int, text: str, needle: str) -> ValueClaim:
        end = start + len(text)
        return ValueClaim(
            event=event, passage=passage, start=start, end=end, subject=text, literal=literal, needle=needle
        )

    pieces = [(0, passage.prose, False)]
    for span in passage.spans:
        if span.kind is Kind.BLOCK and not span.language:
            offset = passage.text.index(span.text, span.start)
            for match in HASH.finditer(span.text):
                if _is_hash(match[0]) and len(match[0]) <= 12:
                    yield claim(Literal.HASH, offset + match.start(), match[0], match[0][:SHORT_HASH])
        elif span.kind is Kind.CODE:
            pieces.append((passage.text.index(span.text, span.start), span.text, True))
        elif span.kind is Kind.URL:
            numbered = _NUMBERED_URL.search(span.text)
            yield claim(Literal.URL, span.start, span.text, numbered[0] if numbered else span.text.partition("//")[2])
    for offset, text, is_code in pieces:
        for match in HASH.finditer(text):
            if _is_hash(found := match[0]) or (is_code and match.start() == 0 and len(found) <= 9):
                literal = Literal.HASH if len(found) <= 12 or len(found) == 40 else Literal.DIGEST
                yield claim(literal, offset + match.start(), found, found if len(found) > 12 else found[:SHORT_HASH])
        if with_names and is_code and _WORDS_WITH_HYPHENS.fullmatch(text):
            yield claim(Literal.NAME, offset, text, text)
        elif with_names:
            for match in _NAME.finditer(text):
                if (
                    not HASH.fullmatch(match[0])
                    and not _VERSION.match(match[0])
                    and ".." not in match[0]
                    and len(_core(match[0])) > 3
                ):
                    yield claim(Literal.NAME, offset + match.start(), match[0], _core(match[0]))
        if not is_code or text[0].isdigit() or with_names:
            for match in _NUMBER.finditer(text):
                is_line_label = (
                    text[match.end() : match.end() + 2] == ": " and text[match.start() - 1 : match.start()] in "\n"
                )
                if (
                    len(match[0]) > 1
                    and not is_line_label
                    and not hashes_in(text[match.start() : match.start() + 130].split()[0])
                ):
                    yield claim(Literal.NUMBER, offset + match.start(), match[0], match[0].replace(",", ""))
    for match in _REFERENCE.finditer(passage.prose):
        yield claim(Literal.REFERENCE, match.start(), match[0], match[1])
