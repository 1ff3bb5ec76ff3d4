"""`scan`: audit logs in parallel into the store."""

import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from transcript_audit.cli.options import Database, RuleFolders
from transcript_audit.cli.streams import tell
lazy from transcript_audit.cli.findings import print_queue
lazy from transcript_audit.readers.discovery import usual_folders
lazy from transcript_audit.reports.safe_text import one_line
lazy from transcript_audit.reports.wording import counted
lazy from transcript_audit.settings import find_configuration, load_settings
lazy from transcript_audit.store import scanning
lazy from transcript_audit.store.scanning import Scan
lazy from transcript_audit.store.summary import summarise

_BAR_STEPS = 1000


def scan(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH...]", help="Log files or folders. By default, the agents' usual folders."),
    ] = None,
    db: Database = None,
    top: Annotated[int, typer.Option(min=1, metavar="N", help="How many of the worst findings to print.")] = 10,
    workers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Worker processes. By default, one for each core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Work on this Dask cluster, which must see the same files.")
    ] = None,
    rules: RuleFolders = None,
) -> None:
    """Audit new and changed logs into the store, and print the worst findings."""
    settings = load_settings(rules or ())
    if not paths:
        _tell_usual_folders()
    with _progress_bar() as progress:
        result = scanning.scan(
            *paths or (), db=db, settings=settings, workers=workers, scheduler=scheduler, progress=progress
        )
    if result.audited or result.unchanged or not result.failures:
        _print_summary(result, top, db)
    sys.stdout.flush()
    for failure in result.failures:
        tell(f"{failure.path}: {failure.cause}")
    if any(failure.named for failure in result.failures) and paths:
        raise typer.Exit(2)


def _tell_usual_folders() -> None:
    found = [one_line(f"Found {client}: {folder}") for client, folders in usual_folders().items() for folder in folders]
    print("\n".join(found) or "Found no agent's usual log folder. Name a file or folder to scan.", file=sys.stderr)


@contextmanager
def _progress_bar() -> Iterator[Callable[[float], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    with typer.progressbar(length=_BAR_STEPS, label="Scanning", file=sys.stderr) as bar:
        yield lambda share: bar.update(int(share * _BAR_STEPS) - bar.pos)
        bar.update(_BAR_STEPS - bar.pos)


def _print_summary(result: Scan, top: int, db: Path | None) -> None:
    logs = f"{result.audited:,} audited, {result.unchanged:,} unchanged"
    logs += f", {len(result.failures):,} unreadable" if result.failures else ""
    logs += f"; skipped {counted(result.skipped, 'file')} holding no agent log" if result.skipped else ""
    print(f"Logs      {logs}\nStore     {one_line(str(result.db))}")
    if configuration := find_configuration(Path.cwd()):
        print(f"Settings  {one_line(str(configuration))}")
    if not result.audited and not result.unchanged:
        return
    summary = summarise(result.db, result.paths, top)
    formats = ", ".join(f"{count:,} {format}" for format, count in summary.formats.items())
    print(f"Sessions  {formats} ({counted(summary.calls, 'call')}, {counted(summary.claims, 'claim')})")
    print(f"Verdicts  {', '.join(f'{count:,} {verdict}' for verdict, count in summary.verdicts.items())}\n")
    option = f" --db {shlex.quote(str(db))}" if db else ""
    print_queue(summary.queue, one_line(f"For more: transcript-audit findings{option} --limit 0"))
