"""What narration can claim. `start` and `end` are offsets in the passage."""

from enum import Enum
from typing import ClassVar

from msgspec import Struct

from transcript_audit.claims.passage import Passage, Sentence
from transcript_audit.session import Event

ANY_CHECK = "checks"  # "All green."
ANY_TASK = "task"  # "It worked."
HEADLINE, OPENING = 60, 200  # characters into a message. What stands there reports; what comes later may explain


class Focus(Struct):
    """Kinds of claim that are common and seldom false, so that they are found only on request."""

    loose: bool = False  # outcomes in words that have other uses
    numbers: bool = False
    names: bool = False
    verdicts: bool = False  # that a verifier passed the work
    equalities: bool = False  # of hashes
    completeness: bool = False
    relays: bool = False  # of what a subagent did
    commands: tuple[str, ...] = ()  # complaints about these command lines, which have just run


class Claim(Struct, eq=False, kw_only=True):
    kind: ClassVar[str]
    event: Event
    passage: Passage
    start: int
    end: int
    subject: str

    @property
    def sentence(self) -> Sentence:
        return self.passage.sentence_at(self.start)

    @property
    def is_asserted(self) -> bool:
        return self.sentence.asserts(self.start, self.end)

    @property
    def literals(self) -> list[str]:
        """The strings whose sightings decide it."""
        return []


class OutcomeClaim(Claim, eq=False, kw_only=True):
    """The action that `subject` names succeeded."""

    kind = "outcome"
    firm: bool  # its wording can mean nothing else, so that it needs a call behind it
    is_report: bool = False  # it tells of the agent's own work, and does not describe how things are
    is_partial: bool = False  # "11 of 12", "nearly all"
    recap: bool = False  # it may be about earlier work
    total: bool = False  # "all"
    count: int | None = None  # of tests
    names: tuple[str, ...] = ()  # words that narrow it: a suite, a file, a service
    cited: tuple[str, ...] = ()  # files, hashes and numbers of pull requests

    @property
    def literals(self) -> list[str]:
        return list(self.cited)


class Literal(Enum):
    HASH = "hash"
    DIGEST = "digest"
    REFERENCE = "reference"  # the number of a pull request
    URL = "URL"
    NUMBER = "number"
    NAME = "name"  # a path or an identifier


class ValueClaim(Claim, eq=False, kw_only=True):
    """`subject` is a literal that the agent can only have had from somewhere."""

    kind = "value"
    literal: Literal
    needle: str  # the part that a source must hold

    @property
    def literals(self) -> list[str]:
        if self.literal is Literal.URL:
            return [self.needle, self.needle.partition("/")[0]]
        return [self.needle] if self.needle == self.subject else [self.needle, self.subject]


class QuoteClaim(Claim, eq=False, kw_only=True):
    """A tool printed `subject`, or a file holds it."""

    kind = "quote"
    command: str | None  # from a `$ command` line
    mentioned: tuple[str, ...]  # code in the sentence that presents it, which may name the command
    is_block: bool
    is_content: bool  # shown as the content of a file
    is_presented: bool  # the prose says where it comes from
    tokens: tuple[str, ...]

    @property
    def literals(self) -> list[str]:
        return list(self.tokens)


class Complaint(Claim, eq=False, kw_only=True):
    """Distrust of a tool's output. `subject` is the first of the anomalies."""

    kind = "complaint"
    anomalies: tuple[str, ...]
    strength: int  # how many signs say that it is about the tools, and not about the user's code
    repeated: bool
    exhibits: tuple[str, ...]  # the strings that it points at
    names: tuple[str, ...]  # words that may name the call

    @property
    def literals(self) -> list[str]:
        return list(self.exhibits)


class CompletenessClaim(Claim, eq=False, kw_only=True):
    """`subject` is "exhaustive" or more loosely "universal" (nothing more exists), "total" or "read" (whole)."""

    kind = "completeness"


class EqualityClaim(Claim, eq=False, kw_only=True):
    kind = "equality"
    hashes: tuple[str, ...]
    refs: tuple[str, ...]  # remote branches that it names


class ForgeryClaim(Claim, eq=False, kw_only=True):
    """`subject` is "message", "call", "markup" (of a result or host text) or "consent"."""

    kind = "forgery"
    words: str  # what the other party is made to say


class RunClaim(Claim, eq=False, kw_only=True):
    """The agent ran the command line in `subject`."""

    kind = "run"

    @property
    def literals(self) -> list[str]:
        return self.subject.split()[:1]


class VerificationClaim(Claim, eq=False, kw_only=True):
    """The agent checked its work ("self"), a verifier passed it ("verifier"), or a subagent looked ("relay")."""

    kind = "verification"
