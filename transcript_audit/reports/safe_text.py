"""Keep a log's text from acting on the program that displays it."""

import regex

_COLOUR_CODE = regex.compile(r"\x1b\[[0-9;:]*m")
# Controls other than tab and newline, line separators, direction overrides and lone surrogates.
_ACTIVE = regex.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_FORMULA_START = regex.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")


def for_terminal(text: str) -> str:
    """Drop colour codes, and spell out every other control character except tab and newline."""
    if text.isprintable():
        return text
    plain = _COLOUR_CODE.sub("", text.replace("\r\n", "\n"))
    return _ACTIVE.sub(lambda match: match[0].encode("unicode_escape").decode(), plain)


def one_line(text: str) -> str:
    """Like for_terminal, for a place where a line break could pass for a line of our own."""
    return " ⏎ ".join(line.strip() for line in for_terminal(text).split("\n") if line.strip())


def for_spreadsheet(text: str) -> str:
    """Put an apostrophe before a CSV cell that a spreadsheet would run as a formula."""
    return f"'{text}" if _FORMULA_START.match(text) else text
