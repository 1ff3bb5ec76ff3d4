"""Put rows into the store. A transaction holds whole sessions only."""

import tempfile
import time
from collections import defaultdict
from itertools import chain
from pathlib import Path

from msgspec.structs import asdict
lazy from duckdb import DuckDBPyConnection

from transcript_audit import records
from transcript_audit.store import database, removal
from transcript_audit.store.keys import storable
from transcript_audit.store.plan import Job, Outcome, ScannedLog
from transcript_audit.store.rows import LISTED_COLUMNS, SESSION_TABLES, in_utc, json_lines, unpack

# Each commit rewrites the end of every table, so commits are few.
COMMIT_SECONDS = 5.0
COMMIT_BYTES = 48 << 20
_BYTES_FOR_THE_END = 5 << 20
_UNCHECKED_COLUMNS = ("time", "started", "exit_code")  # a log may hold anything there


class Loader:
    def __init__(self, db: Path) -> None:
        self._db = db
        self._pending: defaultdict[str, list[bytes]] = defaultdict(list)
        self._rewritten: list[str] = []  # files whose stored sessions go, except for `_current`
        self._current: list[int] = []
        self._bytes = 0
        self._due = time.monotonic() + COMMIT_SECONDS

    def add(self, log: ScannedLog) -> None:
        for rows in chain.from_iterable(map(unpack, log.parcels)):
            if self._bytes > COMMIT_BYTES:
                self._commit()
            for table, data in rows.items():
                self._keep(table, data)
        # The log's own row comes last, since it says that the log need not be read again.
        job = log.job
        if log.outcome is Outcome.READ and log.session_keys:
            # An earlier scan may have stored a companion as a session of its own.
            self._rewritten += [*job.companions, job.path] if _replaces_its_past(job) else job.companions
            self._current += log.session_keys
        signature = None if log.try_again else job.signature
        row = {"path": job.path, "signature": signature, "bytes": job.size, "outcome": log.outcome, "cause": log.cause}
        self._keep("logs", json_lines([row]))

    def commit_if_due(self, *, end_is_near: bool) -> None:
        """One commit comes just before the end, so that little is left to do once the workers are idle."""
        if self._pending and (time.monotonic() > self._due or (end_is_near and self._bytes > _BYTES_FOR_THE_END)):
            self._commit()

    def finish(self) -> None:
        """Commit the rest, with the new records of hook runs and reviews."""
        for table, found in (("hook_runs", records.hook_runs()), ("reviews", records.reviews())):
            if by_id := {record.id: record for record in found}:
                with database.reading(self._db) as connection:
                    stored = {row[0] for row in connection.execute(f"SELECT id FROM {table}").fetchall()}
                if new := [asdict(r) | {"time": in_utc(r.time)} for r in by_id.values() if r.id not in stored]:
                    self._keep(table, json_lines(new))
        if self._pending:
            self._commit(last=True)

    def _keep(self, table: str, data: bytes) -> None:
        self._pending[table].append(data)
        self._bytes += len(data)

    def _commit(self, last: bool = False) -> None:
        with (
            database.writing(self._db) as connection,
            tempfile.TemporaryDirectory(prefix="transcript-audit-") as folder,
        ):
            removal.forget(connection, self._vanished_sessions(connection))
            # In this order, a session's old rows are gone before its new ones arrive.
            for table in (*SESSION_TABLES, "logs", "hook_runs", "reviews"):
                if table in self._pending:
                    with (file := Path(folder, table)).open("wb") as stream:
                        stream.writelines(self._pending.pop(table))
                    _load(connection, table, file)
            if last:
                removal.forget(connection, removal.moved_sessions(connection))
        self._rewritten, self._current, self._bytes, self._due = [], [], 0, time.monotonic() + COMMIT_SECONDS

    def _vanished_sessions(self, connection: DuckDBPyConnection) -> list[int]:
        rewritten, paths = database.sql_list("VARCHAR", map(storable, self._rewritten))
        current, keys = database.sql_list("BIGINT", self._current)
        sql = f"SELECT session_key FROM sessions WHERE path IN {rewritten} AND session_key NOT IN {current}"
        return removal.keys(connection, sql, paths, keys)


def _replaces_its_past(job: Job) -> bool:
    """A pipe is new each time, and a session that a client drops from its database is like a deleted log."""
    return job.signature is not None and not job.path.endswith((".db", ".sqlite"))


def _load(connection: DuckDBPyConnection, table: str, file: Path) -> None:
    fields, values = {}, []
    for name, kind, *_ in connection.execute(f"FROM {table} LIMIT 0").description:
        is_list, is_unchecked = name in LISTED_COLUMNS.get(table, ()), name in _UNCHECKED_COLUMNS
        fields[name] = f"{'VARCHAR' if is_unchecked else kind}{'[]' * is_list}"
        value = f'unnest("{name}")' if is_list else f'"{name}"'
        values.append(f'{f"TRY_CAST({value} AS {kind})" if is_unchecked else value} AS "{name}"')
    rows = f"SELECT {', '.join(values)} FROM read_json(?, format = 'newline_delimited', columns = {fields})"
    replaced_by = {"sessions": "session_key", "logs": "path", "hook_runs": "id", "reviews": "id"}.get(table)
    if replaced_by is None:
        connection.execute(f"INSERT INTO {table} {rows}", [str(file)])
        return
    connection.execute(f"CREATE TEMP TABLE new_{table} AS {rows}", [str(file)])
    if table == "sessions":
        replaced = removal.keys(
            connection, "SELECT session_key FROM sessions INTERSECT SELECT session_key FROM new_sessions"
        )
        removal.keep_lost_subagents(connection, replaced)
        removal.delete_sessions(connection, replaced)
    else:
        connection.execute(f"DELETE FROM {table} WHERE {replaced_by} IN (SELECT {replaced_by} FROM new_{table})")
    connection.execute(f"INSERT INTO {table} FROM new_{table}")
