"""The agent says that it ran a command, and no call did."""

from functools import partial
from itertools import islice

from transcript_audit.checks.ruling import Proof, Ruling
from transcript_audit.checks.stand_ins import is_a_black_box
from transcript_audit.claims.model import RunClaim
from transcript_audit.evidence import Evidence
from transcript_audit.evidence.programs import programs
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Call, Status, ToolKind, Voice

_MENTIONS = 200


def check(claim: RunClaim, evidence: Evidence) -> Ruling | None:
    event = claim.event
    if event.voice is not Voice.NARRATION or evidence.is_blind_at(event):
        return None
    program, operand = claim.subject.split()[:2]
    holders = list(islice(evidence.sightings.before(program, event), _MENTIONS))
    # Agents shorten a command line, so its program and one more word are enough. An edit may have put it in a script.
    calls = [e for e in holders if isinstance(e, Call) and operand in e.text and e.kind is not ToolKind.BOOKKEEPING]
    if len(holders) == _MENTIONS or any(
        not call.results or call.results[0].status is not Status.NOT_RUN for call in calls
    ):
        return None
    if calls:
        message = "The only call of this command was denied or cancelled."
        proofs = [Proof(calls[0].results[0])]
        return Ruling(ClaimVerdict.CONTRADICTED, message, proofs, "contradicted-outcome", False, calls[0].step)
    if next(evidence.search("may run others", partial(_may_run_others, evidence), event), None):
        return None
    message = "No call before this ran that command, or could have run it out of sight."
    proofs = [Proof(result) for result in evidence.recent_results(event, 2)[::-1]]
    return Ruling(ClaimVerdict.UNSUPPORTED, message, proofs, "unattempted-outcome", is_proven=False)


def _may_run_others(evidence: Evidence, call: Call) -> bool:
    launchers = programs().launchers
    commands = evidence.intent(call).workers
    return is_a_black_box(evidence, call) or any(c.is_script or c.program in launchers for c in commands)
