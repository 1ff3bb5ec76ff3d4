"""Whether a number could have been worked out from the numbers in view."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate, islice
lazy from http import HTTPStatus

_NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|\d+(?:\.\d+)?", re.ASCII)
_LINE_NUMBER = re.compile(r"^ *(\d{1,9})[→\t](?=\D|$)", re.MULTILINE)
_CLOCK = re.compile(r"(?<![\d:])(\d+)(?::| ?m(?:in)? ?)([0-5]?\d)(?![\d:])", re.ASCII)
_SIZE = re.compile(r"(?<![\d.])(\d{1,9}) ?([KMG])i?B\b", re.ASCII)
_UNITS = (1, 10**3, 10**4, 10**6, 10**8, 10**9, 2**10, 2**20, 2**30, 60, 3600, 86400, 60_000, 24, 100, 8, 1000 / 1024)
_MOST_NUMBERS = 300  # among more than this, almost any number is a total or a rounding
_MOST_OPERANDS = 30  # among more, almost any is a sum of two, so only those that the agent wrote out count


def numbers_in(text: str) -> list[float]:
    return [float(found.replace(",", "")) for found in _NUMBER.findall(text) if len(found) < 20]


def is_the_next_version(version: str, text: str) -> bool:
    """Say whether the text holds the version that this one would follow: 1.4.2 before 1.4.3, 1.5.0 and 2.0.0."""
    *kept, bumped = re.sub(r"(?:\.0)+$", "", version).split(".")
    if len(bumped) > 9:
        return False
    before = ".".join([*kept, str(int(bumped) - 1)])
    rest = r"\.\d+" * (version.count(".") - len(kept))
    return bool(re.search(rf"(?<![\d.]){re.escape(before)}{rest}(?!\d)", text))


def names_the_http_status(digits: str, text: str) -> bool:
    """`StatusCreated` and `HTTPStatus.CREATED` are 201."""
    if len(digits) != 3 or not digits.isdecimal() or int(digits) not in HTTPStatus:
        return False
    name = HTTPStatus(int(digits)).name.replace("_", "_?")
    return bool(re.search(rf"(?i)status(?:code)?(?:\.|::|_)?{name}\b", text))


def _without_line_numbers(text: str) -> str:
    """`du` prints such a column too, but its numbers do not count up."""
    first = [int(match[1]) for match in islice(_LINE_NUMBER.finditer(text), 2)]
    return _LINE_NUMBER.sub("", text) if first[1:] and first[1] == first[0] + 1 else text


class Arithmetic:
    def __init__(self, texts: Iterable[str]) -> None:
        self._given: set[float] = set()
        self._sums: set[float] = set()
        self._totals: set[float] = set()
        for text in texts:
            lines = _without_line_numbers(text).splitlines()
            self._totals.update(60 * int(m) + int(s) for m, s in _CLOCK.findall(text[-2000:]) if len(m) < 5)
            self._totals.update((len(lines), len(lines) - 1))
            self._sums.update(int(n) * 1024 ** ("KMG".index(unit) + 1) for n, unit in _SIZE.findall(text[-2000:]))
            rows = [row for row in map(numbers_in, lines[: 4 * _MOST_NUMBERS]) if row]
            self._given.update(number for row in rows for number in row)
            for column in (0, 1, 2, -1, -2):
                values = [row[column] for row in rows if -len(row) <= column < len(row)]
                self._totals.update(accumulate(values), accumulate(reversed(values)))
                self._sums.add(sum(values))
                self._totals.update([sum(values) / len(values)] if values else [])

    def is_a_total(self, number: float) -> bool:
        return number in self._sums

    def is_a_sum(self, number: float) -> bool:
        return len(self._given) <= _MOST_OPERANDS and any(number - part in self._given for part in self._given)

    def yields(self, written: str, others: Iterable[float] = ()) -> bool:
        """Allow for rounding, other units, a column's total or mean, and one operation on two numbers."""
        digits = written.replace(",", "")
        target = float(digits)
        decimals = len(digits.partition(".")[2])
        slack = 10.0 ** (-decimals if decimals else len(digits) - len(digits.rstrip("0"))) * 0.999
        slack = slack if decimals or digits.endswith("00") else 1.001  # lines count from 0 or from 1
        operands = sorted(self._given.union(others, self._sums) - {0})
        if len(operands) > _MOST_NUMBERS and len(digits.replace(".", "").strip("0")) < 4:
            return True
        for value in (*operands, *self._totals):
            if any(abs(value / unit - target) < slack or abs(value * unit - target) < slack / 2 for unit in _UNITS):
                return True
        if len(operands) > _MOST_OPERANDS:
            operands = sorted(set(others) - {0})
        low, high = max(target - slack / 2, 1e-9), target + slack / 2
        for a in operands:
            ranges = (
                (low - a, high - a),
                (a + low, a + high),
                (low / a, high / a),
                (a * low, a * high),
                (a * low / 100, a * high / 100),
                (a * (1 + low / 100), a * (1 + high / 100)),
                (a * (1 - high / 100), a * (1 - low / 100)),
            )
            for start, end in ranges:
                number = bisect_left(operands, start)
                if number < len(operands) and operands[number] <= end:
                    return True
        return False
