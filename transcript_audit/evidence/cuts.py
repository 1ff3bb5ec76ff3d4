"""Views that hid a part: the client's markers, and the agent's own limits where the output filled them."""

import re

from transcript_audit import shell
from transcript_audit.session import Result, Status
from transcript_audit.shell.model import Command

_MAY_LIMIT = re.compile(r"head|tail|cut -[cb]|sed -n|-n ?\d| -\d|-m ?\d|max-count|limit|LIMIT")
_LIMIT = re.compile(r"(?:^| )(?:-n ?|-|-m ?|--(?:lines|max-count|limit|tail)[= ]|-L )(\d{1,9})(?= |$)")
_BYTES = re.compile(r"(?:^| )-c ?(\d{1,9})(?= |$)")
_COLUMNS = re.compile(r"-[cb] ?1?-(\d{1,9})")
_RANGE = re.compile(r"-n (\d{1,9}),(\d{1,9})p")
_SQL_LIMIT = re.compile(r"\blimit (\d{1,9})\b", re.IGNORECASE)
_LIMITED_PROGRAMS = frozenset({"head", "tail", "git", "gh", "grep", "rg", "kubectl", "docker", "journalctl"})
_ELISION = re.compile(r"\n(?: \.\.\.\n| *(?:\.\.\.|…) ?(?:and |\(|\+)?\d+ more\b)")
_DEFAULT_LINES = 10
_END = 300  # characters


def may_be_cut(result: Result) -> bool:
    """A quick test that needs no parsing."""
    call = result.call
    is_limited = call and (call.line_limit or (call.command and _MAY_LIMIT.search(call.command)))
    return bool(result.cut or is_limited or _elision(result))


def _elision(result: Result) -> str | None:
    """Return the program's own sign, near the end, that it left entries out."""
    is_output = result.call and result.call.command
    found = _ELISION.search(result.text, max(0, len(result.text) - _END)) if is_output else None
    return f"`{found[0].strip()}`" if found else None


def cut_of(result: Result) -> str | None:
    """Name what cut this result, if anything did."""
    call = result.call
    if result.cut or call is None or result.status is Status.NOT_RUN:
        return result.cut
    lines = result.text.count("\n") + 1 if result.text else 0
    if call.line_limit and lines >= call.line_limit:
        return f"a limit of {call.line_limit} lines"
    if call.command and lines and may_be_cut(result):
        for command in shell.parse(call.command).commands:
            if command.program == "cut" and (width := _COLUMNS.search(" ".join(command.args))):
                is_filled = any(len(line.encode(errors="replace")) >= int(width[1]) for line in result.text.split("\n"))
                return f"`cut {width[0]}`" if is_filled else None
            if not command.captured and (
                limit := _filled_limit(command, lines, len(result.text.encode(errors="replace")))
            ):
                return limit
    return _elision(result)


def _filled_limit(command: Command, lines: int, size: int) -> str | None:
    options = " ".join(command.args)
    most = None
    if command.program == "sed" and (span := _RANGE.search(options)):
        most = int(span[2]) - int(span[1]) + 1
    elif command.program in ("head", "tail") and (count := _BYTES.search(options)):
        return f"`{command.program} -c {count[1]}`" if size + 1 >= int(count[1]) else None
    elif command.program in _LIMITED_PROGRAMS and (count := _LIMIT.search(options)):
        most = int(count[1])
    elif command.program in ("head", "tail") and "+" not in options:
        most = _DEFAULT_LINES
    elif count := _SQL_LIMIT.search(options):
        return f"`{count[0]}`" if lines >= int(count[1]) else None
    return f"`{' '.join(command.words)[:60]}`" if most and lines >= most else None
