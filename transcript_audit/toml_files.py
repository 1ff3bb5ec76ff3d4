"""Read a file that a user wrote, and name the file, the line and the cause of any mistake in it."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any

import msgspec

from transcript_audit.errors import BadRuleFile

_LARGEST = 1_000_000  # bytes


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST + 1)
    except OSError as error:
        raise BadRuleFile(f"{path}: {error.strerror}") from None
    if len(data) > _LARGEST:
        raise BadRuleFile(f"{path}: is larger than 1 MB")
    try:
        return data.decode(json.detect_encoding(data)).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadRuleFile(f"{path}:{line}: is not UTF-8 text; save it as UTF-8") from None


def parse_toml(path: Path, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        line = int(found[0]) if (found := re.search(r"\d+", place)) else text.rstrip().count("\n") + 1
        raise BadRuleFile(f"{path}:{line}: {cause}") from None
    except RecursionError:
        raise BadRuleFile(f"{path}: is nested too deeply") from None


def convert[T](path: Path, text: str, table: object, shape: type[T], under: str = "") -> T:
    """Check a parsed table against its shape. `under` is the dotted name of the table in the file."""
    try:
        return msgspec.convert(table, shape)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at ")
        unknown = re.search(r"unknown field `(.*)`", cause)
        key = f"{under}{place.strip('`$')}{'.' + unknown[1] if unknown else ''}".lstrip(".")
        cause = cause.replace("Object contains unknown field", "unknown key").replace("Object missing", "missing")
        raise mistake(path, text, key, cause if unknown or not key else f"{key}: {cause}") from None


def mistake(path: Path, text: str, key: str, cause: str) -> BadRuleFile:
    return BadRuleFile(f"{path}:{line_of(text, key)}: {cause}")


def line_of(text: str, key: str) -> int:
    """Find a key such as `meanings[2].line`, or else the nearest table around it."""
    position = 0
    for name, index in re.findall(r"([\w-]+)(?:\[(\d+)\])?", key):
        spelling = re.compile(rf"""(?m)(?:^[ \t]*\[*|[.{{,] ?)["']?({name})["']?[ \t]*[=.\]]""")
        places = [found.start(1) for found in spelling.finditer(text, max(0, text.rfind("\n", 0, position)))]
        if places:
            position = places[min(int(index or 0), len(places) - 1)]
    return text.count("\n", 0, position) + 1
