"""`grammar`: the workbench for output grammars."""

import os
import sys
from pathlib import Path
from typing import Annotated
lazy import json
lazy import re
lazy from collections import Counter
lazy from functools import partial

import typer
lazy from rich.cells import cell_len

from transcript_audit.cli.options import LogPaths, RuleFolders
from transcript_audit.errors import AuditError
lazy from transcript_audit.cli.columns import print_columns
lazy from transcript_audit.cli.log_walk import LogWalk
lazy from transcript_audit.masking import excerpt, mask, masked_pieces
lazy from transcript_audit.outputs import Library, load_library
lazy from transcript_audit.outputs.coverage import Coverage, measure, without_terminal_codes
lazy from transcript_audit.outputs.examples import failures
lazy from transcript_audit.outputs.notation import BUILT_IN
lazy from transcript_audit.outputs.scaffold import draft, samples_in
lazy from transcript_audit.reports.safe_text import for_terminal, one_line
lazy from transcript_audit.reports.wording import counted
lazy from transcript_audit.settings import load_settings, unknown_name
lazy from transcript_audit.shell import parse

app = typer.Typer(no_args_is_help=True, help="List, write, try and test output grammars.", rich_markup_mode=None)
_EXIT_STATUS = {"possible": 0, "impossible": 1, "unknown": 3}
_DEFAULT_FOLDER = Path("audit-rules")
_LARGEST_INPUT = 10_000_000  # bytes
_MOST_UNCOVERED = 15


def _library(rules: list[Path] | None) -> Library:
    return load_library(load_settings(rules or ()))


def _show(text: str) -> None:
    print(for_terminal(mask(text)))


@app.command("list")
def list_grammars(rules: RuleFolders = None) -> None:
    """List the grammars and the commands that they cover."""
    rows = [("GRAMMAR", "ACTION", "COMMANDS", "SUMMARY")]
    for grammar in _library(rules).grammars.values():
        spec = grammar.spec
        commands = ", ".join(spec.commands[:2]) + ", …" * (len(spec.commands) > 2)
        origin = "" if grammar.is_built_in else f" ({grammar.path})"
        rows.append((grammar.name, spec.action or "-", commands, spec.summary + origin))
    print_columns(rows)


@app.command()
def check(
    command: Annotated[str, typer.Argument(help="The command line, in quotes.")],
    excerpt: Annotated[bool, typer.Option("--excerpt", help="Judge it as a quote: shortened or annotated.")] = False,
    real: Annotated[bool, typer.Option("--real", help="Skip lines that hooks and tested code added.")] = False,
    rules: RuleFolders = None,
) -> None:
    """Say whether COMMAND can print the text on standard input. Exit 0: yes. 1: no. 3: unknown."""
    library, script = _library(rules), parse(command)
    data = sys.stdin.buffer.read(_LARGEST_INPUT + 1)
    if len(data) > _LARGEST_INPUT:
        raise AuditError("standard input is larger than 10 MB")
    text = without_terminal_codes(data.decode(json.detect_encoding(data), errors="replace"))
    judgement = library.judge(script, text, excerpt, real)
    _show(f"{judgement.verdict}: {judgement.reason}")
    if judgement.line:
        _point_at(text, judgement.line, judgement.column or 1)
        if not real and library.judge(script, text, excerpt, real=True).verdict == "possible":
            print("Hooks and tested code may add such lines to real output. --real skips them.")
    if judgement.verdict == "possible":
        for action in dict.fromkeys(filter(None, map(library.action_of, script.commands))):
            for run in library.read(text, action, script.commands):
                facts = [f"{n}={v}" for n, v in run.counts.items()]
                facts += [f"{name}={','.join(values)}" for name, values in sorted(run.values.items())]
                _show(" ".join([f"  {action}: {run.outcome or 'unknown'}", *facts]))
    raise typer.Exit(_EXIT_STATUS[judgement.verdict])


def _point_at(text: str, number: int, column: int) -> None:
    line = text.split("\n")[number - 1].rstrip().rpartition("\r")[2]
    before, after = (
        for_terminal(piece).replace("\t", " ") for piece in masked_pieces(line, [0, column - 1, len(line)])
    )
    print(f"  {number} | {before}{after}\n  {' ' * len(str(number))} | {' ' * cell_len(before)}^")


