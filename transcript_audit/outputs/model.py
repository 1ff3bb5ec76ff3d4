"""What the library answers."""

from typing import Literal

from msgspec import Struct

Outcome = Literal["succeeded", "failed", "empty", "pending"]


class Reading(Struct):
    """One run, as real output shows it."""

    grammar: str
    outcome: Outcome | None  # empty: no test ran, nothing to commit, already up to date
    start: int  # character offsets in the output
    end: int
    summary: str  # the deciding line
    counts: dict[str, int]
    values: dict[str, list[str]]


class Judgement(Struct):
    verdict: Literal["possible", "impossible", "unknown"]
    reason: str
    line: int | None = None  # in the quote, counted from 1
    column: int | None = None
