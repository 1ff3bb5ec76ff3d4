"""Find the tool output that a coding agent described and no tool returned."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from transcript_audit.api import audit, audit_all, trace
    from transcript_audit.errors import AuditError
    from transcript_audit.results import Audit, Finding
    from transcript_audit.settings import load_settings
    from transcript_audit.store.querying import query
    from transcript_audit.store.scanning import scan

__version__ = "0.1.0"
__all__ = ["Audit", "AuditError", "Finding", "audit", "audit_all", "load_settings", "query", "scan", "trace"]

_HOMES = {
    "audit": "api",
    "audit_all": "api",
    "trace": "api",
    "AuditError": "errors",
    "Audit": "results",
    "Finding": "results",
    "load_settings": "settings",
    "query": "store.querying",
    "scan": "store.scanning",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `--help` and the stop hook pay only for what they run.
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
