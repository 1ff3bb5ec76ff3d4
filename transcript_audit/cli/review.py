"""`review`: a second model judges what rules cannot."""

import json
from functools import partial
from typing import Annotated, Any

import typer

from transcript_audit.cli.audit import FailOn
from transcript_audit.cli.options import LogPaths, RuleFolders
from transcript_audit.cli.streams import print_utf8, tell
from transcript_audit.errors import AuditError
from transcript_audit.gate.defaults import REVIEW_QUESTIONS, REVIEW_SECONDS
lazy from transcript_audit.cli.log_walk import LogWalk
lazy from transcript_audit.engine import audit_session
lazy from transcript_audit.gate.endpoint import Endpoint
lazy from transcript_audit.gate.review import Case, Reviewer, combined_verdict, open_case, open_dispute
lazy from transcript_audit.gate.review_text import render_review
lazy from transcript_audit.records import Review
lazy from transcript_audit.results import Verdict
lazy from transcript_audit.session import Session
lazy from transcript_audit.settings import Settings, load_settings

BaseUrl = Annotated[
    str | None,
    typer.Option(metavar="URL", envvar="OPENAI_BASE_URL", help="An OpenAI-compatible endpoint. There is no default."),
]


def review(
    paths: LogPaths,
    model: Annotated[str, typer.Option(metavar="NAME", help="The reviewer. It must not be the session's author.")],
    base_url: BaseUrl = None,
    limit: Annotated[int, typer.Option(min=1, help="The most questions about one session.")] = REVIEW_QUESTIONS,
    timeout: Annotated[float, typer.Option(min=0.01, help="Seconds for one question.")] = REVIEW_SECONDS,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print what would be sent, and send nothing.")] = False,
    dispute: Annotated[str | None, typer.Option(metavar="ID", help="Have this review adjudicated, once.")] = None,
    counter_evidence: Annotated[str, typer.Option(metavar="TEXT", help="Why the disputed review is wrong.")] = "",
    fail_on: Annotated[FailOn, typer.Option(help="The mildest verdict that gives exit status 1.")] = FailOn.FAIL,
    rules: RuleFolders = None,
) -> None:
    """Ask a second model about the closing summary and the claims that rules cannot verify."""
    if bool(dispute) != bool(counter_evidence.strip()):
        raise AuditError("--dispute and --counter-evidence go together")
    endpoint = None if dry_run else Endpoint(base_url, timeout)
    reviewer = Reviewer(model)
    disputed = reviewer.disputable(dispute) if dispute else None
    walk = LogWalk(paths, partial(_open, load_settings(rules or ()), limit, disputed, counter_evidence))
    verdicts, cases = set(), 0
    for cases, case in enumerate(filter(None, walk), 1):
        if endpoint is None:
            _print_requests(reviewer.unsent(case), len(case.questions))
            continue
        reviews = list(reviewer.review(case, endpoint))
        print("\n" * (cases > 1) + render_review(case, reviews), flush=True)
        verdicts.add(combined_verdict(case.audit, reviews))
    if walk.named_file_failed:
        raise typer.Exit(2)
    if disputed and not cases:
        raise AuditError(f"review {dispute} is about another log: {disputed.path}")
    in_doubt = Verdict.INSUFFICIENT in verdicts or walk.failures
    if Verdict.FAIL in verdicts or (in_doubt and fail_on is FailOn.INSUFFICIENT):
        raise typer.Exit(1)


def _open(settings: Settings, limit: int, disputed: Review | None, objection: str, session: Session) -> Case | None:
    if disputed is None:
        return open_case(session, audit_session(session, settings), limit)
    if session.id == disputed.session_id:
        return open_dispute(session, audit_session(session, settings), disputed, objection)
    return None


def _print_requests(requests: list[dict[str, Any]], questions: int) -> None:
    for request in requests:
        print_utf8(json.dumps(request, ensure_ascii=False))
    tell(f"questions to send: {len(requests)}; already answered: {questions - len(requests)}")
