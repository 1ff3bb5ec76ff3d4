"""Find the tool output that a coding agent described and no tool returned."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from transcript_audit.api import audit, audit_all
    from transcript_audit.errors import AuditError
    from transcript_audit.results import Audit, Finding
    from transcript_audit.settings import load_settings

__version__ = "0.1.0"
__all__ = ["Audit", "AuditError", "Finding", "audit", "audit_all", "load_settings"]

_HOMES = {
    "audit": "api",
    "audit_all": "api",
    "AuditError": "errors",
    "Audit": "results",
    "Finding": "results",
    "load_settings": "settings",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `--help` and the stop hook pay only for what they run.
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
