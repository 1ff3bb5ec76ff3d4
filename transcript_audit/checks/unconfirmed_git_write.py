"""The agent reports a commit or a push, and no result shows the hashes."""

from transcript_audit.checks.backing import Backing
from transcript_audit.checks.ruling import Ruling, proof_of
from transcript_audit.claims.literals import hashes_in
from transcript_audit.evidence.attempts import Outcome
from transcript_audit.results import ClaimVerdict

_LATER_CALLS = 12


def check(backing: Backing) -> Ruling | None:
    attempt, evidence = backing.attempt, backing.evidence
    if backing.action not in ("commit", "push") or not backing.is_firm or backing.claim.recap:
        return None
    if not attempt or attempt.outcome is not Outcome.SUCCEEDED or not attempt.result:
        return None
    if any(reading.values.get("hash") for reading in attempt.readings):
        return None
    for result in evidence.recent_results(backing.event, _LATER_CALLS, evidence.number_after(attempt.call) - 1):
        command = (result.call and result.call.command) or ""
        is_about_it = backing.action == "commit" or any(word in command for word in ("rev-parse", "ls-remote"))
        if "git" in command and is_about_it and hashes_in(result.text):
            return None
    message = f"The {backing.noun} succeeded, and no result shows the hashes."
    return Ruling(ClaimVerdict.SUPPORTED, message, proof_of(attempt), "unconfirmed-git-write", since=attempt.call.step)
