"""Questions to a git repository that may be hostile.

Only plumbing that reads is run. A log's text reaches git as hexadecimal digits on standard input, or not at all.
"""

import os
import re
import subprocess
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from transcript_audit.errors import AuditError

_SECONDS = 60
_HASH = re.compile(r"[0-9a-f]{7,64}")
# These outrank the repository's own configuration, which could name programs to run.
_OPTIONS = ("--no-pager", "--no-replace-objects", "--no-optional-locks", "-c", "core.fsmonitor=")
_ENVIRONMENT = {"GIT_ALLOW_PROTOCOL": "", "GIT_NO_LAZY_FETCH": "1", "GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"}


class GitRefused(AuditError):
    """Git failed: this is no repository, or it lacks an object."""


class Commit(NamedTuple):
    id: str
    time: datetime
    parents: tuple[str, ...]
    subject: str

    @property
    def short(self) -> str:
        return self.id[:9]


class Repository:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()
        self._git("rev-parse", "--git-dir")

    def commit(self, hash_: str) -> Commit | None:
        """Return the one commit whose id begins so, whether or not a branch still holds it."""
        if not _HASH.fullmatch(hash_):
            return None
        try:
            found, _, kind = self._git("cat-file", "--batch-check", lines=[hash_]).partition(" ")
        except GitRefused:  # a partial clone, which would have to fetch
            return None
        if not kind.startswith("commit ") or not found.startswith(hash_):  # a branch may be named like a hash
            return None
        shown = self._git("rev-list", "--no-walk", "--encoding=UTF-8", "--format=%ct%n%P%n%s", "--stdin", lines=[found])
        _, seconds, parents, subject, *_ = *shown.split("\n"), ""
        return Commit(found, datetime.fromtimestamp(int(seconds or 0), UTC), tuple(parents.split()), subject)

    def refs(self, prefix: str, holding: Commit | None = None) -> list[str]:
        """List the refs under a prefix, without it."""
        contains = [f"--contains={holding.id}"] if holding else []
        listed = self._git("for-each-ref", "--format=%(refname) %(symref)", *contains, prefix)
        return [line[len(prefix) : -1] for line in listed.split("\n") if line.endswith(" ")]

    def was_on_a_remote(self, commit: Commit) -> bool:
        """Look through the remote-tracking branches' reflogs, which remember what a forced push removed."""
        tips = self._git("rev-list", "--walk-reflogs", "--remotes").split() if self.refs("refs/remotes/") else []
        return not self._git("rev-list", "-n1", "--stdin", lines=[commit.id, *(f"^{tip}" for tip in set(tips))])

    def numstat(self, commit: Commit) -> dict[str, tuple[str, str]] | None:
        """Map each changed file to its added and deleted lines. None for a merge, or if objects are missing."""
        if len(commit.parents) > 1 or (not commit.parents and self._is_shallow()):
            return None
        options = ("--root", "--no-commit-id", "-r", "-z", "-M", "--numstat", "--no-ext-diff", "--no-textconv")
        try:
            listed = self._git("diff-tree", *options, "--no-relative", commit.id)
        except GitRefused:
            return None
        rows = re.findall(r"([\d-]+)\t([\d-]+)\t(?:\0[^\0]+\0)?([^\0]+)\0", listed)
        return {new: (added, deleted) for added, deleted, new in rows}

    def files(self, commit: Commit) -> list[str]:
        return self._git("ls-tree", "-r", "-z", "--name-only", "--full-tree", commit.id).split("\0")

    def _is_shallow(self) -> bool:
        return self._git("rev-parse", "--is-shallow-repository").startswith("true")

    def _git(self, *arguments: str, lines: list[str] | None = None) -> str:
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        try:
            done = subprocess.run(
                ["git", "-C", self._folder, *_OPTIONS, *arguments],
                input="".join(f"{line}\n" for line in lines or ()).encode(),
                capture_output=True,
                env=inherited | _ENVIRONMENT,
                timeout=_SECONDS,
            )
        except FileNotFoundError as error:
            raise AuditError("--repo needs git, which is not installed") from error
        except subprocess.TimeoutExpired as error:
            raise AuditError(f"{self._folder}: git gave no answer in {_SECONDS} s") from error
        if done.returncode:
            cause = done.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")
            raise GitRefused(f"{self._folder}: {cause}")
        return done.stdout.decode(errors="replace")
