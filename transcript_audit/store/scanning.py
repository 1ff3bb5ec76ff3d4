"""Audit logs in parallel into the store."""

import os
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path

from msgspec import Struct

from transcript_audit.readers.discovery import usual_folders
from transcript_audit.settings import Settings, load_settings
from transcript_audit.store import database
from transcript_audit.store.database import StorePath
from transcript_audit.store.keys import stored_path
from transcript_audit.store.loading import Loader
from transcript_audit.store.plan import Job, Outcome, Plan, ScannedLog, rules_version
lazy from transcript_audit.store.cluster import ClusterPool
lazy from transcript_audit.store.jobs import scan_logs
lazy from transcript_audit.workers import LocalPool, usable_cores

type Pool = LocalPool[list[Job], list[ScannedLog]] | ClusterPool

_BATCHES_PER_WORKER = 24  # enough to keep it busy through the largest commit
_BATCHES_DURING_A_COMMIT = 7
_CRASHED = "the worker process died on this log twice; it may have run out of memory"


class Failure(Struct):
    path: str
    cause: str
    named: bool  # given by the user, not found in a folder


class Scan(Struct):
    db: Path
    paths: list[Path]  # that were searched
    audited: int = 0  # logs
    unchanged: int = 0
    skipped: int = 0  # files in a folder that are no logs
    failures: list[Failure] = []


def scan(
    *paths: str | os.PathLike[str],
    db: StorePath = None,
    settings: Settings | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[float], None] = lambda _: None,
) -> Scan:
    """Audit the new and changed logs among `paths`, by default the clients' usual folders, and store the results.

    `scheduler` is the address of a Dask cluster. `progress` gets the share of the work that is done.
    """
    settings = settings or load_settings()
    roots = [Path(path) for path in paths] or [folder for found in usual_folders().values() for folder in found]
    run = _Run(Scan(database.store_path(db), [stored_path(root) for root in roots]), settings)
    with database.plain_errors(run.result.db), tempfile.SpooledTemporaryFile(1 << 20) as file:
        plan = Plan(file)
        plan.fill(run.result.paths, run.result.db, rules_version(settings), run.note_settled)
        run.carry_out(plan, workers, scheduler, progress)
    run.result.failures.sort(key=lambda failure: failure.path)
    return run.result


class _Run:
    def __init__(self, result: Scan, settings: Settings) -> None:
        self.result = result
        self._settings = settings
        self._loader = Loader(result.db)

    def note_settled(self, log: ScannedLog) -> None:
        self.result.unchanged += log.outcome is Outcome.READ
        self._note_trouble(log)

    def carry_out(
        self, plan: Plan, workers: int | None, address: str | None, progress: Callable[[float], None]
    ) -> None:
        if plan.batches:
            with closing(self._pool(plan, workers, address)) as pool:
                self._audit(plan, pool, progress)
        elif self.result.failures and not plan.pipes and not database.exists(self.result.db):
            return  # a mistyped path leaves no store behind
        else:
            self._open_store()
        if plan.pipes:
            self._store(scan_logs(plan.pipes, self._settings))
        self._loader.finish()

    def _pool(self, plan: Plan, workers: int | None, address: str | None) -> Pool:
        if address:
            return ClusterPool(address, self._settings)

        return LocalPool(min(workers or usable_cores(), plan.batches), partial(scan_logs, settings=self._settings))

    def _audit(self, plan: Plan, pool: Pool, progress: Callable[[float], None]) -> None:
        waiting: Iterator[list[Job]] = iter(plan)
        running: dict[Future[list[ScannedLog]], tuple[list[Job], bool]] = {}
        done = 0

        def top_up() -> None:
            for jobs in islice(waiting, max(0, pool.size * _BATCHES_PER_WORKER - len(running))):
                running[pool.submit(jobs)] = jobs, False

        top_up()
        self._open_store()  # while the workers are busy, as DuckDB is slow to start
        while running:
            for future in wait(running, timeout=1, return_when=FIRST_COMPLETED).done:
                jobs, is_retry = running.pop(future)
                try:
                    logs = future.result()
                except pool.crash:
                    pool.add_worker()
                    if not is_retry:  # one by one, to find the log at fault
                        running.update({pool.submit([job]): ([job], True) for job in jobs})
                        continue
                    logs = [ScannedLog(jobs[0], Outcome.FAILED, _CRASHED, try_again=True)]
                self._store(logs)
                done += sum(job.weight for job in jobs)
                progress(done / plan.weight)
            top_up()
            if running:
                self._loader.commit_if_due(end_is_near=len(running) <= pool.size * _BATCHES_DURING_A_COMMIT)

    def _open_store(self) -> None:
        if not database.exists(self.result.db):
            database.create(self.result.db)
        else:
            with database.reading(self.result.db):  # refuses, untouched, what this version must not write
                pass

    def _store(self, logs: list[ScannedLog]) -> None:
        for log in logs:
            self._loader.add(log)
            self.result.audited += log.outcome is Outcome.READ
            self._note_trouble(log)

    def _note_trouble(self, log: ScannedLog) -> None:
        if log.outcome is Outcome.SKIPPED and not log.job.named:
            self.result.skipped += 1
        elif log.outcome is not Outcome.READ:
            self.result.failures.append(Failure(log.job.path, log.cause or "", log.job.named))
