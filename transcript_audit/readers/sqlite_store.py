"""Open a client's SQLite store without writing to it or standing in the client's way."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from transcript_audit.errors import UnreadableLog
from transcript_audit.readers.locations import write_ahead_log
from transcript_audit.readers.source import MAX_RECORD_BYTES, LogFile


@contextmanager
def connect(log: LogFile) -> Iterator[sqlite3.Connection]:
    with ExitStack() as stack:
        file = log.file.resolve()
        if log.is_compressed:
            file = Path(stack.enter_context(TemporaryDirectory(prefix="transcript-audit-")), "store")
            with log.open() as stream, file.open("wb") as copy:
                copy.writelines(log.chunks(stream))
        # With no write-ahead log the store is not in use, and a plain read-only open would create one.
        mode = "mode=ro" if write_ahead_log(file).exists() else "immutable=1"
        try:
            database = stack.enter_context(closing(sqlite3.connect(f"{file.as_uri()}?{mode}", uri=True)))
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_RECORD_BYTES)
            database.text_factory = lambda data: data.decode(errors="replace")
            yield database
        except sqlite3.Error as error:
            raise UnreadableLog(f"{log.path}: the database cannot be read ({error})") from error


def tables(database: sqlite3.Connection) -> set[str]:
    return {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def damage(database: sqlite3.Connection) -> str | None:
    """A query leaves out the rows of a damaged page without a word."""
    is_sound = database.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
    return None if is_sound else "the database is damaged, so rows may be missing"
