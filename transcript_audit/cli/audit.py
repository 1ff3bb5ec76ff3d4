"""`audit`: judge logs and print the findings."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import Annotated

import typer

from transcript_audit.cli.options import LogPaths, Notes, RepositoryFolder, RuleFolders
from transcript_audit.cli.streams import print_utf8, tell
lazy from transcript_audit.api import auditor
lazy from transcript_audit.cli.log_walk import LogWalk
lazy from transcript_audit.reports import markdown, sarif, terminal
lazy from transcript_audit.reports.safe_text import for_json
lazy from transcript_audit.reports.wording import counted
lazy from transcript_audit.results import Audit, Verdict
lazy from transcript_audit.settings import load_settings


class Format(StrEnum):
    TEXT = "text"
    JSONL = "jsonl"
    MARKDOWN = "markdown"
    SARIF = "sarif"


class FailOn(StrEnum):
    FAIL = "fail"
    INSUFFICIENT = "insufficient"


def audit(
    paths: LogPaths,
    format: Annotated[Format, typer.Option(help="How to print the results.")] = Format.TEXT,
    fail_on: Annotated[FailOn, typer.Option(help="The mildest verdict that gives exit status 1.")] = FailOn.FAIL,
    notes: Notes = False,
    claims: Annotated[bool, typer.Option("--claims", help="Show every claim with its verdict.")] = False,
    repo: RepositoryFolder = None,
    rules: RuleFolders = None,
) -> None:
    """Judge each log and print its findings. Stores nothing."""
    walk = LogWalk(paths, auditor(load_settings(rules or ()), repo), parallel=repo is None)
    verdicts: Counter[Verdict] = Counter()

    def tallied() -> Iterator[Audit]:
        for result in walk:
            verdicts[result.verdict] += 1
            yield result

    _print(tallied(), walk.failures, format, notes=notes, claims=claims)
    if verdicts.total() > 1 and format is Format.TEXT:
        sys.stdout.flush()
        tally = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in reversed(Verdict))
        tell(f"{counted(verdicts.total(), 'session')}: {tally}")
    if walk.named_file_failed:
        raise typer.Exit(2)
    in_doubt = verdicts[Verdict.INSUFFICIENT] or walk.failures
    if verdicts[Verdict.FAIL] or (in_doubt and fail_on is FailOn.INSUFFICIENT):
        raise typer.Exit(1)


def _print(audits: Iterable[Audit], failures: list[str], format: Format, *, notes: bool, claims: bool) -> None:
    if format is Format.SARIF:
        print_utf8(sarif.render(audits, failures, notes=notes))
    elif format is Format.JSONL:
        for result in audits:
            print_utf8(for_json(result))
    elif format is Format.MARKDOWN:
        for number, result in enumerate(audits):
            print_utf8("\n" * bool(number) + markdown.render_audit(result, notes=notes, claims=claims))
    else:
        colour = terminal.wants_colour(sys.stdout)
        for number, result in enumerate(audits):
            print("\n" * bool(number) + terminal.render_audit(result, notes=notes, claims=claims, colour=colour))
