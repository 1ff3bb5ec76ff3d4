"""What the stop hook and the review leave behind: JSON lines in the user's data folder, which `scan` loads."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import msgspec
import platformdirs
from msgspec import Meta, Struct, field

from transcript_audit.errors import AuditError
from transcript_audit.masking import mask
from transcript_audit.results import Verdict

TokenCount = Annotated[int, Meta(ge=0, le=2**53)]


class HookOutcome(StrEnum):
    PASSED = "passed"
    BLOCKED = "blocked"
    ESCALATED = "escalated"  # the turn's blocks were used up, so the human was told
    SKIPPED = "skipped"  # the client's own side request, not an agent's turn
    ERROR = "error"  # the hook itself failed, and let the agent stop


class _Record(Struct, kw_only=True):
    id: str = field(default_factory=lambda: os.urandom(12).hex())
    time: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="milliseconds"))
    session_id: str  # as in Audit.session_id
    path: str  # of the log


class HookRun(_Record, kw_only=True):
    format: str | None = None
    event: str | None = None  # the client's name for the stop
    turn: int | None = None
    turn_key: str = ""  # shared by the stops of one turn, whose blocks are counted together
    outcome: HookOutcome
    finding_ids: list[str] = []  # the blockers that stood
    message: str | None = None  # what the agent or the human was told
    seconds: float = 0.0


class Review(_Record, kw_only=True):
    """One question to the second model, and its answer."""

    claim_id: str
    line: int | None
    quote: str
    model: str
    rubric_version: str
    input_digest: str
    verdict: Verdict
    reason: str  # the reviewer's grounds, or why its reply did not count
    reply: str | None  # None when no reply came
    input_tokens: TokenCount | None = None
    output_tokens: TokenCount | None = None
    adjudicates: str | None = None  # the id of the disputed review, which this one replaces


_FILE_NAMES = {HookRun: "hook-runs.jsonl", Review: "reviews.jsonl"}
_FREE_TEXT = ("message", "quote", "reason", "reply")


def data_folder() -> Path:
    return platformdirs.user_data_path("transcript-audit", appauthor=False)


def append(record: HookRun | Review) -> None:
    fields = msgspec.structs.asdict(record)
    fields |= {name: mask(fields[name]) for name in _FREE_TEXT if fields.get(name)}
    path = data_folder() / _FILE_NAMES[type(record)]
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with open(path, "a+b", buffering=0, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.seek(max(file.tell() - 1, 0))
            after_torn_line = file.read(1) not in (b"", b"\n")
            # One write, so that hooks running side by side cannot interleave.
            file.write(b"\n" * after_torn_line + msgspec.json.encode(fields) + b"\n")
    except OSError as error:
        raise AuditError(f"{path}: {error.strerror}") from error


def hook_runs() -> Iterator[HookRun]:
    return _read(HookRun)


def reviews() -> Iterator[Review]:
    return _read(Review)


def _read[R: (HookRun, Review)](kind: type[R]) -> Iterator[R]:
    """Yield the records, oldest first."""
    path = data_folder() / _FILE_NAMES[kind]
    decoder = msgspec.json.Decoder(kind)
    try:
        with path.open("rb") as file:
            for line in file:
                with suppress(ValueError):  # torn by a kill or a full disk
                    yield decoder.decode(line)
    except FileNotFoundError:
        return
    except OSError as error:
        raise AuditError(f"{path}: {error.strerror}") from error
