"""One module per log format. Nothing else knows a client's field names, tool names or markers.

A reader has `read(log) -> Iterator[Session]`. The formats that one record gives away are told apart in
`detection`; the other readers have `recognises(log) -> bool`, and are asked in turn.
"""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Protocol

from transcript_audit.errors import NotALog, UnreadableLog
from transcript_audit.readers import detection
from transcript_audit.readers.source import LogFile, ReflowedLog, opened
from transcript_audit.session import Session

_READERS: tuple[str, ...] = ("batch",)
_FIRST_LINES = 40
_LAST_DECIDING_LINE = 100_000
# What a record of an unforeseen shape makes a reader raise.
_SHAPE_ERRORS = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)


class _Reader(Protocol):
    def recognises(self, log: LogFile) -> bool: ...
    def read(self, log: LogFile) -> Iterator[Session]: ...


def read_sessions(path: Path) -> Iterator[Session]:
    """Yield each session of one file (`-` is standard input), or raise UnreadableLog."""
    try:
        with opened(path) as log:
            yield from _read(log)
    except OSError as error:
        raise UnreadableLog(f"{path}: {error.strerror or error}") from error
    except RecursionError as error:
        raise UnreadableLog(f"{path}: the JSON is nested past the limit of about 900 levels") from error
    except _SHAPE_ERRORS as error:
        raise UnreadableLog(f"{path}: a record has an unexpected shape ({type(error).__name__}: {error})") from error


def _read(log: LogFile) -> Iterator[Session]:
    if log.is_sqlite:
        return _reader(detection.reader_by_tables(log)).read(log)
    detection.refuse_unread_text(log)
    first_records = () if isinstance(log.small_document, dict) else log.objects(_FIRST_LINES)
    if name := detection.reader_by_record(log, first_records):
        return _reader(name).read(log)
    if not log.opening.strip():
        raise NotALog(f"{log.path}: the file is empty")
    if name := detection.reader_by_document(log):
        return _reader(name).read(log)
    if isinstance(log.document, list) or (log.document is None and detection.has_loose_records(log)):
        reflowed = ReflowedLog(log.path, log.file)
        if name := detection.reader_by_record(log, reflowed.objects(_FIRST_LINES)):
            return _reader(name).read(reflowed)
    for reader in map(_reader, _READERS):
        if reader.recognises(log):
            return reader.read(log)
    if log.document is None:
        if name := detection.reader_by_record(log, log.objects(_LAST_DECIDING_LINE)):
            return _reader(name).read(log)
        detection.refuse_broken_document(log)
        detection.refuse_quoted_log(log)
    raise NotALog(f"{log.path}: not an agent log")


@cache
def _reader(name: str) -> _Reader:
    return import_module(f"{__name__}.{name}")
