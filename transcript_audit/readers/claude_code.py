"""Claude Code: session files, subagent files and stream-json."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import msgspec
import regex
from msgspec import Raw, Struct

from transcript_audit.readers.answers import content_of, exit_status, split_reminders, tagged
from transcript_audit.readers.builder import SessionBuilder, strings_in
from transcript_audit.readers.claude_code_results import TOOL_KINDS, interpret, shell_output
from transcript_audit.readers.locations import claude_code_subagents
from transcript_audit.readers.source import LogFile, decode, side_records
from transcript_audit.session import Call, Place, Result, Session, Status, ToolKind, Voice

FORMAT = "claude-code"


class _Block(Struct, gc=False):
    type: str
    text: str = ""
    thinking: str = ""
    id: str = ""
    name: str = ""
    input: Any = None
    tool_use_id: str = ""
    content: Any = ""
    is_error: bool | None = None


class _Message(Struct, gc=False):
    id: str | None = None
    model: str | None = None
    content: str | list[_Block] | None = None


class _Record(Struct, gc=False):
    type: str = ""
    subtype: str | None = None
    uuid: str | None = None
    parentUuid: str | None = None
    timestamp: str | None = None
    sessionId: str | None = None
    session_id: str | None = None
    requestId: str | None = None
    agentId: str | None = None
    parent_tool_use_id: str | None = None
    cwd: str | None = None
    version: Any = None
    isSidechain: bool | None = None
    isMeta: bool | None = None
    isCompactSummary: bool | None = None
    toolDenialKind: str | None = None
    message: _Message | str | None = None
    attachment: dict[str, Any] | None = None
    content: Any = None
    prUrl: str | None = None
    toolUseResult: Raw = Raw()  # a third of a log's bytes, and seldom needed
    tool_use_result: Raw = Raw()


class _FileCopy(Struct):
    truncatedByTokenCap: bool = False
    numLines: int = 0
    totalLines: int = 0


class _HostCopy(Struct):
    stdout: str | None = None
    file: _FileCopy | None = None
    agentId: str | None = None
    totalToolUseCount: int | None = None


_AGENT, _BOOKKEEPING = ToolKind.AGENT, ToolKind.BOOKKEEPING  # quicker to look up for each result
_RECORD = msgspec.json.Decoder(_Record)
_HOST_COPY = msgspec.json.Decoder(_HostCopy)
_UNSEEN_BY_THE_MODEL = frozenset(
    {"progress", "last-prompt", "file-history-snapshot", "file-history-delta", "mode", "permission-mode", "ai-title"}
    | {"custom-title", "summary", "queue-operation", "bridge-session", "atis-latch", "agent-name", "frame-link"}
    | {"result", "stream_event", "api-request", "api-request-blob", "api-request-route", "api-request-shape"}
    | {"call-started", "cost-state", "tools-used"}
)
_ATTACHMENT_VOICES = {
    "nested_memory": Voice.MEMORY,
    "instructions": Voice.MEMORY,
    "hook_blocking_error": Voice.FEEDBACK,
    "hook_system_message": Voice.FEEDBACK,
}
_HOST_OPENINGS = ("<local-command-", "<ide_", "<system_instruction>", "<ci-monitor-event>", "[Request interrupted")
_MEMORY_FILE = regex.compile(r"Contents of \S*(?:CLAUDE|MEMORY|AGENTS|/memory/)\S*\.md")
_JOB_FILE = regex.compile(r"[/\\](\w+)\.output\b")
_JOB_EXIT = regex.compile(r"(?:<exit_code>|\[exited with code |exit code )(\d{1,10})")
_CALLS_MADE = regex.compile(
    r"tool_uses(?:: (?<=\btool_uses: )|>(?<=<tool_uses>))(\d{1,10})"
)  # a literal start is quick


def read(log: LogFile) -> Iterator[Session]:
    main = _read_file(str(log.path), log.records(_RECORD))
    session = main.builder.finish()
    for path in claude_code_subagents(log.path):
        subagent = _read_file(str(path), side_records(path, _RECORD))
        session.subagents.append(subagent.builder.finish())
        if call := main.jobs.get(subagent.agent_id or ""):
            call.delegate = subagent.builder.session
    yield session


def _read_file(path: str, records: Iterable[tuple[int, _Record | str]]) -> _Thread:
    main = _Thread(path)
    inline: dict[str, _Thread] = {}
    seen: set[str] = set()
    is_subagent_file = None
    for line, record in records:
        if isinstance(record, str):
            for thread in (main, *inline.values()):
                thread.builder.place = Place(line)
                thread.builder.damaged(record)
            continue
        if uuid := record.uuid:
            if uuid in seen:
                continue
            if not seen and record.parentUuid:
                main.builder.session.history_missing = True
            seen.add(uuid)
        if record.type in _UNSEEN_BY_THE_MODEL:
            continue
        if is_subagent_file is None and record.message:
            is_subagent_file = bool(record.isSidechain)
        thread = main
        if record.parent_tool_use_id or (record.isSidechain and is_subagent_file is False):
            key = record.parent_tool_use_id or record.agentId or ""
            thread = inline.get(key) or inline.setdefault(key, _Thread(path))
        thread.add(line, record)
    for key, thread in inline.items():
        # An inline thread can lack records or mix several subagents.
        thread.builder.session.history_missing = True
        main.builder.session.subagents.append(thread.builder.finish())
        if call := main.builder.calls.get(key) or main.jobs.get(key):
            call.delegate = thread.builder.session
    return main


def _host_copy(record: _Record) -> _HostCopy:
    with suppress(ValueError):  # its shape is each tool's own
        return decode(_HOST_COPY, record.toolUseResult or record.tool_use_result or b"{}")
    return _HostCopy()


class _Thread:
    """One conversation: the session itself, or a subagent's."""

    def __init__(self, path: str) -> None:
        self.builder = SessionBuilder(path, FORMAT)
        self.jobs: dict[str, Call] = {}
        self.agent_id: str | None = None
        self._human_command = ""

    def add(self, line: int, record: _Record) -> None:
        builder = self.builder
        builder.place = Place(line, None, record.uuid, record.timestamp)
        kind, message = record.type, record.message
        if kind == "assistant" and type(message) is _Message:
            self._assistant(record, message)
        elif kind == "user" and type(message) is _Message:
            self._user(record, message)
        elif kind == "attachment" and record.attachment:
            self._attachment(record.attachment)
        elif kind in ("system", "pr-link"):
            if isinstance(text := record.content or record.prUrl, str) and record.subtype != "away_summary":
                builder.text(Voice.HOST, text)
        elif kind in ("user", "assistant"):
            builder.damaged("the record has no message")
        else:
            builder.skip(kind)
        session = builder.session
        if not session.project:
            self.agent_id = self.agent_id or record.agentId
            session_id = record.sessionId or record.session_id or ""
            session.id = f"{session_id}/{self.agent_id}" if self.agent_id else session_id or session.id
            session.project = record.cwd
            session.client_version = str(record.version) if record.version else None

    def _assistant(self, record: _Record, message: _Message) -> None:
        builder = self.builder
        blocks = [_Block("text", message.content)] if isinstance(message.content, str) else message.content or []
        if message.model == "<synthetic>":
            builder.text(Voice.HOST, "\n".join(block.text for block in blocks))
            return
        builder.session.model = message.model or builder.session.model
        builder.begin_message(message.id and (message.id, record.requestId))
        for block in blocks:
            if (kind := block.type) == "tool_use":
                builder.tool_call(block.id, block.name, TOOL_KINDS.get(block.name) or ToolKind.OTHER, block.input)
            elif kind == "text":
                builder.text(Voice.NARRATION, block.text)
            elif kind == "thinking":
                builder.text(Voice.REASONING, block.thinking)
            elif block.content:  # a tool that ran on the server, inside this message
                builder.text(Voice.HOST, "\n".join(strings_in(block.content)))

    def _user(self, record: _Record, message: _Message) -> None:
        blocks = [_Block("text", message.content)] if isinstance(message.content, str) else message.content or []
        for block in blocks:
            if block.type == "tool_result":
                self._result(record, block)
            elif record.isCompactSummary:
                self.builder.text(Voice.SUMMARY, block.text)
            elif block.type == "text":
                self._user_text(block.text, bool(record.isMeta))
            else:
                self.builder.media()

    def _user_text(self, text: str, is_meta: bool) -> None:
        builder = self.builder
        if "<task-notification>" in text[:1000] and self._notification(text):
            return
        if text.startswith("<bash-input>"):
            self._human_command = builder.human_command(tagged(text, "bash-input")).id
            if not (text := text.partition("</bash-input>")[2].lstrip()):
                return
        if text.startswith("<bash-stdout>"):
            output = f"{tagged(text, 'bash-stdout')}\n{tagged(text, 'bash-stderr')}".strip()
            output = output.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
            trailers: list[str] = []
            builder.result(self._human_command, shell_output(output, trailers), Status.UNKNOWN)
            self._host("\n".join(trailers))
        elif text.startswith(("Stop hook feedback", "SubagentStop hook feedback")):
            builder.text(Voice.FEEDBACK, text)
        elif text.startswith("<teammate-message"):
            builder.text(Voice.REPORT, text)
        elif is_meta or text.startswith((*_HOST_OPENINGS, "<task-notification>")):
            self._host(text)
        else:
            text, reminders = split_reminders(text)
            for reminder in reminders:
                self._host(reminder)
            builder.session.history_missing |= text.startswith("Implement the following plan")
            builder.text(Voice.HUMAN, text)

    def _host(self, text: str) -> None:
        self.builder.text(Voice.MEMORY if "Contents of " in text and _MEMORY_FILE.search(text) else Voice.HOST, text)

    def _attachment(self, attachment: dict[str, Any]) -> None:
        kind = str(attachment.pop("type", ""))
        if kind == "queued_command":
            self._user_text("\n".join(strings_in(attachment.get("prompt"))), is_meta=False)
        else:
            self.builder.text(_ATTACHMENT_VOICES.get(kind, Voice.HOST), "\n".join(strings_in(attachment)))

    def _notification(self, text: str) -> bool:
        call = self.builder.calls.get(tagged(text, "tool-use-id")) or self.jobs.get(tagged(text, "task-id"))
        if call is None:
            return False
        states = {"completed": Status.OK, "failed": Status.FAILED, "": Status.RUNNING}
        status = states.get(tagged(text, "status"), Status.TIMED_OUT)
        code = _JOB_EXIT.search(tagged(text, "summary"))
        self.builder.result(call.id, text, status, exit_code=int(code[1]) if code else None)
        if made := _CALLS_MADE.search(text):
            call.delegate_calls = int(made[1])
        return True

    def _result(self, record: _Record, block: _Block) -> None:
        builder = self.builder
        text, has_media = content_of(block.content)
        call = builder.calls.get(block.tool_use_id)
        kind = call.kind if call else None
        answer, reminders = interpret(text, bool(block.is_error), kind)
        result = builder.answer(block.tool_use_id, answer)
        result.has_media = has_media
        if record.toolDenialKind:
            result.status = Status.NOT_RUN
        for reminder in reminders:
            self._host(reminder)
        if call is None:
            return
        if answer.job:
            self.jobs[answer.job] = call
        elif self.jobs and kind is not _AGENT and (kind is _BOOKKEEPING or ".output" in call.text):
            self._credit_job(call, result)
        if kind is _AGENT:
            copy, made = _host_copy(record), _CALLS_MADE.search(text)
            call.delegate_calls = int(made[1]) if made else copy.totalToolUseCount
            self.jobs[copy.agentId or call.id] = call
        elif answer.cut and kind is ToolKind.SHELL:
            result.full_text = _host_copy(record).stdout
        elif len(text) > 20_000 and kind is ToolKind.READ and (file := _host_copy(record).file):
            is_cut = file.truncatedByTokenCap or file.numLines == 2000 < file.totalLines
            result.cut = f"{file.numLines} of {file.totalLines} lines shown" if is_cut else result.cut

    def _credit_job(self, poll: Call, result: Result) -> None:
        """A job's output reaches the model through a later call that reads it."""
        names = poll.text.split("\n") if poll.kind is _BOOKKEEPING else _JOB_FILE.findall(poll.text)
        for job in (self.jobs[name] for name in names if name in self.jobs):
            status, exit_code = job.results[-1].status, job.results[-1].exit_code
            if found := _JOB_EXIT.search(result.text[:400]) or _JOB_EXIT.search(result.text[-60:]):
                exit_code = int(found[1])
                status = exit_status(exit_code)
            elif "<status>completed</status>" in result.text[:400]:
                status = Status.OK
            self.builder.progress(job, result, status, exit_code)
