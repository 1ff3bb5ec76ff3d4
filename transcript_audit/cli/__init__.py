"""The command line: thin Typer commands, whose lazy imports keep `--help` quick."""

import atexit
import gc
import sys
from typing import Annotated

import typer

from transcript_audit import __version__
from transcript_audit.cli import audit, findings, grammar, hook, query, report, review, rules, scan, trace
from transcript_audit.cli.streams import Commands, discard_output, tell, unforeseen
from transcript_audit.errors import AuditError

app = typer.Typer(
    cls=Commands, no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False
)
app.command()(audit.audit)
app.command()(scan.scan)
app.command()(findings.findings)
app.command()(findings.dismiss)
app.command()(query.query)
app.command()(query.export)
app.command()(trace.trace)
app.command()(report.report)
app.command()(review.review)
app.add_typer(grammar.app, name="grammar")
app.add_typer(rules.app, name="rules")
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
    """The app exits by itself unless something goes wrong."""
    # Most of what a command makes lives to its end, so frequent collecting is wasted time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    try:
        app()
    except AuditError as error:
        tell(str(error))
    except OSError as error:
        discard_output()
        tell(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error))
    except Exception as error:
        tell(unforeseen(error))
    sys.exit(2)
