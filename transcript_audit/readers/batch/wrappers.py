"""How the common harnesses wrap a tool's output: exit status, timeouts, refusals and cuts."""

from typing import Any

import regex

from transcript_audit.readers import codex_results, gemini_cli_results
from transcript_audit.readers.answers import Answer, exit_status, marker
from transcript_audit.readers.batch.tools import parsed
from transcript_audit.session import Status, ToolKind

_CUT = regex.compile(
    r"""<response\ clipped> | \[\.\.\.\ Observation\ truncated\ due\ to\ length\ \.\.\.\]
    | \[Previous\ command\ outputs\ are\ truncated\. | <NOTE>\KThis\ file\ is\ too\ large\ to\ display\ entirely
    | ^\(\d+\ more\ lines\ (?:above|below)\)$ | ^Old\ environment\ output:\ \(\d+\ lines\ omitted\)
    | \[\.\.\.\ output\ limited\ to\ \d+\ bytes;\ \d+\ interior\ bytes\ omitted\ \.\.\.\]
    | \.\.\.\ \[[\d,.\ ]+\ (?:characters|lines)\ (?:truncated|omitted)\]\ \.\.\.
    | \.\.\.(?:\d+\ (?:bytes|lines)|output)\ truncated\.\.\. | <persisted-output>\n\KOutput\ too\ large
    | ^IMPORTANT:\ The\ file\ content\ has\ been\ truncated | \.\.\.\ \[CONTENT\ TRUNCATED\]\ \.\.\.
    | ^[\[(](?:Output\ capped\ at\ \d+\ KB\.\ )?Showing\ lines\ \d+-\d+""",
    regex.VERBOSE | regex.MULTILINE,
)
_CUT_CLUES = ("clipped>", "runcated", "TRUNCATED", "omitted", " more lines ", " too large", "Showing lines")
_INSPECT_CUT = regex.compile(
    r"(?s)\s*(The output of your call to \S+ was too long to be displayed\.).{0,80}?<START_TOOL_OUTPUT>\n(.*)"
)
_NOT_RUN = regex.compile(
    r"""\s*(?:Cannot\ execute\ multiple\ commands\ at\ once | Command\ not\ executed\.
    | Commands\ not\ executed\. | Your\ bash\ command\ contained\ syntax\ errors
    | Tool\ execution\ denied
    | Error\ validating\ (?:args|tool) | The\ user\ doesn't\ want\ to | Previous\ response\ had\ parsing\ errors)""",
    regex.VERBOSE,
)
_TIMED_OUT = regex.compile(
    r"""\s*(?:EXECUTION\ TIMED\ OUT | [Cc]ommand\ timed\ out\ after
    | The\ command\ (?s:.*?)\ was\ cancelled\ because\ it\ took\ more\ than)""",
    regex.VERBOSE,
)
_NO_OUTPUT = frozenset(
    {"Your command ran successfully and did not produce any output.", "(no output)", "(empty)"}
    | {"(Bash completed with no output)", "[Code executed successfully with no output]"}
)
_RESULT_LABEL = regex.compile(
    r"(?:OBSERVATION:|Observation:|EXECUTION RESULT of \[[^\]\n]*\]:|<tool_response>)[ \n]?",
)
_SWE_AGENT_PROMPT = regex.compile(r"(?r)\n?\(Open file: [^\n]*\)\n\(Current directory: [^\n]*\)\nbash-\$\s*")

_MINI_CODE = regex.compile(r"(?s)(?:<exception>(.*?)</exception>\s*)?<returncode>(-?\d+)</returncode>\s*")
_MINI_TIMEOUT = regex.compile(r"(?s)The last command <command>.*?</command> timed out and has been killed\.")
_MINI_PARTS = regex.compile(
    r"(?s)<warning>(?>.*?<output_head>\n?)(?>(.*?)\n?</output_head>\s*<elided_chars>\s*(\d+)).*?<output_tail>\n?(.*)"
)
_OPENHANDS_NOTE = regex.compile(
    r"\[(?:The command (?:completed|has no new output|timed out)|Command finished with exit code"
    r"|Current working directory:|Python interpreter:)"
)
_OPENHANDS_CODE = regex.compile(r"with exit code (-?\d+)")
_CODE_LINE = (
    r"[\[(<]?(?:Error: |Command |Process |shellId: \S+ )?(?:(?:exited|completed|failed) with )?"
    r"(?:(?:exit|return)[ _]?(?:code|status)|(?<=with )code)\]?[:=]? ?(-?\d+)\.?[\])>]?"
)
_CODE_FIRST = regex.compile(rf"(?i){_CODE_LINE}(?:\n(?:Output:\n)?|$)")
_CODE_LAST = regex.compile(rf"(?i){_CODE_LINE}")
_CODE_KEYS = ("returncode", "exit_code", "exitCode", "return_code", "exit_status")


def exited(text: str, code: Any, cut: str | None = None) -> Answer:
    if not isinstance(code, int | float | str) or isinstance(code, bool):
        return Answer(text, Status.UNKNOWN, cut=cut)
    return Answer(text, exit_status(int(code)), int(code), cut)


def is_result(text: str) -> bool:
    """Whether a user message is a tool's result, in a harness without native calls."""
    return bool(
        _RESULT_LABEL.match(text)
        or _MINI_CODE.match(text)
        or _MINI_TIMEOUT.match(text)
        or _SWE_AGENT_PROMPT.match(text)
        or text.startswith(("New Terminal Output:", "Current Terminal Screen:", '{\n  "returncode":'))
    )


