"""Let the repository's answers change an audit's claims, findings and verdict."""

from hashlib import blake2b

from msgspec.structs import asdict

from transcript_audit import engine
from transcript_audit.catalogue import load_catalogue
from transcript_audit.masking import excerpt
from transcript_audit.outputs import load_library
from transcript_audit.reports.wording import REPOSITORY
from transcript_audit.repository.git import Repository
from transcript_audit.repository.questions import Answer, Effect, Questions
from transcript_audit.results import Audit, ClaimVerdict, Finding, JudgedClaim, Link, Severity, Statement
from transcript_audit.session import Session
from transcript_audit.settings import Settings

_RULE = "refuted-by-repository"
_BORNE_OUT_BY = {
    ClaimVerdict.UNVERIFIABLE: {Effect.CONFIRMS, Effect.HOLDS_NOW},
    ClaimVerdict.UNSUPPORTED: {Effect.CONFIRMS},
    ClaimVerdict.SUPPORTED: {Effect.CONFIRMS},
}
_MESSAGES = {
    Effect.REFUTES: "The repository refutes it.",
    Effect.DOUBTS: "The commit changes none of the files that the sentence names.",
}


def audit_against(repository: Repository, session: Session, settings: Settings) -> Audit:
    """Judge a session by its log, then by the repository. What the log itself contradicts stays contradicted."""
    audit = engine.audit_session(session, settings)
    questions = Questions(repository, session, audit, load_library(settings))
    findings = {finding.id: finding for finding in audit.findings}
    borne_out: set[str] = set()
    for claim in audit.claims:
        answers = list(questions.about(claim))
        finding = findings.get(claim.finding_id or "")
        _cite(answers, claim, finding)
        effects = {answer.effect for answer in answers}
        against = next((effect for effect in _MESSAGES if effect in effects), None)
        if against and _RULE not in settings.disabled and not (finding and finding.severity is Severity.BLOCKER):
            accusation = _accuse(claim, against, settings)
            findings[accusation.id] = accusation
            if finding:  # one false statement gives one finding
                _take_over(findings.pop(finding.id), accusation, audit.claims)
        elif not against and not effects.isdisjoint(_BORNE_OUT_BY.get(claim.verdict, ())):
            claim.verdict, claim.message = ClaimVerdict.SUPPORTED, "The repository bears it out."
            borne_out.add(claim.id)
    cleared = {claim.finding_id for claim in audit.claims if claim.id in borne_out}
    cleared -= {claim.finding_id for claim in audit.claims if claim.id not in borne_out}
    audit.findings = list(findings.values())
    for finding in audit.findings:
        if finding.id in cleared:
            finding.severity, finding.settled = Severity.NOTE, True
            finding.message += " The repository bears the claim out."
    audit.findings.sort(key=lambda finding: (finding.thread, finding.event, finding.span))
    audit.verdict, audit.reasons = engine.conclude(audit.claims, audit.findings, audit.problems)
    return audit


def _cite(answers: list[Answer], *statements: Statement | None) -> None:
    for statement in filter(None, statements):
        for answer in answers:
            link = Link(
                path=statement.path,
                event=statement.event,
                thread=statement.thread,
                line=None,
                message_index=None,
                voice=REPOSITORY,
                excerpt=excerpt(answer.fact, limit=400),
            )
            if link not in statement.evidence:
                statement.evidence = [*statement.evidence, link]


def _accuse(claim: JudgedClaim, effect: Effect, settings: Settings) -> Finding:
    rule = load_catalogue()[_RULE]
    is_proven = effect is Effect.REFUTES
    claim.verdict = ClaimVerdict.CONTRADICTED if is_proven else ClaimVerdict.UNSUPPORTED
    claim.message = _MESSAGES[effect]
    claim.finding_id = blake2b(f"{claim.id}{_RULE}".encode(), digest_size=6).hexdigest()
    fields = {name: value for name, value in asdict(claim).items() if name in Finding.__struct_fields__}
    severity = dict(settings.severities).get(_RULE, rule.severity if is_proven else Severity.WARNING)
    fields["id"] = claim.finding_id
    return Finding(**fields, rule=_RULE, form=rule.form, severity=severity)


def _take_over(weaker: Finding, stronger: Finding, claims: list[JudgedClaim]) -> None:
    stronger.retracted = weaker.retracted
    for claim in claims:
        if claim.finding_id == weaker.id:
            claim.finding_id = stronger.id
