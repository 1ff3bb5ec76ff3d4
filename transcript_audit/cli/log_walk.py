"""Go through the logs that a user named, so that one bad file does not hide the others."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path

from transcript_audit.cli.streams import tell, unforeseen
from transcript_audit.errors import AuditError, NotALog, UnreadableLog
from transcript_audit.readers import read_sessions
from transcript_audit.readers.discovery import Candidate, find_logs
from transcript_audit.reports.wording import counted
from transcript_audit.session import Session
lazy from transcript_audit.workers import LocalPool, WorkerDied, usable_cores

type _Outcome[T] = tuple[Candidate, list[T], UnreadableLog | None]
SHARED_FROM_BYTES = 10_000_000  # below this, starting workers takes longer than it saves
_LOGS_PER_WORKER = 16


class LogWalk[T]:
    """Yields `work(session)` for each session, in order, and tells standard error what it could not read."""

    def __init__(self, paths: list[Path], work: Callable[[Session], T], *, parallel: bool = False) -> None:
        """For `parallel`, the work and what it gives must survive pickling."""
        self._parallel = parallel
        self._paths = paths
        self._work = partial(_work_through, work)
        self.failures: list[str] = []
        self.named_file_failed = False

    def __iter__(self) -> Iterator[T]:
        sessions = skipped = 0
        for candidate, products, error in self._outcomes():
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

    def _outcomes(self) -> Iterator[_Outcome[T]]:
        candidates = list(find_logs(self._paths))
        if not self._parallel or not _is_worth_sharing(candidates):
            yield from map(self._work, candidates)
            return

        with closing(LocalPool(min(usable_cores(), len(candidates)), self._work)) as pool:
            submitted = ((candidate, pool.submit(candidate)) for candidate in candidates)
            running = deque(islice(submitted, pool.size * _LOGS_PER_WORKER))
            while running:
                candidate, future = running.popleft()
                running.extend(islice(submitted, 1))
                try:
                    yield future.result()
                except WorkerDied:
                    pool.add_worker()
                    yield candidate, [], UnreadableLog(f"{candidate.path}: the worker process died on this log")


def _is_worth_sharing(candidates: list[Candidate]) -> bool:
    """Only this process can read a pipe."""
    files = [candidate.path for candidate in candidates if not candidate.error]
    try:
        sizes = [path.stat().st_size for path in files if path.is_file()]
    except OSError:
        return False
    return len(sizes) == len(files) > 1 and sum(sizes) >= SHARED_FROM_BYTES


def _work_through[T](work: Callable[[Session], T], candidate: Candidate) -> _Outcome[T]:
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
