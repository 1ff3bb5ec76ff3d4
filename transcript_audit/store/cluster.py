"""Workers of a Dask cluster that sees the same files under the same paths."""

# mypy: allow-untyped-calls

from concurrent.futures import Future

from transcript_audit.errors import AuditError
from transcript_audit.settings import Settings
from transcript_audit.store.jobs import scan_logs
from transcript_audit.store.plan import Job, ScannedLog, rules_version

try:
    from distributed import Client, KilledWorker
except ImportError as missing:
    raise AuditError("--scheduler needs Dask: install transcript-audit with its `cluster` extra") from missing

_WAIT_SECONDS = 10


class ClusterPool:
    crash: type[Exception] = KilledWorker  # Dask has by then tried the batch on several workers

    def __init__(self, address: str, settings: Settings) -> None:
        self._address = address
        self._settings = settings
        try:
            self._client = Client(address, timeout=_WAIT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise AuditError(f"{address}: cannot reach a Dask scheduler ({error})") from error
        try:
            self._check_workers()
        except BaseException:
            self.close()
            raise
        self.size = sum(self._client.nthreads().values())
        self._executor = self._client.get_executor(pure=False)

    def submit(self, jobs: list[Job]) -> Future[list[ScannedLog]]:
        future: Future[list[ScannedLog]] = self._executor.submit(scan_logs, jobs, self._settings)
        return future

    def add_worker(self) -> None:
        """The cluster restarts its own."""

    def close(self) -> None:
        self._client.close()

    def _check_workers(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=_WAIT_SECONDS)
            versions = self._client.run(rules_version, self._settings)
        except Exception as error:
            raise AuditError(f"{self._address}: the cluster has no worker that can run an audit ({error})") from error
        if set(versions.values()) != {rules_version(self._settings)}:
            raise AuditError(f"{self._address}: the workers have another version of transcript-audit or of the rules")
