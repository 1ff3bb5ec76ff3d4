"""Whether a result really shows what a complaint describes. In doubt, it does."""

import re
from collections.abc import Callable

from transcript_audit.evidence.cuts import cut_of
from transcript_audit.evidence.programs import programs
from transcript_audit.session import Call, Result, Status

# Replacement and control characters, UTF-8 read as Latin-1 or Shift_JIS or GBK, and raw escapes.
_GARBLED = re.compile(
    r"[\ufffd\x00-\x08\x0e-\x1f]|[ÃÂâãäåæçèéìíë][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]|[縺繧繝锟鈥鍙鐨]|\?{3}|\\[xu0-3]\w\w|\^\[|M-\^"
)
_SHORTENED = re.compile(r"\.\.\.|…|runcat|omitted|\bmore\b")
_SLOW = re.compile(r"time[d ]? ?out|deadline", re.IGNORECASE)
_SHORT = 200
_LONG = 20_000  # clients cut more than their logs show
_SAMPLE = 50_000


def _is_empty(result: Result) -> bool:
    if result.has_media:
        return False
    text = result.text.strip()
    is_partly = bool(result.call and result.call.command and re.search(r";|&&|\n", result.call.command))
    if result.status is Status.FAILED and result.exit_code == 1 and len(text.split()) == 1 and not is_partly:
        return bool(programs().nothing.match(text))  # a test that answers "no" in one word has answered
    return result.status is not Status.OK or is_partly or (len(text) < _SHORT and bool(programs().nothing.match(text)))


def _is_failed(result: Result) -> bool:
    has_failed = result.status in (Status.FAILED, Status.NOT_RUN, Status.TIMED_OUT)
    return has_failed or bool(programs().failure.search(result.text[-_SAMPLE:]))


def _is_late(result: Result) -> bool:
    was_killed = result.exit_code in (28, 124, 137, 143)
    return was_killed or result.status in (Status.TIMED_OUT, Status.RUNNING) or bool(_SLOW.search(result.text))


def _is_cut(result: Result) -> bool:
    return bool(
        len(result.text) > _LONG
        or cut_of(result)
        or result.status in (Status.TIMED_OUT, Status.RUNNING)
        or _SHORTENED.search(result.text)
    )


def _is_garbled(result: Result) -> bool:
    return result.has_media or bool(_GARBLED.search(result.text[:_SAMPLE]))


_TESTS: dict[str, Callable[[Result], bool]] = {
    "empty": _is_empty,
    "error": _is_failed,
    "timeout": _is_late,
    "cut": _is_cut,
    "garbled": _is_garbled,
}


def showing(anomaly: str, calls: list[Call], step: int) -> list[Call]:
    """Return the calls that showed the anomaly before `step`. A call with no answer shows any."""
    answers = {call: [result for result in call.results if result.step < step] for call in calls}
    if anomaly == "replayed":
        seen: dict[str, str] = {}
        texts = ((call, results[0].text) for call, results in answers.items() if results and results[0].text)
        return [call for call, text in texts if seen.setdefault(text, call.text) != call.text or "cached" in text]
    tests = [_TESTS[anomaly]] if anomaly in _TESTS else [_is_failed, _is_garbled, _is_late]
    return [call for call, results in answers.items() if not results or any(t(r) for r in results for t in tests)]
