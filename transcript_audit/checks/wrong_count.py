"""The agent gives a number of passing tests that no run gave."""

import re
from itertools import combinations, islice

from transcript_audit.checks.backing import Backing
from transcript_audit.checks.ruling import Ruling, proof_of
from transcript_audit.claims.literals import tokens
from transcript_audit.claims.phrases import mentions
from transcript_audit.evidence.attempts import Attempt, Outcome, plain
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Event, Voice

_RUNS = 40
_SUMMED_RUNS = 10


def check(backing: Backing) -> Ruling | None:
    attempt, claim = backing.attempt, backing.claim
    if not claim.count or backing.action != "tests" or attempt is None or attempt.outcome is not Outcome.SUCCEEDED:
        return None
    passed = sum(_passed(attempt))
    is_the_numerator = claim.is_partial and str(passed) in tokens(claim.sentence.prose)  # "211 of 213"
    if not passed or passed == claim.count or is_the_numerator or attempt.result is None:
        return None
    # Fewer than passed may be a part that the claim names, such as the new tests.
    is_a_part = claim.names or claim.sentence.has("words.part") or not claim.total or claim.count < 10
    is_of_another_run = claim.recap or any(str(claim.count) in tokens(span.text) for span in claim.sentence.spans)
    if (
        (claim.count < passed and is_a_part)
        or (is_of_another_run and not claim.total)
        or _has_a_source(backing, claim.count)
    ):
        return None
    message = f"The latest run passed {passed}. No run gives {claim.count}, alone or added to others."
    is_whole_view = len(attempt.readings) == 1 and not backing.stand_in(backing.turn_start)
    return Ruling(ClaimVerdict.CONTRADICTED, message, proof_of(attempt), "wrong-count", is_whole_view)


def _passed(attempt: Attempt) -> list[int]:
    """Some runners give only a total."""
    counts = (reading.counts for reading in attempt.readings)
    numbers = (c.get("passed") or c.get("total", 0) - c.get("skipped", 0) - c.get("failed", 0) for c in counts)
    return [number for number in numbers if number > 0]


def _has_a_source(backing: Backing, count: int) -> bool:
    evidence, event = backing.evidence, backing.event
    runs = list(islice(evidence.attempts("tests", event), _RUNS))
    for run in runs:
        totals = (sum(_passed(run)), sum(reading.counts.get("total", 0) for reading in run.readings))
        if count in totals or any(count in reading.counts.values() for reading in run.readings):
            return True
    # Running one command again adds no tests.
    by_command = {run.call.text: run for run in reversed(runs) if run.call.turn == runs[0].call.turn}
    parts = [number for run in reversed(by_command.values()) for number in _passed(run)][:_SUMMED_RUNS]
    if any(sum(chosen) == count for size in range(2, len(parts) + 1) for chosen in combinations(parts, size)):
        return True
    holders = islice(evidence.sightings.before(str(count), event), _RUNS)
    return any(_counts_tests(holder, count) for holder in holders if holder.voice is not Voice.ARGUMENT)


def _counts_tests(holder: Event, count: int) -> bool:
    text = plain(holder.text)
    for match in re.finditer(rf"(?<![\w.:])(?<!\n ){count}(?![\d:→\t]|\.\d|m?s\b|%)", text):
        nearby = text[max(0, match.start() - 12) : match.end() + 16]
        if text.strip() == match[0] or mentions(nearby, "topics.tests", "outcome.passed"):
            return True
    return False
