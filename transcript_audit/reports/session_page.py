"""The HTML report of sessions: the verdict, the findings and the claims beside a timeline."""

from collections.abc import Iterable
from typing import NamedTuple

from transcript_audit.errors import AuditError
from transcript_audit.reports import session_rows, wording
from transcript_audit.reports.page import render_page, render_part
from transcript_audit.results import Audit, Verdict
from transcript_audit.session import Session

LARGEST_PAGE = 200_000_000  # characters
_PREFIX = "<anchor prefix>"  # a log's own "<" is escaped, so only the template can write this


class Section(NamedTuple):
    verdict: Verdict
    path: str
    findings: int
    html: str


def render_section(session: Session, audit: Audit) -> Section:
    cards = session_rows.cards_of(audit)
    rows = session_rows.rows_of(session, cards)
    html = render_part(
        "session.html", audit=audit, cards=cards, rows=rows, prefix=_PREFIX, event_anchor=session_rows.event_anchor
    )
    return Section(audit.verdict, audit.path, len(wording.shown_findings(audit, notes=False)), html)


def render(sections: Iterable[Section]) -> str | None:
    """The worst session comes first. The anchors of the second begin with `s2-`, and so on."""
    kept, size = [], 0
    for section in sections:
        kept.append(section)
        size += len(section.html)
        if size > LARGEST_PAGE:
            raise AuditError(
                f"the page is past the limit of {LARGEST_PAGE // 10**6} MB; name fewer logs, or scan them and use --db"
            )
    kept.sort(key=lambda section: (-list(Verdict).index(section.verdict), -section.findings))
    for number, section in enumerate(kept):
        kept[number] = section._replace(html=section.html.replace(_PREFIX, f"s{number + 1}-" if number else ""))
    return render_page("sessions.html", sections=kept) if kept else None
