"""Terminus shows the model a terminal screen. Its prompts tell which command printed what."""

from itertools import takewhile

import regex

from transcript_audit.readers.answers import Answer
from transcript_audit.readers.batch.conversation import Conversation
from transcript_audit.session import Call, Status, ToolKind, Voice

_HEADING = regex.compile(r"^(?:New Terminal Output|(Current Terminal Screen)):\n*", regex.MULTILINE)
_PROMPT = regex.compile(
    r"(?:^(?:\([\w.-]+\) )?[\w.-]{1,32}?(?<!.root)|root)@[\w.-]++:[~/][^\s#$]*+[#$](?: |$)", regex.MULTILINE
)
_QUESTION = "Are you sure you want to mark the task as complete?"
_OPENINGS = (
    "New Terminal Output:",
    "Current Terminal Screen:",
    "Current terminal state:",
    "Previous response had warn",
)
_TYPED_AHEAD = 50  # the most commands that are taken to wait for one that is still running


def is_screen(text: str) -> bool:
    return text.startswith(_OPENINGS) and bool(_HEADING.search(text))


class Terminal:
    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation
        self._running: Call | None = None  # its prompt has not come back
        self._queued: list[Call] = []  # typed while it ran
        self._shows_prompts = False

    def show(self, text: str) -> None:
        """Share one screen out among the calls that wait."""
        conversation = self._conversation
        heading = _HEADING.search(text)
        screen, asked, question = text[heading.end() if heading else 0 :].partition(_QUESTION)
        conversation.builder.text(Voice.HOST, text[: heading.start()].removeprefix(_OPENINGS[2]) if heading else "")
        lead, *segments = _PROMPT.split(screen)
        is_idle = bool(segments) and not segments[-1].strip()
        self._shows_prompts |= is_idle
        busy = Status.RUNNING if self._shows_prompts and not is_idle else Status.UNKNOWN
        typed = self._queued + [call for call in conversation.waiting.values() if call.kind is ToolKind.SHELL]
        outputs, old = _match(typed, segments)
        is_redrawn = bool(heading and heading[1])
        if old and not (is_redrawn or typed or conversation.waiting):
            conversation.builder.damaged("the screen shows a command whose call is not in the log")

        # What stands above the first prompt belongs to the command that was running, or whose echo scrolled away.
        unechoed = list(takewhile(lambda call: call not in outputs, typed))
        owner = self._running or (unechoed[-1] if unechoed else None)
        if owner and not (is_redrawn and old):
            answer = Answer(lead.strip("\n"), Status.UNKNOWN if segments else busy)
            answer.cut = "only the visible screen was shown" if is_redrawn else None
            conversation.answer(owner, answer)
        else:
            old.insert(0, lead)
        conversation.builder.text(Voice.HOST, "".join(old))
        last = max(outputs, key=lambda call: call.index, default=None if segments else owner)
        for call in typed:
            if call in outputs:
                conversation.answer(call, Answer(outputs[call], busy if call is last else Status.UNKNOWN))
        self._running = last if busy is Status.RUNNING else None
        later = [call for call in typed if self._running and call.index > self._running.index]
        self._queued = later[-_TYPED_AHEAD:]
        for call in list(conversation.waiting.values()):
            answer = Answer("", Status.RUNNING if call in self._queued else Status.UNKNOWN)
            conversation.answer(call, answer)
        conversation.builder.text(Voice.HOST, asked + question)


def _match(calls: list[Call], segments: list[str]) -> tuple[dict[Call, str], list[str]]:
    """Each call's output, and the segments of no call. From the end, as a screen may still show an earlier run."""
    outputs: dict[Call, str] = {}
    others: list[str] = []
    end = len(calls)
    for segment in reversed(segments):
        for position in reversed(range(max(end - _TYPED_AHEAD, 0), end)):
            output = _below_echo(calls[position].text, segment)
            if output is not None:
                outputs[calls[position]], end = "\n".join([output, *reversed(others)]).strip("\n"), position
                others = []
                break
        else:
            if segment.strip():
                others.append(segment)
    return outputs, others[::-1]


def _below_echo(command: str, segment: str) -> str | None:
    """The output under a command's echo, which may wrap or run over several lines. None if it is another's."""
    typed, position, start = "".join(command.split()), 0, 0
    while position < len(typed) and start < len(segment):
        end = segment.find("\n", start) + 1 or len(segment)
        line = segment[start:end]
        echo = "".join((line.removeprefix(">") if start else line).split())
        if not typed.startswith(echo, position):
            break
        position, start = position + len(echo), end
    first_line = "".join(command.partition("\n")[0].split())
    return segment[start:].rstrip() if position >= len(first_line) > 0 else None
