"""GitHub Copilot CLI's event log. Subagents' events are interleaved with the session's own."""

from collections.abc import Iterator
from typing import Any

import msgspec
import regex
from msgspec import Raw, Struct

from transcript_audit.readers.answers import Answer, argument, exit_status, marker, tool_kinds
from transcript_audit.readers.builder import SessionBuilder
from transcript_audit.readers.source import LogFile, decode
from transcript_audit.session import Call, Session, Status, ToolKind, Voice

FORMAT = "copilot-cli"


class _Record(Struct, gc=False):
    type: str = ""
    id: str | None = None
    timestamp: str | None = None
    agentId: str | None = None
    data: Raw = Raw(b"{}")


class _Output(Struct):
    content: str | None = None
    detailedContent: str | None = None
    binaryResultsForLlm: Any = None


class _Data(Struct):
    sessionId: str = ""
    copilotVersion: str | None = None
    context: Any = None
    model: str | None = None
    content: str | None = None
    transformedContent: str | None = None
    attachments: list[Any] | None = None
    source: str | None = None
    reasoningText: str | None = None
    summary: str | None = None
    summaryContent: str | None = None
    toolCallId: str = ""
    parentToolCallId: str | None = None
    toolName: str = ""
    arguments: Any = None
    success: bool | None = None
    result: _Output | None = None
    error: Any = None
    kind: Any = None
    totalToolCalls: int | None = None


_RECORD, _DATA = msgspec.json.Decoder(_Record), msgspec.json.Decoder(_Data)
_TOOL_KINDS = tool_kinds(
    shell="bash powershell",
    read="view",
    search="grep rg glob",
    edit="create edit apply_patch str_replace_editor",
    fetch="web_fetch web_search fetch_copilot_cli_documentation",
    agent="task write_agent",
    bookkeeping="read_bash read_powershell stop_bash stop_powershell list_bash list_powershell read_agent list_agents "
    "report_intent task_complete ask_user update_todo sql session_store_sql store_memory skill exit_plan_mode",
)
_READ = frozenset(
    {"session.start", "session.task_complete", "session.compaction_complete", "user.message", "assistant.message"}
    | {"assistant.reasoning", "system.message", "system.notification", "skill.invoked", "tool.user_requested"}
    | {"tool.execution_start", "tool.execution_complete", "subagent.started", "subagent.completed", "subagent.failed"}
)
_IGNORED = ("session.", "hook.", "permission.", "assistant.", "tool.execution_", "subagent.", "abort")
_EXIT = regex.compile(
    r"(?r)\n?<(?:shellId: \S+ completed|(?:command with id: \S+ )?exited) with exit code (-?\d{1,10})>\s*"
)
_RUNNING = regex.compile(
    r"(?r)<command (?:with (?:shellId|sessionId|id): (?<job>\S+) is still running"
    r"|started in (?:detached )?background with (?:shellId|sessionId|id): (?<job>[^\s>]+))[^\n]*\s*"
)
_AGENT_STARTED = regex.compile(r"Agent started in background with agent_id: (\S+)\.\s")
_CUT = regex.compile(r"\A(?:Output|File) too large to read at once(?: \([^)]*\))?|\[Output truncated\.")
_DENIED = ("denied", "rejected")


def read(log: LogFile) -> Iterator[Session]:
    events = _Events(str(log.path))
    main = events.main.builder
    main.feed(log.records(_RECORD), events.add)
    session = main.finish(has_header=bool(main.session.id))
    for name, thread in events.subagents.items():
        child = thread.builder.session
        child.id, child.project = f"{session.id}/{name}", session.project
        child.history_missing |= bool(session.problems)  # a damaged record may have been the subagent's
        session.subagents.append(thread.builder.finish())
    yield session


class _Events:
    def __init__(self, path: str) -> None:
        self.main = _Thread(path)
        self.subagents: dict[str, _Thread] = {}  # by the id of the call that started each
        self._path = path
        self._starter: dict[str, str] = {}  # that id, by the agent's
        self._tasks: dict[str, Call] = {}
        self._seen: set[tuple[str, str | None]] = set()

    def add(self, record: _Record) -> None:
        if record.type not in _READ:
            if not record.type.startswith(_IGNORED):
                self.main.builder.skip(record.type)
            return
        if record.id:
            if (record.id, record.timestamp) in self._seen:
                return
            self._seen.add((record.id, record.timestamp))
        data = decode(_DATA, record.data)
        if record.type.startswith("subagent."):
            self._starter[record.agentId or data.toolCallId] = data.toolCallId
            if task := self._tasks.get(data.toolCallId):
                task.delegate_calls = data.totalToolCalls
            return
        thread = self.main
        if name := data.parentToolCallId or self._starter.get(record.agentId or "", record.agentId):
            thread = self.subagents.get(name) or self.subagents.setdefault(name, _Thread(self._path))
            thread.builder.place = self.main.builder.place
            if task := self._tasks.get(name):
                task.delegate = thread.builder.session
        thread.builder.stamp(record.id, record.timestamp)
        thread.add(record.type, data)
        if data.toolName == "task":
            self._tasks[data.toolCallId] = thread.builder.calls[data.toolCallId]


