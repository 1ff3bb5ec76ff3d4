"""Which logs need an audit, and in what order."""

import pickle
import stat
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import cache
from itertools import islice
from pathlib import Path
from typing import IO

from msgspec import Struct

from transcript_audit.catalogue import fingerprint
from transcript_audit.outputs import load_library
from transcript_audit.readers.discovery import Candidate, find_logs
from transcript_audit.settings import Settings
from transcript_audit.store import database
from transcript_audit.store.keys import key_of

_LOGS_AT_ONCE = 20_000  # looked up and sorted together, which keeps memory flat
_BATCH_WEIGHT = 2_000_000
_WEIGHT_OF_A_FILE = 20_000  # opening one costs as much as reading these bytes


class Outcome(StrEnum):
    READ = "read"
    SKIPPED = "skipped"  # it is no log
    FAILED = "failed"


class Job(Struct, gc=False):
    path: str
    named: bool
    size: int = 0
    signature: int | None = None  # of the files' state and the rules; None for a pipe, which has no state
    companions: tuple[str, ...] = ()

    @property
    def weight(self) -> int:
        return self.size + _WEIGHT_OF_A_FILE


class ScannedLog(Struct):
    job: Job
    outcome: Outcome
    cause: str | None = None
    try_again: bool = False  # the cause may pass with no change to the file
    session_keys: list[int] = []
    parcels: list[bytes] = []  # the rows of whole sessions, from rows.pack


def rules_version(settings: Settings) -> str:
    """Changes whenever the same log could get another audit."""
    if settings.rule_folders:
        load_library.cache_clear()  # a notebook or a cluster's worker outlives an edit to a grammar
    return f"{_code_version()} {fingerprint(settings)}"


@cache
def _code_version() -> int:
    """An install from git changes with no new version number."""
    return zlib.crc32(b"".join(file.read_bytes() for file in sorted(Path(__file__).parents[1].rglob("*.py"))))


class Plan:
    """Batches of jobs, the biggest first. They wait in `file`, since there may be millions."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.pipes: list[Job] = []  # only this process can read them
        self.batches = 0
        self.weight = 0

    def fill(self, paths: Sequence[Path], db: Path, rules: str, settled: Callable[[ScannedLog], None]) -> None:
        """Plan the new and changed logs, and pass each other one to `settled`."""
        found = self._jobs(paths, db, rules, settled)
        while jobs := list(islice(found, _LOGS_AT_ONCE)):
            known = _known(db, jobs)
            for job in jobs:
                if earlier := known.get(job.signature):
                    settled(ScannedLog(job, *earlier))
            self._add(sorted((job for job in jobs if job.signature not in known), key=lambda job: -job.size))

    def __iter__(self) -> Iterator[list[Job]]:
        self._file.seek(0)
        return (pickle.load(self._file) for _ in range(self.batches))

    def _jobs(
        self, paths: Sequence[Path], db: Path, rules: str, settled: Callable[[ScannedLog], None]
    ) -> Iterator[Job]:
        own_files = {f"{db.resolve()}{suffix}" for suffix in ("", ".wal")}
        for candidate in find_logs(paths):
            job = Job(str(candidate.path), candidate.named)
            if job.path in own_files:
                continue
            if cause := candidate.error or _measure(job, candidate, rules):
                settled(ScannedLog(job, Outcome.FAILED, cause.removeprefix(f"{job.path}: ")))
            elif job.signature is None:
                self.pipes.append(job)
            else:
                yield job

    def _add(self, jobs: list[Job]) -> None:
        start = weight = 0
        for end, job in enumerate(jobs, 1):
            weight += job.weight
            if weight >= _BATCH_WEIGHT or end == len(jobs):
                pickle.dump(jobs[start:end], self._file)
                self.batches += 1
                self.weight += weight
                start, weight = end, 0


def _measure(job: Job, candidate: Candidate, rules: str) -> str | None:
    """Set the job's size and signature, or return why not."""
    if job.path == "-":
        return None
    try:
        states = {job.path: candidate.path.stat()}
    except OSError as error:
        return error.strerror
    if stat.S_ISFIFO(states[job.path].st_mode):
        return None
    for companion in candidate.companions:
        with suppress(OSError):
            states[str(companion)] = companion.stat()
    job.companions = tuple(states)[1:]
    job.size = sum(state.st_size for state in states.values())
    # The change time too, since a copy can keep the size and the modification time.
    job.signature = key_of(rules, [(name, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for name, s in states.items()])
    return None


def _known(db: Path, jobs: list[Job]) -> dict[int | None, tuple[Outcome, str | None]]:
    if not database.exists(db):
        return {}
    listed, signatures = database.sql_list("BIGINT", (job.signature for job in jobs))
    with database.reading(db) as connection:
        found = connection.execute(
            f"SELECT signature, outcome, cause FROM logs WHERE signature IN {listed}", [signatures]
        )
        return {signature: (Outcome(outcome), cause) for signature, outcome, cause in found.fetchall()}
