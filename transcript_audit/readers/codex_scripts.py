"""Codex's code mode: the tools that a script calls, and which part of its output belongs to each."""

import regex
from msgspec import Struct

from transcript_audit.readers.answers import Answer, exit_status
from transcript_audit.readers.codex_layouts import laid_out
from transcript_audit.readers.codex_results import command_answer, refused, unescape, without_cut_notice
from transcript_audit.session import Status

# The closing quote is optional, so that a stray one costs no second pass.
_STRING = r""""(?:[^"\\\n]++|\\.)*+"?+|'(?:[^'\\\n]++|\\.)*+'?+|`(?:[^`\\]++|\\.)*+`?+"""
_TOKEN = regex.compile(
    rf"""(?s)(?:\b|["'])(?<key>cmd|chars|session_id)["']?\s*:\s*(?<value>{_STRING}|\d+)(?=\s*[,}}])"""
    rf"|(?<string>{_STRING})|//[^\n]*|/\*.*?(?:\*/|\Z)|\btools\.(?<tool>\w+)\s*\("
)
HEADER = regex.compile(r"Script (?<state>\w+)(?: with cell ID (?<cell>\w+))?\nWall time[^\n]*\nOutput:\n?")
# Not decoded as JSON, because a cut may fall anywhere in it.
_PRINTED_RESULT = regex.compile(
    r"""(?s)\{(?=[^{}]{0,300}?"(?:chunk_id|exit_code|session_id)")
    (?:\s*"(?:exit_code":\s*(?<code>-?\d{1,10}|null)|session_id":\s*(?<job>\d+)|\w+":\s*(?:"[^"\\]*"|[\w.+-]+)),){1,9}
    \s*"output":\s*"(?<output>(?:[^"\\]++|\\.)*+)"\s*\}""",
    regex.VERBOSE,
)
_EXIT_CODE_LABEL = regex.compile(r"([A-Za-z_]{1,20}[=: ]{1,2})\$\{[\w.\[\]]+\.exit_code\}")
_SCRIPT_ERROR = "Script error:\n"


class Step(Struct):
    """One place where a script calls a tool."""

    tool: str
    arguments: dict[str, str]  # those that are plain literals
    strings: list[str]  # the other literals from here to the next call


class Execution(Struct):
    """The client's own record of a command, which the model does not see."""

    command: str
    output: str
    exit_code: int | None
    job: str | None


class Script:
    def __init__(self, source: str) -> None:
        self.steps: list[Step] = []
        self._source = source
        self._literals: set[str] = set()
        self._hides_errors = "catch" in source or "allSettled" in source
        self._exit_code_labels = set(_EXIT_CODE_LABEL.findall(source))
        strings: list[str] = []
        for token in _TOKEN.finditer(source):
            literal = token["value"] or token["string"]
            if token["tool"]:
                self.steps.append(Step(token["tool"], {}, [] if self.steps else strings))
                strings = self.steps[-1].strings
            elif literal:
                value = literal if literal.isdecimal() else unescape(literal[1:-1])
                self._literals.add(value)
                if token["key"] and self.steps and not (literal[0] == "`" and "${" in literal):
                    self.steps[-1].arguments.setdefault(token["key"], value)
                else:
                    strings.append(value)

    def answers(self, state: str, parts: list[str], executions: list[Execution | None]) -> list[Answer]:
        """One answer for each step, from the parts that the script printed and the client's record of each step."""
        error = next((part for part in parts if state == "failed" and part.startswith(_SCRIPT_ERROR)), "")
        if len(executions) == 1 and (refusal := refused(error.removeprefix(_SCRIPT_ERROR))):
            return [refusal]
        # What the script prints of its own words proves nothing.
        parts = [part for part in parts if not part or part not in self._literals]
        whole = printed(parts)
        pieces = [_command_result(found) for part in parts for found in _PRINTED_RESULT.finditer(part)]
        if not pieces and not error and (separate := laid_out(self._source, parts, len(executions))):
            pieces = separate
        elif len(executions) == 1:
            whole.status, whole.exit_code, whole.job = _only(pieces)
            pieces = [whole]
        elif len(pieces) != len(executions):
            pieces = [printed([part]) for part in parts] if len(parts) == len(executions) and not error else []
        exit_codes = self._printed_exit_codes(whole.text)
        answers = []
        for number, execution in enumerate(executions):
            answer = pieces[number] if pieces else Answer(whole.text, Status.UNKNOWN, cut=whole.cut)
            if execution:
                answer = executed(execution, whole, answer if pieces else None)
            elif answer.status is Status.UNKNOWN and len(exit_codes) == len(executions):
                answer.exit_code, answer.status = exit_codes[number], exit_status(exit_codes[number])
            elif answer.status is Status.UNKNOWN:
                answer.status = self._status(state, number)
            answers.append(answer)
        return answers

    def _printed_exit_codes(self, text: str) -> list[int]:
        """Those that the script printed behind a label of its own, as in `exit=${r.exit_code}`."""
        if not self._exit_code_labels:
            return []
        return list(map(int, regex.findall(r"\L<labels>(-?\d{1,10})\b", text, labels=self._exit_code_labels)))

    def _status(self, state: str, number: int) -> Status:
        """A command's failure does not stop a script. A patch's does."""
        if state == "running":
            return Status.RUNNING
        if state == "terminated":
            return Status.TIMED_OUT
        is_patch = bool(self.steps) and self.steps[number].tool == "apply_patch"
        return Status.OK if is_patch and state == "completed" and not self._hides_errors else Status.UNKNOWN


def printed(parts: list[str]) -> Answer:
    """All that a script printed, with each command's result reduced to its output."""
    text, notice = without_cut_notice("\n".join(parts))
    answer = command_answer(_PRINTED_RESULT.sub(lambda found: unescape(found["output"]), text), None)
    answer.cut = answer.cut or notice
    return answer


def executed(execution: Execution, whole: Answer, piece: Answer | None = None) -> Answer:
    """Set what the model saw of a command against the client's record of it."""
    if piece and piece.job:
        return piece
    answer = command_answer(execution.output, execution.exit_code)
    if piece and piece.exit_code is not None and piece.exit_code == execution.exit_code:
        answer.text, answer.cut = piece.text, piece.cut
    elif not any(execution.output.strip() in shown.text for shown in (whole, piece) if shown):
        answer.text, answer.cut = (piece or whole).text, whole.cut or "the script did not print all of the output"
    answer.full_text = execution.output if answer.cut else None
    return answer


def _command_result(found: regex.Match[str]) -> Answer:
    exit_code = int(found["code"]) if found["code"] not in (None, "null") else None
    return command_answer(unescape(found["output"]), exit_code, found["job"])


def _only(pieces: list[Answer]) -> tuple[Status, int | None, str | None]:
    """Several results from one place in a script come from a loop, and no one status is theirs."""
    return (pieces[0].status, pieces[0].exit_code, pieces[0].job) if len(pieces) == 1 else (Status.UNKNOWN, None, None)
