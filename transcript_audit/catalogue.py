"""The rule catalogue, and the digest of everything that decides findings."""

from functools import cache
lazy from hashlib import sha256

from msgspec import Struct, convert

from transcript_audit import __version__, rule_files
from transcript_audit.results import Form, Severity
from transcript_audit.settings import Settings
lazy from transcript_audit.outputs import load_library


class Rule(Struct, frozen=True):
    id: str
    form: Form
    severity: Severity  # at most: a finding that the log does not prove is a warning
    summary: str
    explanation: str
    bad: str
    good: str


@cache
def load_catalogue() -> dict[str, Rule]:
    return {name: convert({"id": name, **fields}, Rule) for name, fields in rule_files.load("catalogue").items()}


def phrase_keys() -> list[str]:
    """Return the names of the lists in a phrase pack, such as "topics.deploy"."""
    return [f"{table}.{name}" for table, lists in rule_files.load("phrases/en").items() for name in lists]


def fingerprint(settings: Settings) -> str:
    """Change whenever the version, a rule file, a grammar or a setting does."""
    choices = sorted(settings.disabled), settings.severities, settings.phrases, settings.verification_budget
    digest = sha256(repr((__version__, choices, load_library(settings).fingerprint)).encode())
    for path in sorted(rule_files.FOLDER.rglob("*.toml")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]
