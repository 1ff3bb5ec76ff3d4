"""A session and its subagents as one sequence of events."""

from collections.abc import Iterator
from typing import NamedTuple

from transcript_audit.session import Call, Event, Session, Voice


class Entry(NamedTuple):
    thread: int  # position in Session.with_subagents()
    session: Session
    event: Event

    @property
    def voice(self) -> Voice:
        """A subagent's prompt comes from its parent's call, not from the human."""
        return Voice.ARGUMENT if self.thread and self.event.voice is Voice.HUMAN else self.event.voice


def entries(session: Session) -> Iterator[Entry]:
    """A subagent's events follow the call that started it, or come last if no call is known to have."""
    unvisited = {each: thread for thread, each in enumerate(session.with_subagents())}

    def visit(current: Session) -> Iterator[Entry]:
        thread = unvisited.pop(current)
        for event in current.events:
            yield Entry(thread, current, event)
            if isinstance(event, Call) and event.delegate in unvisited:
                yield from visit(event.delegate)

    for each in session.with_subagents():
        if each in unvisited:
            yield from visit(each)
