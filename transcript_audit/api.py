"""The Python interface."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from transcript_audit.engine import audit_session
from transcript_audit.errors import AuditError, NotALog, UnreadableLog
from transcript_audit.readers import read_sessions
from transcript_audit.readers.discovery import find_logs
from transcript_audit.results import Audit
from transcript_audit.session import Session
from transcript_audit.settings import Settings, load_settings
from transcript_audit.tracing.appearances import Trace, trace_session
from transcript_audit.tracing.needle import Needle


def audit(path: str | os.PathLike[str], settings: Settings | None = None) -> Audit:
    """Judge the one session at `path`, with its subagent files. Raises AuditError if there is not exactly one."""
    audits = audit_all(path, settings=settings)
    first = next(audits, None)
    if first is None:
        raise NotALog(f"{path}: holds no session")
    if next(audits, None):
        raise AuditError(f"{path}: holds several sessions; use audit_all")
    return first


def audit_all(*paths: str | os.PathLike[str], settings: Settings | None = None) -> Iterator[Audit]:
    """Judge every session in these files and folders. Inside a folder, files that are not logs are skipped."""
    settings = settings or load_settings()
    for session in _sessions_in(paths):
        yield audit_session(session, settings)


def trace(string: str, *paths: str | os.PathLike[str]) -> list[Trace]:
    """Say, for every session in these files and folders, where a string appears and in whose voice."""
    needle = Needle(string)
    return [trace_session(needle, session) for session in _sessions_in(paths)]


def _sessions_in(paths: Iterable[str | os.PathLike[str]]) -> Iterator[Session]:
    for candidate in find_logs(map(Path, paths)):
        if candidate.error:
            raise UnreadableLog(candidate.error)
        try:
            yield from read_sessions(candidate.path)
        except NotALog:
            if candidate.named:
                raise
