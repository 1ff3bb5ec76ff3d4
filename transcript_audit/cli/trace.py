"""`trace`: where a string appears in logs, and in whose voice."""

import sys
from enum import StrEnum
from functools import partial
from typing import Annotated

import typer

from transcript_audit.cli.options import LogPaths
lazy from transcript_audit.cli.log_walk import LogWalk
lazy from transcript_audit.cli.streams import print_utf8
lazy from transcript_audit.reports.safe_text import for_json
lazy from transcript_audit.reports.terminal import wants_colour
lazy from transcript_audit.reports.trace_text import render_traces
lazy from transcript_audit.tracing.appearances import trace_session
lazy from transcript_audit.tracing.needle import Needle


class Format(StrEnum):
    TEXT = "text"
    JSONL = "jsonl"


def trace(
    string: Annotated[str, typer.Argument(metavar="STRING", help="A hash, a count, a phrase or any other text.")],
    paths: LogPaths,
    format: Annotated[Format, typer.Option(help="How to print the results.")] = Format.TEXT,
) -> None:
    """Show where a string appears, and who wrote it first."""
    walk = LogWalk(paths, partial(trace_session, Needle(string)), parallel=True)
    if format is Format.JSONL:
        for result in walk:
            print_utf8(for_json(result))
    elif traces := list(walk):
        print(render_traces(traces, colour=wants_colour(sys.stdout)))
    if walk.named_file_failed:
        raise typer.Exit(2)
