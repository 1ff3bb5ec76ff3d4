"""The ranked queue of findings, and dismissals from it."""

import os
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
lazy from duckdb import DuckDBPyConnection

from transcript_audit.results import Finding, Form, Severity
from transcript_audit.store import database
from transcript_audit.store.database import StoreError, StorePath
from transcript_audit.store.keys import storable, stored_path
lazy from transcript_audit.masking import mask

_RANK = "severity <> 'blocker', severity <> 'warning', retracted, settled, happened DESC NULLS LAST, path, event, id"


class Filter(Struct, frozen=True, kw_only=True):
    """A finding must meet every field that is set, and any one value of it."""

    ids: Sequence[str] = ()  # or their beginnings
    forms: Sequence[Form] = ()
    rules: Sequence[str] = ()
    severities: Sequence[Severity] = (Severity.BLOCKER, Severity.WARNING)
    project: str | None = None  # a part of it, in any case
    model: str | None = None  # likewise
    since: date | None = None
    until: date | None = None  # that day included
    dismissed: bool | None = False  # None: either
    under: Sequence[Path] = ()  # logs, or folders that hold them


class QueuedFinding(Finding, kw_only=True):
    session_id: str
    format: str
    model: str | None
    project: str | None
    copies: int  # sessions that hold it
    dismissal_reason: str | None


class Queue(Struct):
    findings: list[QueuedFinding]  # worst first
    total: int  # before the limit


def findings(db: StorePath = None, where: Filter | None = None, limit: int | None = None) -> Queue:
    """Return the findings with their evidence: blockers first, then those not retracted, then the newest."""
    with database.reading(db) as connection:
        return read_queue(connection, where or Filter(), limit)


def read_queue(connection: DuckDBPyConnection, where: Filter, limit: int | None) -> Queue:
    condition, values = sql_condition(where)
    ranked = f"SELECT *, count(*) OVER () AS total FROM distinct_findings WHERE {condition} ORDER BY {_RANK} LIMIT ?"
    rows = _dicts(connection.execute(ranked, [*values, limit]))
    if not rows:
        return Queue([], 0)
    links = defaultdict(list)
    listed, ids = database.sql_list("VARCHAR", (row["id"] for row in rows))
    for link in _dicts(connection.execute(f"FROM evidence WHERE finding_id IN {listed} ORDER BY ordinal", [ids])):
        links[link["session_key"], link["finding_id"]].append(link)
    for row in rows:
        row["evidence"] = links[row["session_key"], row["id"]]
        row["time"] = row["time"] and f"{row['time'].isoformat()}Z"
    return Queue(msgspec.convert(rows, list[QueuedFinding]), rows[0]["total"])


def sql_condition(where: Filter) -> tuple[str, list[Any]]:
    """Return a condition on the view `distinct_findings`, and its parameters."""
    tests: dict[str, Sequence[Any]] = {
        "starts_with(id, ?)": where.ids,
        "form = ?": [str(form) for form in where.forms],
        "rule = ?": where.rules,
        "severity = ?": [str(severity) for severity in where.severities],
        "contains(lower(project), lower(?))": _if_set(where.project),
        "contains(lower(model), lower(?))": _if_set(where.model),
        "happened::DATE >= ?": _if_set(where.since),
        "happened::DATE <= ?": _if_set(where.until),
        "dismissed = ?": _if_set(where.dismissed),
    }
    condition = " AND ".join(f"({' OR '.join([test] * len(values))})" for test, values in tests.items() if values)
    parameters = [value for values in tests.values() for value in values]
    if where.under:
        sessions, paths = sessions_under(where.under)
        condition = (
            f"{condition or 'true'} AND id IN (SELECT id FROM findings SEMI JOIN {sessions} USING (session_key))"
        )
        parameters += paths
    return condition or "true", parameters


def sessions_under(paths: Sequence[Path]) -> tuple[str, list[str]]:
    """Return a subquery of the sessions in these logs and folders, and its parameters."""
    names = [storable(str(stored_path(path))) for path in paths]
    listed, files = database.sql_list("VARCHAR", names)
    _, folders = database.sql_list("VARCHAR", (name.rstrip(os.sep) + os.sep for name in names if Path(name).is_dir()))
    inside = f"FROM sessions SEMI JOIN {listed} AS folders(name) ON starts_with(path, name)"
    return f"(FROM sessions WHERE path IN {listed} UNION {inside})", [files, folders]


def dismiss(finding_id: str, reason: str, db: StorePath = None) -> str:
    """Take a finding out of the queue for good. A unique beginning of its id will do. Returns the whole id."""
    if not reason.strip():
        raise StoreError("a dismissal needs a reason")
    whole_id = _whole_id(db, "SELECT id FROM findings", finding_id, "finding")
    with database.writing(db) as connection:
        connection.execute("DELETE FROM dismissals WHERE finding_id = ?", [whole_id])
        now = datetime.now(UTC).replace(tzinfo=None)
        connection.execute("INSERT INTO dismissals VALUES (?, ?, ?)", [whole_id, mask(storable(reason)), now])
    return whole_id


def undo_dismissal(finding_id: str, db: StorePath = None) -> str:
    """Put a finding back in the queue. Returns its whole id."""
    whole_id = _whole_id(db, "SELECT finding_id AS id FROM dismissals", finding_id, "dismissed finding")
    with database.writing(db) as connection:
        connection.execute("DELETE FROM dismissals WHERE finding_id = ?", [whole_id])
    return whole_id


def _whole_id(db: StorePath, ids: str, beginning: str, noun: str) -> str:
    with database.reading(db) as connection:
        matching = f"SELECT DISTINCT id FROM ({ids}) WHERE starts_with(id, ?) LIMIT 2"
        found = connection.execute(matching, [storable(beginning)]).fetchall()
    if not found or not beginning:
        raise StoreError(f"no {noun} has the id {beginning!r}")
    if len(found) > 1:
        raise StoreError(f"several ids begin with {beginning!r}; give more of it")
    return str(found[0][0])


def _if_set(value: object) -> list[object]:
    return [] if value is None else [value]


def _dicts(cursor: DuckDBPyConnection) -> list[dict[str, Any]]:
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]
