"""Which format a file is in, by its content. It imports no reader that the file does not need."""

from collections.abc import Iterable
from typing import Any

import regex

from transcript_audit.errors import NotALog, UnreadableLog
from transcript_audit.readers.source import LogFile
lazy from transcript_audit.readers.sqlite_store import connect, tables

_UNREAD_TEXT = (
    ("Aider", r"^# aider chat started at "),
    ("Claude Code /export text", r"(?s)\A(?>.*?^[⏺●] ).*?^[ \t]+⎿"),
    ("Cursor", r"^\[Tool call\] \w"),
)
_LOG_KEY = (
    r'"(?:projectHash|messages|trajectory|schema_version|tool_calls|parentUuid|mini_version|llm_message)":'
    r'|"id":\s*"ses_|"(?:role|source)":\s*"(?:system|user|assistant|agent)"|"eval":\s*\{\s*"(?:eval|run)_id"'
)
_CODEX_RECORDS = ("session_meta", "response_item", "event_msg", "turn_context")


def reader_by_record(log: LogFile, records: Iterable[dict[str, Any]]) -> str | None:
    """Name the reader at the first record that only one format could hold."""
    for record in records:
        if reader := _reader_of(record):
            return reader
        _refuse(log, _unread_record(record))
    return None


def reader_by_document(log: LogFile) -> str | None:
    """Some formats that are not read yet are message arrays too, and reading them as such would lose their results."""
    document = log.document
    if isinstance(document, dict):
        return reader_by_record(log, [document])
    if isinstance(document, list) and "<environment_details>" in log.opening and "<task>" in log.opening:
        _refuse(log, "Cline")
    return None


def reader_by_tables(log: LogFile) -> str:
    with connect(log) as database:
        names = tables(database)
    if "session" in names and (names >= {"message", "part"} or "session_message" in names):
        return "opencode"
    if "transcript_events" in names:
        return "pi"
    raise NotALog(f"{log.path}: not an agent log")


def refuse_broken_document(log: LogFile) -> None:
    """A log that is one JSON document cannot be read in part, and must not be skipped as some other file."""
    if _opens_like_a_log(log):
        raise UnreadableLog(f"{log.path}: the JSON is cut short or damaged")


def refuse_quoted_log(log: LogFile) -> None:
    if regex.search(r"(?m)^(?:```|~~~)", log.opening) and regex.search(_LOG_KEY, log.opening):
        raise NotALog(f"{log.path}: Markdown that quotes JSON; if that is a whole log, save it in a file of its own")


def has_loose_records(log: LogFile) -> bool:
    """Say whether the records may be pretty-printed, or run together on one line."""
    return log.is_pretty_printed or ("}{" in log.opening and _opens_like_a_log(log))


def _opens_like_a_log(log: LogFile) -> bool:
    """But its first line is no record."""
    is_json = log.opening.lstrip().startswith(("{", "["))
    return is_json and bool(regex.search(_LOG_KEY, log.opening)) and not any(log.objects(1))


def refuse_unread_text(log: LogFile) -> None:
    if log.head.startswith(b'{"') or log.opening.startswith(("{", "[")):  # the first spares decoding the head
        return
    for client, pattern in _UNREAD_TEXT:
        if regex.search(pattern, log.opening, regex.MULTILINE):
            _refuse(log, client)


def _refuse(log: LogFile, client: str | None) -> None:
    if client:
        raise UnreadableLog(f"{log.path}: this format is not read yet ({client})")


def _reader_of(record: dict[str, Any]) -> str | None:
    match record:
        case {"type": "user" | "assistant", "message": {"content": _}} if record.keys() & {"sessionId", "session_id"}:
            return "claude_code"
        case {"type": kind, "payload": dict()} if kind in _CODEX_RECORDS:
            return "codex"
        case {"record_type": "state"} | {"id": str(), "timestamp": str(), "instructions": _}:
            return "codex"
        case {"type": "thread.started"} | {"type": "item.completed", "item": dict()}:
            return "codex_stream"
        case {"sessionId": _, "projectHash": _} | {"type": "gemini", "id": _}:
            return "gemini_cli"
        case {"type": "init", "session_id": _, "model": _} | {"type": "tool_use", "tool_id": _}:
            return "gemini_cli_stream"
        case {"info": {"id": str(name)}, "messages": list()} if name.startswith("ses") or "projectID" in record["info"]:
            return "opencode"
        case {"sessionID": _, "part": dict()}:
            return "opencode"
        case {"type": "session.start" | "user.message" | "assistant.message", "data": dict()}:
            return "copilot_cli"
        case {"type": "session", "id": _, "cwd": _} | {"type": "message", "timestamp": _, "message": {"role": _}}:
            return "pi"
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
