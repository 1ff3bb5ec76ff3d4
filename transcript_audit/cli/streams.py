"""Standard output and error, whatever the locale and whoever is reading."""

import io
import os
import sys
from typing import Any
lazy from traceback import extract_tb

import typer
from typer.core import TyperGroup

lazy from transcript_audit.masking import mask
lazy from transcript_audit.reports.safe_text import one_line

_BROKEN_PIPE = 141  # what a shell reports for SIGPIPE; Typer's own 1 would read as a FAIL


class Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except BrokenPipeError:
            discard_output()
            raise typer.Exit(_BROKEN_PIPE) from None


def discard_output() -> None:
    """Otherwise Python tries the failed write again as it exits, and complains."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def print_utf8(text: str) -> None:
    """For formats that are UTF-8 by definition."""
    sys.stdout.buffer.write(text.encode() + b"\n")


def tell(message: str) -> None:
    print(f"transcript-audit: {one_line(mask(message))}", file=sys.stderr)


def unforeseen(error: Exception) -> str:
    """One line for a fault of ours, with enough to report it by."""
    frame = extract_tb(error.__traceback__)[-1]
    return f"internal error in {frame.name}, line {frame.lineno} ({type(error).__name__}: {str(error)[:200]})"
