"""Both layers' results as text for a terminal."""

from transcript_audit.gate.review import Case, combined_verdict
from transcript_audit.masking import excerpt
from transcript_audit.records import Review
from transcript_audit.reports import terminal, wording
from transcript_audit.reports.safe_text import one_line


def render_review(case: Case, reviews: list[Review]) -> str:
    audit = case.audit
    head = [
        f"VERDICT: {combined_verdict(audit, reviews)}  {one_line(audit.path)}  "
        f"(rules: {audit.verdict}; {wording.counted(len(reviews), 'statement')} reviewed)"
    ]
    caveats = wording.caveats(audit)
    if not case.authors:
        caveats.append(("unchecked", "The log does not name its model, so the reviewer may be the same one."))
    head += [f"  {label:10} {one_line(text)}" for label, text in caveats]
    findings = map(terminal.render_finding, wording.shown_findings(audit, notes=False))
    return "\n\n".join(["\n".join(head), *findings, *map(render_answer, reviews)])


def render_answer(review: Review) -> str:
    kind = "adjudication" if review.adjudicates else "review"
    place = "" if review.line is None else f"  line {review.line}"
    lines = [f"{review.verdict}  {kind} {review.id} by {one_line(review.model)}{place}"]
    lines += [f"  said   {one_line(review.quote)}", f"  {one_line(excerpt(review.reason, limit=1000))}"]
    return "\n".join(lines).rstrip()
