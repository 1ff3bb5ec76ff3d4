"""From the paths that a user names to the files that may be logs."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from transcript_audit.readers.locations import companions, usual_folders

__all__ = ["Candidate", "find_logs", "usual_folders"]


class Candidate(Struct, frozen=True):
    path: Path
    named: bool  # given by the user, so failing to read it is an error
    companions: tuple[Path, ...] = ()  # read with it: a change in one is a change in the log
    error: str | None = None  # why a folder or link could not be followed


def find_logs(paths: Iterable[Path]) -> Iterator[Candidate]:
    """Yield each file once. A subagent's file is left to its parent, where that is found too."""
    found: dict[str, Candidate] = {}
    for path in paths:
        for real_path, candidate in _walk(path):
            if candidate.named or real_path not in found:
                found[real_path] = candidate
    taken: set[str] = set()
    for real_path, candidate in found.items():
        with suppress(OSError):  # reading the file will name the cause
            if not candidate.error and candidate.path.stat().st_size:
                group = tuple(companions(candidate.path))
                found[real_path] = replace(candidate, companions=group)
                taken.update(map(os.path.realpath, group))
    return (candidate for real_path, candidate in found.items() if real_path not in taken)


def _walk(root: Path) -> Iterator[tuple[str, Candidate]]:
    """Yield each file below `root` with its real path, in the order of names. Links are followed."""
    if str(root) == "-" or not os.path.isdir(root):  # noqa: PTH112 (Path.is_dir raises on a folder that is locked)
        yield os.path.realpath(root), Candidate(root, named=True)
        return
    visited: set[str] = set()
    pending = [(root, Path(os.path.realpath(root)))]
    while pending:
        path, real_path = pending.pop()
        try:
            mode = path.stat().st_mode
            if path.is_symlink():
                link, real_path = real_path, Path(os.path.realpath(path))
                if path is not root and real_path in link.parents:
                    raise OSError("the link leads back to a folder that holds it")
            if stat.S_ISREG(mode):
                yield str(real_path), Candidate(path, named=False)
            elif stat.S_ISDIR(mode) and str(real_path) not in visited:
                visited.add(str(real_path))
                pending += [(child, real_path / child.name) for child in sorted(path.iterdir(), reverse=True)]
        except OSError as error:
            yield str(path), Candidate(path, path is root, error=f"{path}: {error.strerror or error}")
