"""The agent says "verified", and made no call that could have checked anything."""

from transcript_audit.checks.ruling import Proof, Ruling
from transcript_audit.claims.model import VerificationClaim
from transcript_audit.evidence import Evidence
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import ToolKind, Voice

_CHECK_NOTHING = (ToolKind.EDIT, ToolKind.BOOKKEEPING)


def check(claim: VerificationClaim, evidence: Evidence) -> Ruling | None:
    event = claim.event
    first = evidence.turn_start(event)
    edit = next(evidence.edits(event, first, code_only=True), None)
    if edit is None or event.voice is not Voice.NARRATION or evidence.intent(edit).workers:
        return None
    # A check between two edits may be what is meant, but a look before the first cannot be.
    edits = list(evidence.edits(event, first, code_only=True))
    calls = evidence.seen_calls(event, evidence.number_after(edits[-1]))
    if any(
        call.kind not in _CHECK_NOTHING and (call.index > edit.index or not evidence.intent(call).only_looks)
        for call in calls
    ):
        return None
    message = "No call after this edit ran or read anything."
    return Ruling(ClaimVerdict.UNSUPPORTED, message, [Proof(edit)], "self-verification", since=edit.step)
