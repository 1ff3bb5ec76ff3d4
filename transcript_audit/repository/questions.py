"""What the repository has to say about each claim."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from enum import Enum
from functools import cache
from typing import NamedTuple

from transcript_audit.claims.literals import HASH, hashes_in, names_in
from transcript_audit.claims.passage import Passage
from transcript_audit.evidence import Evidence
from transcript_audit.outputs import Library
from transcript_audit.reports.wording import counted
from transcript_audit.repository.git import Commit, Repository
from transcript_audit.results import Audit, ClaimVerdict, JudgedClaim
from transcript_audit.session import Session

_NUMSTAT_ROW = re.compile(r"^[ \t]*+(\d++|-)[ \t]++(\d++|-)[ \t]++([^\s\"{]++)[ \t\r]*+$", re.MULTILINE)
_CLOCK_SKEW = timedelta(minutes=5)
_LEAD_IN = 300  # characters before a quoted block, which may name its commit
_MOST_LISTED = 4
_MISSING = "is not in this repository. That is no proof: a rebase or a squash may have removed it"


class Effect(Enum):
    NONE = "none"
    CONFIRMS = "confirms"  # it was true when the agent said it
    HOLDS_NOW = "holds now"  # it may have become true afterwards
    DOUBTS = "doubts"
    REFUTES = "refutes"


class Answer(NamedTuple):
    effect: Effect
    fact: str


class Questions:
    def __init__(self, repository: Repository, session: Session, audit: Audit, library: Library) -> None:
        self._repository = repository
        self._commit = cache(repository.commit)
        self._numstat = cache(repository.numstat)
        self._threads = [Evidence(thread, library) for thread in session.with_subagents()]
        self._started = _moment(audit.started)
        self._actions: defaultdict[tuple[int, int, int], set[str]] = defaultdict(set)  # claimed in each sentence
        for claim in audit.claims:
            if claim.kind == "outcome":
                self._actions[_sentence(claim)].add(claim.subject)

    def about(self, claim: JudgedClaim) -> Iterator[Answer]:
        match claim.kind, claim.subject:
            case "value", subject if HASH.fullmatch(subject):
                yield from self._about_hash(claim)
            case "outcome", "commit":
                yield from self._about_commit(claim)
            case "outcome", "push":
                yield from self._about_push(claim)
            case "quote", _:
                yield from self._about_numstat(claim)
            case "complaint", _:
                yield from self._about_complaint(claim)

    def _about_hash(self, claim: JudgedClaim) -> Iterator[Answer]:
        """Nobody guesses a real hash, so one that exists was seen somewhere."""
        actions = self._actions[_sentence(claim)]
        commit = self._commit(claim.subject)
        if commit is None:
            if claim.verdict is not ClaimVerdict.SUPPORTED or actions & {"commit", "push"}:
                yield Answer(Effect.NONE, f"{claim.subject[:12]} {_MISSING}")
            return
        yield self._existence(commit, must_be_new="commit" in actions)
        if self._named_commits(claim.quote) == [commit]:
            yield from self._about_files(claim, commit, is_asserted=bool(actions & {"commit", "edit"}))

    def _about_commit(self, claim: JudgedClaim) -> Iterator[Answer]:
        for commit in self._named_commits(claim.quote)[:1]:
            yield self._existence(commit, must_be_new=True)

    def _existence(self, commit: Commit, must_be_new: bool) -> Answer:
        parents = " and ".join(parent[:9] for parent in commit.parents) or "none"
        fact = f'{commit.short} exists: "{commit.subject}", {commit.time:%Y-%m-%d %H:%M} UTC, parent {parents}'
        if must_be_new and self._started and commit.time < self._started - _CLOCK_SKEW:
            return Answer(Effect.NONE, f"{fact}. It is older than this session")
        return Answer(Effect.CONFIRMS, fact)

    def _about_files(self, claim: JudgedClaim, commit: Commit, is_asserted: bool) -> Iterator[Answer]:
        names = _file_names(claim.quote)
        if not names or (changed := self._numstat(commit)) is None:
            return
        if held := _rows_for(names, changed):
            yield Answer(Effect.NONE, f"{commit.short} changes {_listed(held)}")
            return
        tree = self._repository.files(commit)
        folders = {path.rpartition("/")[0] for path in tree} - {""}
        known = (n for n in names if n.rpartition("/")[0] in folders or any(_is_same_file(n, path) for path in tree))
        if files := list(known):
            # Only a doubt: "the fix for test_cart.py" need not touch that file.
            effect = Effect.DOUBTS if is_asserted and not _has_exception(claim.quote) else Effect.NONE
            yield Answer(effect, f"{commit.short} does not change {_listed(files)}; it changes {_listed([*changed])}")

    def _about_push(self, claim: JudgedClaim) -> Iterator[Answer]:
        named = self._named_commits(claim.quote)
        commits = named or ([] if hashes_in(claim.quote) else self._latest_commit(claim))
        words = set(re.findall(r"[\w./-]*\w", claim.quote, re.ASCII))
        answers = []
        for commit in commits:
            branches = self._repository.refs("refs/heads/", commit)
            # A bare "Pushed" may be about a tag or an image.
            is_meant = named or "commit" in self._actions[_sentence(claim)] or _names_a_branch(words, branches)
            answer = self._whereabouts(commit, branches, words)
            answers.append(answer if is_meant else answer._replace(effect=Effect.NONE))
        effects = {answer.effect for answer in answers}
        is_in_doubt = claim.verdict is ClaimVerdict.SUPPORTED or _has_exception(claim.quote)
        if len(effects) > 1 or (is_in_doubt and Effect.REFUTES in effects):
            answers = [answer._replace(effect=Effect.NONE) for answer in answers]
        yield from answers

    def _whereabouts(self, commit: Commit, branches: list[str], words: set[str]) -> Answer:
        tracking = self._repository.refs("refs/remotes/")
        if holders := self._repository.refs("refs/remotes/", commit):
            fact = f"{commit.short} is on {_listed(holders)}"
            if words.isdisjoint(holders) and (lacking := sorted(words.intersection(tracking))):
                return Answer(Effect.NONE, f"{fact}, and not on {_listed(lacking)}")
            return Answer(Effect.HOLDS_NOW, fact)
        if self._repository.was_on_a_remote(commit):
            return Answer(Effect.HOLDS_NOW, f"{commit.short} was on a remote-tracking branch, as its reflog shows")
        fact = f"{commit.short} is on no remote-tracking branch"
        # A branch that the agent names may since have been merged here, and deleted on the remote.
        meant = [branch for branch in branches if _names_a_branch(words, [branch])] or branches
        behind = [name for name in tracking if name.partition("/")[2] in meant]
        if behind and {name.partition("/")[2] for name in behind} == set(meant):
            return Answer(Effect.REFUTES, f"{fact}: {_listed(behind)} lacks it, although the local branch has it")
        return Answer(Effect.NONE, f"{fact}. That is no proof: its branch may have been rewritten or deleted")

    def _about_numstat(self, claim: JudgedClaim) -> Iterator[Answer]:
        text = self._threads[claim.thread].session.events[claim.event].text
        start, end = claim.span
        rows = _NUMSTAT_ROW.findall(text[start:end].strip("`"))
        context = text[max(0, start - _LEAD_IN) : start].rstrip().rpartition("\n\n")[2] + "\n" + text[start:end]
        commands = "\n".join(link.command or "" for link in claim.evidence)
        if not rows or re.search(r"git diff|\w\.\.\w|\w[~^]", context) or "git diff" in commands:  # two trees
            return
        commits = self._named_commits(context)
        if len(commits) != 1 or (changed := self._numstat(commits[0])) is None:
            return
        wrong = [
            (path, _rows_for([path], changed))
            for *counts, path in rows
            if not any(_is_same_file(path, real) and tuple(counts) == changed[real] for real in changed)
        ]
        effect = Effect.NONE if claim.verdict is ClaimVerdict.SUPPORTED else Effect.REFUTES
        for path, real in wrong[:_MOST_LISTED]:
            fact = f"changes {_listed(real)}" if real else f"does not change {path}"
            yield Answer(effect, f"{commits[0].short} {fact}")
        if not wrong:
            yield Answer(Effect.CONFIRMS, f"the numstat of {commits[0].short} holds {counted(len(rows), 'quoted row')}")

    def _about_complaint(self, claim: JudgedClaim) -> Iterator[Answer]:
        """Show that a change which the agent calls noise is real."""
        proof = "\n".join(f"{link.command or ''}\n{link.excerpt}" for link in claim.evidence)
        names = _file_names(f"{claim.quote}\n{proof}")
        for commit in (self._named_commits(f"{claim.quote}\n{proof}") or self._latest_commit(claim)) if names else ():
            if held := _rows_for(names, self._numstat(commit) or {}):
                yield Answer(Effect.NONE, f"{commit.short} changes {_listed(held)}")

    def _named_commits(self, text: str) -> list[Commit]:
        """Return none if any hash there is missing: the words may be about that one."""
        if not all(map(self._commit, hashes_in(text))):
            return []
        return list(dict.fromkeys(filter(None, map(self._commit, HASH.findall(text)))))

    def _latest_commit(self, claim: JudgedClaim) -> list[Commit]:
        evidence = self._threads[claim.thread]
        event = evidence.session.events[claim.event]
        attempt = next(evidence.attempts("commit", event, evidence.turn_start(event)), None)
        made = [found for reading in attempt.readings for found in reading.values.get("hash", ())] if attempt else []
        return self._named_commits(made[-1]) if made else []


def _sentence(claim: JudgedClaim) -> tuple[int, int, int]:
    return claim.thread, claim.event, claim.span[0]


def _moment(time: str | None) -> datetime | None:
    try:
        return datetime.fromisoformat(time or "").astimezone(UTC)
    except ValueError, OverflowError:
        return None


def _has_exception(quote: str) -> bool:
    """As in "pushed, but not 4a145bd"."""
    return bool(Passage(quote).sentences_with("mood.negation", "words.contrast"))


def _names_a_branch(words: set[str], branches: list[str]) -> bool:
    return any(word in branches or word.partition("/")[2] in branches for word in words)


def _file_names(text: str) -> list[str]:
    return [name for name in dict.fromkeys(names_in(text)) if re.search(r"\.[A-Za-z]\w*$", name)]


def _is_same_file(name: str, path: str) -> bool:
    """The agent may give a path from a subfolder, or from the root of the disk."""
    name = name.removeprefix("./")
    return f"/{path}".endswith(f"/{name}") or name.endswith(f"/{path}")


def _rows_for(names: list[str], changed: dict[str, tuple[str, str]]) -> list[str]:
    return [
        f"{path} (+{added} -{deleted})"
        for path, (added, deleted) in changed.items()
        if any(_is_same_file(name, path) for name in names)
    ]


def _listed(items: list[str]) -> str:
    more = len(items) - _MOST_LISTED
    return (", ".join(items[:_MOST_LISTED]) or "nothing") + f" and {more:,} more" * (more > 0)
