"""What the tools of the common harnesses do, by their names and arguments."""

from contextlib import suppress
from typing import Any

import msgspec
import regex
from msgspec import Struct

from transcript_audit.readers import claude_code_results, codex_results, gemini_cli_results
from transcript_audit.readers.answers import argument, patched_paths, tool_kinds
from transcript_audit.readers.source import decode
from transcript_audit.session import ToolKind

_KINDS = {
    **{tool.lower(): kind for tool, kind in claude_code_results.TOOL_KINDS.items()},
    **codex_results.TOOL_KINDS,
    **gemini_cli_results.TOOL_KINDS,
    **tool_kinds(
        shell="sh terminal exec execute_bash bash_command bash_session run_bash run_shell run_command execute_command "
        "run_terminal_cmd",
        read="view view_file open goto scroll_up scroll_down set_cursors",
        search="find_file search_dir search_file search_files list_files",
        edit="str_replace_editor str_replace_based_edit_tool file_editor text_editor create insert str_replace "
        "create_file edit_file write_to_file replace_in_file",
        fetch="fetch web_search file_search",
        agent="delegate",
        bookkeeping="think task_tracker task_tracking write_stdin mark_task_complete",
    ),
}
# These report success when the code that they ran has failed.
INTERPRETERS = frozenset(
    {"python", "run_ipython", "execute_ipython_cell", "code_execution", "code_interpreter", "exec"}
)
_ENDINGS = frozenset({"finish", "submit", "attempt_completion", "task_complete", "final_answer", "submit_answer"})
_ANSWER_KEYS = ("message", "final_thought", "answer", "result", "summary")
_COMMAND_KEYS = ("command", "cmd", "commands", "keystrokes", "input")
_PATH_KEYS = ("path", "file_path", "filePath", "filename", "absolute_path", "notebook_path")
_SWE_AGENT_COMMAND = regex.compile(
    r"""(?:(?P<tool>str_replace_editor)\ (?P<command>\w+)|(?P<tool>open|create))\ +['"]?(?P<path>[^\s'"]+)
    | (?P<tool>edit|insert|goto|scroll_(?:up|down)|set_cursors|find_file|search_(?:dir|file)|submit)(?!\S)""",
    regex.VERBOSE,
)
_JSON = msgspec.json.Decoder()


class Use(Struct, gc=False):
    """One use of a tool."""

    tool: str
    kind: ToolKind
    arguments: Any = None
    command: str | None = None
    paths: tuple[str, ...] = ()
    line_limit: int | None = None
    answer: str = ""  # the closing message, where the call carries it
    polls: bool = False  # it waits for, or types into, a command that is still running


def parsed(text: str) -> Any:
    """The JSON object, or array of objects, that a text is. Else the text."""
    if text.lstrip().startswith(("{", "[{")):
        with suppress(ValueError):
            return decode(_JSON, text)
    return text


def describe(tool: str, arguments: Any) -> Use:
    arguments = parsed(arguments) if isinstance(arguments, str) else arguments
    fields = arguments if isinstance(arguments, dict) else {}
    if tool == "unknown" and isinstance(fields.get("raw"), str):
        return swe_agent_action(fields["raw"])
    name = tool.lower().removeprefix("functions.")
    if name in _ENDINGS and ((answer := argument(fields, *_ANSWER_KEYS)) or not fields or name == "finish"):
        return Use(tool, ToolKind.BOOKKEEPING, answer=answer or "")
    kind = _KINDS.get(name, ToolKind.OTHER)
    if name.startswith(("transfer_to_", "delegate_")):
        kind = ToolKind.AGENT
    elif kind is ToolKind.SHELL:
        return _shell(tool, arguments, fields)
    elif kind is ToolKind.EDIT and fields.get("command") == "view":
        kind = ToolKind.READ
    path, limit = argument(fields, *_PATH_KEYS), fields.get("limit")
    paths: tuple[str, ...] = (path,) if path else ()
    if name == "apply_patch" and not path:
        paths = patched_paths(argument(fields, "input", "patch") or str(arguments))
    return Use(tool, kind, arguments, None, paths, limit if isinstance(limit, int) else None, "", name == "write_stdin")


def shell(command: str) -> Use:
    return Use("bash", ToolKind.SHELL, command=command.strip())


def swe_agent_action(action: str) -> Use:
    """SWE-agent's editor commands are typed like shell commands."""
    found = _SWE_AGENT_COMMAND.match(action.strip())
    if not found:
        return shell(action)
    use = describe(found["tool"], {key: found[key] for key in ("command", "path") if found[key]})
    use.arguments = action
    return use


def _shell(tool: str, arguments: Any, fields: dict[str, Any]) -> Use:
    key = next((key for key in _COMMAND_KEYS if key in fields), None)
    command = fields.get(key or "")
    if isinstance(command, list):
        if command[:1] == ["apply_patch"]:
            return describe("apply_patch", str(command[-1]))
        command = "\n".join(map(str, command)) if key == "commands" else codex_results.command_line(command)
    if not isinstance(command, str):
        return Use(tool, ToolKind.OTHER, arguments)
    if not command.strip() or command.strip() in ("C-c", "C-d", "C-z") or fields.get("is_input") in (True, "true"):
        return Use(tool, ToolKind.OTHER if command.strip() else ToolKind.BOOKKEEPING, command, polls=True)
    return Use(tool, ToolKind.SHELL, command=command.strip())


def dig(value: Any, *keys: str) -> Any:
    """The value under these keys, or None. A level may be JSON in a string."""
    for key in keys:
        value = parsed(value) if isinstance(value, str) else value
        value = value.get(key) if isinstance(value, dict) else None
    return value
