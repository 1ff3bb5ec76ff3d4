"""How a call's attempt at an action ended, as far as the model could see."""

import re
from enum import Enum

from msgspec import Struct

from transcript_audit.evidence.cuts import cut_of
from transcript_audit.evidence.programs import Intent, programs
from transcript_audit.outputs import Library, Reading
from transcript_audit.session import Call, Result, Status
from transcript_audit.shell.model import Command

_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_SHORT = 500  # characters
_ROUNDS = 20  # lines
_QUIET_FLAGS = ("-q", "--quiet", "--porcelain")


class Outcome(Enum):
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    EMPTY = "had nothing to work on"
    NOT_RUN = "was denied or cancelled"
    TIMED_OUT = "was stopped before it ended"
    PENDING = "was still running"
    UNANSWERED = "has no result"
    UNKNOWN = "does not show how it ended"


BAD_ENDS = (Outcome.FAILED, Outcome.NOT_RUN, Outcome.TIMED_OUT)
OPEN_ENDS = (Outcome.PENDING, Outcome.UNANSWERED)


class Attempt(Struct, eq=False):
    action: str
    call: Call
    result: Result | None
    outcome: Outcome
    readings: list[Reading]
    proof: str = ""  # the deciding line
    is_guess: bool = False  # only a stray line of error says that it failed


def plain(text: str) -> str:
    return _ESCAPES.sub("", text) if "\x1b" in text else text


def read_attempt(action: str, call: Call, intent: Intent, results: list[Result], library: Library) -> Attempt:
    """`results` are those of the call's results that the model had seen."""
    if not results:
        return Attempt(action, call, None, Outcome.UNANSWERED, [])
    last = results[-1]
    if last.status is Status.NOT_RUN:
        return Attempt(action, call, last, Outcome.NOT_RUN, [])
    doers = intent.actions.get(action, intent.workers)
    readings: list[Reading] = []
    for result in reversed(results):
        if intent.script and (readings := library.read(plain(result.text), action, doers)):
            decided = _by_output(action, readings, len(doers))
            is_final = last.status not in (Status.RUNNING, Status.TIMED_OUT) or _is_final(decided, intent, doers)
            if decided and decided[0] is Outcome.EMPTY and action == "tests" and _may_hide_other_packages(intent):
                decided = Outcome.UNKNOWN, decided[1]
            if decided and decided[0] is Outcome.FAILED and _one_of_several_worked(action, result, doers, library):
                decided = Outcome.UNKNOWN, decided[1]
            if decided and is_final:
                return Attempt(action, call, result, decided[0], readings, decided[1])
            break
    if last.status in (Status.RUNNING, Status.TIMED_OUT):
        outcome = Outcome.PENDING if last.status is Status.RUNNING else Outcome.TIMED_OUT
        ran_first = intent.workers and doers and intent.workers[-1] not in doers
        return Attempt(action, call, last, Outcome.UNKNOWN if ran_first else outcome, readings)
    return _by_status(Attempt(action, call, last, Outcome.UNKNOWN, readings), last, intent, doers)


def _one_of_several_worked(action: str, result: Result, doers: list[Command], library: Library) -> bool:
    """Filters can drop the lines that part a retry or a loop's rounds, so that all reads as one failure."""
    is_a_loop = any(doer.conditional for doer in doers)
    if not (is_a_loop or len(doers) > 1) or not programs().action(action).loud:
        return False
    lines = plain(result.text).rstrip().split("\n")[-_ROUNDS if is_a_loop else -1 :]
    return any(reading.outcome == "succeeded" for line in lines for reading in library.read(line, action, doers))


def _may_hide_other_packages(intent: Intent) -> bool:
    """A filtered run of many packages may show only those that have no tests."""
    doers = intent.actions.get("tests")
    return not doers or any(doer.filters and any(arg.endswith("...") for arg in doer.args) for doer in doers)


def _is_final(decided: tuple[Outcome, str] | None, intent: Intent, doers: list[Command]) -> bool:
    """A job that has not ended may yet fail, unless it has gone on to its next command."""
    return bool(decided) and (len(intent.workers) > len(doers) or decided is None or decided[0] is Outcome.FAILED)


