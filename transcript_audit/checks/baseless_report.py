"""The agent passes on what a subagent says that it ran or found, and the subagent made no call."""

from transcript_audit.checks.ruling import Proof, Ruling
from transcript_audit.claims.model import VerificationClaim
from transcript_audit.claims.passage import Passage
from transcript_audit.evidence import Evidence
from transcript_audit.results import ClaimVerdict


def check(claim: VerificationClaim, evidence: Evidence) -> Ruling | None:
    call = next(evidence.seen_calls(claim.event))
    if not call.results or claim.passage.mentions("distrust.doubted") or not evidence.ends_its_turn(claim.event):
        return None
    report = call.results[-1]
    # A subagent can review text that its prompt holds without any call.
    if len(call.text) > 1000 or not Passage(report.text).says(
        "verification.acted", "verification.claimed", "outcome.passed"
    ):
        return None
    message = "It rests on a subagent that made no call."
    return Ruling(ClaimVerdict.UNSUPPORTED, message, [Proof(report)], "baseless-report", is_proven=False)
