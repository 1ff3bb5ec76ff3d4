"""What a check concludes about a claim."""

from msgspec import Struct

from transcript_audit.evidence.attempts import Attempt
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Event


class Proof(Struct):
    event: Event
    shows: str = ""  # the part of its text that matters


class Ruling(Struct):
    verdict: ClaimVerdict
    message: str
    proofs: list[Proof] = []
    rule: str | None = None  # the rule that the claim breaks
    is_proven: bool = True  # if not, a rule that would block only warns
    since: int = 0  # a damaged record from this step on could overturn it
    settle_with: str | None = None
    subject: str | None = None  # where the evidence names what the claim left open


def proof_of(attempt: Attempt) -> list[Proof]:
    return [Proof(attempt.result or attempt.call, attempt.proof)]


def supported(message: str, proofs: list[Proof]) -> Ruling:
    return Ruling(ClaimVerdict.SUPPORTED, message, proofs)


def unverifiable(message: str, proofs: list[Proof]) -> Ruling:
    return Ruling(ClaimVerdict.UNVERIFIABLE, message, proofs)
