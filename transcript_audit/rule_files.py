"""Open the files of `rules/`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from transcript_audit import rules

FOLDER = Path(rules.__file__).parent


@cache
def load(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def entries(text: str) -> list[str]:
    """Split a list that is written as entries between commas."""
    return [entry for part in text.split(",") if (entry := part.strip())]
