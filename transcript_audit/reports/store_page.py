"""The HTML report of a store: charts of its open findings above the ranked queue."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from transcript_audit.reports.page import render_page
from transcript_audit.results import Severity
from transcript_audit.store.database import StorePath, reading, store_path
from transcript_audit.store.queue import Filter, QueuedFinding, read_queue

MOST_FINDINGS = 2_000
_MOST_BARS = 8
_MOST_WEEKS = 52
_DEPTHS = (0, 10, 30, 100, 300, 1000)  # as in the view rates_by_depth
_DEPTH_LABELS = ("0–9 calls", "10–29", "30–99", "100–299", "300–999", "1,000 or more")
_UNKNOWN = "unknown"


class Bar(NamedTuple):
    label: str
    blockers: int
    warnings: int
    members: list[str]  # the facet's values that it counts

    @property
    def total(self) -> int:
        return self.blockers + self.warnings


def _week(finding: QueuedFinding) -> str:
    if not finding.time:
        return _UNKNOWN
    day = date.fromisoformat(finding.time[:10])
    return str(day - timedelta(day.weekday()))


_FACETS: dict[str, Callable[[QueuedFinding], str]] = {
    "form": lambda finding: finding.form.value,
    "week": _week,
    "model": lambda finding: finding.model or _UNKNOWN,
    "project": lambda finding: finding.project or _UNKNOWN,
    "depth": lambda finding: _DEPTH_LABELS[bisect_right(_DEPTHS, finding.depth) - 1],
}


def render(db: StorePath = None, notes: bool = False) -> str:
    """The charts count every open blocker and warning, even past the end of the list."""
    with reading(db) as connection:
        queue = read_queue(connection, Filter(severities=()) if notes else Filter(), None).findings
        verdicts = dict(connection.execute("SELECT verdict, count(*) FROM sessions GROUP BY verdict").fetchall())
        [(claims, dismissed)] = connection.execute(
            "SELECT (SELECT count(*) FROM distinct_claims), (SELECT count(*) FROM distinct_findings WHERE dismissed)"
        ).fetchall()
    alarms = [finding for finding in queue if finding.severity is not Severity.NOTE]
    return render_page(
        "store.html",
        name=store_path(db).name,
        verdicts=Counter(verdicts),
        severities=Counter(finding.severity for finding in queue),
        claims=claims,
        dismissed=dismissed,
        charts={facet: _bars(facet, alarms) for facet in _FACETS} if alarms else {},
        facets=_FACETS,
        findings=queue[:MOST_FINDINGS],
        total=len(queue),
    )


def _bars(facet: str, findings: list[QueuedFinding]) -> list[Bar]:
    values = [_FACETS[facet](finding) for finding in findings]
    counts = Counter(zip(values, (finding.severity for finding in findings), strict=True))

    def bar(label: str, members: list[str]) -> Bar:
        blockers, warnings = (sum(counts[each, s] for each in members) for s in (Severity.BLOCKER, Severity.WARNING))
        return Bar(label, blockers, warnings, members)

    if facet == "depth":
        return [bar(label, [label]) for label in _DEPTH_LABELS]
    if facet == "week":
        return [bar(week, [week]) for week in _latest_weeks(set(values) - {_UNKNOWN})]
    ranked = [value for value, _ in Counter(values).most_common()]
    rest = ranked[_MOST_BARS:]
    return [bar(value, [value]) for value in ranked[:_MOST_BARS]] + [bar(f"{len(rest):,} more", rest)] * bool(rest)


def _latest_weeks(mondays: set[str]) -> list[str]:
    """Weeks with no finding get a bar too, so that the chart keeps time."""
    if not mondays:
        return []
    first, last = date.fromisoformat(min(mondays)), date.fromisoformat(max(mondays))
    count = min(_MOST_WEEKS, (last - first).days // 7 + 1)
    return [str(last - timedelta(weeks=back)) for back in reversed(range(count))]
