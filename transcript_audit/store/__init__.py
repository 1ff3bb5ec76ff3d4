"""The DuckDB store. docs/store.md describes its tables and views."""

from transcript_audit.store.database import StoreError, default_path, reading
from transcript_audit.store.queue import Filter, Queue, QueuedFinding, dismiss, findings, undo_dismissal

__all__ = [
    "Filter",
    "Queue",
    "QueuedFinding",
    "StoreError",
    "default_path",
    "dismiss",
    "findings",
    "reading",
    "undo_dismissal",
]
