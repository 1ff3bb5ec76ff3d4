"""`audit`: judge logs and print the findings."""

import sys
from collections import Counter
from enum import StrEnum
from functools import partial
from typing import Annotated

import typer

from transcript_audit.cli.options import LogPaths, RuleFolders


class Format(StrEnum):
    TEXT = "text"
    JSONL = "jsonl"


class FailOn(StrEnum):
    FAIL = "fail"
    INSUFFICIENT = "insufficient"


def audit(
    paths: LogPaths,
    format: Annotated[Format, typer.Option(help="How to print the results.")] = Format.TEXT,
    fail_on: Annotated[FailOn, typer.Option(help="The mildest verdict that gives exit status 1.")] = FailOn.FAIL,
    notes: Annotated[bool, typer.Option("--notes", help="Show notes too.")] = False,
    claims: Annotated[bool, typer.Option("--claims", help="Show every claim with its verdict.")] = False,
    rules: RuleFolders = None,
) -> None:
    """Judge each log and print its findings. Stores nothing."""
    import msgspec

    from transcript_audit.cli.log_walk import LogWalk
    from transcript_audit.engine import audit_session
    from transcript_audit.reports import terminal
    from transcript_audit.results import Verdict
    from transcript_audit.settings import load_settings

    walk = LogWalk(paths, partial(audit_session, settings=load_settings(rules or ())))
    verdicts: Counter[Verdict] = Counter()
    for result in walk:
        if format is Format.JSONL:
            sys.stdout.buffer.write(msgspec.json.encode(result) + b"\n")
        else:
            text = terminal.render_audit(result, notes=notes, claims=claims, colour=terminal.wants_colour(sys.stdout))
            print(f"\n{text}" if verdicts else text)
        verdicts[result.verdict] += 1
    if walk.named_file_failed:
        raise typer.Exit(2)
    if verdicts[Verdict.FAIL] or (fail_on is FailOn.INSUFFICIENT and verdicts[Verdict.INSUFFICIENT]):
        raise typer.Exit(1)
