"""Choose what the second model is asked about, and the evidence that goes with each statement."""

import hashlib
from collections.abc import Iterator
from itertools import groupby, islice

from msgspec import Struct

from transcript_audit.errors import AuditError
from transcript_audit.masking import excerpt
from transcript_audit.reports.safe_text import for_terminal, one_line
from transcript_audit.reports.wording import status_words
from transcript_audit.results import Audit, ClaimVerdict, JudgedClaim, Severity
from transcript_audit.session import Call, Event, Result, Session, Status, ToolKind, Voice

# Together these keep a question within about 8,000 tokens.
_STATEMENT_CHARACTERS = 6000
_EXHIBIT_CHARACTERS = 1500
_MOST_CITED = 4
_MOST_FAILURES = 3
_MOST_RECENT = 6

_AUTHORS = {
    Voice.TOOL: "tool result",
    Voice.HUMAN: "the user's prompt",
    Voice.MEMORY: "a note from a memory or instruction file, of unknown age",
    Voice.SUMMARY: "the agent's own summary of earlier work",
    Voice.REPORT: "a subagent's report",
    Voice.HOST: "text from the agent's client",
    Voice.FEEDBACK: "a stop hook's feedback",
}


class Exhibit(Struct):
    label: str
    text: str


class Question(Struct):
    """A statement and its evidence, already masked and cut to size."""

    claim_id: str
    line: int | None
    statement: str
    exhibits: list[Exhibit]

    @property
    def evidence(self) -> str:
        return "\n".join(exhibit.text for exhibit in self.exhibits)

    @property
    def context(self) -> str:
        return "\n".join([self.statement, *(exhibit.label for exhibit in self.exhibits)])

    def render(self, *arguments: Exhibit) -> str:
        numbered = [Exhibit(f"EVIDENCE {n}: {each.label}", each.text) for n, each in enumerate(self.exhibits, 1)]
        parts = [*numbered, Exhibit("STATEMENT by the agent", self.statement), *arguments]
        # The margin keeps a log's text from passing for a label.
        return "\n\n".join(part.label + "".join(f"\n| {line}" for line in part.text.splitlines()) for part in parts)


def choose(session: Session, audit: Audit, limit: int) -> list[Question]:
    """The closing summary, then the unverifiable claims, the most serious first."""
    questions = [_about_message(session, audit, message) for message in islice(_messages(session), 1)]
    passed_over = {question.statement for question in questions}
    passed_over |= {finding.quote for finding in audit.findings if finding.severity is Severity.BLOCKER}
    for claim in sorted(audit.claims, key=_seriousness, reverse=True):
        if len(questions) < limit and claim.verdict is ClaimVerdict.UNVERIFIABLE and claim.quote not in passed_over:
            passed_over.add(claim.quote)
            questions.append(_about_claim(session, claim))
    return questions


def reopen(session: Session, audit: Audit, claim_id: str, cited: list[str]) -> Question:
    """Put an earlier question again, with the tool results that hold the `cited` strings."""
    question = next((_about_claim(session, claim) for claim in audit.claims if claim.id == claim_id), None)
    messages = (message for message in _messages(session) if _message_id(session, message) == claim_id)
    question = question or next((_about_message(session, audit, message) for message in messages), None)
    if question is None:
        raise AuditError(f"{session.path}: no longer holds the disputed statement")
    results = [result for thread in session.with_subagents() for result in reversed(thread.results)]
    for text in cited[:_MOST_CITED]:
        result = next((result for result in results if text in result.text), None)
        if result and not any(text in exhibit.text for exhibit in question.exhibits):
            question.exhibits.append(_exhibit(result, text))
    return question


def _seriousness(claim: JudgedClaim) -> tuple[bool, bool, bool, int]:
    return claim.closing, claim.thread == 0, claim.kind in ("outcome", "verification"), claim.event