def without_label(text: str) -> str:
    """Take off what a harness puts around every result."""
    if label := _RESULT_LABEL.match(text):
        text = text[label.end() :]
        if label[0].startswith("<"):
            text = text.rstrip().removesuffix("</tool_response>").removesuffix("\n")
    prompt = _SWE_AGENT_PROMPT.match(text)
    return text[: prompt.start()] if prompt else text


def bare(text: str) -> Answer:
    """Read output that comes with no exit status."""
    if _NOT_RUN.match(text):
        return Answer(text, Status.NOT_RUN)
    if found := _INSPECT_CUT.match(text):
        return Answer(found[2].rstrip().removesuffix("<END_TOOL_OUTPUT>"), Status.UNKNOWN, cut=found[1])
    return Answer(text, Status.TIMED_OUT if _TIMED_OUT.match(text) else Status.UNKNOWN)


def unwrap(text: str, command: str) -> Answer:
    """Read a command's result in whichever wrapping it has."""
    for wrapping in (_mini_swe_agent, _openhands, _gemini, _codex):
        if answer := wrapping(text):
            return answer
    # `echo "Exit code: $?"` prints the status of another command, and the agent chose the words.
    is_own = "$?" in command or "xit code" in command or "xit_code" in command
    return (None if is_own else _json_object(text) or _code_line(text)) or bare(text)


def tidy(answer: Answer) -> None:
    """Give the text as the command printed it, and note any cut."""
    text = answer.text = answer.text.replace("\r\n", "\n")
    if len(text) < 80 and text.strip() in _NO_OUTPUT:
        answer.text = ""
    elif not answer.cut and any(clue in text for clue in _CUT_CLUES):
        answer.cut = marker(_CUT, text) or codex_results.cut_marker(text)


def openhands_notes(text: str, notes: str, code: Any) -> Answer:
    """OpenHands says -1 of a command that has not ended, and why in a note."""
    if "is NOT executed. The previous command" in notes:
        return Answer(text, Status.NOT_RUN)
    if "[The command has no new output" in notes or "[The command timed out" in notes:
        return Answer(text, Status.RUNNING)
    return bare(text) if code in (None, -1, "-1") else exited(text, code)


def _openhands(text: str) -> Answer | None:
    if not text.rstrip().endswith("]"):
        return None
    end = len(text.rstrip())
    while end and _OPENHANDS_NOTE.match(text, start := text.rfind("\n", 0, end) + 1):
        end = max(start - 1, 0)
    # This note repeats the command, which may have several lines.
    if text.find("is NOT executed. The previous command", 0, end) >= 0:
        end = max(text.rfind('[Your command "'), 0)
    if not (notes := text[end:].strip()):
        return None
    code = _OPENHANDS_CODE.search(notes)
    output = text[:end].removeprefix("[Below is the output of the previous command.]\n")
    return openhands_notes(output, notes, code[1] if code else None)


def _mini_swe_agent(text: str) -> Answer | None:
    if found := _MINI_TIMEOUT.match(text):
        output = text[found.end() :].partition("<output>\n")[2].rpartition("</output>")[0]
        return Answer(output, Status.TIMED_OUT)
    if not (found := _MINI_CODE.match(text)):
        return None
    body = text[found.end() :].rstrip()
    if parts := _MINI_PARTS.match(body):
        answer = _elided(parts[1], parts[2], parts[3].removesuffix("\n</output_tail>"), found[2])
    else:
        answer = exited(body.removeprefix("<output>").removeprefix("\n").removesuffix("</output>"), found[2])
    return with_exception(answer, found[1])


def with_exception(answer: Answer, exception: Any) -> Answer:
    """mini-swe-agent says -1 of a command that raised. Its message repeats the command, so it is left out."""
    if exception:
        answer.exit_code = None
        if exception == "action was not executed":
            answer.status = Status.NOT_RUN
        else:
            answer.status = Status.TIMED_OUT if "timed out" in str(exception) else Status.UNKNOWN
    return answer


def _elided(head: str, count: Any, tail: str, code: Any) -> Answer:
    cut = f"{count} characters elided"
    return exited(f"{head}\n[{cut}]\n{tail}", code, cut)


def _json_object(text: str) -> Answer | None:
    fields = parsed(text) if '"output' in text or '"stdout"' in text else None
    if not isinstance(fields, dict):
        return None
    holder = fields["metadata"] if isinstance(fields.get("metadata"), dict) else fields
    code = next((holder[key] for key in _CODE_KEYS if isinstance(holder.get(key), int | float)), None)
    if code is None:
        return None
    if "output_head" in fields:
        answer = _elided(fields["output_head"], fields.get("elided_chars"), fields.get("output_tail", ""), code)
    else:
        answer = exited(
            "\n".join(str(fields[key]) for key in ("output", "stdout", "stderr", "error") if fields.get(key)), code
        )
    return with_exception(answer, fields.get("exception_info"))


def _codex(text: str) -> Answer | None:
    answer = codex_results.interpret(text, ToolKind.SHELL)
    return None if answer.status is Status.UNKNOWN and answer.text == text else answer


def _gemini(text: str) -> Answer | None:
    if "\nProcess Group PGID: " in text[-200:]:
        return gemini_cli_results.interpret(text, "success", ToolKind.SHELL)
    return None


def _code_line(text: str) -> Answer | None:
    if found := _CODE_FIRST.match(text):
        return exited(text[found.end() :], found[1])
    output, _, last_line = text.rstrip().rpartition("\n")
    found = _CODE_LAST.fullmatch(last_line)
    return exited(output, found[1]) if found else None
