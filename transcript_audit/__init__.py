"""Find the tool output that a coding agent described and no tool returned."""

# Lazy, so that `--help` and the stop hook pay only for what they run.
lazy from transcript_audit.api import audit, audit_all, trace
lazy from transcript_audit.errors import AuditError
lazy from transcript_audit.results import Audit, Finding
lazy from transcript_audit.settings import load_settings
lazy from transcript_audit.store.querying import query
lazy from transcript_audit.store.scanning import scan

__version__ = "0.1.0"
__all__ = ["Audit", "AuditError", "Finding", "audit", "audit_all", "load_settings", "query", "scan", "trace"]
