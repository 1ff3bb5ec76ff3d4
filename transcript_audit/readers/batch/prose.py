"""Calls that a model wrote into its text, in harnesses without native calling."""

from collections.abc import Callable

import regex

from transcript_audit.readers.batch.tools import Use, describe, parsed, shell, swe_agent_action

Split = tuple[str, list[Use]]  # the prose, and the calls that it held

# A call runs to the end of the text where its closing tag was the stop sequence.
_TAGGED = regex.compile(
    r"""(?:<tool_call>\s*)?<function=(?P<tool>[\w.-]+)>(?P<parameters>.*?)(?:</function>(?:\s*</tool_call>)?|\Z)
    | <tool_call>(?P<json>.*?)(?:</tool_call>|\Z)
    | <(?P<tag>mswea_bash_command|execute_bash)>(?P<command>.*?)(?:</(?P=tag)>|\Z)
    | ```mswea_bash_command\s*\n(?P<command>.*?)(?:\n```|\Z)""",
    regex.VERBOSE | regex.DOTALL,
)
_TAG_CLUES = ("<function=", "<tool_call>", "mswea_bash_command", "<execute_bash>")
_PARAMETER = regex.compile(r"(?s)<parameter=([\w.-]+)>(.*?)(?:</parameter>|\Z)")
_BASH_FENCE = regex.compile(r"(?s)```(?:bash|sh|shell)[ \t]*\n(.*?)(?:\n```|\Z)")
_LAST_BLOCK = regex.compile(r"(?rs)(?:^|\n)(?:```\w*\n(.*?)\n```|<command>(.*?)</command>)\s*")
_KEYSTROKES = regex.compile(r"(?s)<keystrokes[^<>]*>(.*?)(?:</keystrokes>|\Z)")
_TERMINUS_PROSE = regex.compile(r"(?s)<(analysis|plan)>(.*?)(?:</\1>|\Z)")
_THINKING = regex.compile(r"(?s)\s*<(think|thinking)>(.*?)(?:</\1>|\Z)")
_ACTION = regex.compile(r"(?m)^```(?:bash|sh|shell|python|json)?$|^Action(?: Input)?:|</\w+>\s*\Z|\A\s*\{")


def split_thinking(text: str) -> tuple[str, str]:
    """Take the reasoning off the front of a message."""
    found = _THINKING.match(text)
    return (found[2], text[found.end() :]) if found else ("", text)


def split_calls(text: str, reply: str) -> Split:
    """Find the calls in a message. `reply` is the result that answered it, if one did.

    Tags are always calls. A fenced block is one only if it was answered: otherwise it is a code sample.
    """
    if any(clue in text for clue in _TAG_CLUES) and (split := _take(_TAGGED, text, _tagged))[1]:
        return split
    if split_screen := _terminus(text):
        return split_screen
    if not reply:
        return text, []
    if (reply.endswith("bash-$") or "```bash" not in text) and (found := _LAST_BLOCK.match(text)):
        return text[: found.start()], [swe_agent_action(found[1] or found[2] or "")]
    return bash_fences(text)


def bash_fences(text: str) -> Split:
    return _take(_BASH_FENCE, text, lambda found: shell(found[1]))


def may_hold_a_call(text: str) -> bool:
    """Whether a message could be an action of some harness that is not known here."""
    return bool(_ACTION.search(text))


def _take(pattern: regex.Pattern[str], text: str, use: Callable[[regex.Match[str]], Use]) -> Split:
    return pattern.sub("\n", text), [use(found) for found in pattern.finditer(text)]


def _tagged(found: regex.Match[str]) -> Use:
    if found["tool"]:
        return describe(
            found["tool"], {key: value.strip("\n") for key, value in _PARAMETER.findall(found["parameters"])}
        )
    if found["command"] is not None:
        return shell(found["command"])
    call = parsed(found["json"])
    return describe(str(call.get("name")), call.get("arguments")) if isinstance(call, dict) else describe("tool", call)


def _terminus(text: str) -> Split | None:
    """Terminus answers with one JSON object or XML element, which holds its prose and its keystrokes."""
    if "<analysis>" in text and "<commands>" in text:
        parts, keys = [part for _, part in _TERMINUS_PROSE.findall(text)], _KEYSTROKES.findall(text)
    elif '"commands"' in text and '"analysis"' in text:
        reply = parsed(text[text.find("{") : text.rfind("}") + 1])
        if not isinstance(reply, dict) or not isinstance(commands := reply.get("commands"), list):
            return None
        parts = [str(reply.get(key, "")) for key in ("analysis", "plan")]
        keys = [command.get("keystrokes") for command in commands if isinstance(command, dict)]
    else:
        return None
    return "\n\n".join(parts), [describe("bash_command", {"keystrokes": typed}) for typed in keys]
