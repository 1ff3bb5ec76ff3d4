"""What the store holds about some logs, worst first."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from transcript_audit.results import Verdict
from transcript_audit.store import database
from transcript_audit.store.database import StorePath
from transcript_audit.store.queue import Filter, Queue, read_queue, sessions_under


class Summary(Struct):
    verdicts: dict[Verdict, int]  # sessions with each
    formats: dict[str, int]  # likewise
    calls: int
    claims: int
    queue: Queue


def summarise(db: StorePath, paths: Sequence[Path], limit: int) -> Summary:
    sessions, names = sessions_under(paths)
    totals = f"SELECT verdict, format, count(*), sum(calls), sum(claims) FROM {sessions} GROUP BY ALL ORDER BY format"
    with database.reading(db) as connection:
        groups = connection.execute(totals, names).fetchall()
        queue = read_queue(connection, Filter(under=paths), limit)
    summary = Summary(dict.fromkeys(reversed(Verdict), 0), {}, 0, 0, queue)
    for verdict, format, count, calls, claims in groups:
        summary.verdicts[Verdict(verdict)] += count
        summary.formats[format] = summary.formats.get(format, 0) + count
        summary.calls += calls
        summary.claims += claims
    return summary