@app.command()
def test(
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", help="By default, all.")] = None,
    rules: RuleFolders = None,
) -> None:
    """Run grammars against their examples. Exit 1 if one fails."""
    library = _library(rules)
    for name in names or ():
        if name not in library.grammars:
            raise AuditError(unknown_name("grammar", name, library.grammars))
    grammars = [library.grammars[name] for name in names or library.grammars]
    problems = [problem for grammar in grammars for problem in failures(library, grammar)]
    examples = counted(sum(len(grammar.examples) for grammar in grammars), "example")
    _show(
        "\n".join([*problems, f"{counted(len(grammars), 'grammar')}, {examples}, {counted(len(problems), 'problem')}"])
    )
    raise typer.Exit(1 if problems else 0)


@app.command()
def new(
    name: Annotated[str, typer.Argument(help="The name of the two files.")],
    command: Annotated[str | None, typer.Option(help="How the covered commands begin. By default, NAME.")] = None,
    logs: Annotated[
        list[Path] | None, typer.Option("--from", metavar="PATH", help="Logs to take examples and shapes from.")
    ] = None,
    rules: Annotated[
        Path | None, typer.Option("--rules", metavar="DIR", help="By default, your first rule folder, or audit-rules.")
    ] = None,
) -> None:
    """Write NAME.lark and NAME.toml: a draft that passes its own test."""
    if not re.fullmatch(r"\w[\w-]*", name):
        raise AuditError(f"{name}: a grammar's name holds only letters, digits, - and _")
    if (BUILT_IN / f"{name}.toml").exists():
        raise AuditError(f"{name}: a draft of this name would replace the built-in grammar; choose another")
    if len(heads := parse(command or name).heads) != 1:
        raise AuditError(f'{command}: name one command, such as "shipit deploy"')
    command = " ".join([heads[0].program, *heads[0].operands])
    configured = load_settings().rule_folders
    folder = rules or (configured[0] if configured else _DEFAULT_FOLDER)
    paths = [folder / f"{name}.lark", folder / f"{name}.toml"]
    if existing := next((path for path in paths if path.exists()), None):
        raise AuditError(f"{existing}: already exists")
    samples = [sample for found in LogWalk(logs, partial(samples_in, command)) for sample in found] if logs else []
    if logs and not samples:
        raise AuditError(f"these logs hold no whole result of `{command}` alone; name the command with --command")
    folder.mkdir(parents=True, exist_ok=True)
    for path, text in zip(paths, draft(command, samples), strict=True):
        path.write_text(text, encoding="utf-8", errors="replace")
        _show(f"wrote {os.path.relpath(path) if not rules else path}")
    option = "" if folder.resolve() in configured else f" --rules {folder}"
    _show(f"Edit them, then run: transcript-audit grammar test {name}{option}")


@app.command()
def coverage(
    paths: LogPaths,
    rejected: Annotated[bool, typer.Option("--rejected", help="Show each rejected result.")] = False,
    rules: RuleFolders = None,
) -> None:
    """Report the share of real results that each grammar accepts, and common commands with none."""
    total, walk = Coverage(), LogWalk(paths, partial(measure, load_settings(rules or ())), parallel=True)
    for part in walk:
        total.add(part)
    misses = Counter(name for rejection in total.rejections for name in rejection.grammars)
    counts = [(name, count, count - misses[name]) for name, count in total.matched.most_common()]
    counts.append(("all", total.results, total.results - len(total.rejections)))
    rows = [(name, count, accepted, f"{accepted / count:.1%}" if count else "-") for name, count, accepted in counts]
    print("Uncut results of single commands:\n")
    print_columns([("GRAMMAR", "RESULTS", "ACCEPTED", "SHARE"), *rows])
    if total.translated:
        print(f"\nLeft out because they seem to be in another language: {total.translated}")
    if total.uncovered:
        print("\nThe commonest commands with no grammar:\n")
        common = total.uncovered.most_common(_MOST_UNCOVERED)
        print_columns([("COMMAND", "CALLS"), *((mask(name), count) for name, count in common)])
    for rejection in total.rejections if rejected else ():
        ran, got = one_line(excerpt(rejection.command)), one_line(excerpt(rejection.line))
        print(f"\n{one_line(rejection.place)}\n  ran  {ran}\n  got  {got}")
    if walk.named_file_failed:
        raise typer.Exit(2)
