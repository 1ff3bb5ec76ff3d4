"""OpenCode's messages and their parts, in both of its schemas."""

from collections import defaultdict
from datetime import UTC, datetime
from typing import Annotated, Any

import regex
from msgspec import Meta, Struct, convert, json

from transcript_audit.readers.answers import (
    Answer,
    argument,
    content_of,
    exit_status,
    marker,
    split_reminders,
    tool_kinds,
)
from transcript_audit.readers.builder import SessionBuilder
from transcript_audit.readers.source import decode
from transcript_audit.session import Call, Status, ToolKind, Voice

_TOOL_KINDS = tool_kinds(
    shell="bash shell",
    read="read",
    search="grep glob list lsp",
    edit="edit multiedit write patch apply_patch",
    fetch="webfetch websearch codesearch",
    agent="task subagent",
    bookkeeping="todowrite todoread question skill plan_enter plan_exit invalid",
)
_CUT = regex.compile(
    r"""^\.\.\.(?:output|\d+\ (?:bytes|lines))\ truncated\.\.\. | ^\(Output\ capped\ at[^)\n]*\)
    | ^\(Results\ (?:are\ )?truncated
    | ^\(Showing\ lines\ \d+-\d+\ of\ \d+ | ^\(File\ has\ more\ lines | ^bash\ tool\ truncated\ output""",
    regex.VERBOSE | regex.MULTILINE,
)
_NOT_RUN = regex.compile(
    r"(?:Error: )?The (?:user (?:has specified a rule|rejected|dismissed)|\w+ tool was called with)"
)
_SHELL_NOTE = regex.compile(r"(?rs)\s*<(?:shell|bash)_metadata>.{0,1000}</(?:shell|bash)_metadata>\s*")
_STOPPED = ("terminated command after exceeding timeout", "User aborted the command")


class _Time(Struct):
    created: Annotated[float, Meta(ge=0, le=1e13)] = 0  # milliseconds


class _State(Struct):
    status: str = ""
    input: Any = None
    output: str = ""
    content: Any = None
    error: Any = None
    metadata: dict[str, Any] | None = None
    attachments: list[Any] | None = None


class Part(Struct):
    type: str
    id: str = ""
    text: str = ""
    synthetic: bool = False
    mime: str = ""
    prompt: str = ""
    tool: str = ""
    name: str = ""
    callID: str = ""
    state: Any = None


class Info(Struct):
    role: str
    id: str = ""
    time: _Time | None = None
    modelID: str | None = None
    summary: Any = None


class Message(Struct):
    info: Info
    parts: list[Part]


class _Entry(Struct):
    """A row of the newer schema."""

    time: _Time | None = None
    text: str = ""
    summary: str = ""
    model: Any = None
    content: list[Part] = []
    files: list[Any] | None = None
    command: str = ""
    exit: int | None = None
    output: Any = None


_ENTRY = json.Decoder(_Entry)


