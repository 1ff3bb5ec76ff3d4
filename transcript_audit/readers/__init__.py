"""One module per log format. Nothing else knows a client's field names, tool names or markers.

A reader has `recognises(log) -> bool` and `read(log) -> Iterator[Session]`.
"""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from transcript_audit.errors import NotALog, UnreadableLog
from transcript_audit.readers.source import LogFile
from transcript_audit.session import Session

_READERS = ("claude_code",)


def read_sessions(path: Path) -> Iterator[Session]:
    """Yield each session of one file (`-` is standard input), or raise UnreadableLog."""
    log = LogFile(path)
    try:
        for name in _READERS:
            reader = import_module(f"{__name__}.{name}")
            if reader.recognises(log):
                yield from reader.read(log)
                return
    except OSError as error:
        raise UnreadableLog(f"{path}: {error.strerror}") from error
    raise NotALog(f"{path}: not an agent log")
