"""Calls that could have done an action without the log showing it."""

from transcript_audit.claims import outcomes_in
from transcript_audit.claims.phrases import mentions
from transcript_audit.evidence import Evidence
from transcript_audit.evidence.programs import programs
from transcript_audit.session import Call, Status, ToolKind

# Other actions that often do this one on the way.
_INCLUDED_IN = {
    "tests": ("tasks", "hooks", "ci"),
    "build": ("tests", "tasks", "hooks", "types", "ci", "deploy", "publish", "install", "lint"),
    "lint": ("tasks", "hooks", "commit", "push", "ci", "build"),
    "types": ("tasks", "hooks", "commit", "push", "ci", "build", "lint"),
    "hooks": ("commit", "push"),
    "commit": ("publish", "deploy", "rebase", "merge"),
    "push": ("publish", "deploy", "pr"),
    "pr": ("publish",),
    "tag": ("publish",),
    "deploy": ("publish", "push", "merge", "ci", "upload", "restart"),
    "publish": ("deploy", "push", "merge", "ci", "upload"),
    "restart": ("deploy", "serve"),
    "migrate": ("deploy",),
    "install": ("build",),
}
_SAMPLE = 20_000


def may_do(evidence: Evidence, action: str, call: Call) -> bool:
    """Any unknown program may run tests. One that commits, pushes or opens a pull request says so somewhere."""
    if _never_ran(call):
        return False
    is_loud = programs().action(action).loud
    if call.kind is ToolKind.AGENT:
        if _has_a_whole_log(call):
            inner = evidence.of_delegate(call)
            return any(may_do(inner, action, other) for other in inner.calls)
        return not is_loud or any(claim.firm for result in call.results for claim in outcomes_in(result, action))
    intent = evidence.intent(call)
    if action in intent.rehearsed and len(intent.workers) <= 1:
        return False
    if intent.workers and all(command.program in programs().style_checkers for command in intent.workers):
        return False
    if not intent.actions.keys().isdisjoint(_INCLUDED_IN.get(action, ())):
        return not (is_loud and call.results and call.results[-1].status is Status.FAILED)
    if not intent.is_opaque or not is_loud or intent.runs_a_git_alias:
        return intent.is_opaque
    words = [word for command in intent.unknown for word in command.words] if intent.script else [call.tool, call.text]
    is_unread = intent.script and not intent.script.understood
    if mentions((call.text if is_unread else " ".join(words))[:_SAMPLE].replace("_", " "), f"topics.{action}"):
        return True
    return intent.runs_a_script and any(mentions(result.text[-_SAMPLE:], f"deeds.{action}") for result in call.results)


def is_a_black_box(evidence: Evidence, call: Call) -> bool:
    if _never_ran(call):
        return False
    if call.kind is ToolKind.AGENT:
        return not _has_a_whole_log(call)
    intent = evidence.intent(call)
    is_known = intent.unknown and all(command.program in ("git", "gh", "curl") for command in intent.unknown)
    return (intent.is_opaque and not is_known) or "upload" in intent.actions


def _never_ran(call: Call) -> bool:
    status = call.results[-1].status if call.results else None
    is_not_back = call.kind is ToolKind.AGENT and status is Status.RUNNING
    return call.delegate_calls == 0 or status is Status.NOT_RUN or is_not_back


def _has_a_whole_log(call: Call) -> bool:
    return bool(call.delegate and not call.delegate.history_missing and not call.delegate.problems)
