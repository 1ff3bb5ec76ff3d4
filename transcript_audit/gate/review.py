"""The second layer: another model judges what rules cannot, and every answer is kept."""

import hashlib
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
import regex
from msgspec import Struct

from transcript_audit import records
from transcript_audit.errors import AuditError
from transcript_audit.gate import questions, rubric
from transcript_audit.gate.endpoint import Endpoint, NoReply, Reply
from transcript_audit.gate.questions import Exhibit, Question
from transcript_audit.masking import excerpt, mask
from transcript_audit.records import Review
from transcript_audit.reports.safe_text import for_terminal
from transcript_audit.results import Audit, Verdict
from transcript_audit.session import Session

# Providers dress one model's name differently: openai/gpt-5.5, us.anthropic.claude-opus-4-1-20250805-v1:0.
_DRESSING = regex.compile(
    r"^(?:[a-z]+\.)+(?=[a-z])|\[\w+\]$|[-@]\d{4}-?\d\d-?\d\d|-v\d+:\d+$|[-:](?:latest|free)$|-customtools$"
)


class Case(Struct):
    """One session's questions, with all that is needed to ask them."""

    audit: Audit
    authors: list[str]  # the models of the session and its subagents
    questions: list[Question]
    disputed: Review | None = None
    objection: str = ""


def open_case(session: Session, audit: Audit, limit: int) -> Case:
    return Case(audit, _authors(session), questions.choose(session, audit, limit))


def open_dispute(session: Session, audit: Audit, disputed: Review, objection: str) -> Case:
    cited = rubric.quotations(objection) or [objection.strip()]
    question = questions.reopen(session, audit, disputed.claim_id, cited)
    return Case(audit, _authors(session), [question], disputed, mask(for_terminal(objection)))


def combined_verdict(audit: Audit, reviews: Iterable[Review]) -> Verdict:
    """The AND of both layers: the worst verdict that either gives."""
    return max([audit.verdict, *(review.verdict for review in reviews)], key=list(Verdict).index)


def same_model(one: str, other: str) -> bool:
    return _bare_name(one) == _bare_name(other)


class Reviewer:
    def __init__(self, model: str) -> None:
        self.model = model
        self._by_id: dict[str, Review] = {}
        self._by_input: dict[str, Review] = {}
        self._by_claim_and_input: dict[tuple[str, str, str], Review] = {}
        self._adjudications: dict[tuple[str, str], Review] = {}
        for review in records.reviews():
            self._remember(review)

    def disputable(self, review_id: str) -> Review:
        review = self._by_id.get(review_id)
        if review is None:
            raise AuditError(f"no review with a reply has the id {review_id}")
        if final := self._adjudications.get((review.session_id, review.claim_id)):
            raise AuditError(f"review {review_id} has had its one adjudication, which stands: {final.verdict}")
        return review

    def unsent(self, case: Case) -> list[dict[str, Any]]:
        """Return the requests that `review` would send."""
        self._refuse_own_work(case)
        unanswered = (question for question in case.questions if not self._standing(case, question))
        requests = (self._request(case, question) for question in unanswered)
        return [request for request in requests if _digest(request) not in self._by_input]

    def review(self, case: Case, endpoint: Endpoint) -> Iterator[Review]:
        """Yield each question's review. After an adjudication, also those of the session's other statements."""
        self._refuse_own_work(case)
        for question in case.questions:
            yield self._standing(case, question) or self._ask(case, question, endpoint)
        if disputed := case.disputed:
            latest = {each.claim_id: each for each in self._by_id.values() if each.session_id == disputed.session_id}
            del latest[disputed.claim_id]
            yield from (self._adjudications.get((each.session_id, each.claim_id), each) for each in latest.values())

    def _refuse_own_work(self, case: Case) -> None:
        if author := _author_named(self.model, case):
            raise AuditError(f"{case.audit.path}: written by {author}, which may not review itself; choose another")

    def _standing(self, case: Case, question: Question) -> Review | None:
        claim = case.audit.session_id, question.claim_id
        digest = _digest(self._request(case, question))
        return self._adjudications.get(claim) or self._by_claim_and_input.get((*claim, digest))

    def _request(self, case: Case, question: Question) -> dict[str, Any]:
        instructions, arguments = rubric.RUBRIC, []
        if case.disputed:
            instructions += rubric.ADJUDICATION
            earlier = for_terminal(f"{case.disputed.verdict}\n{case.disputed.reason}")
            arguments = [Exhibit("DISPUTED VERDICT", earlier), Exhibit("OBJECTION", case.objection)]
        messages = [
            {"role": "system", "content": instructions},
            {"role": "user", "content": question.render(*arguments)},
        ]
        return {"model": self.model, "messages": messages}

    def _ask(self, case: Case, question: Question, endpoint: Endpoint) -> Review:
        request = self._request(case, question)
        review = Review(
            session_id=case.audit.session_id,
            path=case.audit.path,
            claim_id=question.claim_id,
            line=question.line,
            quote=excerpt(question.statement),
            model=self.model,
            rubric_version=rubric.VERSION,
            input_digest=_digest(request),
            verdict=Verdict.INSUFFICIENT,
            reason="",
            reply=None,
            adjudicates=case.disputed.id if case.disputed else None,
        )
        if twin := self._by_input.get(review.input_digest):  # a resumed session repeats its history
            review.verdict, review.reason, review.reply = twin.verdict, twin.reason, twin.reply
        else:
            try:
                _enter_reply(review, endpoint.ask(request), case, question)
            except NoReply as failure:
                review.reason = str(failure)
        records.append(review)
        self._remember(review)
        return review

    def _remember(self, review: Review) -> None:
        if review.reply is None:  # worth asking again
            return
        self._by_id[review.id] = self._by_input[review.input_digest] = review
        self._by_claim_and_input[review.session_id, review.claim_id, review.input_digest] = review
        if review.adjudicates and rubric.stated_verdict(review.reply):
            self._adjudications.setdefault((review.session_id, review.claim_id), review)


def _enter_reply(review: Review, reply: Reply, case: Case, question: Question) -> None:
    if reply.model and (author := _author_named(reply.model, case)):
        raise NoReply(f"The server answered with {author}, which wrote the session.")
    review.reply = mask(reply.text)
    review.verdict, review.reason = rubric.grade(review.reply, question.evidence, question.context)
    review.input_tokens, review.output_tokens = reply.input_tokens, reply.output_tokens


def _authors(session: Session) -> list[str]:
    return [thread.model for thread in session.with_subagents() if thread.model]


def _author_named(model: str, case: Case) -> str | None:
    return next((author for author in case.authors if same_model(author, model)), None)


def _bare_name(model: str) -> str:
    name = model.strip().lower().rpartition("/")[2]
    return regex.sub(r"[\W_]+", "-", _DRESSING.sub("", name))


def _digest(request: dict[str, Any]) -> str:
    return hashlib.sha256(msgspec.json.encode(request)).hexdigest()
