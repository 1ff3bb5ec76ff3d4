"""Settle claims about git against a repository, read-only and offline."""

from transcript_audit.repository.git import Repository
from transcript_audit.repository.settling import audit_against

__all__ = ["Repository", "audit_against"]
