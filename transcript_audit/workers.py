"""Worker processes on this machine.

Each has a pipe of its own. With ProcessPoolExecutor's shared one, a worker's death fails every job under way,
and hangs the pool if it comes in the middle of an answer.
"""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue

from transcript_audit.errors import AuditError

_CONTEXT = multiprocessing.get_context("fork") if sys.platform == "linux" else multiprocessing.get_context("spawn")


class WorkerDied(Exception):
    pass


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class LocalPool[Task, Answer]:
    crash: type[Exception] = WorkerDied

    def __init__(self, size: int, work: Callable[[Task], Answer]) -> None:
        self.size = size
        self._work = work
        self._processes: dict[Connection, BaseProcess] = {}
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        for _ in range(size):
            self.add_worker()
        self._threads = ThreadPoolExecutor(size)

    def submit(self, task: Task) -> Future[Answer]:
        return self._threads.submit(self._delegate, task)

    def add_worker(self) -> None:
        """Call this after each crash, while the store is closed: a fork would take its lock along."""
        ours, theirs = _CONTEXT.Pipe()
        inherited = [ours, *self._processes]
        process = _CONTEXT.Process(target=_serve, args=(theirs, inherited, self._work), daemon=True)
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

    def _delegate(self, task: Task) -> Answer:
        pipe = self._idle.get()
        try:
            pipe.send(task)
            answer: Answer | AuditError = pipe.recv()
        except (EOFError, OSError) as error:
            raise WorkerDied from error
        self._idle.put(pipe)
        if isinstance(answer, AuditError):
            raise answer
        return answer


def _serve[Task, Answer](pipe: Connection, inherited: list[Connection], work: Callable[[Task], Answer]) -> None:
    for parents_end in inherited:  # so that the pipe ends when the parent is killed
        parents_end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A session is full of cycles, so it must be collected; once, after its batch, is cheapest.
    gc.freeze()
    gc.set_threshold(100_000)
    with suppress(EOFError, OSError):
        while True:
            try:
                pipe.send(work(pipe.recv()))
            except AuditError as error:
                pipe.send(error)
            gc.collect(1)
