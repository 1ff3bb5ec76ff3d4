"""Hold the grammars against real results."""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec import Struct, field

from transcript_audit.outputs.judging import Trial
from transcript_audit.outputs.library import Library, load_library
from transcript_audit.outputs.sources import prints_anything, trace_output
from transcript_audit.session import Result, Session, Status
from transcript_audit.settings import Settings
from transcript_audit.shell import Script, parse

_TERMINAL_CODE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|\(B)")
_SUBCOMMAND = re.compile(r"[a-z][a-z-]+")
_HAVE_SUBCOMMANDS = {"gh": 2} | dict.fromkeys(("git", "go", "cargo", "docker", "npm", "pnpm", "yarn", "bun", "uv"), 1)


class Rejection(Struct):
    grammars: list[str]
    place: str
    command: str
    line: str


class Coverage(Struct):
    results: int = 0  # uncut, of single commands that a grammar covers
    translated: int = 0  # more such results, in another language
    matched: Counter[str] = field(default_factory=Counter)  # by grammar
    rejections: list[Rejection] = field(default_factory=list)
    uncovered: Counter[str] = field(default_factory=Counter)  # by command

    def add(self, other: Coverage) -> None:
        self.results += other.results
        self.translated += other.translated
        self.matched += other.matched
        self.rejections += other.rejections
        self.uncovered += other.uncovered


def without_terminal_codes(text: str) -> str:
    return _TERMINAL_CODE.sub("", text)


def whole_results(session: Session) -> Iterator[tuple[str, Result, str]]:
    """Yield each finished, uncut shell result with its command line and its place."""
    for thread in session.with_subagents():
        for result in thread.results:
            is_finished = result.status in (Status.OK, Status.FAILED, Status.UNKNOWN) and not result.later
            if is_finished and not result.cut and result.call and result.call.command:
                yield result.call.command, result, f"{thread.path}:{result.place.line or result.place.message}"


def measure(settings: Settings, session: Session) -> Coverage:
    library, coverage = load_library(settings), Coverage()
    for command, result, place in whole_results(session):
        script = parse(command)
        coverage.uncovered.update(_uncovered(library, script))
        output = trace_output(script, library.invocation)
        text = without_terminal_codes(result.text)
        source = output.sole_source
        if not source or not text.strip():
            continue
        trial = Trial(output, text, excerpt=False, real=True)
        if trial.is_translated:
            coverage.translated += 1
        else:
            grammars = [g for g in source.invocation.grammars if source.invocation.kinds(g)]
            coverage.results += 1
            coverage.matched.update(grammar.name for grammar in grammars)
            if number := min(trial.misfits, default=None) or next((n for n, _ in trial.breaches()), None):
                line = text.split("\n")[number - 1]
                coverage.rejections.append(Rejection([grammar.name for grammar in grammars], place, command, line))
    return coverage


def _uncovered(library: Library, script: Script) -> set[str]:
    names = set()
    for command in script.heads:
        if prints_anything(command) and command.program != "echo" and not library.invocation(command).grammars:
            subcommands = command.operands[: _HAVE_SUBCOMMANDS.get(command.program, 0)]
            names.add(" ".join([command.program, *filter(_SUBCOMMAND.fullmatch, subcommands)]))
    return names
