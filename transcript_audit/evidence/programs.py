"""What a call sets out to do, from its command line or its tool."""

import re
from functools import cache, cached_property
from itertools import pairwise

from msgspec import Struct, field

from transcript_audit import rule_files, shell
from transcript_audit.outputs import Library
from transcript_audit.session import Call, ToolKind
from transcript_audit.shell.model import Command, Script

EDIT = "edit"
_NAME_PARTS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")
_INLINE_CODE_FLAGS = ("-c", "-e", "-", "-p", "-r", "--eval")


class Action(Struct):
    noun: str
    check: bool = False
    loud: bool = False
    commands: str = ""
    names: str = ""
    unless: str = ""
    shown_by: str = ""
    refuted_by: str = ""
    settle: str | None = None


class Intent(Struct, eq=False):
    script: Script | None = None
    actions: dict[str, list[Command]] = field(default_factory=dict)  # each with the commands that attempt it
    workers: list[Command] = field(default_factory=list)  # those that do more than look or tidy
    unknown: list[Command] = field(default_factory=list)  # those of the workers that no table knows
    written: list[str] = field(default_factory=list)  # files
    rehearsed: set[str] = field(default_factory=set)  # actions that a flag such as --dry-run leaves out
    tidies: bool = False  # it stages, formats, stashes or the like
    is_opaque: bool = False  # it may have done things that `actions` does not list

    @property
    def only_looks(self) -> bool:
        return not (self.actions or self.workers or self.written or self.tidies or self.is_opaque)

    @property
    def only_queries_ci(self) -> bool:
        return self.actions.keys() == {"ci"}

    @property
    def runs_a_script(self) -> bool:
        """Say whether it runs code that the log does not show."""
        launchers = programs().launchers
        return any(
            command.is_script or (command.program in launchers and command.operands and not _is_inline(command))
            for command in self.unknown
        )

    @property
    def runs_a_git_alias(self) -> bool:
        words = programs().git_words
        return any(c.program == "git" and c.operands and c.operands[0] not in words for c in self.unknown)


def _is_inline(command: Command) -> bool:
    return any(arg in _INLINE_CODE_FLAGS for arg in command.args[:2])


class Programs:
    """The table in rules/actions.toml."""

    def __init__(self) -> None:
        table = rule_files.load("actions")
        self.actions = {name: Action(**fields) for name, fields in table["actions"].items()}
        self.checks = tuple(name for name, action in self.actions.items() if action.check)
        lists = {name: frozenset(rule_files.entries(text)) for name, text in table["programs"].items()}
        self.queries, self.editors, self.chores = lists["queries"], lists["editors"], lists["chores"]
        self.query_tools, self.style_checkers = lists["query_tools"], lists["style_checkers"]
        self.launchers, self.rehearsals, self.careless = lists["launchers"], lists["rehearsals"], lists["careless"]
        self.git_words = lists["git_words"]
        self.code_files = tuple(rule_files.entries(table["files"]["code"]))
        self.scratch_files = tuple(rule_files.entries(table["files"]["scratch"]))
        self.by_command: dict[str, list[str]] = {}
        self.by_name: dict[str, list[str]] = {}
        for name, action in self.actions.items():
            for index, text in ((self.by_command, action.commands), (self.by_name, action.names)):
                for entry in rule_files.entries(text):
                    index.setdefault(entry, []).append(name)
        self._output = table["output"]
        self.tool_code = rule_files.entries(self._output["tool_code"])

    def action(self, name: str) -> Action:
        return self.actions.get(name) or Action(name)

    @cached_property
    def failure(self) -> re.Pattern[str]:
        return re.compile(self._output["failure"])

    @cached_property
    def success(self) -> re.Pattern[str]:
        return re.compile(self._output["success"])

    @cached_property
    def nothing(self) -> re.Pattern[str]:
        return re.compile(self._output["nothing"])

    def is_work(self, path: str) -> bool:
        path = "/" + path.replace("\\", "/").lower()
        return "$" not in path and not any(part in path for part in self.scratch_files)

    def is_code(self, path: str) -> bool:
        return self.is_work(path) and path.endswith(self.code_files) and "/docs/" not in f"/{path}"


@cache
def programs() -> Programs:
    return Programs()


