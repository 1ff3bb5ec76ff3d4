"""Traces as text for a terminal."""

from transcript_audit.reports.safe_text import one_line
from transcript_audit.reports.terminal import paint
from transcript_audit.reports.wording import counted, other_file, position
from transcript_audit.tracing.appearances import MOST_NEAR_MISSES, Appearance, Trace


def render_traces(traces: list[Trace], *, colour: bool = False) -> str:
    """The first line is the answer for the session in which the string appears earliest."""
    holding = sorted((trace for trace in traces if trace.appearances), key=_first_time)
    if len(traces) == 1:
        return _render_trace(traces[0], colour)
    if holding:
        tally = f"In {len(holding):,} of {counted(len(traces), 'session')}."
        return "\n\n".join([*(_render_trace(trace, colour) for trace in holding), tally])
    spellings = {miss.matched: miss for trace in reversed(traces) for miss in trace.near_misses}
    misses = sorted(spellings.values(), key=lambda miss: -miss.similarity)
    head = f"{one_line(traces[0].string)}: nowhere in these {counted(len(traces), 'session')}"
    return "\n".join([head, *_near_miss_lines(misses[:MOST_NEAR_MISSES], "", colour)])


def _first_time(trace: Trace) -> tuple[bool, str]:
    time = trace.appearances[0].time
    return time is None, time or ""


def _render_trace(trace: Trace, colour: bool) -> str:
    lines = [one_line(f"{trace.string}: {trace.answer}"), one_line(trace.path)]
    for appearance in trace.appearances:
        lines += _lines(appearance, trace.path, colour)
    return "\n".join([*lines, *_near_miss_lines(trace.near_misses, trace.path, colour)])


def _near_miss_lines(misses: list[Appearance], path: str, colour: bool) -> list[str]:
    return ["near misses", *(line for miss in misses for line in _lines(miss, path, colour))] if misses else []


def _lines(appearance: Appearance, path: str, colour: bool) -> list[str]:
    place = one_line(other_file(appearance.path, path)) + position(appearance.line, appearance.message_index)
    facts = (
        (f"{appearance.matched} is {appearance.similarity}% alike", appearance.similarity < 100),
        (f"{appearance.times:,} times", appearance.times > 1),
        ("in a subagent", appearance.thread),
        ("cut before the model saw it", appearance.hidden),
        ("the call holds it too", appearance.echo),
        (f"result of: {appearance.command}", appearance.command),
    )
    remarks = [words for words, applies in facts if applies]
    lines = [f"  {place:<6} {paint(appearance.voice.ljust(9), colour)}  {one_line(appearance.excerpt)}"]
    return [*lines, " " * 20 + paint(one_line(f"({'; '.join(remarks)})"), colour)] if remarks else lines
