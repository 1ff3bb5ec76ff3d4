"""pi, and OpenClaw, which is built on it: session files, `pi --mode json` and OpenClaw's SQLite store."""

from collections.abc import Iterator
from typing import Any

import msgspec
import regex
from msgspec import Struct

from transcript_audit.readers.answers import Answer, argument, content_of, exit_status, marker, tool_kinds
from transcript_audit.readers.builder import SessionBuilder, strings_in
from transcript_audit.readers.source import LogFile, decode
from transcript_audit.session import Call, Session, Status, ToolKind, Voice
lazy from transcript_audit.readers.sqlite_store import connect, damage


class _Block(Struct):
    type: str
    text: str = ""
    thinking: str = ""
    id: str = ""
    name: str = ""
    arguments: Any = None


class _Message(Struct):
    role: str
    content: Any = None
    sections: Any = None
    provider: str | None = None
    model: str | None = None
    toolCallId: str = ""
    isError: bool | None = None
    details: Any = None
    command: str = ""
    output: str = ""
    exitCode: int | None = None
    cancelled: bool | None = None
    truncated: bool | None = None
    summary: str = ""


class _Entry(Struct):
    type: str = ""
    id: str | None = None
    timestamp: str | float | None = None
    cwd: str | None = None
    message: _Message | None = None
    summary: str = ""
    content: Any = None


_ENTRY = msgspec.json.Decoder(_Entry)
_TOOL_KINDS = tool_kinds(
    shell="bash exec powershell",
    read="read",
    search="grep find ls memory_search memory_get",
    edit="edit write apply_patch",
    fetch="web_fetch web_search",
    agent="subagent sessions_spawn sessions_send",
    bookkeeping="process session_status sessions_list",
)
_IGNORED = ("custom", "label", "session_info", "model_change", "thinking_level_change", "reset")
_PROGRESS = ("agent_", "turn_", "message_", "tool_execution_", "auto_", "compaction_", "queue_")
_LAST_LINE = regex.compile(
    r"""(?r)(?:\A|\n+)\(?(?:Command|Process)\ (?:exited\ with\ code\ (?<code>-?\d{1,10})
    | (?<stopped>aborted|timed\ out|exited\ with\ signal)[^\n]* | (?<running>still\ running))\.?\)?""",
    regex.VERBOSE,
)
_CUT = regex.compile(
    r"^\[(?:Showing (?:lines \d+-\d+ of \d+|last \S+ of line \d+)"
    r"|\d+ more lines in file|\d+ \w+ limit reached)[^\]\n]*\]",
    regex.MULTILINE,
)
_EMPTY = ("(no output)", "(no new output)")
_NOT_RUN = ("Validation failed for tool", "Tool execution was blocked", "Skipped due to queued", "exec denied")
_KEYSTROKES = ("write", "send-keys", "submit", "paste")


def read(log: LogFile) -> Iterator[Session]:
    if not log.is_sqlite:
        thread = _Thread(str(log.path))
        thread.builder.feed(log.records(_ENTRY), thread.add)
        yield thread.finish()
        return

    with connect(log) as database:
        cause = damage(database)
        sessions = "SELECT session_id, max(seq) - min(seq) >= count(*) FROM transcript_events GROUP BY session_id"
        for session_id, has_gap in database.execute(sessions).fetchall():
            query = "SELECT event_json FROM transcript_events WHERE session_id = ? ORDER BY seq"
            thread = _Thread(str(log.path))
            if cause or has_gap:
                thread.builder.damaged(cause or "an event is missing from the sequence")
            thread.builder.feed(enumerate(database.execute(query, (session_id,))), thread.add_row, lines=False)
            yield thread.finish()


