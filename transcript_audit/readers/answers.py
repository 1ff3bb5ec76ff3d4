"""What the clients' tools have in common: kinds, arguments, and the form of an answer."""

from typing import Any

import regex
from msgspec import Struct

from transcript_audit.session import Status, ToolKind

_PATCHED_PATH = regex.compile(r"^\*\*\* (?:(?:Add|Update|Delete) File|Move to): ([^\r\n]+)", regex.MULTILINE)
_REMINDER_OPEN, _REMINDER_CLOSE = "<system-reminder>", "</system-reminder>"
_REMINDER_TAIL = -len(f"{_REMINDER_CLOSE}\r\n")


class Answer(Struct):
    """A result without the client's wrapping."""

    text: str
    status: Status
    exit_code: int | None = None
    cut: str | None = None
    job: str | None = None  # the id of a background job
    full_text: str | None = None
    has_media: bool = False


def exit_status(exit_code: int | None) -> Status:
    if exit_code is None:
        return Status.UNKNOWN
    return Status.FAILED if exit_code else Status.OK


def tool_kinds(**tools: str) -> dict[str, ToolKind]:
    """Turn `shell="bash sh"` into a table by tool name."""
    return {tool: ToolKind(kind) for kind, names in tools.items() for tool in names.split()}


def argument(arguments: Any, *names: str) -> str | None:
    """The first of these arguments that is text or a whole number. A model may send anything."""
    if isinstance(arguments, dict):
        for name in names:
            if name in arguments and type(value := arguments[name]) in (str, int) and value != "":
                return str(value)
    return None


def content_of(content: Any) -> tuple[str, bool]:
    """The text of a string or of a list of parts, and whether a part is an image or the like."""
    if isinstance(content, str):
        return content, False
    parts = content if isinstance(content, list) else [content] if content else []
    texts = [part.get("text") if isinstance(part, dict) else part for part in parts]
    readable = [text for text in texts if isinstance(text, str)]
    return "\n".join(readable), len(readable) < len(texts)


def patched_paths(patch: str) -> tuple[str, ...]:
    """The files of an `apply_patch` text."""
    return tuple(dict.fromkeys(_PATCHED_PATH.findall(patch)))


def marker(pattern: regex.Pattern[str], text: str) -> str | None:
    found = pattern.search(text)
    return found[0].strip() if found else None


def tagged(text: str, tag: str) -> str:
    return text.partition(f"<{tag}>")[2].partition(f"</{tag}>")[0]


def split_reminders(text: str) -> tuple[str, list[str]]:
    """Take the host's reminders off both ends. One in the middle is part of what the tool returned."""
    reminders: list[str] = []
    while text.startswith(_REMINDER_OPEN) and (end := text.find(_REMINDER_CLOSE)) > 0:
        end += len(_REMINDER_CLOSE)
        reminders.append(text[:end])
        text = text[end:].lstrip("\n")
    while _REMINDER_CLOSE in text[_REMINDER_TAIL:] and (start := text.rfind("\n" + _REMINDER_OPEN)) >= 0:
        reminders.append(text[start + 1 :])
        text = text[:start].rstrip("\n")
    return text, reminders