class Conversation:
    def __init__(self, path: str, id: str | None = None, project: str | None = None, version: str | None = None):
        self.builder = SessionBuilder(path, "opencode")
        session = self.builder.session
        session.id, session.project, session.client_version = id or "", project, version
        self.agents: dict[str, list[Call]] = defaultdict(list)  # by the child session's id
        self._seen: set[tuple[str, float]] = set()
        self._by_human = False

    def message(self, message: Message) -> None:
        builder, info = self.builder, message.info
        if info.id:
            key = info.id, info.time.created if info.time else 0
            if key in self._seen:
                return
            self._seen.add(key)
        self._stamp(info.id, info.time)
        if info.role == "user":
            self._user(message.parts)
        elif info.summary is True:
            builder.text(Voice.SUMMARY, "\n".join(part.text for part in message.parts if part.type == "text"))
        else:
            builder.session.model = info.modelID or builder.session.model
            builder.begin_message()
            marks_steps = any(part.type == "step-start" for part in message.parts)
            after_tool = False
            for part in message.parts:
                if after_tool and part.type == "text" and not marks_steps:
                    builder.begin_message()
                after_tool |= part.type == "tool"
                self.part(part)
            self._by_human = False

    def entry(self, entry_id: str, kind: str, data: str) -> None:
        builder, entry = self.builder, decode(_ENTRY, data)
        self._stamp(entry_id, entry.time)
        if kind == "assistant":
            info = Info(kind, entry_id, entry.time, argument(entry.model, "id", "modelID"))
            self.message(Message(info, entry.content))
        elif kind == "shell":
            output = entry.output if isinstance(entry.output, str) else argument(entry.output, "output") or ""
            call = builder.human_command(entry.command)
            builder.result(call.id, output, exit_status(entry.exit), exit_code=entry.exit)
        elif kind == "compaction":
            builder.text(Voice.SUMMARY, entry.summary)
        elif kind in ("user", "synthetic", "system", "skill"):
            builder.text(Voice.HUMAN if kind == "user" else Voice.HOST, entry.text)
            if entry.files:
                builder.media()
        elif not kind.endswith("-switched"):
            builder.skip(kind)

    def part(self, part: Part) -> None:
        """One part of the model's message."""
        builder = self.builder
        if part.type == "text":
            builder.text(Voice.HOST if part.synthetic else Voice.NARRATION, part.text)
        elif part.type == "reasoning":
            builder.text(Voice.REASONING, part.text)
        elif part.type == "tool":
            self._tool(part)
        elif part.type == "step-start":  # older versions keep a whole turn in one message
            builder.begin_message()
        elif part.type not in ("step-finish", "patch", "snapshot", "retry", "file", "agent"):
            builder.skip(part.type)

    def _stamp(self, uid: str, time: _Time | None) -> None:
        moment = datetime.fromtimestamp(time.created / 1000, UTC) if time and time.created else None
        self.builder.stamp(uid or None, moment.isoformat(timespec="milliseconds") if moment else None)

    def _user(self, parts: list[Part]) -> None:
        self.builder.text(
            Voice.HUMAN, "\n".join(part.text or part.prompt for part in parts if not part.synthetic).strip()
        )
        for part in parts:
            if part.synthetic:
                self.builder.text(Voice.HOST, part.text)
            elif part.type == "file" and not part.mime.startswith(("text/", "application/x-directory")):
                self.builder.media()
        self._by_human = any(part.synthetic and part.text.endswith("was executed by the user") for part in parts)

    def _tool(self, part: Part) -> None:
        builder, state = self.builder, convert(part.state, _State)
        tool = part.tool or part.name
        kind = _TOOL_KINDS.get(tool, ToolKind.OTHER)
        call = builder.tool_call(part.callID or part.id, tool, kind, state.input, by_human=self._by_human)
        if kind is ToolKind.AGENT and (child := argument(state.metadata, "sessionId", "sessionID")):
            self.agents[child].append(call)
        if state.status in ("completed", "error"):
            answer = _answer(state, kind)
            answer.text, reminders = split_reminders(answer.text)
            builder.answer(call.id, answer)
            for reminder in reminders:
                builder.text(Voice.MEMORY if "Instructions from: " in reminder else Voice.HOST, reminder)
        elif state.status not in ("pending", "streaming", "running"):
            builder.damaged("a tool call is in an unknown state")


def _answer(state: _State, kind: ToolKind) -> Answer:
    """A command's exit code is only in the metadata: its status is "completed" whatever the code."""
    text, has_media = content_of(state.output or state.content)
    metadata = state.metadata or {}
    if state.status == "error":
        text = state.error if isinstance(state.error, str) else argument(state.error, "message") or text
        if _NOT_RUN.match(text):
            return Answer(text, Status.NOT_RUN)
        return Answer(text, Status.TIMED_OUT if text.startswith("Tool execution aborted") else Status.FAILED)
    is_cut = metadata.get("truncated")
    cut = None if is_cut is False else marker(_CUT, text) or ("truncated" if is_cut else None)
    if kind is not ToolKind.SHELL:
        return Answer(text, Status.OK, cut=cut, has_media=has_media or bool(state.attachments))
    exit_code = convert(metadata.get("exit"), int | None, strict=False)
    status = exit_status(exit_code)
    if (note := _SHELL_NOTE.match(text)) and any(words in note[0] for words in _STOPPED):
        status = Status.TIMED_OUT
    return Answer("" if text == "(no output)" else text, status, exit_code, cut)