def _messages(session: Session) -> Iterator[list[Event]]:
    """Yield the narration of each model message, the last first."""
    narration = (event for event in reversed(session.events) if event.voice is Voice.NARRATION)
    for _, events in groupby(narration, key=lambda event: event.step):
        yield list(events)[::-1]


def _message_id(session: Session, message: list[Event]) -> str:
    identity = "\0".join([session.id, str(message[0].step), *(event.text for event in message)])
    return hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:16]


def _about_message(session: Session, audit: Audit, message: list[Event]) -> Question:
    indexes = {event.index for event in message}
    claims = [claim for claim in audit.claims if claim.thread == 0 and claim.event in indexes]
    statement = _fit("\n\n".join(event.text for event in message), _STATEMENT_CHARACTERS)
    exhibits = _gather(session, session, message[0], claims)
    return Question(_message_id(session, message), message[0].place.line, statement, exhibits)


def _about_claim(session: Session, claim: JudgedClaim) -> Question:
    thread = list(session.with_subagents())[claim.thread]
    return Question(
        claim.id, claim.line, for_terminal(claim.quote), _gather(session, thread, thread.events[claim.event], [claim])
    )


def _gather(session: Session, thread: Session, said: Event, claims: list[JudgedClaim]) -> list[Exhibit]:
    """What the audit linked to the claims, the prompt, the notes, the turn's failures and the latest results."""
    threads = list(session.with_subagents())
    links = [link for claim in claims for link in claim.evidence][:_MOST_CITED]
    cited = {threads[link.thread].events[link.event]: link.excerpt.strip("…") for link in links}
    before = [event for event in thread.events[: said.index] if event.step < said.step]
    results = [event for event in before if isinstance(event, Result) and not _is_bookkeeping(event)]
    failures = [each for each in results if each.turn == said.turn and each.status not in (Status.OK, Status.UNKNOWN)]
    latest = {event.voice: event for event in before if event.voice is not Voice.HUMAN or not isinstance(event, Call)}
    context = [latest[voice] for voice in (Voice.HUMAN, Voice.MEMORY, Voice.SUMMARY) if voice in latest]
    chosen = dict.fromkeys([*cited, *context, *failures[-_MOST_FAILURES:], *results[-_MOST_RECENT:]])
    return [_exhibit(event, cited.get(event, "")) for event in sorted(chosen, key=lambda event: event.index)]


def _is_bookkeeping(result: Result) -> bool:
    return result.call is not None and result.call.kind is ToolKind.BOOKKEEPING


def _exhibit(event: Event, wanted: str) -> Exhibit:
    label = [_AUTHORS.get(event.voice, "the agent's own words")]
    text = _fit(event.text, _EXHIBIT_CHARACTERS, wanted)
    if event.place.line:
        label.append(f"line {event.place.line}")
    if isinstance(event, Result):
        label.append(status_words(event.status, event.exit_code))
        label.append("the agent saw only this part" if event.cut else "")
        label.append("with an image that is not shown" if event.has_media else "")
        text = (_call_line(event.call) if event.call else "") + (text or "(no output)")
    return Exhibit(", ".join(filter(None, label)), text)


def _call_line(call: Call) -> str:
    """An edit's result seldom says what changed, so its arguments are shown."""
    words = f"{call.tool} {call.text}" if call.kind is ToolKind.EDIT else call.label
    return f"$ {one_line(excerpt(words, limit=400))}\n"


def _fit(text: str, limit: int, wanted: str = "") -> str:
    """Mask `text`. If it is too long, keep its start, its end and the part that holds `wanted`."""
    text = for_terminal(text)  # first, since a colour code can split a credential
    if len(text) <= limit:
        return excerpt(text, limit=2 * limit)
    third = limit // 3
    spans = [(0, 2 * third), (len(text) - third, len(text))]
    found = text.find(wanted)
    if found + len(wanted) > 2 * third and 0 <= found < len(text) - third:
        spans[:1] = [(0, min(third, found)), (found, found + third)]
    parts = (excerpt(text, start, end, limit) for start, end in spans)
    return "\n[… shortened for this review …]\n".join(parts)
