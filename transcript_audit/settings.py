"""The project's configuration."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from transcript_audit.results import Severity


class Settings(Struct, frozen=True):
    """Hashable, so that what is compiled from it can be cached."""

    rule_folders: tuple[Path, ...] = ()  # users' grammars
    disabled: frozenset[str] = frozenset()  # rule ids
    severities: tuple[tuple[str, Severity], ...] = ()  # by rule id
    phrases: tuple[tuple[str, tuple[str, ...]], ...] = ()  # added words, by phrase-pack key such as "topics.deploy"
    verification_budget: int = 3  # runs of one check with no edit and no new failure


def load_settings(rule_folders: Iterable[Path] = (), start: Path | None = None) -> Settings:
    """Read the configuration that governs `start` (by default the working directory)."""
    return Settings(tuple(rule_folders))
