"""All the grammars in force: the built-in ones, and a user's."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
lazy from hashlib import sha256

from transcript_audit.errors import BadRuleFile
from transcript_audit.outputs.grammar import Grammar
from transcript_audit.outputs.invocation import Invocation, invoke
from transcript_audit.outputs.model import Judgement, Reading
from transcript_audit.outputs.notation import BUILT_IN
from transcript_audit.outputs.reading import Reader
from transcript_audit.settings import CONFIGURATION_FILES, Settings
from transcript_audit.shell.model import Command, Script
lazy from transcript_audit.outputs.judging import Trial
lazy from transcript_audit.outputs.sources import trace_output
lazy from transcript_audit.outputs.validation import validate

_REMEMBERED_COMMANDS = 1024


class Library:
    """Parsing every TOML file would take 50 ms, so a search of their text picks the few that matter."""

    def __init__(self, folders: Iterable[Path] = ()) -> None:
        self._folders = [BUILT_IN, *folders]
        paths = {path.stem: path for folder in self._folders for path in _files(folder, ".toml")}
        self.grammars = {name: Grammar(path) for name, path in paths.items()}
        self._built_in = [(g, g.commands_text) for g in self.grammars.values() if g.is_built_in]
        self._own = [grammar for grammar in self.grammars.values() if not grammar.is_built_in]
        self._for_program = cache(self._find_for_program)
        self._by_words = lru_cache(_REMEMBERED_COMMANDS)(self._find_acting)
        self._reader = cache(lambda action: Reader([g for g in self.grammars.values() if g.reads(action)]))
        for grammar in self._own:
            validate(grammar)
        used = {grammar.notation.path.stem for grammar in self._own}
        for path in (path for folder in self._folders[1:] for path in _files(folder, ".lark")):
            if path.stem not in used:
                raise BadRuleFile(f"{path}: has no {path.stem}.toml beside it to say which commands it covers")

    def _find_for_program(self, program: str, subcommand: str, acting_only: bool) -> list[Grammar]:
        alone, start = f'"{program}"', f'"{program} {subcommand}'
        named = [grammar for grammar, commands in self._built_in if start in commands or alone in commands]
        return self._own + [grammar for grammar in named if not acting_only or "\naction = " in grammar.head]

    def _candidates(self, command: Command, acting_only: bool) -> list[Grammar]:
        has_many_files = command.program == "git" and command.args
        return self._for_program(command.program, command.args[0] if has_many_files else "", acting_only)

    def invocation(self, command: Command) -> Invocation:
        return invoke(command, self._candidates(command, acting_only=False))

    def action_of(self, command: Command) -> str | None:
        """Say what this invocation attempts. A query, a dry run and `--help` attempt nothing."""
        return self._acting(command)[0]

    def _acting(self, command: Command) -> tuple[str | None, Sequence[Grammar]]:
        """What a command attempts, and those of its grammars that read an action."""
        if not self._candidates(command, True):
            return None, ()
        return self._by_words(command.expands, command.program, *command.args)

    def _find_acting(self, expands: bool, program: str, *args: str) -> tuple[str | None, Sequence[Grammar]]:
        command = Command(program, list(args), expands=expands)
        invocation = invoke(command, self._candidates(command, acting_only=True))
        specs = (grammar.spec for grammar in invocation.grammars)
        action = next((spec.action for spec in specs if spec.action and invocation.attempts(spec)), None)
        return action, invocation.grammars

    def read(self, text: str, action: str, commands: Sequence[Command] = ()) -> list[Reading]:
        """Return the runs that real output shows, in order."""
        reader = self._reader(action)
        if not reader.grammars:
            return []
        invoked = {grammar for command in commands for grammar in self._acting(command)[1]}
        return reader.read(text, commands, invoked)

    def judge(self, script: Script, quote: str, excerpt: bool = True, real: bool = False) -> Judgement:
        """Say whether this command line could have printed the quote.

        An `excerpt` may be shortened and annotated. `real` output may hold lines from hooks and tested code.
        """

        return Trial(trace_output(script, self.invocation), quote, excerpt, real).judgement()

    @cached_property
    def claim_words(self) -> dict[str, tuple[str, ...]]:
        words: dict[str, tuple[str, ...]] = {}
        for spec in (grammar.spec for grammar in self._own):
            if spec.action and spec.claim_words:
                words[spec.action] = words.get(spec.action, ()) + spec.claim_words
        return words

    @cached_property
    def fingerprint(self) -> str:
        paths = (path for folder in self._folders for path in _files(folder, ".toml", ".lark"))
        return sha256(b"\0".join(path.name.encode() + b"\0" + path.read_bytes() for path in paths)).hexdigest()[:16]


def _files(folder: Path, *suffixes: str) -> list[Path]:
    try:
        names = sorted(path.name for path in folder.iterdir())
    except OSError as error:
        raise BadRuleFile(f"{folder}: cannot list this folder of grammars: {error.strerror}") from None
    return [
        folder / name
        for name in names
        if name.endswith(suffixes) and name[0] != "." and name not in CONFIGURATION_FILES
    ]


@cache
def load_library(settings: Settings) -> Library:
    return Library(settings.rule_folders)
