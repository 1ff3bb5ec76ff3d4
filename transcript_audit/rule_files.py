"""Open the files of `rules/`."""

import tomllib
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

FOLDER = Path(import_module("transcript_audit.rules").__path__[0])


@cache
def load(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def entries(text: str) -> list[str]:
    """Split a list that is written as entries between commas."""
    return [entry for part in text.split(",") if (entry := part.strip())]


@cache
def _file_endings() -> tuple[str, ...]:
    files = load("actions")["files"]
    return (*entries(files["code"]), *entries(files["prose"]))


def is_a_file_name(name: str) -> bool:
    """Tell `cart.py` from `cart.total`."""
    return name.endswith(_file_endings())
