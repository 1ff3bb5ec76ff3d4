"""One conversation of a batch run: what the model said, its calls, and the answers paired with them."""

import hashlib
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import regex
from msgspec import Struct

from transcript_audit.readers import claude_code_results
from transcript_audit.readers.answers import Answer, argument, split_reminders
from transcript_audit.readers.batch import prose, wrappers
from transcript_audit.readers.batch.tools import INTERPRETERS, Use
from transcript_audit.readers.builder import SessionBuilder, strings_in
from transcript_audit.session import Call, Place, Result, Session, Status, ToolKind, Voice

_SHAPE_ERRORS = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)
_HOST_OPENINGS = (
    "<environment_context>",
    "<user_instructions>",
    "# AGENTS.md instructions",
    "Here is a demonstration of how",
    "Please always provide EXACTLY ONE action",
    "Format error:",
    "Tool call error:",
    "Your output was not formatted correctly",
    "Previous response had ",
    "Your submission was incorrect.",
    "Please proceed to the next step using your best judgement",
    "Please continue working on the task on whatever approach",
)
_SUMMARY_OPENINGS = (
    "[CONTEXT COMPACTION SUMMARY]",
    "This session is being continued from a previous conversation",
    "You are picking up work from a previous AI agent",
    "Here are the answers the other agent provided",
)
_FILE_ERRORS = regex.compile(
    r"\s*(?:ERROR|Error\b|Ran into |Your proposed edit has introduced|No replacement was performed|No file open"
    r"|The path \S+ does not exist|(?:File|Directory) \S+ not found|apply_patch verification failed)"
)
_SHOWN_FILE = regex.compile(r"^\[File: (.+) \(\d+ lines total\)\]", regex.MULTILINE)
_MEDIA = regex.compile(r"image|audio|video|document|file$")


class Origin(Struct, frozen=True):
    """Where a run is. `line` is its line in a file of many; `lines` are its records', where each has its own."""

    path: str
    line: int | None = None
    lines: list[int] | None = None


class Unreadable(Struct, frozen=True):
    """Stands for a record that could not be decoded."""

    cause: str


def flatten(content: Any) -> tuple[str, bool]:
    """The text of a string or a list of parts, and whether it holds an image or the like."""
    if isinstance(content, str):
        return content, False
    texts, has_media = [], False
    for part in content if isinstance(content, list) else [content]:
        if isinstance(part, dict) and isinstance(part.get("text"), str):
            texts.append(part["text"])
        elif isinstance(part, dict) and _MEDIA.search(str(part.get("type"))):
            has_media = True
        elif not isinstance(part, dict) or "text" not in part:
            texts.extend(strings_in(part))
    return "\n".join(texts), has_media


