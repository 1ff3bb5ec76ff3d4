"""What `codex exec --json` prints. It holds neither the prompt nor the cuts in what the model saw."""

import shlex
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct

from transcript_audit.readers.answers import Answer
from transcript_audit.readers.builder import SessionBuilder, strings_in
from transcript_audit.readers.codex_results import command_answer, command_line
from transcript_audit.readers.source import LogFile
from transcript_audit.session import Session, Status, ToolKind, Voice


class _Change(Struct):
    path: str


class _Item(Struct):
    type: str
    id: str = ""
    text: str = ""
    command: str = ""
    aggregated_output: str = ""
    exit_code: int | None = None
    status: str = ""
    changes: list[_Change] = []
    tool: str = ""
    arguments: Any = None
    result: Any = None
    error: Any = None
    agents_states: Any = None
    query: str = ""
    message: str = ""


class _Record(Struct):
    type: str = ""
    thread_id: str = ""
    item: _Item | None = None


_RECORD = msgspec.json.Decoder(_Record, strict=False)
_KINDS = {
    "command_execution": ToolKind.SHELL,
    "file_change": ToolKind.EDIT,
    "mcp_tool_call": ToolKind.OTHER,
    "collab_tool_call": ToolKind.AGENT,
}
_STATUSES = {"completed": Status.OK, "failed": Status.FAILED, "declined": Status.NOT_RUN}


def read(log: LogFile) -> Iterator[Session]:
    builder = SessionBuilder(str(log.path), "codex")
    builder.session.history_missing = True
    builder.feed(log.records(_RECORD), partial(_add, builder, set()))
    yield builder.finish()


def _add(builder: SessionBuilder, completed: set[str], record: _Record) -> None:
    if record.type == "thread.started":
        builder.session.id = builder.session.id or record.thread_id
    elif record.type == "turn.completed":
        completed.clear()  # the next run numbers its items from 0 again
    item = record.item
    if item is None or item.id in completed:
        return
    is_complete = record.type == "item.completed"
    if is_complete:
        completed.add(item.id)
    builder.begin_message()
    if kind := _KINDS.get(item.type):
        call = builder.calls.get(item.id)
        if call is None or call.results:
            paths = tuple(change.path for change in item.changes)
            tool, arguments = item.tool or item.type, item.arguments or list(paths)
            builder.call(item.id, tool, kind, arguments, command=_command(item.command), paths=paths)
        if is_complete:
            builder.answer(item.id, _answer(item))
    elif not is_complete or item.type == "todo_list":
        return
    elif item.type in ("agent_message", "reasoning"):
        builder.text(Voice.NARRATION if item.type == "agent_message" else Voice.REASONING, item.text)
    elif item.type == "web_search":
        builder.media(Voice.HOST, f"[web_search {item.query}]")
    elif item.type == "error":
        builder.text(Voice.HOST, item.message)
    else:
        builder.skip(item.type)


def _command(line: str) -> str | None:
    with suppress(ValueError):
        words = shlex.split(line)
        if words and (command := command_line(words)) == words[-1]:
            return command
    return line or None


def _answer(item: _Item) -> Answer:
    if item.exit_code is not None and item.status != "declined":
        return command_answer(item.aggregated_output, item.exit_code)
    status = _STATUSES.get(item.status, Status.RUNNING)
    if item.command and status is Status.OK:
        status = Status.UNKNOWN
    details = [item.result, item.error, item.agents_states, [change.path for change in item.changes]]
    return Answer(item.aggregated_output or "\n".join(strings_in(details)), status)
