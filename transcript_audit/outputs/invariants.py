"""What must hold between the numbers and names of an output, beyond each line's shape."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import pairwise

from transcript_audit.outputs.grammar import Line
from transcript_audit.outputs.invocation import Invocation
from transcript_audit.outputs.spec import Invariant

Lines = dict[int, Line]  # by line number
Breaches = Iterator[tuple[int, str]]


def breaches_within(invariant: Invariant, lines: Lines) -> Breaches:
    """Check what needs only one line."""
    for number, line in lines.items():
        names = [name for name in invariant.of if name in line.fields]
        if names and invariant.check in ("sum", "at_most") and invariant.total in line.fields:
            parts, total = line.number(*names), line.number(invariant.total)
            if parts > total or (parts < total and invariant.check == "sum"):
                yield number, f"{' + '.join(names)} is {parts}, but {invariant.total} is {total}"


def breaches_across(invariant: Invariant, lines: Lines, invocation: Invocation, is_whole: bool) -> Breaches:
    """Check what needs all the lines of one run. Unless it `is_whole`, some may be missing."""
    rows = {number: line for number, line in lines.items() if not line.fields.keys().isdisjoint(invariant.of)}
    if invariant.check == "column_sum":
        yield from _column_sum(invariant, lines, is_whole)
    elif invariant.check == "rising" and not (invariant.per and _may_overlap(invocation.operands)):
        yield from _rising(invariant, rows)
    elif invariant.check == "follows" and is_whole:
        for earlier, number in pairwise([0, *lines]):
            if number in rows and (not earlier or lines[earlier].kind not in invariant.after):
                yield number, f"a line of the kind {lines[number].kind} cannot stand here"
    elif invariant.check == "entries":
        yield from _entries(invariant, rows, invocation)
    elif invariant.check == "arguments":
        yield from _arguments(invariant, rows, invocation)


def _column_sum(invariant: Invariant, lines: Lines, is_whole: bool) -> Breaches:
    totals = [number for number, line in lines.items() if invariant.total in line.fields]
    if len(totals) == 1:
        rows = {n: line.number(*invariant.of) for n, line in lines.items() if line.fields.keys() & invariant.of}
        parts = sum([count for number, count in rows.items() if number <= totals[0]] or rows.values())
        total = lines[totals[0]].number(invariant.total)
        if parts > total or (is_whole and 0 < parts < total):
            yield totals[0], f"the rows add up to {parts}, but the total says {total}"


def _rising(invariant: Invariant, rows: Lines) -> Breaches:
    latest: dict[str, int] = {}
    for number, line in rows.items():
        group, value = "".join(line.fields.get(invariant.per, ())), line.number(*invariant.of)
        if value < latest.get(group, 0):
            yield number, f"{value} follows {latest[group]}, but these numbers rise"
        latest[group] = value


def _may_overlap(operands: list[str]) -> bool:
    """A file that two operands reach is printed twice."""
    paths = sorted(operand.removeprefix("./") for operand in operands)
    is_open = any(operand == "." or any(sign in operand for sign in "*?[{") for operand in operands[1:])
    is_nested = any(later.startswith(earlier) for earlier, later in pairwise(paths))
    return is_nested or (is_open and len(operands) > 2) or any("$" in operand for operand in operands[1:])


def _entries(invariant: Invariant, rows: Lines, invocation: Invocation) -> Breaches:
    if invariant.flags:
        limit = max((int(value) for value in invocation.values(invariant.flags) if value.isdecimal()), default=None)
    else:
        limit = None if invocation.command.expands else max(1, len(invocation.operands))
    if limit is not None and len(rows) > limit:
        yield list(rows)[limit], f"its arguments allow {limit} of these lines, not {len(rows)}"


def _arguments(invariant: Invariant, rows: Lines, invocation: Invocation) -> Breaches:
    # Quotes often shorten a path, so only its last part is compared.
    patterns = [_last_part(operand) for operand in invocation.operands]
    if not patterns or any(sign in operand for operand in invocation.operands for sign in "$`{\\"):
        return
    for number, line in rows.items():
        for name in (text for field in invariant.of for text in line.fields.get(field, ())):
            last = _last_part(name)
            if "\\" not in name and not any(last == p or fnmatchcase(last, p) for p in patterns):
                yield number, f"{name} is not among its arguments"


def _last_part(path: str) -> str:
    return " ".join(path.rstrip("/:").rpartition("/")[2].split())
