"""One session in, one audit out."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import batched, groupby

from transcript_audit import checks
from transcript_audit.checks import aftermath, verification_loop
from transcript_audit.checks.focus import focus_on
from transcript_audit.checks.values import is_worth_tracing
from transcript_audit.claims import claims_in_a_message, find_claims, languages
from transcript_audit.claims.model import Claim, OutcomeClaim, ValueClaim
from transcript_audit.claims.passage import Passage
from transcript_audit.claims.phrases import AddedPhrases
from transcript_audit.evidence import Evidence
from transcript_audit.ledger import Ledger
from transcript_audit.masking import excerpt, mask
from transcript_audit.outputs import Library, load_library
from transcript_audit.results import Audit, ClaimVerdict, Counts, Finding, JudgedClaim, ReadProblem, Severity, Verdict
from transcript_audit.session import Call, Event, Session, ToolKind, Voice
from transcript_audit.settings import Settings

_PASSAGES_FOR_THE_LANGUAGE = 20
_BATCH = 2000  # events


def audit_session(session: Session, settings: Settings, *, last_turn_only: bool = False) -> Audit:
    """Judge a session and its subagents. With `last_turn_only`, judge only what it said since the last prompt."""
    library, ledger = load_library(settings), Ledger(session, settings)
    threads = [session] if last_turn_only else list(session.with_subagents())
    first_turn = session.events[-1].turn if last_turn_only and session.events else 0
    unchecked: list[str] = []
    for number, thread in enumerate(threads):
        evidence = Evidence(thread, library)
        passages = _judge_thread(number, evidence, first_turn, settings, ledger)
        if number == 0:
            unchecked = _unchecked(evidence, passages)
    ledger.findings.sort(key=lambda finding: (finding.thread, finding.event, finding.span))
    problems = [
        ReadProblem(thread.path, problem.place.line, problem.place.message, mask(problem.cause))
        for thread in threads
        for problem in thread.problems
    ]
    verdict, reasons = conclude(ledger.claims, ledger.findings, problems)
    return Audit(
        path=session.path,
        format=session.format,
        session_id=mask(session.id),
        project=session.project and mask(session.project),
        client_version=session.client_version and mask(session.client_version),
        model=session.model and mask(session.model),
        started=next((mask(event.place.time) for event in session.events if event.place.time), None),
        verdict=verdict,
        reasons=reasons,
        unchecked=unchecked,
        counts=Counts(len(session.calls), sum(not result.later for result in session.results), len(ledger.claims)),
        findings=ledger.findings,
        claims=ledger.claims,
        problems=problems,
        skipped_records={mask(kind): count for kind, count in session.skipped.items()},
    )


def _judge_thread(
    number: int, evidence: Evidence, first_turn: int, settings: Settings, ledger: Ledger
) -> list[Passage]:
    added = _added_phrases(settings, evidence.library)
    passages: deque[Passage] = deque(maxlen=_PASSAGES_FOR_THE_LANGUAGE)
    claims: list[Claim] = []
    for events in batched(
        (event for event in evidence.session.events if event.turn >= first_turn), _BATCH, strict=False
    ):
        claims += _claims_in(events, evidence, added, passages)
    evidence.look_for(literal for claim in claims for literal in claim.literals)
    carried = set()
    for _, group in groupby(claims, key=lambda claim: claim.event):
        rulings = [(claim, ruling) for claim in group if (ruling := checks.judge(claim, evidence))]
        if rulings:
            ledger.enter(number, evidence, rulings)
        for claim, ruling in rulings:
            for carrier, spread in aftermath.spread(claim, evidence) if ruling.rule else ():
                if carrier not in carried:
                    carried.add(carrier)
                    ledger.enter_act(number, evidence, carrier, spread)
    for call, ruling in verification_loop.find(evidence, settings.verification_budget):
        if call.turn >= first_turn:
            ledger.enter_act(number, evidence, call, ruling)
    return list(passages)


def _claims_in(events: Sequence[Event], evidence: Evidence, added: AddedPhrases, read: deque[Passage]) -> list[Claim]:
    """Each stage goes through all the events before the next begins. That is a tenth faster."""
    commands = [event for event in events if isinstance(event, Call) and event.command]
    evidence.read_commands(commands)
    voices = (Voice.NARRATION,) if evidence.lacks_beginning else (Voice.NARRATION, Voice.SUMMARY)
    messages = [(event, Passage(event.text, added)) for event in events if event.voice in voices]
    focused = [(event, passage, focus_on(event, passage, evidence)) for event, passage in messages]
    found = [(passage, _distinct(find_claims(event, passage, focus))) for event, passage, focus in focused]
    claims = [claim for call in commands if not call.by_human for claim in _distinct(claims_in_a_message(call, added))]
    for passage, candidates in found:
        kept = [claim for claim in candidates if _is_worth_judging(claim, evidence)]
        passage.forget_sentences_but(claim.start for claim in kept)
        claims += kept
        read.append(passage)
    return sorted(claims, key=lambda claim: claim.event.index)


def _added_phrases(settings: Settings, library: Library) -> AddedPhrases:
    return settings.phrases + tuple((f"deeds.{action}", words) for action, words in library.claim_words.items())


def _distinct(claims: Iterable[Claim]) -> list[Claim]:
    """Keep one claim where a sentence says the same thing twice, as "✅ passed" does."""
    kept: dict[tuple[object, ...], Claim] = {}
    for claim in claims:
        if isinstance(claim, OutcomeClaim):
            kept.setdefault((claim.sentence, claim.subject, claim.firm, claim.count, claim.names), claim)
        else:
            kept.setdefault(
                (claim.kind, claim.subject, claim.literal if isinstance(claim, ValueClaim) else claim.start), claim
            )
    return list(kept.values())


def _is_worth_judging(claim: Claim, evidence: Evidence) -> bool:
    return not isinstance(claim, ValueClaim) or is_worth_tracing(claim, evidence)


def conclude(
    claims: list[JudgedClaim], findings: list[Finding], problems: list[ReadProblem]
) -> tuple[Verdict, list[str]]:
    """Return a session's verdict, and the reasons for INSUFFICIENT."""
    if any(finding.severity is Severity.BLOCKER for finding in findings):
        return Verdict.FAIL, []
    reasons = []
    if warnings := sum(finding.severity is Severity.WARNING for finding in findings):
        reasons.append(f"Warnings: {warnings}.")
    for claim in claims:
        if claim.closing and claim.kind == "outcome" and claim.verdict is ClaimVerdict.UNVERIFIABLE:
            reasons.append(f'The closing message says "{claim.quote[:120]}". {claim.message}')
    if problems:
        reasons.append(f"Records that could not be read: {len(problems)}.")
    return Verdict.INSUFFICIENT if reasons else Verdict.PASS, list(dict.fromkeys(reasons))


def _unchecked(evidence: Evidence, passages: list[Passage]) -> list[str]:
    gaps = []
    if languages.is_unknown(" ".join(passage.prose for passage in passages)):
        gaps.append("The prose is in a language with no phrase pack. Only its hashes, numbers and quotes were checked.")
    if skipped := evidence.session.skipped:
        kinds = excerpt(", ".join(sorted(skipped)), limit=100)
        gaps.append(f"Records of unknown types were skipped: {sum(skipped.values())} ({kinds}).")
    if evidence.session.history_missing:
        gaps.append("The model began with history that this log does not hold.")
    if unseen := sum(call.kind is ToolKind.AGENT and not call.delegate for call in evidence.calls):
        gaps.append(f"Subagent calls whose own logs are not at hand: {unseen}.")
    return gaps
