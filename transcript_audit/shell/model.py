"""A command line as the programs that it runs."""

from msgspec import Struct, field


class Command(Struct, eq=False):
    program: str  # without its folder or `.exe`, after wrappers such as `uv run` are taken off
    args: list[str]  # unquoted; git's global options are taken off
    wrappers: tuple[str, ...] = ()
    is_script: bool = False  # named by a path, so its name says little of what it does
    expands: bool = False  # an argument holds a variable, a substitution or a glob
    directory: str | None = None  # from an earlier `cd`, or `git -C`
    stdout_to: str | None = None  # a file, /dev/null included
    stderr_to: str | None = None  # a file, or "&1"
    piped_in: bool = False
    filters: list[Command] = field(default_factory=list)  # the rest of its pipeline
    after: str = ";"  # what joins its pipeline to the one before: ";", "&&" or "||"
    background: bool = False
    captured: bool = False  # inside `$(...)`
    conditional: bool = False  # inside a loop, a branch or a function, or negated

    @property
    def words(self) -> list[str]:
        return [self.program, *self.args]

    @property
    def operands(self) -> list[str]:
        return [arg for arg in self.args if not arg.startswith("-")]

    def has_flag(self, *flags: str) -> bool:
        """Match `--long`, `--long=value`, and `-s` alone or in a cluster such as `-qs`."""
        for arg in self.args:
            if arg.partition("=")[0] in flags:
                return True
            is_cluster = arg[:1] == "-" and arg[1:].isalpha() and len(arg) <= 5
            if is_cluster and any(f"-{letter}" in flags for letter in arg[1:]):
                return True
        return False


class Script(Struct, eq=False):
    commands: list[Command]  # in source order, filters included
    understood: bool = True  # False after a syntax error: it may have run anything
    pipefail: bool = False
    errexit: bool = False

    @property
    def heads(self) -> list[Command]:
        """The first command of each pipeline."""
        return [command for command in self.commands if not command.piped_in and not command.captured]

    def chain_of(self, command: Command) -> list[Command]:
        """Return the pipelines that `&&` joins to this command's, itself included."""
        heads = self.heads
        if command not in heads:
            return [command]
        start = end = heads.index(command)
        while start and heads[start].after == "&&":
            start -= 1
        while end + 1 < len(heads) and heads[end + 1].after == "&&":
            end += 1
        return heads[start : end + 1]

    def passes_status_on(self, command: Command) -> bool:
        """Say whether its failure would stop an `&&` chain."""
        hidden = command.background or command.captured or command.conditional or command.after == "||"
        return not hidden and (self.pipefail or not command.filters)

    def shows_status_of(self, command: Command) -> bool:
        """Say whether exit 0 of the whole line proves that this command succeeded."""
        if not self.understood or not self.passes_status_on(command) or not (heads := self.heads):
            return False
        chain = self.chain_of(command)
        if chain[-1] is heads[-1]:
            return True
        return self.errexit and chain[-1] is command in heads and heads[heads.index(command) + 1].after == ";"