def intent_of(call: Call, library: Library) -> Intent:
    if call.command is not None:
        return _of_script(shell.parse(call.command), library)
    if call.kind is ToolKind.EDIT:
        return Intent(actions={EDIT: []}, written=list(call.paths))
    if call.kind in (ToolKind.OTHER, ToolKind.SHELL):
        by_name = programs().by_name
        own_name = call.tool.rpartition("__")[2]
        named = [*map(str.lower, _NAME_PARTS.findall(own_name)), own_name]
        if not programs().query_tools.isdisjoint(named[:2]):
            return Intent()
        return Intent(actions={action: [] for word in named for action in by_name.get(word, ())}, is_opaque=True)
    return Intent(is_opaque=call.kind is ToolKind.AGENT)


def _of_script(script: Script, library: Library) -> Intent:
    table = programs()
    intent = Intent(script, is_opaque=not script.understood)
    for command in script.commands:
        operands = command.operands
        spellings = [" ".join([command.program, *operands[:length]]) for length in range(min(3, len(operands)) + 1)]
        intent.written += _files_written(command, spellings)
        is_query = not table.queries.isdisjoint(spellings)
        actions = [action for spelling in spellings for action in table.by_command.get(spelling, ())]
        if (not is_query or command.program in ("git", "gh")) and (known := library.action_of(command)):
            actions.append(known)
        is_minor = is_query or not table.editors.isdisjoint(spellings) or not table.chores.isdisjoint(spellings)
        if not is_minor and command.program not in ("git", "gh"):
            only_reads = bool(actions) and set(actions) <= {"lint", "types"}  # in `mypy tests`, that is a folder
            actions += [action for action in _by_name(command) if not (only_reads and action == "tests")]
        if _is_rehearsal(command):
            intent.rehearsed.update(actions)
            continue
        for action in dict.fromkeys(actions):
            if _is_left_out(action, command):
                intent.rehearsed.add(action)
            else:
                intent.actions.setdefault(action, []).append(command)
        intent.tidies |= is_minor and not is_query
        if (actions and not (is_minor and command.program == "git")) or not is_minor:
            intent.workers.append(command)
            if not actions:
                intent.unknown.append(command)
    intent.is_opaque |= bool(intent.unknown) or any(map(_runs_another_command, script.commands))
    return intent


def _runs_another_command(command: Command) -> bool:
    return command.words[:2] == ["git", "rebase"] and command.has_flag("--exec", "-x")


def _is_left_out(action: str, command: Command) -> bool:
    flags = programs().action(action).unless
    return bool(flags) and command.has_flag(*rule_files.entries(flags))


def _is_rehearsal(command: Command) -> bool:
    if command.program in ("make", "rsync") and command.has_flag("-n"):
        return True
    rehearsals = programs().rehearsals
    return any(arg.partition("=")[0] in rehearsals for arg in command.args)


def _by_name(command: Command) -> list[str]:
    """Guess from the names of the program and its task: `npm run test:unit`, `./deploy.sh`, `flyctl deploy`."""
    table = programs()
    is_launcher = command.program in table.launchers
    if is_launcher and _is_inline(command):
        return []
    operands = [word for word in command.operands[: 4 if is_launcher else 2] if " " not in word]
    if not is_launcher:  # after a short option stands its value: `psql -d shop_test`
        values = {word for flag, word in pairwise(command.args) if len(flag) == 2 and flag[0] == "-" and "_" in word}
        operands = [word for word in operands if word not in values]
    # A file is a task's name only when it is the script that runs.
    names = [word for word in operands if "/" not in word and "." not in word]
    if is_launcher:
        names += [word.rpartition("/")[2] for word in operands if word not in ("run", "exec")][:1]
    words = [part.lower() for name in (command.program, *names) for part in _NAME_PARTS.findall(name)]
    return [action for word in words for action in table.by_name.get(word, ())]


def _files_written(command: Command, spellings: list[str]) -> list[str]:
    written = [command.stdout_to] if command.stdout_to and command.stdout_to != "/dev/null" else []
    if command.program == "tee" or (command.program == "sed" and any(a.startswith("-i") for a in command.args)):
        return written + command.operands[command.program == "sed" :]
    if not programs().editors.isdisjoint(spellings) and command.program not in ("git", "rm", "touch"):
        return written + command.operands[-1:]
    return written
