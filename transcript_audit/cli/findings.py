"""`findings` and `dismiss`: work through the store's queue."""

import sys
from datetime import datetime
from enum import StrEnum
from typing import Annotated

import typer
lazy import msgspec

from transcript_audit.cli.options import Database
from transcript_audit.errors import AuditError
from transcript_audit.results import Form, Severity
lazy from transcript_audit.catalogue import load_catalogue
lazy from transcript_audit.reports import terminal
lazy from transcript_audit.reports.safe_text import inert_json, one_line
lazy from transcript_audit.reports.wording import counted
lazy from transcript_audit.settings import unknown_name
lazy from transcript_audit.store import queue
lazy from transcript_audit.store.queue import Queue

_DAY = ["%Y-%m-%d"]


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    JSONL = "jsonl"


def findings(
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID...]", help="Only these, dismissed or not.")] = None,
    db: Database = None,
    form: Annotated[list[Form] | None, typer.Option(help="Only this form. May be repeated.")] = None,
    rule: Annotated[list[str] | None, typer.Option(metavar="ID", help="Only this rule. May be repeated.")] = None,
    severity: Annotated[list[Severity] | None, typer.Option(help="Only this severity. May be repeated.")] = None,
    notes: Annotated[bool, typer.Option("--notes", help="Show notes too.")] = False,
    project: Annotated[str | None, typer.Option(metavar="TEXT", help="Only projects whose path holds this.")] = None,
    model: Annotated[str | None, typer.Option(metavar="TEXT", help="Only models whose name holds this.")] = None,
    since: Annotated[datetime | None, typer.Option(formats=_DAY, metavar="YYYY-MM-DD", help="From this day.")] = None,
    until: Annotated[datetime | None, typer.Option(formats=_DAY, metavar="YYYY-MM-DD", help="To this day.")] = None,
    dismissed: Annotated[bool, typer.Option("--dismissed", help="Show the dismissed findings instead.")] = False,
    limit: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help="How many to print; 0 for all. By default 20, or all as JSON."),
    ] = None,
    format: Annotated[Format, typer.Option(help="How to print them.")] = Format.TEXT,
) -> None:
    """List the stored findings, worst first."""
    for name in rule or ():
        if name not in load_catalogue():
            raise AuditError(unknown_name("rule", name, load_catalogue()))
    where = queue.Filter(
        ids=ids or (),
        forms=form or (),
        rules=rule or (),
        severities=severity or (() if notes or ids or dismissed else queue.Filter().severities),
        project=project,
        model=model,
        since=since.date() if since else None,
        until=until.date() if until else None,
        dismissed=None if ids else dismissed,
    )
    found = queue.findings(db, where, 20 if limit is None and format is Format.TEXT else limit or None)
    if format is Format.TEXT:
        print_queue(found, "For all of them, add --limit 0")
    else:
        lines = [found.findings] if format is Format.JSON else found.findings
        sys.stdout.buffer.write(inert_json(msgspec.json.Encoder().encode_lines(lines).decode()).encode())


def dismiss(
    finding_id: Annotated[str, typer.Argument(metavar="ID", help="The finding's id, or enough of its beginning.")],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why it needs no more attention.")] = "",
    undo: Annotated[bool, typer.Option("--undo", help="Put it back in the queue.")] = False,
    db: Database = None,
) -> None:
    """Take a finding out of the queue, for this scan and all later ones."""
    if undo:
        print(f"Restored {queue.undo_dismissal(finding_id, db)}")
    else:
        print(f"Dismissed {queue.dismiss(finding_id, reason, db)}")


def print_queue(queue: Queue, how_to_see_more: str) -> None:
    for finding in queue.findings:
        copies = f"in {finding.copies} sessions" if finding.copies > 1 else None
        facts = (f"id {finding.id}", (finding.time or "")[:10], finding.model, finding.project, copies)
        print(terminal.render_finding(finding, colour=terminal.wants_colour(sys.stdout)))
        if finding.dismissal_reason is not None:
            print(f"  Dismissed: {one_line(finding.dismissal_reason)}")
        print(f"  {one_line('  '.join(filter(None, facts)))}\n")
    if len(queue.findings) < queue.total:
        print(f"The worst {len(queue.findings):,} of {counted(queue.total, 'finding')}. {how_to_see_more}")
    else:
        print(f"{counted(queue.total, 'finding')}." if queue.total else "No findings.")
