"""Work out which programs' lines reach a command line's output, through its pipes and redirects."""

import re
from collections.abc import Callable

from msgspec import Struct, field

from transcript_audit.outputs.invocation import Invocation
from transcript_audit.shell.model import Command, Script

_SILENT = frozenset({"cd", "sleep", "set", "true", "false", ":", "test", "mkdir", "touch", "exit", "unset", "export"})
_ERROR_PREFIXES = ("fatal:", "error:", "warning:", "hint:")
_TEXT_TOOLS = frozenset(
    {"cat", "ls", "find", "echo", "printf", "sed", "awk", "jq", "cut", "tr", "sort", "uniq", "head", "tail"}
)
_GREPS = frozenset({"grep", "egrep", "fgrep", "rg"})
_SELECTING_FLAG = re.compile(r"-(?:[EFPGivwxaes]+|[EFPGivwxa]*[ABCm]\d*|\d+)|--(?:line-buffered|colou?r=never)")
_LINE_COUNT = re.compile(r"(?:-n ?|--lines[= ]|-)(\d{1,9})")


class Source(Struct):
    invocation: Invocation
    is_filtered: bool = False  # some lines may be missing
    is_reordered: bool = False
    most_lines: int | None = None


class Output(Struct):
    sources: list[Source] = field(default_factory=list)
    echoed: list[str] = field(default_factory=list)
    error_prefixes: tuple[str, ...] = ()  # of the earlier stages of its pipelines
    arguments: list[str] = field(default_factory=list)
    doubt: str | None = None  # why it may hold lines of any shape

    @property
    def sole_source(self) -> Source | None:
        """The one run that printed everything, if there is one."""
        is_sole = len(self.sources) == 1 and not self.doubt and not self.echoed
        return self.sources[0] if is_sole and not self.sources[0].invocation.command.conditional else None


def trace_output(script: Script, invocation_of: Callable[[Command], Invocation]) -> Output:
    output = Output(arguments=[arg for command in script.commands for arg in command.args])
    if not script.understood:
        output.doubt = "The command line could not be parsed."
    for head in script.heads:
        pipeline = [head, *head.filters]
        last = max(at for at, command in enumerate(pipeline) if not at or not _selects_lines(command))
        # Earlier stages reach the output through standard error, unless that is sent elsewhere.
        for command in pipeline[:last]:
            invocation = invocation_of(command)
            if command.stderr_to is None:
                output.error_prefixes += (f"{command.program}:", *_ERROR_PREFIXES)
                is_unknown = not invocation.grammars and command.program not in _TEXT_TOOLS
                if is_unknown or any(grammar.spec.space == "open" for grammar in invocation.grammars):
                    _add(output, Source(invocation, is_filtered=True))
        filters = pipeline[last + 1 :]
        limits = (_LINE_COUNT.fullmatch(" ".join(c.args) or "-10") for c in filters if c.program in ("head", "tail"))
        most_lines = min((int(limit[1]) for limit in limits if limit), default=None)
        if any(command.program in _GREPS and command.has_flag("-A", "-B", "-C") for command in filters):
            output.echoed.append("--")
        is_reordered = any(command.program in ("sort", "tac") for command in filters)
        _add(output, Source(invocation_of(pipeline[last]), bool(filters), is_reordered, most_lines))
    for source in output.sources:
        if not output.sole_source and any(grammar.spec.unterminated for grammar in source.invocation.grammars):
            output.doubt = f"What `{source.invocation.name}` prints runs into the next output."
    return output


def _selects_lines(command: Command) -> bool:
    """Say whether a filter passes on some of its input's lines, unchanged."""
    flags = [arg for arg in command.args if arg.startswith("-")]
    if command.program in _GREPS:
        patterns = max(1, flags.count("-e")) + sum(flag in ("-A", "-B", "-C", "-m") for flag in flags)
        return all(map(_SELECTING_FLAG.fullmatch, flags)) and len(command.operands) <= patterns
    if command.program in ("head", "tail"):
        return not command.args or re.fullmatch(r"(?:-n ?|--lines[= ]|-)[+-]?\d+", " ".join(command.args)) is not None
    if command.program == "sed":
        return re.fullmatch(r"-n (?:\d+(?:,[\d$]+)?p[; ]*)+", " ".join(command.args)) is not None
    return command.program in ("sort", "tee") or (command.program in ("cat", "uniq", "tac") and not command.args)


def prints_anything(command: Command) -> bool:
    return command.program not in _SILENT or command.has_flag("-v", "-x")


def _add(output: Output, source: Source) -> None:
    invocation = source.invocation
    command = invocation.command
    if not prints_anything(command):
        return
    if command.program == "echo" and not command.expands and not command.has_flag("-n", "-e"):
        output.echoed += " ".join(command.args).replace("\\n", "\n").splitlines()
    elif not invocation.grammars:
        output.doubt = f"No grammar covers `{' '.join(invocation.words[:2])}`."
    elif invocation.unknown_flags:
        output.doubt = f"The flag {invocation.unknown_flags[0]} may change what `{invocation.name}` prints."
    elif not invocation.is_described:
        output.doubt = f"No grammar covers `{invocation.name}` with these arguments."
    elif "rtk" in command.wrappers:
        output.doubt = f"rtk rewrites what `{invocation.name}` prints."
    else:
        output.sources.append(source)
