"""A command line → the programs that it runs, their flags and filters, and whose exit status the call shows."""

from transcript_audit.shell.model import Command, Script
from transcript_audit.shell.parser import parse

__all__ = ["Command", "Script", "parse"]
