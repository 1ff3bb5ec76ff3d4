"""Which format a file is in, by its content. It imports no reader that the file does not need."""

from collections.abc import Iterable
from typing import Any

import regex

from transcript_audit.errors import UnreadableLog
from transcript_audit.readers.source import LogFile

_UNREAD_TEXT = (
    ("Aider", r"^# aider chat started at "),
    ("Claude Code /export text", r"(?s)^[⏺●] .*?^\s+⎿"),
    ("Cursor", r"^\[Tool call\] \w"),
)


def reader_by_record(log: LogFile, records: Iterable[dict[str, Any]]) -> str | None:
    """Name the reader at the first record that only one format could hold."""
    for record in records:
        if reader := _reader_of(record):
            return reader
        _refuse(log, _unread_record(record))
    return None


def refuse_unread_document(log: LogFile) -> None:
    """Some of these are message arrays too, and reading them as such would lose their results."""
    document = log.document
    if isinstance(document, dict):
        _refuse(log, _unread_record(document))
    elif isinstance(document, list) and "<environment_details>" in log.opening and "<task>" in log.opening:
        _refuse(log, "Cline")


def refuse_unread_text(log: LogFile) -> None:
    for client, pattern in _UNREAD_TEXT:
        if regex.search(pattern, log.opening, regex.MULTILINE):
            _refuse(log, client)


def _refuse(log: LogFile, client: str | None) -> None:
    if client:
        raise UnreadableLog(f"{log.path}: this format is not read yet ({client})")


def _reader_of(record: dict[str, Any]) -> str | None:
    kind, message = record.get("type"), record.get("message")
    if kind in ("user", "assistant") and isinstance(message, dict):
        return "claude_code" if "content" in message and ("sessionId" in record or "session_id" in record) else None
    return None


def _unread_record(record: dict[str, Any]) -> str | None:
    message = record.get("message")
    if "parentUuid" in record and ("systemPayload" in record or (isinstance(message, dict) and "parts" in message)):
        return "Qwen Code"
    if "role" in record and "type" not in record and isinstance(message, dict) and "content" in message:
        return "Cursor"
    if record.keys() >= {"version", "agent", "sessionId", "messages"}:
        return "Cline"
    traces = record.get("batches") or record.get("data")
    first = traces[0] if isinstance(traces, list) and traces and isinstance(traces[0], dict) else {}
    if "resourceSpans" in record or first.keys() & {"spans", "scopeSpans", "instrumentationLibrarySpans"}:
        return "OpenTelemetry"
    return None
