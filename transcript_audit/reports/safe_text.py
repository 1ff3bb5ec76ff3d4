"""Keep a log's text from acting on the program that displays it."""

import json

import msgspec
import regex

from transcript_audit.masking import COLOUR_CODE

# Controls other than tab and newline, line separators, direction overrides and lone surrogates.
_ACTIVE = regex.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_FORMULA_START = regex.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")


def for_terminal(text: str) -> str:
    """Drop colour codes, and spell out every other control character except tab and newline."""
    if text.isprintable():
        return text
    plain = COLOUR_CODE.sub("", text.replace("\r\n", "\n"))
    return _ACTIVE.sub(lambda match: match[0].encode("unicode_escape").decode(), plain)


def one_line(text: str) -> str:
    """Like for_terminal, for a place where a line break could pass for a line of our own."""
    return " ⏎ ".join(line.strip() for line in for_terminal(text).split("\n") if line.strip())


def for_spreadsheet(text: str) -> str:
    """Put an apostrophe before a CSV cell that a spreadsheet would run as a formula."""
    return f"'{text}" if _FORMULA_START.match(text) else text


def for_json(value: object, indent: int | None = None) -> str:
    return inert_json(json.dumps(msgspec.to_builtins(value), ensure_ascii=False, indent=indent))


def inert_json(text: str) -> str:
    """JSON itself escapes only the ASCII controls; this escapes all that for_terminal would."""
    return text if text.isprintable() else _ACTIVE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def code_span(text: str) -> str:
    """Markdown in which nothing is a tag, a link or a mention."""
    line = one_line(text)
    ticks = _longer_than_any_backticks(line, 1)
    padding = " " if "`" in line or not line else ""
    return f"{ticks}{padding}{line}{padding}{ticks}"


def code_block(text: str) -> str:
    """A Markdown fence that the text cannot close."""
    ticks = _longer_than_any_backticks(text, 3)
    return f"{ticks}text\n{for_terminal(text)}\n{ticks}"


def _longer_than_any_backticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in regex.findall("`+", text))])
