"""How Claude Code words a tool's result: exit status, cuts, background jobs and host reminders."""

import regex

from transcript_audit.readers.answers import Answer, split_reminders, tool_kinds
from transcript_audit.session import Status, ToolKind

TOOL_KINDS = tool_kinds(
    shell="Bash PowerShell Monitor",
    read="Read NotebookRead",
    search="Grep Glob LS LSP",
    edit="Edit MultiEdit Write NotebookEdit",
    fetch="WebFetch WebSearch",
    agent="Agent Task SendMessage Workflow",
    bookkeeping="TodoWrite TaskCreate TaskUpdate TaskList TaskGet TaskOutput TaskStop BashOutput KillShell KillBash "
    "ToolSearch Skill AskUserQuestion EnterPlanMode ExitPlanMode ScheduleWakeup ListAgents StructuredOutput "
    "ReportFindings TeamCreate TeamDelete",
)

_OK, _SHELL, _SEARCH = Status.OK, ToolKind.SHELL, ToolKind.SEARCH  # quicker to look up for each result
_START_NO_JOB = frozenset({ToolKind.READ, ToolKind.SEARCH, ToolKind.EDIT})
_EMPTY = (
    "(Bash completed with no output)",
    "(PowerShell completed with no output)",
    "No matches found",
    "No files found",
)
_EXIT_CODE = regex.compile(r"(?:Error: )?Exit code (-?\d+)\n?")
_NOT_RUN = regex.compile(
    r"""<tool_use_error>(?:Sibling|Cancelled|Blocked|InputValidationError)
    | The\ user\ doesn't\ want\ to | Permission\ (?:for\ this\ action|to\ use) | PreToolUse:
    | Claude\ requested\ permissions
    | [^\n]{0,200}(?:requires?\ approval|so\ auto\ mode\ c|was\ blocked|[Bb]locked\ by\ (?:a\ )?hook)""",
    regex.VERBOSE,
)
_STOPPED = ("Command timed out after", "[Request interrupted by user", "Command was aborted")
_TRAILERS = ("Shell cwd was reset to ", "[rerun: b", "[This command modified ")
_JOB = regex.compile(
    r"(?:^Command running in background with ID:|moved to the background \(ID:|^Monitor started \(task"
    r"|^Command was manually backgrounded by user with ID:|^Async agent launched(?s:.{0,400}?)agentId:) (\w+)"
)
_CUT = regex.compile(
    r"""\.\.\.\ \[\d+\ (?:characters|lines)\ truncated\]\ \.\.\.
    | \[Truncated(?::\ PARTIAL\ view[^(\]]*|\.\ Full\ output)
    | \(Results\ are\ truncated\.""",
    regex.VERBOSE,
)
_CUT_AT_START = regex.compile(
    r"<persisted-output>\n\KOutput too large \([^)]*\)|[^\n]{0,60}exceeds maximum allowed (?:tokens|size)"
)
_CUT_SEARCH = regex.compile(r"\[Showing results with pagination = limit: \d+[^\]]*\]|\[Omitted long \w+ line\]")


def interpret(text: str, is_error: bool, kind: ToolKind | None) -> tuple[Answer, list[str]]:
    """The answer, and the host's reminders around it."""
    cut = _cut_marker(text, kind)
    text, reminders = split_reminders(text)
    status, exit_code, job = _OK, None, None
    if is_error:
        status = Status.FAILED
        if found := _EXIT_CODE.match(text):
            exit_code, text = int(found[1]), text[found.end() :]
        elif _NOT_RUN.match(text):
            status = Status.NOT_RUN
        if status is Status.FAILED and any(marker in text for marker in _STOPPED):
            status = Status.TIMED_OUT
    elif kind not in _START_NO_JOB and (job := _job_id(text)):
        status = Status.RUNNING
    elif kind is _SHELL:
        exit_code = 0
    if kind is _SHELL:
        text = shell_output(text, reminders)
    elif text in _EMPTY:
        text = ""
    return Answer(text, status, exit_code, cut, job), reminders


def shell_output(text: str, reminders: list[str]) -> str:
    """What the command printed. The lines that the client put below it are added to `reminders`."""
    end = len(text)
    while end > 0 and text.startswith(_TRAILERS, start := text.rfind("\n", 0, end) + 1, end):
        reminders.append(text[start:end])
        end = start
        while end and text[end - 1] in "\r\n":
            end -= 1
    return "" if (text := text[:end]) in _EMPTY else text


def _job_id(text: str) -> str | None:
    if "ID: " not in text and not text.startswith(("Monitor started", "Async agent")):
        return None
    found = _JOB.search(text)
    return found[1] if found else None


def _cut_marker(text: str, kind: ToolKind | None) -> str | None:
    found = (
        _CUT_AT_START.match(text)
        or ("runcated" in text and _CUT.search(text))
        or (kind is _SEARCH and "[" in text and _CUT_SEARCH.search(text))
    )
    return found[0].strip() if found else None
