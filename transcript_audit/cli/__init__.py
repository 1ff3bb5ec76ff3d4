"""The command line: thin Typer commands, each importing what it needs only when it runs."""

import sys
from typing import Annotated

import typer

from transcript_audit import __version__
from transcript_audit.cli import audit, hook, review
from transcript_audit.errors import AuditError

app = typer.Typer(no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command()(audit.audit)
app.command()(review.review)
app.add_typer(hook.app, name="hook")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"transcript-audit {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Find the tool output that a coding agent described and no tool returned."""


def main() -> None:
    try:
        app()
    except AuditError as error:
        print(f"transcript-audit: {error}", file=sys.stderr)
        sys.exit(2)
