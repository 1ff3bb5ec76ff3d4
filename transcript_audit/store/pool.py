"""Worker processes on this machine.

Each has a pipe of its own. With ProcessPoolExecutor's shared one, a worker's death fails every job under way,
and hangs the scan if it comes in the middle of an answer.
"""

import gc
import multiprocessing
import os
import signal
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue

from transcript_audit.errors import AuditError
from transcript_audit.settings import Settings
from transcript_audit.store.jobs import scan_logs
from transcript_audit.store.plan import Job, ScannedLog

_CONTEXT = multiprocessing.get_context("fork") if sys.platform == "linux" else multiprocessing.get_context("spawn")


class WorkerDied(Exception):
    pass


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class LocalPool:
    crash: type[Exception] = WorkerDied

    def __init__(self, size: int, settings: Settings) -> None:
        self.size = size
        self._settings = settings
        self._processes: dict[Connection, BaseProcess] = {}
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        for _ in range(size):
            self.add_worker()
        self._threads = ThreadPoolExecutor(size)

    def submit(self, jobs: list[Job]) -> Future[list[ScannedLog]]:
        return self._threads.submit(self._delegate, jobs)

    def add_worker(self) -> None:
        """Call this after each crash, while the store is closed: a fork would take its lock along."""
        ours, theirs = _CONTEXT.Pipe()
        inherited = [ours, *self._processes]
        process = _CONTEXT.Process(target=_serve, args=(theirs, inherited, self._settings), daemon=True)
        process.start()
        theirs.close()
        self._processes[ours] = process
        self._idle.put(ours)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for pipe, process in self._processes.items():
            process.kill()
            self._idle.put(pipe)  # frees a thread that waits for a replacement
        self._threads.shutdown()
        for pipe, process in self._processes.items():
            process.join()
            pipe.close()

    def _delegate(self, jobs: list[Job]) -> list[ScannedLog]:
        pipe = self._idle.get()
        try:
            pipe.send(jobs)
            answer: list[ScannedLog] | AuditError = pipe.recv()
        except (EOFError, OSError) as error:
            raise WorkerDied from error
        self._idle.put(pipe)
        if isinstance(answer, AuditError):
            raise answer
        return answer


def _serve(pipe: Connection, inherited: list[Connection], settings: Settings) -> None:
    for parents_end in inherited:  # so that the pipe ends when the scan is killed
        parents_end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A session is full of cycles, so it must be collected; once, after its batch, is cheapest.
    gc.freeze()
    gc.set_threshold(100_000)
    with suppress(EOFError, OSError):
        while True:
            try:
                pipe.send(scan_logs(pipe.recv(), settings))
            except AuditError as error:
                pipe.send(error)
            gc.collect(1)
