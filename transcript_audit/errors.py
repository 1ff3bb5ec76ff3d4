"""Failures that a user can act on. Each prints as one line, never as a traceback."""


class AuditError(Exception):
    """The message names the file, where there is one, and the cause."""


class UnreadableLog(AuditError):
    """A file is missing, damaged, past a limit or in a format that is not read."""


class NotALog(UnreadableLog):
    """A file holds no session. Inside a folder it is skipped and counted."""


class BadRuleFile(AuditError):
    """A grammar, phrase pack or configuration file has a mistake."""
