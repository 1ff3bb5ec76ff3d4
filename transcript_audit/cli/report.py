"""`report`: logs, or the store, as one HTML page."""

import os
from functools import partial
from pathlib import Path
from typing import Annotated
lazy from collections.abc import Callable

import typer

from transcript_audit.cli.options import Database, RepositoryFolder, RuleFolders
from transcript_audit.cli.streams import print_utf8, tell
from transcript_audit.errors import AuditError
lazy from transcript_audit.api import auditor
lazy from transcript_audit.cli.log_walk import LogWalk
lazy from transcript_audit.reports import session_page, store_page
lazy from transcript_audit.reports.session_page import Section, render_section
lazy from transcript_audit.results import Audit
lazy from transcript_audit.session import Session
lazy from transcript_audit.settings import load_settings


def report(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The page to write, or - for standard output.")
    ],
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH...]", help="Log files or folders. Without any, the report is of the store."),
    ] = None,
    db: Database = None,
    notes: Annotated[bool, typer.Option("--notes", help="List notes in the store's queue too.")] = False,
    repo: RepositoryFolder = None,
    rules: RuleFolders = None,
) -> None:
    """Write sessions, or the store's queue, as one offline HTML page."""
    if paths and db:
        raise AuditError("give either logs or --db, not both")
    if not paths and (repo or rules):
        raise AuditError("--repo and --rules apply to logs; the store's findings are shown as they were scanned")
    _refuse_to_replace_other_files(output)
    if not paths:
        _write(store_page.render(db, notes), output)
        return

    walk = LogWalk(paths, partial(_section, auditor(load_settings(rules or ()), repo)))
    if page := session_page.render(walk):
        _write(page, output)
    if walk.named_file_failed:
        raise typer.Exit(2)


def _section(judge: Callable[[Session], Audit], session: Session) -> Section:
    return render_section(session, judge(session))


def _refuse_to_replace_other_files(output: Path) -> None:
    """`report -o *.jsonl` would otherwise destroy the first log."""
    if output.is_file():
        with output.open("rb") as file:
            start = file.read(15).lower()
        if start not in (b"", b"<!doctype html>") and output.suffix.lower() not in (".html", ".htm"):
            raise AuditError(f"{output}: exists and is not an HTML page; choose another name")


def _write(page: str, output: Path) -> None:
    if str(output) == "-":
        print_utf8(page)
        return
    with open(output, "wb", opener=partial(os.open, mode=0o600)) as file:
        if output.is_file():  # it may be an older page, which others could read
            output.chmod(0o600)
        file.write(page.encode())
    tell(f"wrote {output}")
