"""A session and its audit as JSON lines, by table. This runs in the workers, once for every event of every log."""

# ruff: noqa: RUF005  (adding tuples is faster than unpacking them)

import json
from collections.abc import Iterator
from compression import zstd
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

import msgspec
from msgspec.structs import asdict

from transcript_audit.errors import UnreadableLog
from transcript_audit.masking import excerpt, mask
from transcript_audit.results import Audit, Statement
from transcript_audit.session import Call, Result, Session, Status, Voice
from transcript_audit.store.keys import key_of

# A line of these tables holds many rows, as a list for each of these columns. That halves the cost of loading.
_PLACE = ("line", "message_index", "event", "turn", "time")
LISTED_COLUMNS = {
    "messages": (*_PLACE, "voice", "characters", "excerpt"),
    "tool_calls": (*_PLACE, "call_id", "tool", "kind", "by_human", "excerpt", "status", "exit_code"),
    "results": (*_PLACE, "call_event", "status", "exit_code", "cut", "characters", "excerpt"),
}
SESSION_TABLES = ("sessions", *LISTED_COLUMNS, "claims", "findings", "evidence", "read_problems")
Rows = dict[str, bytes]

_LONGEST_LINE = 16_000_000  # that DuckDB reads
_ROWS_PER_LINE = 2000
_COMMAND_LIMIT = 500
_TEXT_LIMIT = 160
_QUOTED_VOICES = frozenset({Voice.HUMAN, Voice.NARRATION})
_QUOTED_STATUSES = frozenset({Status.FAILED, Status.TIMED_OUT, Status.NOT_RUN})
_ENCODER = msgspec.json.Encoder()


def session_rows(key: int, session: Session, audit: Audit) -> Rows:
    threads = list(session.with_subagents())
    lines: dict[str, list[dict[str, Any]]] = {table: [] for table in SESSION_TABLES}
    lines["sessions"].append(_session(key, session, audit, len(threads) - 1))
    for number, thread in enumerate(threads):
        shared = {"session_key": key, "path": thread.path, "thread": number}
        for (table, columns), rows in zip(LISTED_COLUMNS.items(), _events(thread), strict=True):
            for start in range(0, len(rows), _ROWS_PER_LINE):
                lists = zip(*rows[start : start + _ROWS_PER_LINE], strict=True)
                lines[table].append(shared | dict(zip(columns, lists, strict=True)))
    lines["claims"] = [_statement(key, claim) for claim in audit.claims]
    lines["findings"] = [_statement(key, finding) for finding in audit.findings]
    lines["evidence"] = list(_evidence(key, audit))
    lines["read_problems"] = [{"session_key": key, **asdict(problem)} for problem in audit.problems]
    rows_by_table = {table: json_lines(values) for table, values in lines.items() if values}
    for data in rows_by_table.values():
        if len(data) > _LONGEST_LINE and max(map(len, data.splitlines())) > _LONGEST_LINE:
            raise UnreadableLog(f"{session.path}: a name or id in it is too long to store")
    return rows_by_table


def pack(sessions: list[Rows]) -> bytes:
    """Compressed, because a file may hold a million sessions, and they travel together."""
    return zstd.compress(msgspec.msgpack.encode(sessions), 1)


def unpack(parcel: bytes) -> list[Rows]:
    return msgspec.msgpack.decode(zstd.decompress(parcel), type=list[Rows])


def json_lines(rows: list[dict[str, Any]]) -> bytes:
    try:
        return _ENCODER.encode_lines(rows)
    except UnicodeEncodeError:  # a file name that is not UTF-8
        return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode(errors="replace")


def in_utc(time: str | None) -> str | None:
    """DuckDB drops an offset instead of applying it."""
    if time is None or (time[-1:] == "Z" and len(time) < 40):
        return time
    try:
        moment = datetime.fromisoformat(time)
        return (moment.astimezone(UTC) if moment.tzinfo else moment).isoformat()
    except ValueError, OverflowError:
        return None


def _session(key: int, session: Session, audit: Audit, subagents: int) -> dict[str, Any]:
    # With no clock, two runs of one task can share an id, and only their content tells them apart.
    beginning = audit.started or [event.text[:200] for event in session.events]
    names = {name: getattr(audit, name) for name in ("session_id", "client_version", "model", "project")}
    return {
        "session_key": key,
        **{name: getattr(audit, name) for name in ("path", "format", "verdict", "reasons", "unchecked")},
        **{name: value and _names((value,)) for name, value in names.items()},
        **asdict(audit.counts),
        "started": in_utc(audit.started),
        "subagents": subagents,
        "skipped_records": sum(audit.skipped_records.values()),
        "origin": key_of(audit.format, audit.session_id, beginning),
    }


def _events(thread: Session) -> tuple[list[tuple[Any, ...]], ...]:
    """Return rows in the order of LISTED_COLUMNS."""
    messages: list[tuple[Any, ...]] = []
    calls: list[tuple[Any, ...]] = []
    results: list[tuple[Any, ...]] = []
    for event in thread.events:
        place, text = event.place, event.text
        where = place.line, place.message, event.index, event.turn, in_utc(place.time)
        if type(event) is Call:
            target = _start(event.command, _COMMAND_LIMIT) if event.command else _names(event.paths)
            ending = (event.results[-1].status, event.results[-1].exit_code) if event.results else (None, None)
            calls.append(where + (event.id, _names((event.tool,)), event.kind, event.by_human, target) + ending)
        elif type(event) is Result:
            shown = _start(text, _TEXT_LIMIT) if event.status in _QUOTED_STATUSES else None
            call = event.call and event.call.index
            results.append(where + (call, event.status, event.exit_code, event.cut is not None, len(text), shown))
        else:
            shown = _start(text, _TEXT_LIMIT) if event.voice in _QUOTED_VOICES else None
            messages.append(where + (event.voice, len(text), shown))
    return messages, calls, results


def _start(text: str, limit: int) -> str:
    return mask(text) if len(text) <= limit else excerpt(text, 0, limit + 1, limit)


@lru_cache(maxsize=1024)
def _names(names: tuple[str, ...]) -> str | None:
    return _start(" ".join(names), _COMMAND_LIMIT) or None


def _statement(key: int, statement: Statement) -> dict[str, Any]:
    row = asdict(statement)
    del row["evidence"]
    return row | {"session_key": key, "time": in_utc(statement.time)}


def _evidence(key: int, audit: Audit) -> Iterator[dict[str, Any]]:
    for column, statements in (("claim_id", audit.claims), ("finding_id", audit.findings)):
        for statement in statements:
            for ordinal, link in enumerate(statement.evidence):
                yield {"session_key": key, column: statement.id, "ordinal": ordinal, **asdict(link)}
