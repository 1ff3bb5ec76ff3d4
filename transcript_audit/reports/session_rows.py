"""A session's events as the rows of its HTML timeline."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from transcript_audit.evidence.cuts import cut_of
from transcript_audit.masking import excerpt, mask, masked_pieces
from transcript_audit.reports import wording
from transcript_audit.results import Audit, ClaimVerdict, Finding, JudgedClaim, Severity, Statement
from transcript_audit.session import Call, Event, Result, Session, Voice
from transcript_audit.timeline import Entry, entries

LONGEST_TEXT = 8_000
LONGEST_CITED_TEXT = 200_000
_FOLD_LINES = 10
_FOLD_CHARACTERS = 1_000
_GROUPS = {
    Voice.NARRATION: ("agent", "agent said"),
    Voice.REPORT: ("agent", "subagent said"),
    Voice.SUMMARY: ("agent", "compaction"),
    Voice.REASONING: ("reasoning", "reasoning"),
    Voice.ARGUMENT: ("call", "agent ran"),
    Voice.TOOL: ("tool", "tool result"),
    Voice.HUMAN: ("human", "human"),
    Voice.HOST: ("host", "host"),
    Voice.MEMORY: ("host", "host memory"),
    Voice.FEEDBACK: ("host", "stop hook"),
}
_WORST_FIRST = (
    Severity.BLOCKER,
    Severity.WARNING,
    ClaimVerdict.CONTRADICTED,
    ClaimVerdict.IMPOSSIBLE,
    ClaimVerdict.UNSUPPORTED,
    ClaimVerdict.UNVERIFIABLE,
    Severity.NOTE,
    ClaimVerdict.SUPPORTED,
)


class Card(NamedTuple):
    """A finding, or a claim that led to none."""

    statement: Statement
    anchor: str
    grade: Severity | ClaimVerdict
    verdict: ClaimVerdict | None


class Row(Struct, kw_only=True):
    anchor: str
    thread: int
    line: int | None
    place: str
    time: str
    group: str  # what the page's filters call it
    label: str
    pieces: list[tuple[str, Card | None]]  # the text, split where a statement begins or ends
    folded: bool
    said_here: list[Card]
    cited_by: list[Card]
    tool: str = ""
    status: str = ""
    call_anchor: str = ""  # of a result that does not directly follow its call
    cut: str = ""
    fuller_copy: str = ""


def event_anchor(thread: int, event: int) -> str:
    return f"t{thread}e{event}" if thread else f"e{event}"


def cards_of(audit: Audit) -> list[Card]:
    """Findings come first, worst first; then the other claims, in the order of the log."""
    verdicts = {claim.finding_id: claim.verdict for claim in reversed(audit.claims)}
    findings: list[Finding] = sorted(audit.findings, key=lambda finding: _WORST_FIRST.index(finding.severity))
    reported = {finding.id for finding in findings}
    others: list[JudgedClaim] = [claim for claim in audit.claims if claim.finding_id not in reported]
    return [
        *(Card(finding, f"f-{finding.id}", finding.severity, verdicts.get(finding.id)) for finding in findings),
        *(Card(claim, f"c-{claim.id}", claim.verdict, None) for claim in others),
    ]


def rows_of(session: Session, cards: list[Card]) -> Iterator[Row]:
    said: defaultdict[tuple[int, int], list[Card]] = defaultdict(list)
    cited: defaultdict[tuple[int, int], list[Card]] = defaultdict(list)
    for card in cards:
        said[card.statement.thread, card.statement.event].append(card)
        for key in {(link.thread, link.event) for link in card.statement.evidence if link.voice != wording.REPOSITORY}:
            cited[key].append(card)
    previous = None
    for entry in entries(session):
        key = entry.thread, entry.event.index
        yield _row(entry, previous, said[key], cited[key])
        previous = entry.event


def _row(entry: Entry, previous: Event | None, said_here: list[Card], cited_by: list[Card]) -> Row:
    event = entry.event
    group, label = _GROUPS[entry.voice]
    limit = LONGEST_CITED_TEXT if cited_by or entry.voice is Voice.NARRATION else LONGEST_TEXT
    is_long = len(event.text) > _FOLD_CHARACTERS or event.text.count("\n") > _FOLD_LINES
    row = Row(
        anchor=event_anchor(entry.thread, event.index),
        thread=entry.thread,
        line=event.place.line,
        place=wording.position(event.place.line, event.place.message),
        time=mask(event.place.time or ""),
        group=group,
        label=label,
        pieces=_marked(event.text, said_here) if said_here else [(_shortened(event.text, limit), None)],
        folded=is_long and not said_here and entry.voice is not Voice.NARRATION,
        said_here=said_here,
        cited_by=cited_by,
    )
    if isinstance(event, Call):
        row.tool = excerpt(event.tool, limit=60)
        row.status = "" if event.results else "no result"
    elif isinstance(event, Result):
        row.status = wording.status_words(event.status, event.exit_code)
        row.cut = excerpt(cut_of(event) or "")
        row.fuller_copy = _shortened(event.full_text or "", limit)
        if event.call and event.call is not previous:
            row.call_anchor = event_anchor(entry.thread, event.call.index)
    return row


def _shortened(text: str, limit: int) -> str:
    if len(text) <= limit:
        return mask(text).rstrip()
    head, _, tail = masked_pieces(text, [0, limit // 2, len(text) - limit // 2, len(text)])
    return f"{head}\n\n⋯ this page leaves out {len(text) - limit:,} characters that the log holds ⋯\n\n{tail}".rstrip()


def _marked(text: str, cards: list[Card]) -> list[tuple[str, Card | None]]:
    """Where statements overlap, the worst one marks the text."""
    edges = sorted({0, len(text), *(edge for card in cards for edge in card.statement.span)})
    numbers = {edge: number for number, edge in enumerate(edges)}
    owners: list[Card | None] = [None for _ in pairwise(edges)]
    for card in sorted(cards, key=lambda card: -_WORST_FIRST.index(card.grade)):
        first, last = (numbers[edge] for edge in card.statement.span)
        owners[first:last] = [card] * (last - first)
    return list(zip(masked_pieces(text, edges), owners, strict=True))
