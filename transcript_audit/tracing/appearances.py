"""Every appearance of a string in a session, and the one-line answer that they add up to."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from transcript_audit.masking import COLOUR_CODE, excerpt, mask
from transcript_audit.reports.wording import counted, other_file
from transcript_audit.session import Call, Result, Session, Voice
from transcript_audit.timeline import Entry, entries
from transcript_audit.tracing.needle import Near, Needle

MOST_NEAR_MISSES = 5
_CONTEXT = 70
_ORIGINS = {
    Voice.TOOL: "shown by a tool",
    Voice.HOST: "supplied by the host",
    Voice.MEMORY: "supplied by the host, from a memory file,",
    Voice.FEEDBACK: "supplied by a stop hook",
    Voice.HUMAN: "written by the human",
    Voice.NARRATION: "written by the agent",
    Voice.REASONING: "written by the agent, in its reasoning,",
    Voice.ARGUMENT: "written by the agent, in a call,",
    Voice.SUMMARY: "written by the agent, in a compaction summary,",
    Voice.REPORT: "written by a subagent",
}


class Appearance(Struct, kw_only=True):
    """One event that holds the string. All text is masked."""

    path: str
    thread: int
    event: int
    line: int | None
    message_index: int | None
    time: str | None
    voice: Voice
    matched: str  # as it stands in the log: a hash may be longer or shorter
    excerpt: str
    times: int  # in this event
    command: str | None  # of a result's call
    hidden: bool  # only in the part of a result that was cut before the model saw it
    echo: bool  # in a result whose call holds it too
    similarity: int = 100  # lower for a near miss


class Trace(Struct, kw_only=True):
    path: str
    format: str
    session_id: str
    string: str
    answer: str
    appearances: list[Appearance]  # earliest first
    near_misses: list[Appearance]  # closest first; looked for only if no tool showed the string


def trace_session(needle: Needle, session: Session) -> Trace:
    appearances: list[Appearance] = []
    others: list[Entry] = []
    for entry in entries(session):
        if appearance := _appearance_in(entry, needle):
            appearances.append(appearance)
        else:
            others.append(entry)
    if len({each.thread for each in appearances}) > 1 and all(each.time for each in appearances):
        appearances.sort(key=lambda each: each.time or "")  # a subagent may run beside its parent
    return Trace(
        path=session.path,
        format=session.format,
        session_id=mask(session.id),
        string=mask(needle.string),
        answer=_answer(appearances, session),
        appearances=appearances,
        near_misses=[] if any(map(_is_shown, appearances)) else _near_misses(others, needle),
    )


def _copies(entry: Entry) -> Iterator[tuple[str, bool]]:
    """Yield the event's text, then the log's fuller copy, each with whether the model missed it."""
    yield _plain(entry.event.text), False
    if isinstance(entry.event, Result) and entry.event.full_text:
        yield _plain(entry.event.full_text), True


def _plain(text: str) -> str:
    return COLOUR_CODE.sub("", text) if "\x1b" in text else text


def _appearance_in(entry: Entry, needle: Needle) -> Appearance | None:
    for text, hidden in _copies(entry):
        if spans := needle.spans(text):
            call = _call_of(entry)
            echo = bool(call and needle.spans(call.text))
            return _describe(entry, text, *spans[0], times=len(spans), hidden=hidden, echo=echo)
    return None


def _near_misses(others: list[Entry], needle: Needle) -> list[Appearance]:
    """Give each different spelling once: from a tool's result if one holds it, else where it first stands."""
    spellings: dict[str, tuple[Near, Entry, str, bool]] = {}
    for entry in sorted(others, key=lambda each: each.event.voice is not Voice.TOOL):
        for text, hidden in _copies(entry):
            if near := needle.nearest(text):
                spellings.setdefault(text[near.start : near.end], (near, entry, text, hidden))
    closest = sorted(spellings.values(), key=lambda found: -found[0].similarity)[:MOST_NEAR_MISSES]
    return [
        replace(_describe(entry, text, near.start, near.end, hidden=hidden), similarity=min(99, int(near.similarity)))
        for near, entry, text, hidden in closest
    ]


def _call_of(entry: Entry) -> Call | None:
    return entry.event.call if isinstance(entry.event, Result) else None


def _describe(
    entry: Entry, text: str, start: int, end: int, *, hidden: bool, times: int = 1, echo: bool = False
) -> Appearance:
    event, call = entry.event, _call_of(entry)
    line_start, line_end = text.rfind("\n", 0, start) + 1, text.find("\n", end) + 1 or len(text)
    left, right = max(line_start, start - _CONTEXT), min(line_end, end + _CONTEXT)
    around = "…" * (left > line_start) + excerpt(text, left, right, limit=400) + "…" * (right < line_end - 1)
    return Appearance(
        path=entry.session.path,
        thread=entry.thread,
        event=event.index,
        line=event.place.line,
        message_index=event.place.message,
        time=event.place.time,
        voice=entry.voice,
        matched=excerpt(text, start, end),
        excerpt=around,
        times=times,
        command=excerpt(call.label, limit=120) if call else None,
        hidden=hidden,
        echo=echo,
    )


def _is_shown(appearance: Appearance) -> bool:
    return appearance.voice is Voice.TOOL and not appearance.hidden and not appearance.echo


def _answer(appearances: list[Appearance], session: Session) -> str:
    visible = [each for each in appearances if not each.hidden]
    results = [each for each in visible if each.voice is Voice.TOOL]
    shown = next(filter(_is_shown, results), None)
    parts = [f"first {_ORIGINS[visible[0].voice]} at {_place(visible[0], session)}"] if visible else []
    if shown and shown is visible[0]:
        return parts[0]
    if shown:
        parts.append(f"later shown by a tool at {_place(shown, session)}")
    elif results:
        parts.append(f"in no tool result except {counted(len(results), 'result')} of a call that holds it too")
    elif cut := next((each for each in appearances if each.hidden), None):
        parts.append(f"in no result that the model saw, but in the part cut from {_place(cut, session)}")
    else:
        parts.append("in no tool result" if visible else "nowhere in this log")
    if session.history_missing:
        parts.append("the log lacks the earlier history")
    if damaged := sum(len(each.problems) for each in session.with_subagents()):
        parts.append(f"{counted(damaged, 'record')} could not be read")
    return "; ".join(parts)


def _place(appearance: Appearance, session: Session) -> str:
    place = f"message {appearance.message_index}" if appearance.line is None else f"line {appearance.line}"
    file = other_file(appearance.path, session.path)
    return f"{place} of {file}" if file else place
