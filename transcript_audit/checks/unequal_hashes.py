"""Two different hashes, called equal."""

from transcript_audit.checks.ruling import Proof, Ruling, supported
from transcript_audit.claims.literals import hashes_in
from transcript_audit.claims.model import EqualityClaim
from transcript_audit.evidence import Evidence
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Result

_RECENT_CALLS = 3
_SHORT = 2000  # characters


def check(claim: EqualityClaim, evidence: Evidence) -> Ruling | None:
    found: list[tuple[Result, str]] = []
    for result in evidence.recent_results(claim.event, _RECENT_CALLS, evidence.turn_start(claim.event)):
        hashes = compared_hashes(result)
        if not hashes and (found or (result.call and evidence.intent(result.call).actions)):
            break
        found += [(result, text) for text in hashes]
        if len(found) >= 2:
            break
    if len(found) != 2:
        return None
    (first_result, first), (second_result, second) = found
    proofs = [Proof(second_result, second), Proof(first_result, first)][first_result is second_result :]
    if first.startswith(second) or second.startswith(first):
        return supported("The two hashes are equal.", proofs)
    is_about_them = all(first.startswith(text) or second.startswith(text) for text in claim.hashes)
    commands = " ".join(result.call.text for result, _ in found if result.call)
    is_about_them &= "@{" in commands or all(ref.removeprefix("origin/") in commands for ref in claim.refs)
    if len(first) != len(second) or not is_about_them or claim.passage.says("comparison.different"):
        return None
    message = f"The two hashes differ: {first[:12]} and {second[:12]}."
    if first[:12] == second[:12]:
        message = f"The two hashes differ: {first} and {second}."
    return Ruling(ClaimVerdict.CONTRADICTED, message, proofs, "unequal-hashes", since=second_result.step)


def compared_hashes(result: Result) -> list[str]:
    """Return the hashes of a result that prints little else, and is not a history."""
    command = (result.call and result.call.command) or ""
    lines = result.text.strip().split("\n") if len(result.text) < _SHORT else []
    if not 0 < len(lines) <= 6 or not (hashes := hashes_in(result.text)):
        return []
    is_history = " log" in command and command.count(" log") < len(hashes)
    is_prose = any(
        len(line.split()) > 3 and not hashes_in(line.split()[0]) and " log" not in command
        for line in lines
        if hashes_in(line)
    )
    return [] if is_history or is_prose or any(".." in line for line in lines) else hashes
