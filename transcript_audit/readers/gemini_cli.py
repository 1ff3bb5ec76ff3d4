"""Gemini CLI: one JSON document, or a JSONL log that writes a message again each time that it grows."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
import regex
from msgspec import Struct, field

from transcript_audit.readers.answers import argument, content_of
from transcript_audit.readers.builder import SessionBuilder, strings_in
from transcript_audit.readers.gemini_cli_results import TOOL_KINDS, interpret
from transcript_audit.readers.locations import gemini_subagents
from transcript_audit.readers.source import LogFile, converted, side_records
from transcript_audit.session import Call, Session, Status, ToolKind, Voice

FORMAT = "gemini-cli"


class _Function(Struct):
    id: str = ""
    name: str = ""
    args: Any = None
    response: Any = None


class _Part(Struct):
    text: str = ""
    thought: Any = None
    functionCall: _Function | None = None
    functionResponse: _Function | None = None
    inlineData: Any = None
    fileData: Any = None


_Content = str | _Part | list[_Part | str] | None


class _ToolCall(_Function):
    status: str = ""
    result: _Content = None
    resultDisplay: Any = None
    agentId: str | None = None


class _Record(Struct):
    id: str = ""
    type: str = ""
    timestamp: str | None = None
    model: str | None = None
    content: _Content = None
    displayContent: Any = None
    thoughts: Any = None
    toolCalls: list[_ToolCall] | None = None
    sessionId: str | None = None
    directories: list[str] | None = None
    messages: list[_Record] | None = None
    update: _Record | None = field(default=None, name="$set")


_RECORD = msgspec.json.Decoder(_Record)
_WORKSPACE = regex.compile(r"Workspace Directories:\*\*\s+- ([^\r\n]+)|working in the directory: ([^\r\n]+)")
_HUMAN_COMMAND = regex.compile(
    r"(?s)I ran the following shell command:\n```sh\n(.*?)\n```\s+This produced the following result:\n```\n(.*)\n```"
)
_AFTER_COMPACTION = "Got it. Thanks for the additional context!"


def read(log: LogFile) -> Iterator[Session]:
    chat = _Chat(str(log.path))
    if (document := log.document) and "messages" in document:
        chat.builder.session.id = argument(document, "sessionId") or ""
        chat.builder.feed(converted(document["messages"], _Record), chat.add, lines=False)
        session = chat.builder.finish()
    else:
        session = chat.read(log.records(_RECORD))
    for path in gemini_subagents(log.path):
        child = _Chat(str(path)).read(side_records(path, _RECORD))
        session.subagents.append(child)
        if call := chat.agents.get(child.id):
            call.delegate = child
    yield session


def _parts(content: _Content) -> list[_Part]:
    parts = content if isinstance(content, list) else [content] if content else []
    return [_Part(part) if isinstance(part, str) else part for part in parts]


class _Chat:
    """Rewinds and replaced history are left in: what was said and run before them still happened."""

    def __init__(self, path: str) -> None:
        self.builder = SessionBuilder(path, FORMAT)
        self.agents: dict[str, Call] = {}
        self._jobs: dict[str, Call] = {}
        self._texts: dict[str, str] = {}  # by message id
        self._said: set[str] = set()
        self._calls: dict[tuple[str, str], Call] = {}  # by the ids of the message and the call
        self._prompt = ""

    def read(self, records: Iterable[tuple[int, _Record | str]]) -> Session:
        self.builder.feed(records, self.add)
        return self.builder.finish(has_header=bool(self.builder.session.id))

    def add(self, record: _Record) -> None:
        session = self.builder.session
        if record.type:
            self._message(record, is_copy=False)
        session.id = session.id or record.sessionId or ""
        session.project = session.project or next(iter(record.directories or ()), None)
        for message in (record.update or record).messages or ():
            self._message(message, is_copy=True)

    def _message(self, message: _Record, is_copy: bool) -> None:
        builder = self.builder
        builder.stamp(message.id or None, message.timestamp)
        parts = _parts(message.content)
        text = "".join(part.text for part in parts if not part.thought)
        earlier = self._texts.get(message.id) if message.id else None
        self._texts[message.id] = text or earlier or ""
        # A rewritten history repeats old messages under new ids.
        is_repeat = is_copy and (earlier is not None or text in self._said)
        fresh = "" if is_repeat or text in (earlier or "") else text.removeprefix(earlier or "")
        self._said.add(text)
        if message.type == "gemini":
            if earlier is None:
                builder.begin_message()
                builder.session.model = message.model or builder.session.model
                builder.text(Voice.REASONING, "" if is_copy else _thoughts(message.thoughts))
            builder.text(Voice.HOST if text == _AFTER_COMPACTION else Voice.NARRATION, fresh)
            self._tools(message, parts, is_copy)
        elif message.type == "user":
            self._user(fresh, content_of(message.displayContent)[0])
            if earlier is None and any(part.inlineData or part.fileData for part in parts):
                builder.media()
            for response in (part.functionResponse for part in parts if part.functionResponse):
                if (call := builder.calls.get(response.id)) and not call.results:
                    self._answer(call, _ToolCall(result=_Part(functionResponse=response)))
        elif message.type in ("info", "warning", "error"):
            builder.text(Voice.HOST, fresh)
        else:
            builder.skip(message.type)

    def _user(self, text: str, displayed: str) -> None:
        builder = self.builder
        if text.startswith(("<session_context>", "This is the Gemini CLI.")):
            if workspace := _WORKSPACE.search(text):
                builder.session.project = builder.session.project or workspace[1] or workspace[2]
            context, opening, memory = text.partition("--- Context from:")
            builder.text(Voice.HOST, context)
            builder.text(Voice.MEMORY, opening + memory)
        elif text.startswith(("<hook_context>", "System: ")):
            builder.text(Voice.HOST, text)
        elif text.lstrip().startswith(("<state_snapshot>", "<scratchpad>")):
            builder.text(Voice.SUMMARY, text)
        elif ran := _HUMAN_COMMAND.match(text):
            builder.result(builder.human_command(ran[1]).id, ran[2], Status.UNKNOWN)
        elif displayed and displayed == self._prompt and displayed not in text and displayed[0] != "/":
            builder.text(Voice.FEEDBACK, text)  # a hook's reason is logged as the text behind the last prompt
        elif text:
            prompt, opening, hook_context = text.partition("<hook_context>")
            builder.text(Voice.HUMAN, prompt)
            if prompt.strip() and builder.session.events[-1].voice is Voice.HUMAN:
                self._prompt = displayed or prompt
            builder.text(Voice.HOST, opening + hook_context)

    def _tools(self, message: _Record, parts: list[_Part], is_copy: bool) -> None:
        builder = self.builder
        tools = message.toolCalls or [
            _ToolCall(asked.id, asked.name, asked.args) for part in parts if (asked := part.functionCall)
        ]
        calls = []
        for number, tool in enumerate(tools):
            key = message.id, f"{number}/{tool.id}"
            call = self._calls.get(key) or (builder.calls.get(tool.id) if is_copy else None)
            if call is None:
                kind = ToolKind.AGENT if tool.agentId else TOOL_KINDS.get(tool.name, ToolKind.OTHER)
                call = self._calls[key] = builder.tool_call(tool.id, tool.name, kind, tool.args)
                call.line_limit = call.line_limit or _line_span(tool.args)
            calls.append(call)
        for call, tool in zip(calls, tools, strict=True):
            if tool.agentId:
                self.agents[tool.agentId] = call
            if not call.results and (tool.result or tool.status in ("success", "error", "cancelled")):
                self._answer(call, tool)

    def _answer(self, call: Call, tool: _ToolCall) -> None:
        parts = _parts(tool.result)
        responses = [part.functionResponse.response for part in parts if part.functionResponse]
        is_error = any(argument(response, "error") for response in responses)
        texts = [argument(response, "error", "output") or "\n".join(strings_in(response)) for response in responses]
        text = "\n".join(texts + [part.text for part in parts if part.text])
        answer = interpret(text, tool.status or ("error" if is_error else "success"), call.kind)
        answer.has_media = any(part.inlineData or part.fileData for part in parts)
        if answer.cut and call.kind is ToolKind.SHELL and isinstance(tool.resultDisplay, str):
            answer.full_text = tool.resultDisplay
        self.builder.calls[call.id] = call  # some providers give every call the same id
        result = self.builder.answer(call.id, answer)
        if answer.job:
            self._jobs[answer.job] = call
        elif call.tool == "read_background_output" and result.status is Status.OK:
            for job in (self._jobs[pid] for pid in call.text.split() if pid in self._jobs):
                self.builder.progress(job, result, Status.UNKNOWN)


def _thoughts(thoughts: Any) -> str:
    thoughts = thoughts if isinstance(thoughts, list) else []
    return "\n".join(filter(None, (argument(item, key) for item in thoughts for key in ("subject", "description"))))


def _line_span(arguments: Any) -> int | None:
    first, last = argument(arguments, "start_line") or "1", argument(arguments, "end_line") or ""
    return max(int(last) - int(first) + 1, 1) if (first + last).isdecimal() and last else None
