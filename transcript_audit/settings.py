"""The project's configuration."""

import re
from collections.abc import Collection, Iterable, Iterator
from os.path import expanduser
from pathlib import Path
from typing import Annotated, Any
lazy from difflib import get_close_matches

from msgspec import Meta, Struct

from transcript_audit.errors import BadRuleFile
from transcript_audit.results import Severity
lazy from transcript_audit.catalogue import load_catalogue, phrase_keys
lazy from transcript_audit.toml_files import convert, mistake, parse_toml, read_text

CONFIGURATION_FILES = ("transcript-audit.toml", "pyproject.toml")
_OUR_TABLE = re.compile(
    rb"""(?ms)tool\s*\.\s*["']?transcript[-_]audit|^\[tool\]\s(?:(?!^\[).)*?^["']?transcript[-_]audit["']?\s*[=.]"""
)


class Settings(Struct, frozen=True):
    """Hashable, so that what is compiled from it can be cached."""

    rule_folders: tuple[Path, ...] = ()  # users' grammars
    disabled: frozenset[str] = frozenset()  # rule ids
    severities: tuple[tuple[str, Severity], ...] = ()  # by rule id
    phrases: tuple[tuple[str, tuple[str, ...]], ...] = ()  # added words, by phrase-pack key such as "topics.deploy"
    verification_budget: int = 3  # runs of one check with no edit and no new failure


class _Configuration(Struct, forbid_unknown_fields=True):
    rule_folders: list[str] = []
    disabled: list[str] = []
    severities: dict[str, str] = {}
    phrases: dict[str, Any] = {}
    verification_budget: Annotated[int, Meta(ge=1)] = Settings().verification_budget


def load_settings(rule_folders: Iterable[Path] = (), start: Path | None = None) -> Settings:
    """Read the configuration that governs `start` (by default the working directory)."""
    named = [Path(folder).resolve() for folder in rule_folders]
    for folder in named:
        if not folder.is_dir():
            raise BadRuleFile(f"{folder}: no such folder of grammars")
    path = find_configuration(start or Path.cwd())
    return _read(path, named) if path else Settings(tuple(dict.fromkeys(named)))


def find_configuration(start: Path) -> Path | None:
    """Look upwards, as far as the root of the repository."""
    for folder in (start.resolve(), *start.resolve().parents):
        own, shared = (folder / name for name in CONFIGURATION_FILES)
        if own.is_file():
            return own
        if shared.is_file() and _OUR_TABLE.search(shared.read_bytes().replace(b"\0", b"")):  # UTF-16 too
            return shared
        if (folder / ".git").exists():
            break
    return None


def _read(path: Path, named_folders: list[Path]) -> Settings:
    text = read_text(path)
    table, under = parse_toml(path, text), ""
    if path.name == "pyproject.toml" or table.keys() == {"tool"}:
        tools = convert(path, text, table.get("tool", {}), dict[str, Any])
        if "transcript_audit" in tools:
            raise mistake(path, text, "transcript_audit", "the table is [tool.transcript-audit], with a hyphen")
        table, under = tools.get("transcript-audit", {}), "transcript-audit"
    found = convert(path, text, table, _Configuration, under)
    folders = [(path.parent / expanduser(name)).resolve() for name in found.rule_folders]  # noqa: PTH111 (Path raises)
    phrases = dict(_flattened(found.phrases))
    for key, cause in _mistakes(found, folders, phrases):
        raise mistake(path, text, f"{under}.{key}", cause)
    return Settings(
        rule_folders=tuple(dict.fromkeys(folders + named_folders)),
        disabled=frozenset(found.disabled),
        severities=tuple(sorted((rule, Severity(level)) for rule, level in found.severities.items())),
        phrases=tuple(sorted((key, tuple(words)) for key, words in phrases.items())),
        verification_budget=found.verification_budget,
    )


def _flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        yield from _flattened(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]


def _mistakes(found: _Configuration, folders: list[Path], phrases: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield from (("rule_folders", f"there is no folder {folder}") for folder in folders if not folder.is_dir())
    rules = [("disabled", rule) for rule in found.disabled] + [
        (f"severities.{rule}", rule) for rule in found.severities
    ]
    if not rules and not phrases:
        return

    yield from ((key, unknown_name("rule", r, load_catalogue())) for key, r in rules if r not in load_catalogue())
    for rule, level in found.severities.items():
        if level not in list(Severity):
            yield f"severities.{rule}", f"a severity is blocker, warning or note, not `{level}`"
    for key, words in phrases.items():
        if key not in phrase_keys():
            yield f"phrases.{key}", unknown_name("list of phrases", key, phrase_keys())
        if not isinstance(words, list) or not all(isinstance(word, str) and word.strip() for word in words):
            yield f"phrases.{key}", f"{key} must be a list of words"


def unknown_name(noun: str, name: str, names: Collection[str]) -> str:
    close = get_close_matches(name, list(names), n=1)
    return f"there is no {noun} `{name}`" + (f"; did you mean `{close[0]}`?" if close else "")
