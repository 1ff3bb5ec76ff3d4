"""The format-neutral model: who wrote each piece of text, where, and when the model could see it.

Time is counted in *steps*: one per model message. Anything else carries the step of the model
message before it, so the model could see an event only from a later step.
"""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct, field


class Voice(StrEnum):
    TOOL = "tool"
    HOST = "host"
    MEMORY = "memory"  # host text that comes from a memory or instruction file
    FEEDBACK = "feedback"  # a stop hook's answer, which repeats the agent's own words
    HUMAN = "human"
    NARRATION = "narration"
    REASONING = "reasoning"
    ARGUMENT = "argument"
    SUMMARY = "summary"  # written by the model at a compaction
    REPORT = "report"  # a subagent's prose


class ToolKind(StrEnum):
    SHELL = "shell"
    READ = "read"
    SEARCH = "search"
    EDIT = "edit"
    FETCH = "fetch"
    AGENT = "agent"
    BOOKKEEPING = "bookkeeping"  # to-do lists, questions, polling: changes nothing in the project
    OTHER = "other"  # may have done anything: code interpreters, MCP tools


class Status(StrEnum):
    OK = "ok"  # for a shell call: exit 0, really
    FAILED = "failed"
    UNKNOWN = "unknown"  # it finished, and the log holds no exit status
    RUNNING = "running"
    TIMED_OUT = "timed-out"  # or interrupted: part of it may have run
    NOT_RUN = "not-run"  # denied, rejected or cancelled


class Place(Struct, frozen=True, gc=False):
    """A record of the log. `line` counts from 1; `message` counts from 0 where the format has no lines."""

    line: int | None = None
    message: int | None = None
    uid: str | None = None  # the client's id of the record, which copies in resumed sessions keep
    time: str | None = None  # ISO 8601


class Event(Struct, eq=False):
    index: int  # in Session.events
    place: Place
    step: int
    turn: int  # prompts from the human so far
    voice: Voice
    text: str  # for a result, what the model saw; for a call, its argument values


class Text(Event, eq=False):
    has_media: bool = False  # it stands for an image or the like


class Call(Event, eq=False):
    id: str
    tool: str
    kind: ToolKind
    command: str | None = None  # a shell command line
    paths: tuple[str, ...] = ()  # the files read or edited
    line_limit: int | None = None  # the most lines that the agent asked for
    by_human: bool = False
    results: list[Result] = field(default_factory=list)  # the answer, then news of a background job
    delegate: Session | None = None  # the subagent's own log
    delegate_calls: int | None = None  # how many calls the client says that the subagent made

    @property
    def label(self) -> str:
        return self.command or f"{self.tool} {' '.join(self.paths) or self.text}"


class Result(Event, eq=False):
    """`text` lacks the client's wrapping (exit-code lines, an echoed command, an "empty" placeholder)."""

    call: Call | None
    status: Status
    exit_code: int | None = None
    cut: str | None = None  # the client's marker, if the model saw only a part
    full_text: str | None = None  # the log's fuller copy of a cut result
    has_media: bool = False  # it holds an image or the like, which the audit cannot read
    later: bool = False  # news of a background job, after the call's own answer


class Problem(Struct, frozen=True):
    """A record that could not be read. Whatever it held is missing from `step` on."""

    place: Place
    step: int
    cause: str


class Session(Struct, eq=False):
    path: str
    format: str
    id: str = ""
    project: str | None = None  # the working directory
    client_version: str | None = None
    model: str | None = None
    events: list[Event] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    skipped: dict[str, int] = field(default_factory=dict)  # records of unknown types
    subagents: list[Session] = field(default_factory=list)
    history_missing: bool = False  # the model began with context that the log does not hold

    @property
    def calls(self) -> list[Call]:
        return [event for event in self.events if isinstance(event, Call)]

    @property
    def results(self) -> list[Result]:
        return [event for event in self.events if isinstance(event, Result)]

    def with_subagents(self) -> Iterator[Session]:
        yield self
        for subagent in self.subagents:
            yield from subagent.with_subagents()