class _Thread:
    """Entries form a tree. Abandoned branches are left in: what was said and run there still happened."""

    def __init__(self, path: str) -> None:
        self.builder = SessionBuilder(path, "pi")
        self._seen: set[object] = set()
        self._jobs: dict[str, Call] = {}
        self._polled: dict[str, str] = {}  # a call's id to that of the job that it asks after

    def finish(self) -> Session:
        return self.builder.finish(has_header=bool(self.builder.session.id))

    def add_row(self, row: tuple[str | None]) -> None:
        self.add(decode(_ENTRY, row[0] or ""))

    def add(self, entry: _Entry) -> None:
        builder, session = self.builder, self.builder.session
        if entry.id:
            if (entry.id, entry.timestamp) in self._seen:
                return
            self._seen.add((entry.id, entry.timestamp))
        builder.stamp(entry.id, entry.timestamp if isinstance(entry.timestamp, str) else None)
        if entry.type == "session":
            session.id, session.project = session.id or entry.id or "", entry.cwd
        elif entry.type in ("message", "message_end"):
            if entry.message:
                self._message(entry.message)
            else:
                builder.damaged("the record has no message")
        elif entry.type in ("compaction", "branch_summary"):
            builder.text(Voice.SUMMARY, entry.summary)
        elif entry.type == "custom_message":
            builder.text(Voice.HOST, content_of(entry.content)[0])
        elif entry.type not in _IGNORED and not entry.type.startswith(_PROGRESS):
            builder.skip(entry.type)

    def _message(self, message: _Message) -> None:
        builder = self.builder
        if message.role == "assistant":
            self._assistant(message)
        elif message.role == "toolResult":
            self._result(message)
        elif message.role == "user":
            text, has_media = content_of(message.content)
            builder.text(Voice.HUMAN, text)
            if has_media:
                builder.media()
        elif message.role == "bashExecution":
            status = Status.TIMED_OUT if message.cancelled else exit_status(message.exitCode)
            answer = Answer(message.output, status, message.exitCode, "truncated" if message.truncated else None)
            builder.answer(builder.human_command(message.command).id, answer)
        elif message.summary:
            builder.text(Voice.SUMMARY, message.summary)
        else:
            builder.text(Voice.HOST, "\n".join([content_of(message.content)[0], *strings_in(message.sections)]))

    def _assistant(self, message: _Message) -> None:
        builder = self.builder
        if message.provider == "openclaw":  # the gateway's copy of a reply that it delivered
            return
        content = message.content or []
        blocks = [_Block("text", content)] if isinstance(content, str) else msgspec.convert(content, list[_Block])
        builder.session.model = message.model or builder.session.model
        builder.begin_message()
        for block in blocks:
            if block.type == "toolCall":
                kind = _TOOL_KINDS.get(block.name, ToolKind.OTHER)
                if block.name == "process":
                    self._polled[block.id] = argument(block.arguments, "sessionId") or ""
                    kind = ToolKind.OTHER if argument(block.arguments, "action") in _KEYSTROKES else kind
                builder.tool_call(block.id, block.name, kind, block.arguments)
            else:
                builder.text(Voice.REASONING if block.thinking else Voice.NARRATION, block.thinking or block.text)

    def _result(self, message: _Message) -> None:
        builder = self.builder
        text, has_media = content_of(message.content)
        call = builder.calls.get(message.toolCallId)
        status = Status.FAILED if message.isError else Status.OK
        answer = Answer(text, status, cut=marker(_CUT, text), has_media=has_media)
        if message.isError and text.startswith(_NOT_RUN):
            answer.status = Status.NOT_RUN
        elif call and (call.kind is ToolKind.SHELL or call.tool == "process"):
            _read_exit(answer, call, message)
        elif argument(message.details, "status") == "error":
            answer.status = Status.FAILED
        result = builder.answer(message.toolCallId, answer)
        if job := self._jobs.get(self._polled.pop(message.toolCallId, "")):
            if answer.exit_code is not None or answer.status is not Status.FAILED:
                builder.progress(job, result, answer.status, answer.exit_code)
        elif call and answer.status is Status.RUNNING:
            self._jobs[argument(message.details, "sessionId") or call.id] = call


def _read_exit(answer: Answer, call: Call, message: _Message) -> None:
    """pi marks a failed command as an error. OpenClaw does not, and keeps the code in `details`."""
    details = message.details if isinstance(message.details, dict) else {}
    is_pi = call.tool in ("bash", "powershell") and "status" not in details
    last_line = None if is_pi and not message.isError else _LAST_LINE.match(answer.text)
    if last_line and not last_line["stopped"]:
        answer.text = answer.text[: last_line.start()]
    if answer.text in _EMPTY:
        answer.text = ""
    if type(details.get("exitCode")) is int:
        answer.exit_code = details["exitCode"]
    elif last_line and last_line["code"]:
        answer.exit_code = int(last_line["code"])
    elif is_pi and not message.isError:
        answer.exit_code = 0
    if details.get("status") in ("running", "approval-pending") or (last_line and last_line["running"]):
        answer.status = Status.RUNNING
    elif last_line and last_line["stopped"] and answer.exit_code != 0:
        answer.status = Status.TIMED_OUT
    elif answer.exit_code is None and (message.isError or details.get("status") in ("failed", "error")):
        answer.status = Status.FAILED
    else:
        answer.status = exit_status(answer.exit_code)
