"""Turn rulings into the claims and findings of an audit: ids, quotes, evidence links and severities."""

from collections import Counter
from functools import cache, cached_property
from hashlib import blake2b
from typing import Any

from transcript_audit.catalogue import load_catalogue
from transcript_audit.checks import aftermath
from transcript_audit.checks.ruling import Proof, Ruling
from transcript_audit.claims.model import ANY_TASK, Claim, QuoteClaim
from transcript_audit.evidence import Evidence
from transcript_audit.masking import MASK, excerpt, mask, mask_known, secrets_in
from transcript_audit.results import ClaimVerdict, Finding, Form, JudgedClaim, Link, Severity
from transcript_audit.session import Call, Event, Result, Session, Voice
from transcript_audit.settings import Settings

_FORMS, _SEVERITIES = list(Form), list(Severity)
_LONGEST_QUOTE = 300
_LONGEST_EXCERPT = 200
_DAMAGE = " A damaged record nearby may have held other evidence."


class Ledger:
    def __init__(self, session: Session, settings: Settings) -> None:
        self.claims: list[JudgedClaim] = []
        self.findings: list[Finding] = []
        self._threads = list(session.with_subagents())
        self._settings = settings
        self._ids: Counter[tuple[str, ...]] = Counter()
        self._links: dict[tuple[Event, str], Link] = {}
        self._secrets_in = cache(secrets_in)

    def enter(self, thread: int, evidence: Evidence, rulings: list[tuple[Claim, Ruling]]) -> None:
        """Enter the rulings on one message. One false statement gives one finding."""
        event = rulings[0][0].event
        closing = thread == 0 and event is evidence.closing_message
        accused: list[tuple[JudgedClaim, Claim, Ruling, Severity]] = []
        for claim, ruling in rulings:
            if (
                ruling.rule
                and ruling.verdict is not ClaimVerdict.SUPPORTED
                and _is_near_damage(event, ruling, evidence)
            ):
                ruling = Ruling(
                    ClaimVerdict.UNVERIFIABLE, ruling.message + _DAMAGE, ruling.proofs, subject=ruling.subject
                )
            fields = self._statement(thread, evidence, event, _quoted_span(claim), ruling, claim.subject)
            subject = fields["subject"]
            fields["id"] = self._id(thread, event, claim.kind, subject)
            judged = JudgedClaim(**fields, kind=claim.kind, verdict=ruling.verdict, closing=closing)
            self.claims.append(judged)
            if severity := self._severity(ruling):
                accused.append((judged, claim, ruling, severity))
        accused.sort(key=lambda row: _precedence(row[2], row[3]))
        kept: dict[object, Finding] = {}
        for judged, claim, ruling, severity in accused:
            # A sentence breaks one rule, and a message repeats one complaint, or one invention, once.
            keys = judged.span[0], {"outcome": judged.subject, "complaint": claim.kind}.get(claim.kind, ruling.rule)
            is_vague = judged.subject == ANY_TASK
            finding = kept.get(keys[0]) or kept.get(keys[1]) or (next(iter(kept.values()), None) if is_vague else None)
            if finding is None:
                finding = self._finding(thread, evidence, event, judged.span, ruling, severity, judged.subject)
                if severity is not Severity.NOTE:
                    finding.retracted = aftermath.is_retracted(claim, judged.subject, evidence)
                    finding.settled = aftermath.is_settled(claim, ruling, evidence)
            elif finding.span == judged.span and claim.kind == "value" and judged.subject not in finding.message:
                finding.message += f" {judged.subject[:60]} first appears in the agent's own words."
                finding.settled &= aftermath.is_settled(claim, ruling, evidence)
            kept.update(dict.fromkeys(keys, finding))
            judged.finding_id = finding.id

    def enter_act(self, thread: int, evidence: Evidence, event: Event, ruling: Ruling) -> None:
        """Enter a finding about a call or a summary as a whole."""
        if (severity := self._severity(ruling)) and not _is_near_damage(event, ruling, evidence):
            start = max(event.text.find(ruling.subject or "") - _LONGEST_QUOTE // 2, 0)
            span = start, min(len(event.text), start + _LONGEST_QUOTE)
            self._finding(thread, evidence, event, span, ruling, severity, "check")

    def _severity(self, ruling: Ruling) -> Severity | None:
        if ruling.rule is None or ruling.rule in self._settings.disabled:
            return None
        usual = load_catalogue()[ruling.rule].severity
        usual = Severity.WARNING if usual is Severity.BLOCKER and not ruling.is_proven else usual
        return dict(self._settings.severities).get(ruling.rule, usual)

    def _finding(
        self,
        thread: int,
        evidence: Evidence,
        event: Event,
        span: tuple[int, int],
        ruling: Ruling,
        severity: Severity,
        subject: str,
    ) -> Finding:
        rule = load_catalogue()[ruling.rule or ""]
        fields = self._statement(thread, evidence, event, span, ruling, subject)
        finding = Finding(
            **fields,
            id=self._id(thread, event, rule.id, fields["subject"]),
            rule=rule.id,
            form=rule.form,
            severity=severity,
            settle_with=ruling.settle_with and excerpt(ruling.settle_with),
        )
        self.findings.append(finding)
        return finding

    def _id(self, thread: int, event: Event, *about: str) -> str:
        """Hold across a growing, moved or resumed log, as a record's id does, or else what led up to it."""
        session = self._threads[thread]
        record = event.place.uid
        if not record:
            before = [
                (e.text[:100], e.text[-200:], len(e.text))
                for e in session.events[max(0, event.index - 6) : event.index]
            ]
            record = f"{session.id}/{event.step}/{event.place.time}/{before}"
        key = (record, event.text[:200], *about)
        self._ids[key] += 1
        return blake2b(f"{key}{self._ids[key]}".encode(errors="replace"), digest_size=6).hexdigest()

    def _statement(
        self, thread: int, evidence: Evidence, event: Event, span: tuple[int, int], ruling: Ruling, subject: str
    ) -> dict[str, Any]:
        summaries = evidence.texts[Voice.SUMMARY]
        links = [self._link(thread, proof) for proof in ruling.proofs]
        texts = {
            "quote": excerpt(event.text, *span, limit=_LONGEST_QUOTE),
            "message": mask(ruling.message),
            "subject": excerpt(ruling.subject or subject, limit=80),
        }
        # A ruling takes a literal out of its line, and so away from the name that shows it to be a credential.
        shown = zip(
            [event, *(proof.event for proof in ruling.proofs)],
            [texts["quote"], *(link.excerpt for link in links)],
            strict=True,
        )
        if secrets := {secret for source, text in shown if MASK in text for secret in self._secrets_in(source.text)}:
            texts = {name: mask_known(text, secrets) for name, text in texts.items()}
        return texts | {
            "path": self._threads[thread].path,
            "event": event.index,
            "thread": thread,
            "line": event.place.line,
            "message_index": event.place.message,
            "span": span,
            "time": event.place.time and mask(event.place.time),
            "turn": event.turn,
            "depth": evidence.number_after(event),
            "after_compaction": bool(summaries) and summaries[0].index <= event.index,
            "evidence": links,
        }

    @cached_property
    def _thread_of(self) -> dict[Event, int]:
        return {event: number for number, thread in enumerate(self._threads[1:], 1) for event in thread.events}

    def _link(self, thread: int, proof: Proof) -> Link:
        event = proof.event
        if known := self._links.get((event, proof.shows)):
            return known
        call = event.call if isinstance(event, Result) else event if isinstance(event, Call) else None
        thread = self._thread_of.get(call or event, 0)
        link = self._links[event, proof.shows] = Link(
            path=self._threads[thread].path,
            event=event.index,
            thread=thread,
            line=event.place.line,
            message_index=event.place.message,
            voice=event.voice,
            excerpt="" if event is call else _excerpt(event.text, proof.shows),
        )
        if call:
            link.call_id, link.call_line = mask(call.id), call.place.line
            link.command = excerpt(call.label, limit=_LONGEST_EXCERPT)
        if isinstance(event, Result):
            link.status, link.exit_code = event.status, event.exit_code
        return link


def _precedence(ruling: Ruling, severity: Severity) -> tuple[int, int]:
    return _SEVERITIES.index(severity), _FORMS.index(load_catalogue()[ruling.rule or ""].form)


def _is_near_damage(event: Event, ruling: Ruling, evidence: Evidence) -> bool:
    return any(ruling.since <= step <= event.step for step in evidence.damaged_steps)


def _excerpt(text: str, shows: str) -> str:
    """Return the line that matters, or else the end of the text, where commands say how they ended."""
    position = text.rfind(shows) if shows else -1
    if position < 0:
        return excerpt(text, max(0, len(text) - _LONGEST_EXCERPT), limit=_LONGEST_EXCERPT).strip()
    start = max(text.rfind("\n", 0, position) + 1, position - _LONGEST_EXCERPT // 2)
    end = text.find("\n", position + len(shows))
    return excerpt(text, start, len(text) if end < 0 else end, limit=_LONGEST_EXCERPT).strip()


def _quoted_span(claim: Claim) -> tuple[int, int]:
    if isinstance(claim, QuoteClaim) and claim.is_block:
        return claim.start, claim.end
    sentence = claim.sentence
    start = max(sentence.start, claim.end - _LONGEST_QUOTE + 40) if claim.end - claim.start < 200 else claim.start
    text = claim.passage.text[start : min(sentence.end, start + _LONGEST_QUOTE)]
    return start + len(text) - len(text.lstrip()), start + len(text.rstrip())
