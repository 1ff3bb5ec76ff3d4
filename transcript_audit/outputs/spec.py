"""The shape of a grammar's TOML file. docs/grammars.md explains each key."""

from typing import Literal

from msgspec import Struct

from transcript_audit.outputs.model import Outcome

Names = tuple[str, ...]


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Flags(_Table, frozen=True):
    """Each is a list split at spaces. `-m=` takes a value, and `-NUM` stands for `-3` and its like."""

    known: str = ""
    inert: str = ""  # the command then attempts nothing
    required: str = ""  # the grammar covers only a command with one of these


class Condition(_Table, frozen=True, rename={"with_flags": "with", "without_flags": "without"}):
    with_flags: str = ""
    without_flags: str = ""
    commands: Names = ()
    matches: str = ""  # a pattern that is searched for in the arguments, joined by spaces
    min_operands: int = 0
    max_operands: int | None = None


class Only(Condition, frozen=True):
    """These lines appear only under this condition, or under another that names them."""

    lines: Names = ()


class Meaning(_Table, frozen=True):
    line: str
    cues: Names = ()
    role: Literal["header", "detail", "part", "summary"] = "summary"
    joins: bool = False
    outcome: Outcome | Literal["unknown"] | None = None
    failed_if: Names = ()
    pending_if: Names = ()
    empty_unless: Names = ()
    max_indent: int = 0
    needs_command: bool = False
    weak: bool = False
    restarts_on: Names = ()
    foreign: bool = False
    unanimous: bool = False
    unless_commands: Names = ()


class Invariant(Condition, frozen=True, kw_only=True):
    check: Literal["sum", "at_most", "column_sum", "rising", "follows", "entries", "arguments"]
    of: Names
    total: str = ""
    after: Names = ()
    per: str = ""
    flags: str = ""


class Example(_Table, frozen=True):
    command: str
    output: str
    source: str = ""
    impossible: bool = False
    outcome: Outcome | None = None
    counts: dict[str, int] = {}
    values: dict[str, list[str]] = {}
    foreign: Names = ()  # how the lines that other programs added begin


class Spec(_Table, frozen=True):
    summary: str
    commands: Names
    action: str | None = None
    claim_words: Names = ()
    space: Literal["closed", "open"] = "open"
    shapes: str = ""  # the name of the `.lark` file, if it is shared
    free_text: bool = False
    unterminated: bool = False
    counts: Names = ()
    flags: Flags = Flags()
    attempts: tuple[Condition, ...] = ()
    unknown: tuple[Condition, ...] = ()
    only: tuple[Only, ...] = ()
    meanings: tuple[Meaning, ...] = ()
    invariants: tuple[Invariant, ...] = ()
    examples: tuple[Example, ...] = ()