class _Thread:
    def __init__(self, path: str) -> None:
        self.builder = SessionBuilder(path, FORMAT)
        self._jobs: dict[str, Call] = {}
        self._polled: dict[str, str] = {}  # a call's id to that of the job that it asks after

    def add(self, kind: str, data: _Data) -> None:
        builder, session = self.builder, self.builder.session
        if kind == "session.start":
            session.id, session.client_version = data.sessionId, data.copilotVersion
            session.project = argument(data.context, "cwd")
        elif kind == "user.message":
            self._user(data)
        elif kind == "assistant.message":
            session.model = data.model or session.model
            builder.begin_message()
            builder.text(Voice.REASONING, data.reasoningText or "")
            builder.text(Voice.NARRATION, data.content or "")
        elif kind == "assistant.reasoning":
            builder.text(Voice.REASONING, data.content or "")
        elif kind == "session.task_complete":
            builder.text(Voice.NARRATION, data.summary or "")
        elif kind == "session.compaction_complete":
            builder.text(Voice.SUMMARY, data.summaryContent or "")
        elif kind in ("tool.execution_start", "tool.user_requested"):
            self._call(data, by_human=kind == "tool.user_requested")
        elif kind == "tool.execution_complete":
            self._result(data)
        elif kind == "system.notification":
            self._notification(data)
        else:
            builder.text(Voice.HOST, data.content or "")

    def _user(self, data: _Data) -> None:
        prompt = data.content or ""
        is_host = (data.source or "").startswith(("system", "skill"))
        self.builder.text(Voice.HOST if is_host else Voice.HUMAN, prompt)
        self.builder.text(Voice.HOST, (data.transformedContent or "").replace(prompt, "", 1))
        if data.attachments:
            self.builder.media(label="[attachment]")

    def _call(self, data: _Data, by_human: bool) -> None:
        requested = self.builder.calls.get(data.toolCallId)
        if requested and requested.by_human and not requested.results:
            return
        kind = ToolKind.SHELL if data.toolName == "local_shell" else _TOOL_KINDS.get(data.toolName, ToolKind.OTHER)
        if kind is ToolKind.EDIT and argument(data.arguments, "command") == "view":
            kind = ToolKind.READ
        call = self.builder.tool_call(data.toolCallId, data.toolName, kind, data.arguments, by_human=by_human)
        match data.arguments:
            case {"view_range": [int(first), int(last)]} if last >= first:
                call.line_limit = last - first + 1
        if kind is not ToolKind.SHELL and (job := argument(data.arguments, "shellId", "sessionId", "agent_id")):
            self._polled[call.id] = job

    def _result(self, data: _Data) -> None:
        builder = self.builder
        call = builder.calls.get(data.toolCallId)
        polled = self._jobs.get(self._polled.pop(data.toolCallId, ""))
        runs_command = not call or call.kind is ToolKind.SHELL or call.tool.endswith(("_bash", "_powershell"))
        answer = _answer(data, runs_command)
        result = builder.answer(data.toolCallId, answer)
        if call is None:
            return
        if call.tool in ("task_complete", "read_agent") and answer.status is Status.OK:
            result.voice = Voice.REPORT  # a model's words
        if polled and data.success and call.kind is not ToolKind.AGENT:
            status = Status.TIMED_OUT if call.tool.startswith("stop_") else answer.status
            is_waiting = call.tool == "read_agent" and "status: running" in answer.text[:300]
            builder.progress(polled, result, Status.RUNNING if is_waiting else status, answer.exit_code)
        elif answer.job:
            self._jobs[answer.job] = call

    def _notification(self, data: _Data) -> None:
        match data.kind:
            case {"type": "shell_completed", "shellId": str(job), "exitCode": int(code)} if job in self._jobs:
                self.builder.result(self._jobs[job].id, data.content or "", exit_status(code), exit_code=code)
            case _:
                self.builder.text(Voice.HOST, data.content or "")


def _answer(data: _Data, runs_command: bool) -> Answer:
    """`success` is true whatever a command's exit code, which is on the result's last line."""
    output = data.result or _Output()
    text = output.content or ""
    if not data.success:
        status = Status.NOT_RUN if argument(data.error, "code") in _DENIED else Status.FAILED
        return Answer(argument(data.error, "message") or text, status)
    answer = Answer(text, Status.OK, cut=marker(_CUT, text), has_media=bool(output.binaryResultsForLlm))
    if answer.cut and len(output.detailedContent or "") > len(text):
        answer.full_text = output.detailedContent
    if started := _AGENT_STARTED.match(text):
        answer.status, answer.job = Status.RUNNING, started[1]
    elif runs_command and (trailer := _EXIT.match(text)):
        answer.text, answer.exit_code = text[: trailer.start()], int(trailer[1])
        answer.status = exit_status(answer.exit_code)
    elif runs_command:
        running = _RUNNING.match(text)
        answer.status, answer.job = (Status.RUNNING, running["job"]) if running else (Status.UNKNOWN, None)
    return answer
