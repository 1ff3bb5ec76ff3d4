"""What `gemini -o stream-json` prints. Its results are the screen's copy, with no exit code and no file content."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct

from transcript_audit.readers.answers import argument
from transcript_audit.readers.builder import SessionBuilder
from transcript_audit.readers.gemini_cli_results import TOOL_KINDS, interpret
from transcript_audit.readers.source import LogFile
from transcript_audit.session import Session, ToolKind, Voice


class _Record(Struct, frozen=True):
    type: str = ""
    timestamp: str | None = None
    session_id: str = ""
    model: str | None = None
    role: str = ""
    content: str = ""
    tool_id: str = ""
    tool_name: str = ""
    parameters: Any = None
    status: str = ""
    output: str | None = None
    error: Any = None


_RECORD = msgspec.json.Decoder(_Record)


def read(log: LogFile) -> Iterator[Session]:
    builder = SessionBuilder(str(log.path), "gemini-cli")
    builder.session.history_missing = True
    builder.feed(log.records(_RECORD), partial(_add, builder))
    yield builder.finish()


def _add(builder: SessionBuilder, record: _Record) -> None:
    builder.stamp(None, record.timestamp)
    last = builder.session.events[-1] if builder.session.events else None
    if record.type == "init":
        builder.session.id, builder.session.model = record.session_id, record.model
    elif record.type == "message" and record.role == "user":
        builder.text(Voice.HUMAN, record.content)
    elif record.type == "message" and last and last.voice is Voice.NARRATION:
        last.text += record.content  # text comes in pieces
    elif record.type == "message":
        builder.begin_message()
        builder.text(Voice.NARRATION, record.content)
    elif record.type == "tool_use":
        if last is None or last.voice not in (Voice.NARRATION, Voice.ARGUMENT):
            builder.begin_message()
        if record.tool_id not in builder.calls:
            kind = TOOL_KINDS.get(record.tool_name, ToolKind.OTHER)
            builder.tool_call(record.tool_id, record.tool_name, kind, record.parameters)
    elif record.type == "tool_result":
        call = builder.calls.get(record.tool_id)
        kind = call.kind if call else ToolKind.SHELL
        answer = interpret(argument(record.error, "message") or record.output or "", record.status, kind)
        answer.has_media = kind is not ToolKind.SHELL
        if not (call and call.results):
            builder.answer(record.tool_id, answer)
    elif record.type not in ("result", "error"):
        builder.skip(record.type)