class Conversation:
    def __init__(self, origin: Origin, format: str) -> None:
        self.origin = origin
        self.builder = SessionBuilder(origin.path, format)
        self.session = self.builder.session
        self.waiting: dict[str, Call] = {}  # the latest message's calls that have no answer yet
        self._uses: dict[str, Use] = {}
        self._jobs: dict[str, Call] = {}
        self._namesakes: dict[str, deque[Call]] = {}  # some providers give all calls of a message one id
        self._said = ""

    def describe(self, *, version: Any = None, model: Any = None, project: Any = None) -> None:
        """Note those facts about the run that the log gives as text."""
        for name, value in (("client_version", version), ("model", model), ("project", project)):
            if value and isinstance(value, str):
                setattr(self.session, name, value)

    def walk(self, records: Iterable[Any], add: Callable[[Any], None]) -> None:
        """Pass each record to `add`. One of an unforeseen shape is a problem, and the rest are still read."""
        previous, answered = object(), False
        for index, record in enumerate(records):
            self.go_to(index)
            if isinstance(record, Unreadable):
                self.builder.damaged(record.cause)
            # A record that is written twice counts once. But parallel calls can get the same answer.
            elif record != previous or (answered and self.waiting):
                try:
                    add(record)
                except _SHAPE_ERRORS:
                    self.builder.damaged("the record has an unexpected shape")
                answered = bool(self.session.events) and isinstance(self.session.events[-1], Result)
            previous = record

    def go_to(self, index: int) -> None:
        lines = self.origin.lines
        self.builder.place = Place(lines[index]) if lines else Place(self.origin.line, index)

    def stamp(self, uid: Any, time: Any) -> None:
        """Add the record's own id and time to the current place."""
        moment = None
        with suppress(ValueError, OverflowError, OSError):
            if isinstance(time, str):
                moment = datetime.fromisoformat(time).isoformat()
            elif isinstance(time, int | float):
                moment = datetime.fromtimestamp(time, UTC).isoformat()
        self.builder.stamp(uid if isinstance(uid, str) else None, moment)

    def begin_message(self) -> None:
        self.builder.begin_message()
        self.waiting, self._namesakes = {}, {}
        self._said = ""

    def say(self, text: str) -> None:
        thinking, text = prose.split_thinking(text)
        self.builder.text(Voice.REASONING, thinking)
        self.builder.text(Voice.NARRATION, text.strip())
        self._said = text

    def hear(self, content: Any) -> None:
        """A user message that is no result: the human's, the harness's, or a summary."""
        text, has_media = flatten(content)
        text, reminders = split_reminders(text)
        for reminder in reminders:
            self.builder.text(Voice.HOST, reminder)
        opening = text.lstrip()
        if opening.startswith(_SUMMARY_OPENINGS):
            self.builder.text(Voice.SUMMARY, text)
        else:
            self.builder.text(Voice.HOST if opening.startswith(_HOST_OPENINGS) else Voice.HUMAN, text)
        if has_media:
            self.builder.media()

    def call(self, call_id: str | None, use: Use, *, by_human: bool = False) -> Call:
        if use.answer.strip() not in self._said:
            self.say(use.answer)
        given = call_id
        if not call_id or call_id in self.waiting:
            call_id = f"call-{len(self.session.events)}"
        call = self.builder.call(
            call_id,
            use.tool,
            use.kind,
            use.arguments,
            command=use.command,
            paths=use.paths,
            line_limit=use.line_limit,
            by_human=by_human,
        )
        self.waiting[call_id] = call
        self._uses[call_id] = use
        if given and given != call_id:
            self._namesakes.setdefault(given, deque()).append(call)
        return call

    def find(self, call_id: str | None) -> Call | None:
        """The call that a result answers: the one that it names, or without a name the first that waits."""
        if not call_id:
            return next(iter(self.waiting.values()), None)
        named = self.builder.calls.get(call_id)
        if named and named.results and (namesakes := self._namesakes.get(call_id)):
            return namesakes.popleft()
        return named

    def reply(self, call: Call | None, content: Any, is_error: bool | None = None) -> None:
        """Record a result in whatever wrapping its harness gave it."""
        text, has_media = flatten(content)
        answer = self._unwrap(call, wrappers.without_label(text), is_error)
        answer.has_media = has_media
        self.answer(call, answer, is_error)

    def answer(self, call: Call | None, answer: Answer, is_error: bool | None = None) -> Result | None:
        """Record a result, unless it repeats the call's last. `is_error` is the harness's own flag."""
        wrappers.tidy(answer)
        if call is None:
            self.builder.damaged("the result's call is not in the log")
        else:
            self._settle(call, answer, is_error)
            if call.results and (call.results[-1].text, call.results[-1].status) == (answer.text, answer.status):
                return None
        result = self.builder.answer(call.id if call else "", answer)
        if call:
            self.waiting.pop(call.id, None)
            self._follow_job(call, result, answer.job or "")
        return result

    def finish(self, name: Any = None) -> Session:
        """`name` is the task's, which every run of that task shares."""
        is_named = bool(self.session.id)
        session = self.builder.finish()
        if not is_named:
            # Runs of one task often open with the same words, and seldom with the same call ids or times.
            marks = [f"{call.id} {call.place.time}" for call in session.calls[:1] if call.step == 1]
            session.id = hashlib.sha256(" ".join([session.id, *marks]).encode()).hexdigest()[:16]
        if isinstance(name, str | int) and name != "":
            session.id = f"{name}/{session.id}"
        return session

    def _unwrap(self, call: Call | None, text: str, is_error: bool | None) -> Answer:
        if call is None:
            return wrappers.unwrap(text, "")
        runs_code = call.kind is ToolKind.SHELL or call.tool in INTERPRETERS or self._uses[call.id].polls
        answer = wrappers.unwrap(text, call.text) if runs_code or call.tool == "apply_patch" else wrappers.bare(text)
        if call.tool in claude_code_results.TOOL_KINDS and is_error is not None and (is_error or answer.text == text):
            own, reminders = claude_code_results.interpret(text, is_error, call.kind)
            if not is_error or own.exit_code or answer.status is Status.UNKNOWN:
                for reminder in reminders:
                    self.builder.text(Voice.HOST, reminder)
                return own
        return answer

    def _settle(self, call: Call, answer: Answer, is_error: bool | None) -> None:
        """Fill in what the text left open from the kind of call."""
        echo = self._uses[call.id].answer.strip()
        if echo and answer.text.strip() == echo:
            answer.text = ""
        if call.kind is ToolKind.EDIT and not call.paths and (shown := _SHOWN_FILE.search(answer.text)):
            call.paths = (shown[1],)
        if answer.status is not Status.UNKNOWN:
            return
        if is_error or (call.kind in (ToolKind.EDIT, ToolKind.READ) and _FILE_ERRORS.match(answer.text)):
            answer.status = Status.FAILED
        elif call.kind is ToolKind.AGENT:
            answer.status = Status.OK
        elif is_error is False and call.kind is not ToolKind.SHELL and call.tool not in INTERPRETERS:
            answer.status = Status.UNKNOWN if self._uses[call.id].polls else Status.OK

    def _follow_job(self, call: Call, result: Result, name: str) -> None:
        use = self._uses[call.id]
        if use.polls:
            name = argument(use.arguments, "session_id") or ""
            job = self._jobs.get(name)
            if job and job.results[-1].status is Status.RUNNING and result.status is not Status.NOT_RUN:
                status = Status.TIMED_OUT if use.arguments == "C-c" else result.status
                self.builder.progress(job, result, status, result.exit_code)
        elif result.status is Status.RUNNING:
            self._jobs[name] = call
