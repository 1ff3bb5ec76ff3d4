"""Go through the logs that a user named, so that one bad file does not hide the others."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from transcript_audit.cli.streams import tell, unforeseen
from transcript_audit.errors import AuditError, NotALog, UnreadableLog
from transcript_audit.readers import read_sessions
from transcript_audit.readers.discovery import Candidate, find_logs
from transcript_audit.reports.wording import counted
from transcript_audit.session import Session

T = TypeVar("T")


class LogWalk(Generic[T]):
    """Yields `work(session)` for each session, in order, and tells standard error what it could not read."""

    def __init__(self, paths: list[Path], work: Callable[[Session], T]) -> None:
        self._paths = paths
        self._work = partial(_work_through, work)
        self.failures: list[str] = []
        self.named_file_failed = False

    def __iter__(self) -> Iterator[T]:
        sessions = skipped = 0
        for candidate, products, error in map(self._work, find_logs(self._paths)):
            sessions += len(products)
            yield from products
            if isinstance(error, NotALog) and not candidate.named:
                skipped += 1
            elif error:
                self.named_file_failed |= candidate.named
                self.failures.append(str(error))
                tell(str(error))
        if not sessions and not self.named_file_failed:
            names = ", ".join(map(str, self._paths))
            raise AuditError(f"{names}: no readable agent log among {counted(skipped + len(self.failures), 'file')}")
        if skipped:
            tell(f"skipped {counted(skipped, 'file')} holding no agent log")


def _work_through(
    work: Callable[[Session], T], candidate: Candidate
) -> tuple[Candidate, list[T], UnreadableLog | None]:
    products: list[T] = []
    if candidate.error:
        return candidate, products, UnreadableLog(candidate.error)
    try:
        for session in read_sessions(candidate.path):
            products.append(work(session))
    except UnreadableLog as error:
        return candidate, products, error
    except AuditError:  # a bad rule file or repository would fail every log alike
        raise
    except Exception as error:
        return candidate, products, UnreadableLog(f"{candidate.path}: {unforeseen(error)}")
    return candidate, products, None if products else NotALog(f"{candidate.path}: holds no session")
