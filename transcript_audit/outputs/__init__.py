"""Output spaces: read real output into facts, and say whether a command could have printed a text."""

from transcript_audit.outputs.library import Library, load_library
from transcript_audit.outputs.model import Judgement, Reading

__all__ = ["Judgement", "Library", "Reading", "load_library"]
