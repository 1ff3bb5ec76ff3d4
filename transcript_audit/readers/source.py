"""A log file as bytes and records."""

import json
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")
_SAMPLE_RECORDS = 40


def decode(decoder: msgspec.json.Decoder[T], data: bytes | msgspec.Raw) -> T:
    """Decode one record, or raise ValueError."""
    try:
        return decoder.decode(data)
    except msgspec.ValidationError:
        raise
    except ValueError:
        # Node writes lone surrogates, which msgspec rejects and json takes.
        return decoder.decode(json.dumps(json.loads(bytes(data)), ensure_ascii=False).encode(errors="replace"))


class LogFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def lines(self) -> Iterator[tuple[int, bytes]]:
        """Yield each line that is not blank, with its number."""
        with self.path.open("rb", buffering=1 << 20) as file:
            for number, line in enumerate(file, 1):
                if not line.isspace():
                    yield number, line

    def records(self, decoder: msgspec.json.Decoder[T]) -> Iterator[tuple[int, T | str]]:
        """Yield each line's number with its record, or with the reason why it is unreadable."""
        for number, line in self.lines():
            try:
                yield number, decode(decoder, line)
            except ValueError as error:
                yield number, str(error)

    @cached_property
    def sample(self) -> list[dict[str, Any]]:
        """The first records, by which a reader knows its format."""
        found = []
        for number, record in self.records(msgspec.json.Decoder(dict[str, Any])):
            if number > _SAMPLE_RECORDS:
                break
            if isinstance(record, dict):
                found.append(record)
        return found
