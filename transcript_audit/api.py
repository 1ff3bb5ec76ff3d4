"""The Python interface."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import partial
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
lazy from transcript_audit.repository import Repository, audit_against

_Path = str | os.PathLike[str]


def audit(path: _Path, settings: Settings | None = None, *, repo: _Path | None = None) -> Audit:
    """Judge the one session at `path`, with its subagent files. Raises AuditError if there is not exactly one."""
    audits = audit_all(path, settings=settings, repo=repo)
    first = next(audits, None)
    if first is None:
        raise NotALog(f"{path}: holds no session")
    if next(audits, None):
        raise AuditError(f"{path}: holds several sessions; use audit_all")
    return first


def audit_all(*paths: _Path, settings: Settings | None = None, repo: _Path | None = None) -> Iterator[Audit]:
    """Judge every session in these files and folders. Inside a folder, an unreadable log gives a warning."""
    yield from map(auditor(settings or load_settings(), repo), _sessions_in(paths))


def auditor(settings: Settings, repo: _Path | None) -> Callable[[Session], Audit]:
    """With `repo`, claims about git are also settled against that repository."""
    if repo is None:
        return partial(audit_session, settings=settings)

    return partial(audit_against, Repository(Path(repo)), settings=settings)


def trace(string: str, *paths: _Path) -> list[Trace]:
    """Say, for every session in these files and folders, where a string appears and in whose voice."""
    needle = Needle(string)
    return [trace_session(needle, session) for session in _sessions_in(paths)]


def _sessions_in(paths: Iterable[_Path]) -> Iterator[Session]:
    for candidate in find_logs(map(Path, paths)):
        try:
            if candidate.error:
                raise UnreadableLog(candidate.error)
            yield from read_sessions(candidate.path)
        except UnreadableLog as error:
            if candidate.named:
                raise
            if not isinstance(error, NotALog):
                warnings.warn(str(error), stacklevel=3)