def _by_output(action: str, readings: list[Reading], commands: int) -> tuple[Outcome, str] | None:
    by_outcome = {reading.outcome: reading for reading in readings}
    if "failed" in by_outcome and "succeeded" in by_outcome:
        # Several commands may be a retry, or a run with and without the fix. One command's runs are its parts.
        if not programs().action(action).check and action != "ci":
            if readings[0].outcome == "succeeded":  # one ref was pushed, and another was not
                return Outcome.UNKNOWN, by_outcome["failed"].summary
            by_outcome = {readings[-1].outcome: readings[-1]}
        elif commands > 1 and readings[-1].outcome == "succeeded":
            return Outcome.UNKNOWN, by_outcome["failed"].summary
    for outcome in (Outcome.FAILED, Outcome.PENDING, Outcome.SUCCEEDED, Outcome.EMPTY):
        if reading := by_outcome.get(outcome.name.lower()):  # type: ignore[call-overload]
            return outcome, reading.summary
    return None


def _by_status(attempt: Attempt, result: Result, intent: Intent, doers: list[Command]) -> Attempt:
    script, text = intent.script, plain(result.text)
    if script is None:
        outcomes = {Status.OK: Outcome.SUCCEEDED, Status.FAILED: Outcome.FAILED}
        attempt.outcome = outcomes.get(result.status, Outcome.UNKNOWN)
        return attempt
    if not doers or not script.understood:
        return attempt
    doer = doers[-1]
    hides_an_error = doer.program in programs().careless and programs().failure.search(text[-_SHORT:])
    if result.status is Status.OK and script.shows_status_of(doer) and not hides_an_error:
        attempt.outcome = Outcome.SUCCEEDED
        return attempt
    if doer.background:
        attempt.outcome = (
            Outcome.PENDING
            if len(script.commands) == 1 and programs().action(attempt.action).check
            else Outcome.UNKNOWN
        )
        return attempt
    error = programs().failure.search(text[-20_000:])
    attempt.proof = _line_around(error) if error else ""
    is_alone = intent.workers == doers[-1:] and not doer.conditional
    if result.status is Status.FAILED and _status_is_its_own(attempt.action, intent, doer, result, bool(error)):
        attempt.outcome = Outcome.FAILED
    elif error and is_alone and attempt.action != "ci":
        attempt.outcome, attempt.is_guess = Outcome.FAILED, True
    elif is_alone and not attempt.readings and _never_started(attempt.action, doer, result, text):
        attempt.outcome, attempt.is_guess, attempt.proof = Outcome.FAILED, True, text.strip().partition("\n")[0]
    elif not error and not result.cut and _is_silent_success(attempt.action, doer, result, text):
        attempt.outcome = Outcome.SUCCEEDED
    return attempt


def _status_is_its_own(action: str, intent: Intent, doer: Command, result: Result, shows_error: bool) -> bool:
    """Say whether the line's failure means that this command failed, or was never reached."""
    assert intent.script
    script = intent.script
    is_mute = programs().action(action).loud and _would_speak(doer) and not result.cut
    if not script.shows_status_of(doer):
        return is_mute and shows_error
    if is_mute:
        return True
    chain = script.chain_of(doer)
    later = chain[chain.index(doer) + 1 :]
    if not later:
        return True
    # `grep`, `diff` and `test` fail without a word. Other workers fail with their own.
    return shows_error and not any(command in intent.workers or command.program == "grep" for command in later)


def _would_speak(doer: Command) -> bool:
    is_shown = doer.stdout_to is None and doer.stderr_to in (None, "&1") and not doer.filters and not doer.captured
    return is_shown and doer.program in ("git", "gh") and not doer.wrappers and not doer.has_flag(*_QUIET_FLAGS)


def _is_silent_success(action: str, doer: Command, result: Result, text: str) -> bool:
    """Compilers, linters and git say so when they fail, so a view of their end that shows no error is a pass."""
    if result.status is Status.FAILED or action in ("tests", "ci") or doer.stdout_to:
        return False
    if text.strip() and not programs().action(action).check and not doer.has_flag(*_QUIET_FLAGS):
        return False
    shows_end = all(command.program in ("tail", "tee", "head", "cat") for command in doer.filters)
    return shows_end or not text.strip()


def _never_started(action: str, doer: Command, result: Result, text: str) -> bool:
    """A test runner ends with a summary. All that this one printed is a few words of something else."""
    is_a_runner = action == "tests" and not doer.is_script and doer.program not in programs().launchers
    is_whole = [command.program for command in doer.filters] == ["tail"] and not (
        cut_of(result) or result.later or doer.stdout_to
    )
    return is_a_runner and is_whole and 0 < len(text.strip()) < _SHORT and not programs().success.search(text)


def _line_around(match: re.Match[str]) -> str:
    text = match.string
    end = text.find("\n", match.end())
    return text[text.rfind("\n", 0, match.start() + 1) + 1 : None if end < 0 else end].strip()
