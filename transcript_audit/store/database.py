"""Create the store's file and open it. A reader locks out writers, so every connection is brief."""

import json
import os
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

lazy import duckdb
lazy from duckdb import DuckDBPyConnection

from transcript_audit.errors import AuditError
from transcript_audit.store.keys import storable
lazy from transcript_audit.records import data_folder

SCHEMA_VERSION = 1
WAIT_SECONDS = 10.0
StorePath = str | os.PathLike[str] | None

_CONFIG: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,  # a table's name never means a Python variable
    "storage_compatibility_version": "v1.0.0",
    "default_block_size": 16384,  # halves a store that grows a little each day; needs DuckDB 1.1
    "checkpoint_threshold": "1KB",  # a bulk load goes straight to the file, not through the journal first
    "temp_directory": "",  # others could read what is spilled there
}
_LOCKED = ("Could not set lock", "already open in", "different configuration", "Unique file handle conflict")


class StoreError(AuditError):
    """The store is missing, busy, damaged, too new or out of space, or a query has a mistake."""


def default_path() -> Path:
    return data_folder() / "store.duckdb"


def store_path(db: StorePath) -> Path:
    # Absolute, so that DuckDB cannot take it for `:memory:` or an address.
    path = default_path() if db is None else Path(db).absolute()
    if "?" in str(path) or storable(str(path)) != str(path):
        raise StoreError(f"{storable(str(path))}: DuckDB cannot use a path with `?` or bytes that are not UTF-8")
    return path


def exists(path: Path) -> bool:
    """An empty file, as `mktemp` leaves, is no store yet."""
    with plain_errors(path):
        return path.exists() and (path.stat().st_size > 0 or not path.is_file())


@contextmanager
def reading(db: StorePath = None, *, other_files: bool = False) -> Iterator[DuckDBPyConnection]:
    """Open the store read-only. Without `other_files`, SQL can reach nothing else."""
    path = store_path(db)
    with plain_errors(path), closing(_open(path, read_only=True, other_files=other_files)) as connection:
        yield connection


@contextmanager
def writing(db: StorePath = None) -> Iterator[DuckDBPyConnection]:
    """Open the store for one transaction. Call `reading` first: opening to write may change the file."""
    path = store_path(db)
    with plain_errors(path), closing(_open(path, read_only=False, other_files=True)) as connection:
        # DuckDB would make its journal readable by everyone.
        Path(f"{path.resolve()}.wal").touch(mode=0o600)
        connection.begin()
        yield connection
        connection.commit()


def create(path: Path) -> None:
    """Build the store beside its place and then move it there, so that a killed scan leaves no half of one."""
    with plain_errors(path):
        path = path.resolve()
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{path.name}.", dir=path.parent) as folder:
            draft = Path(folder, "draft.duckdb")
            with closing(duckdb.connect(draft, config=_CONFIG)) as connection:
                schema = "".join(Path(__file__).with_name(name).read_text() for name in ("tables.sql", "views.sql"))
                connection.execute(f"BEGIN; {schema} INSERT INTO store_info VALUES ({SCHEMA_VERSION}); COMMIT")
                connection.execute("CHECKPOINT")
            draft.chmod(0o600)
            with suppress(OSError):  # another scan was first, or the file system has no links
                os.link(draft, path)
            if not exists(path):
                draft.replace(path)


@contextmanager
def plain_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise StoreError(f"{error.filename or path}: {error.strerror}") from error
    except Exception as error:
        if not isinstance(error, duckdb.Error):
            raise
        raise StoreError(f"{path}: {cause_of(error)}") from error


def cause_of(error: Exception) -> str:
    """DuckDB's message on one line, without its picture of the statement."""
    return " ".join(str(error).partition("\n\nLINE ")[0].split())


def sql_list(kind: str, values: Iterable[object]) -> tuple[str, str]:
    """Return a subquery and its one parameter. As JSON, a long list binds a hundred times faster."""
    return f"(SELECT unnest(from_json(?, '[\"{kind}\"]')))", json.dumps(list(values))


def _open(path: Path, *, read_only: bool, other_files: bool) -> DuckDBPyConnection:
    if not exists(path):
        raise StoreError(f"{path}: no store here yet; run `transcript-audit scan` first")
    connection = _connect_when_free(path, read_only, _CONFIG | {"enable_external_access": other_files})
    try:
        _check_version(connection, path)
    except BaseException:
        connection.close()
        raise
    return connection


def _connect_when_free(path: Path, read_only: bool, config: dict[str, Any]) -> DuckDBPyConnection:
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            return duckdb.connect(path, read_only=read_only, config=config)
        except duckdb.Error as error:
            if "in-memory database" in str(error):  # it takes a JSON or CSV file for a table
                raise StoreError(f"{path}: not a transcript-audit store") from error
            if not any(words in str(error) for words in _LOCKED):
                raise
            if time.monotonic() > deadline:
                holder = cause_of(error).partition(" See also")[0].rpartition(": Conflicting lock is ")[2]
                raise StoreError(f"{path}: still in use after {WAIT_SECONDS:g} s: {holder}") from error
            time.sleep(0.05)


def _check_version(connection: DuckDBPyConnection, path: Path) -> None:
    try:
        [(version,)] = connection.execute("SELECT max(schema_version) FROM store_info").fetchall()
    except duckdb.CatalogException, duckdb.BinderException:
        version = None
    if not isinstance(version, int):
        raise StoreError(f"{path}: not a transcript-audit store")
    if version > SCHEMA_VERSION:
        raise StoreError(
            f"{path}: written by a newer transcript-audit (schema {version}; this one knows {SCHEMA_VERSION}). "
            "Upgrade, or choose another file with --db"
        )
