"""What a worker does with a log, on this machine or on a cluster."""

from collections import Counter
from pathlib import Path

from transcript_audit.engine import audit_session
from transcript_audit.errors import AuditError, NotALog, UnreadableLog
from transcript_audit.masking import excerpt
from transcript_audit.readers import read_sessions
from transcript_audit.settings import Settings
from transcript_audit.store.keys import key_of
from transcript_audit.store.plan import Job, Outcome, ScannedLog
from transcript_audit.store.rows import Rows, pack, session_rows

_SESSIONS_PER_PARCEL = 100


def scan_logs(jobs: list[Job], settings: Settings) -> list[ScannedLog]:
    return [_scan_log(job, settings) for job in jobs]


def _scan_log(job: Job, settings: Settings) -> ScannedLog:
    log = ScannedLog(job, Outcome.READ)
    times_seen: Counter[str] = Counter()
    unpacked: list[Rows] = []
    try:
        for session in read_sessions(Path(job.path)):
            times_seen[session.id] += 1
            key = key_of(job.path, session.id, times_seen[session.id])
            unpacked.append(session_rows(key, session, audit_session(session, settings)))
            log.session_keys.append(key)
            if len(unpacked) == _SESSIONS_PER_PARCEL:
                log.parcels.append(pack(unpacked))
                unpacked.clear()
    except UnreadableLog as error:
        log.outcome = Outcome.SKIPPED if isinstance(error, NotALog) else Outcome.FAILED
        log.cause = excerpt(str(error).removeprefix(f"{job.path}: "), limit=500)
        log.try_again = isinstance(error.__cause__, OSError)
    except AuditError:  # a bad grammar spoils every log
        raise
    except Exception as error:
        log.outcome, log.try_again = Outcome.FAILED, True
        log.cause = excerpt(f"the audit failed ({type(error).__name__}: {error})", limit=500)
    if unpacked:
        log.parcels.append(pack(unpacked))
    return log
