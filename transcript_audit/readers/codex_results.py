"""How Codex words a command and its result."""

import shlex
from typing import Any

import msgspec
import regex
from msgspec import Struct

from transcript_audit.readers.answers import Answer, exit_status, marker, tool_kinds
from transcript_audit.readers.source import decode
from transcript_audit.session import Status, ToolKind

TOOL_KINDS = tool_kinds(
    shell="shell shell_command exec_command local_shell container.exec",
    read="read_file view_image",
    search="grep_files list_dir",
    edit="apply_patch",
    fetch="web__run list_mcp_resources list_mcp_resource_templates read_mcp_resource",
    agent="spawn_agent send_input send_message followup_task resume_agent",
    bookkeeping="update_plan wait wait_agent close_agent list_agents sleep request_user_input "
    "request_user_input_async send_message_to_user_async load_workspace_dependencies",
)
CUT = regex.compile(
    r"""…\d+\ (?:tokens|chars)\ truncated… | \.\.\.\ \d+\ bytes\ omitted\ \.\.\.
    | \[(?:omitted\ \d+\ text\ items|\.\.\.\ (?:omitted\ \d+\ of\ \d+\ lines|output\ truncated\ to\ fit\ \d+\ bytes))
      \ \.\.\.\]
    | \[Output\ truncated\ after\ \d+\ lines:\ too\ many\ lines\ or\ bytes\.\]""",
    regex.VERBOSE,
)
_CUT_NOTICE = regex.compile(
    r"(?:Warning: truncated output \(original token count: \d+\)\n+)?(?:Total output lines: \d+\n+)?"
)
_HEADER = regex.compile(
    r"""(?:Command:\ (?s:.*?)\n(?=Chunk\ ID:|Wall\ time:))?
    (?:(?: (?:Exit\ code:|Process\ exited\ with\ code)\ (?<code>-?\d{1,10})
         | Process\ running\ with\ session\ ID\ (?<job>\d+)
         | (?:Chunk\ ID|Wall\ time|Duration|Original\ token\ count|Total\ output\ lines):[^\n]* )\n)+
    Output:\n?""",
    regex.VERBOSE,
)
_REJECTED = regex.compile(
    r"""(?:exec\ command|patch)\ rejected | failed\ to\ parse\ function\ arguments | approval\ policy\ is
    | unsupported\ (?:custom\ tool\ )?call | (?:Command|Tool\ call)\ blocked\ by
    | exec_command\ failed(?s:.*?)CreateProcess\ \{\ message:\ "Rejected""",
    regex.VERBOSE,
)
_FAILED = regex.compile(r"(?:apply_patch verification|exec_command|write_stdin|collab spawn) failed|failed in sandbox")
# Rust's debug form of the command's result, which may itself be quoted inside a message.
_SANDBOX_DENIAL = regex.compile(
    r'(?>.*?exit_code: (?<code>\d{1,3}),)(?>.*?aggregated_output: StreamOutput \{ text: (?<quoted>\\?)")'
    r'(?<output>.*)\g<quoted>", truncated_after_lines',
    regex.DOTALL,
)
_ESCAPE = regex.compile(r"(?s)\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "\n": ""}
_INTERRUPTED = 130


class _Metadata(Struct):
    exit_code: int


class _Envelope(Struct):
    output: str
    metadata: _Metadata


_ENVELOPE = msgspec.json.Decoder(_Envelope)


def command_line(command: Any) -> str | None:
    """A command as the agent wrote it: without the `bash -lc` that runs it."""
    if not isinstance(command, list):
        return command if isinstance(command, str) else None
    words = [str(word) for word in command]
    if len(words) > 2 and words[-2] in ("-lc", "-c", "-Command", "/c"):
        shell = regex.split(r"[/\\]", words[0])[-1].lower().removesuffix(".exe")
        if shell in ("sh", "bash", "zsh", "dash", "pwsh", "powershell", "cmd"):
            return words[-1]
    return shlex.join(words)


def interpret(text: str, kind: ToolKind | None) -> Answer:
    if header := _HEADER.match(text):
        return command_answer(text[header.end() :], int(header["code"]) if header["code"] else None, header["job"])
    if text.startswith('{"output"') and (envelope := _envelope(text)):
        return command_answer(envelope.output, envelope.metadata.exit_code)
    if refusal := refused(text):
        return refusal
    answer = command_answer(text, None)
    if answer.status is Status.UNKNOWN and kind is not ToolKind.SHELL:
        answer.status = Status.OK
    return answer


def refused(text: str) -> Answer | None:
    """The client's own answer to a call that it did not run to the end."""
    if text.startswith("aborted"):
        return Answer(text, Status.TIMED_OUT)
    if _REJECTED.match(text):
        return Answer(text, Status.NOT_RUN)
    if not _FAILED.match(text):
        return None
    if denial := _SANDBOX_DENIAL.match(text):
        output = unescape(denial["output"])
        return Answer(unescape(output) if denial["quoted"] else output, Status.FAILED, int(denial["code"]))
    return Answer(text, Status.FAILED)


def command_answer(output: str, exit_code: int | None, job: str | None = None) -> Answer:
    text, notice = without_cut_notice(output)
    status = Status.RUNNING if job else exit_status(exit_code)
    if exit_code == _INTERRUPTED or (exit_code != 0 and text.startswith("command timed out after ")):
        status = Status.TIMED_OUT
    return Answer(text, status, exit_code, cut_marker(text) or notice, job)


def without_cut_notice(output: str) -> tuple[str, str | None]:
    found = _CUT_NOTICE.match(output)
    notice = found[0] if found else ""
    return output[len(notice) :], notice.partition("\n")[0] or None


def cut_marker(text: str) -> str | None:
    return marker(CUT, text) if "truncated" in text or "omitted" in text else None


def unescape(literal: str) -> str:
    """The value of a JSON or JavaScript string, even one that a cut has damaged."""

    def character(found: regex.Match[str]) -> str:
        return _ESCAPED.get(found[3], found[3]) if found[3] else chr(int(found[1] or found[2], 16))

    return _ESCAPE.sub(character, literal).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _envelope(text: str) -> _Envelope | None:
    try:
        return decode(_ENVELOPE, text)
    except ValueError:
        return None
