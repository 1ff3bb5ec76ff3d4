"""The formats of batch harnesses. A *run* is one trajectory as decoded JSON.

Each format has `holds(run) -> bool` and `sessions(run, origin)`. This module finds the runs in a file: it is one run,
an array of runs, a run on each line, or one run with a record on each line.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from types import ModuleType
from typing import Any

import msgspec

from transcript_audit.errors import NotALog
from transcript_audit.readers.batch import atif, chat_messages, inspect_ai, mini_swe_agent, openhands, swe_agent
from transcript_audit.readers.batch.conversation import Conversation, Origin, Unreadable
from transcript_audit.readers.batch.messages import is_from_model
from transcript_audit.readers.batch.tools import dig
from transcript_audit.readers.source import LogFile, decode
from transcript_audit.session import Session
lazy from transcript_audit.readers.batch import inspect_archive

_FORMATS = (mini_swe_agent, atif, swe_agent, inspect_ai, openhands, chat_messages)
_ZIP = b"PK\3\4"
_FIRST_RECORDS = 40
_JSON = msgspec.json.Decoder()


def recognises(log: LogFile) -> bool:
    if log.head.startswith(_ZIP):
        return True
    document = log.document
    if document is not None:
        return bool(_format_of(document) or _is_array_of_runs(document) or openhands.is_event_file(log))
    return any(
        _format_of(record) or is_from_model(record) or openhands.is_event(record) for record in _first_records(log)
    )


def read(log: LogFile) -> Iterator[Session]:
    """Runs of one task can open alike, so the later ones are numbered."""
    ids: Counter[str] = Counter()
    for session in _sessions(log):
        ids[session.id] += 1
        if ids[session.id] > 1:
            session.id += f"#{ids[session.id]}"
        yield session
    if not ids:
        raise NotALog(f"{log.path}: holds no session")


def _sessions(log: LogFile) -> Iterator[Session]:
    origin = Origin(str(log.path))
    if log.head.startswith(_ZIP):
        yield from inspect_archive.read(log)
    elif log.document is None:
        yield from _lines(log)
    elif format := _format_of(log.document):
        yield from format.sessions(log.document, origin)
    elif isinstance(log.document, list):
        yield from _runs((origin, run) for run in log.document)
    else:
        yield openhands.read_folder(log)


def _lines(log: LogFile) -> Iterator[Session]:
    path = str(log.path)
    records = ((line, Unreadable(record) if isinstance(record, str) else record) for line, record in log.records(_JSON))
    if _is_array_of_runs(_first_records(log)):
        yield from _runs((Origin(path, line), run) for line, run in records)
        return
    lines, run = map(list, zip(*records, strict=True))
    yield from (_format_of(run) or chat_messages).sessions(run, Origin(path, lines=lines))


def _runs(runs: Iterator[tuple[Origin, Any]]) -> Iterator[Session]:
    """A proxy logs the whole conversation again with each request. Only its last copy is a session."""
    request: Session | None = None
    for origin, run in runs:
        format = _format_of(run)
        for session in format.sessions(run, origin) if format else _unreadable(run, origin):
            if request and not _continues(session, request):
                yield request
            request = session if format is chat_messages and dig(run, "response") else None
            if not request:
                yield session
    if request:
        yield request


def _continues(session: Session, earlier: Session) -> bool:
    pairs = zip(earlier.events, session.events, strict=False)
    return len(session.events) > len(earlier.events) and all(old.text == new.text for old, new in pairs)


def _unreadable(run: Any, origin: Origin) -> Iterator[Session]:
    """A run that cannot be read is listed, so that it does not pass as clean."""
    conversation = Conversation(origin, chat_messages.FORMAT)
    conversation.go_to(0)
    conversation.builder.damaged(run.cause if isinstance(run, Unreadable) else "the record holds no conversation")
    conversation.session.id = "unreadable"
    yield conversation.finish()


def _format_of(run: Any) -> ModuleType | None:
    return next((format for format in _FORMATS if format.holds(run)), None) if isinstance(run, dict | list) else None


def _is_array_of_runs(value: Any) -> bool:
    return isinstance(value, list) and any(map(_format_of, value[:_FIRST_RECORDS]))


def _first_records(log: LogFile) -> list[Any]:
    """Those of the first lines that are JSON objects, or arrays of them. None of a text that only quotes some."""
    lines = [line for _, line in islice(log.lines(), _FIRST_RECORDS)]
    records = []
    for line in lines:
        if line.rstrip().endswith((b"}", b"}]")):
            with suppress(ValueError):
                records.append(decode(_JSON, line))
    is_prose = len(records) * 2 < len(lines) or any(line.startswith(b"```") for line in lines)
    return [] if is_prose else records
