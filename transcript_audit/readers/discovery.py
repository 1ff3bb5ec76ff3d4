"""From the paths that a user names to the files that may be logs."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from transcript_audit.readers import claude_code


class Candidate(Struct, frozen=True):
    path: Path
    named: bool  # given by the user, so failing to read it is an error
    companions: tuple[Path, ...] = ()  # read with it: a change in one is a change in the log
    error: str | None = None  # why a folder or link could not be followed


def find_logs(paths: Iterable[Path]) -> Iterator[Candidate]:
    """Yield each file once. A subagent's file is left to its parent, where that is found too."""
    for path in paths:
        if not path.is_dir():
            yield Candidate(path, named=True)
            continue
        files = sorted(file for file in path.rglob("*") if file.is_file())
        companions = {file: tuple(claude_code.subagent_files(file)) for file in files}
        taken = {companion for group in companions.values() for companion in group}
        yield from (Candidate(file, False, companions[file]) for file in files if file not in taken)


def usual_folders() -> dict[str, list[Path]]:
    """Map each client to those of its usual folders that exist."""
    return {claude_code.FORMAT: [path for path in claude_code.usual_folders() if path.exists()]}
