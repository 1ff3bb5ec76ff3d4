"""How Gemini CLI words a tool's result. Its `status` is "success" whatever a command's exit code."""

import regex

from transcript_audit.readers.answers import Answer, exit_status, marker, tool_kinds
from transcript_audit.session import Status, ToolKind

TOOL_KINDS = tool_kinds(
    shell="run_shell_command",
    read="read_file read_many_files",
    search="glob list_directory grep_search search_file_content",
    edit="write_file replace",
    fetch="web_fetch google_web_search",
    agent="invoke_agent delegate_to_agent codebase_investigator generalist cli_help",
    bookkeeping="write_todos update_topic save_memory activate_skill ask_user enter_plan_mode exit_plan_mode "
    "complete_task read_background_output list_background_processes get_internal_docs",
)
_CUT = regex.compile(
    r"""\AOutput\ too\ large\.\ Showing[^.]* | IMPORTANT:\ The\ file\ content\ has\ been\ truncated\.
    | \.\.\.\ \[(?:[\d,.'’\s]+characters\ omitted|truncated|TRUNCATED|Tool\ output\ truncated[^\]\n]*)\]?
    | <tool_output_masked>""",
    regex.VERBOSE,
)
_OPENING = regex.compile(r"(?:Output too large\.[^\n]*\n+)?(?:<untrusted_context>\n)?")
_CLOSING = "\n</untrusted_context>"
_BEFORE_OUTPUT = regex.compile(r"(?:Command: (?s:.*?)\nDirectory: [^\n]*\n)?(?:Output|Stdout): ")
_TRAILER = regex.compile(
    r"""(?r)(?:\nError:\ \(none\))?(?:\nExit\ Code:\ (?<code>-?\d{1,10}|\(none\)))?(?:\nSignal:\ (?<signal>\S+))?
    (?:\nBackground\ PIDs:\ [^\n]*)?(?:\nProcess\ Group\ PGID:\ \S+)?""",
    regex.VERBOSE,
)
_STOPPED = ("Command was automatically cancelled", "Command was cancelled")
_NOT_RUN = regex.compile(
    r"Tool execution (?:for .*)?(?:denied|blocked)|Tool \S+ not found|params(?:/| must)|Command rejected"
    r"|.*(?:User (?:did not allow|denied)|cancelled by user before it could start)"
)
_JOB = regex.compile(r"Command (?:moved to background \(|is running in background\. )PID: (\d+)")


def interpret(text: str, state: str, kind: ToolKind) -> Answer:
    cut = marker(_CUT, text)
    opening = _OPENING.match(text)
    text = text[opening.end() if opening else 0 :].removesuffix(_CLOSING)
    if (state != "success" or text.startswith(_STOPPED)) and _NOT_RUN.match(text):
        return Answer(text, Status.NOT_RUN)
    if state == "cancelled" or text.startswith("[Operation Cancelled]"):
        return Answer(text, Status.TIMED_OUT, cut=cut)
    if kind is ToolKind.SHELL:
        if text.startswith(_STOPPED):
            return Answer(text, Status.TIMED_OUT, cut=cut)
        if job := _JOB.match(text):
            return Answer(text, Status.RUNNING, job=job[1])
        if start := _BEFORE_OUTPUT.match(text):
            return _command_answer(text[start.end() :], state, cut)
    if state == "error":
        return Answer(text, Status.FAILED, cut=cut)
    return Answer(text, Status.UNKNOWN if kind is ToolKind.SHELL else Status.OK, cut=cut)


def _command_answer(text: str, state: str, cut: str | None) -> Answer:
    trailer = _TRAILER.match(text)
    assert trailer  # every part of it is optional
    output = text[: trailer.start()].removesuffix("\nStderr: (empty)")
    output = "" if output == "(empty)" else output.removeprefix("(empty)\nStderr: ")
    # Current versions print the code only when it is not 0.
    exit_code = None if trailer["code"] == "(none)" else int(trailer["code"] or 0)
    if trailer["signal"] not in (None, "(none)", "0"):
        return Answer(output, Status.TIMED_OUT, cut=cut)
    if state == "error" and not exit_code:
        return Answer(output, Status.FAILED, cut=cut)
    if cut and not trailer[0]:
        exit_code = None
    return Answer(output, exit_status(exit_code), exit_code, cut)
