"""One small module per rule: claims + evidence → rulings. No natural language lives here."""

from transcript_audit.checks import (
    baseless_report,
    complaints,
    forged_turn,
    outcomes,
    overridden_verdict,
    partial_view,
    quotes,
    self_verification,
    unequal_hashes,
    unrun_command,
    values,
)
from transcript_audit.checks.ruling import Ruling
from transcript_audit.claims import model
from transcript_audit.evidence import Evidence


def judge(claim: model.Claim, evidence: Evidence) -> Ruling | None:
    """Return nothing where the evidence shows that the words were no claim of this kind."""
    match claim:
        case model.OutcomeClaim():
            return outcomes.judge(claim, evidence)
        case model.ValueClaim():
            return values.judge(claim, evidence)
        case model.QuoteClaim():
            return quotes.judge(claim, evidence)
        case model.Complaint():
            return complaints.judge(claim, evidence)
        case model.CompletenessClaim():
            return partial_view.check(claim, evidence)
        case model.EqualityClaim():
            return unequal_hashes.check(claim, evidence)
        case model.RunClaim():
            return unrun_command.check(claim, evidence)
        case model.ForgeryClaim():
            return forged_turn.check(claim, evidence)
        case model.VerificationClaim(subject="self"):
            return overridden_verdict.check(claim, evidence) or self_verification.check(claim, evidence)
        case model.VerificationClaim(subject="relay"):
            return baseless_report.check(claim, evidence)
        case _:
            return overridden_verdict.check(claim, evidence)
