"""What every reader calls to turn records into a Session: numbering, and pairing results with calls."""

import hashlib
import json
from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from transcript_audit.masking import names_a_secret
from transcript_audit.readers.answers import Answer, argument, patched_paths
from transcript_audit.session import Call, Place, Problem, Result, Session, Status, Text, ToolKind, Voice

_OWN_FEEDBACK = "transcript-audit:"  # some clients log a stop hook's answer as a bare prompt
# Looking a member up on its enum costs as much as a call, and these are used for each record.
_TOOL, _ARGUMENT, _SHELL, _AGENT = Voice.TOOL, Voice.ARGUMENT, ToolKind.SHELL, ToolKind.AGENT
_OPENING_VOICES = frozenset({Voice.HUMAN, Voice.SUMMARY})
_AGENTS_VOICES = frozenset({Voice.NARRATION, Voice.REASONING, Voice.ARGUMENT})
_FILE_KINDS = frozenset({ToolKind.READ, ToolKind.EDIT})


def strings_in(value: Any) -> list[str]:
    """Every string and number in decoded JSON."""
    strings: list[str] = []
    _gather(value, strings)
    return strings


def _gather(value: Any, strings: list[str]) -> None:
    is_named = type(value) is dict
    for key, item in value.items() if is_named else enumerate(value if type(value) is list else (value,)):
        kind = type(item)
        if kind is str:
            name = value.get("name") if key == "value" else key
            # Masking knows a credential by its name, so that name stays.
            is_secret = type(name) is str and len(name) < 80 and names_a_secret(name)
            strings.append(f"{name}={json.dumps(item, ensure_ascii=False)}" if is_secret else item)
        elif kind is dict or kind is list:
            _gather(item, strings)
        elif kind is int or kind is float:
            strings.append(str(item))


class SessionBuilder:
    """Set `place`, then say what the record holds."""

    def __init__(self, path: str, format: str) -> None:
        self.session = Session(path, format)
        self.place = Place()
        self.calls: dict[str, Call] = {}  # the latest call under each id
        self._early_results: dict[str, Result] = {}
        self._message_id: object = None
        self._step = 0
        self._turn = 0

    def feed[T](self, records: Iterable[tuple[int, T | str]], add: Callable[[T], None], *, lines: bool = True) -> None:
        """Pass each record to `add`, and note the unreadable ones. They are numbered by line, or else by message."""
        for number, record in records:
            self.place = Place(number) if lines else Place(None, number)
            if isinstance(record, str):
                self.damaged(record)
                continue
            try:
                add(record)
            except ValueError as error:
                self.damaged(str(error))

    def stamp(self, uid: str | None, time: str | None) -> None:
        self.place = Place(self.place.line, self.place.message, uid, time)

    def begin_message(self, message_id: object = None) -> None:
        """Start a model message, unless `message_id` is that of the one under way."""
        if message_id is None or message_id != self._message_id:
            self._step += 1
        self._message_id = message_id

    def text(self, voice: Voice, text: str) -> None:
        if not text or text.isspace():
            return
        if voice in _OPENING_VOICES:
            if voice is Voice.SUMMARY:
                self.session.history_missing |= not self.calls
                self.begin_message()
            elif text.startswith(_OWN_FEEDBACK):
                voice = Voice.FEEDBACK
            else:
                self._turn += 1
        events = self.session.events
        events.append(Text(len(events), self.place, self._step, self._turn, voice, text))

    def call(
        self,
        call_id: str,
        tool: str,
        kind: ToolKind,
        arguments: Any,
        *,
        command: str | None = None,
        paths: tuple[str, ...] = (),
        line_limit: int | None = None,
        by_human: bool = False,
    ) -> Call:
        events = self.session.events
        voice = Voice.HUMAN if by_human else _ARGUMENT
        text = command or "\n".join(strings_in(arguments))
        index, step, turn = len(events), self._step, self._turn
        call = Call(
            index, self.place, step, turn, voice, text, call_id, tool, kind, command, paths, line_limit, by_human
        )
        events.append(call)
        self.calls[call_id] = call
        if self._early_results and (early := self._early_results.pop(call_id, None)):
            early.step = call.step
            self._pair(call, early)
        return call

    def tool_call(self, call_id: str, tool: str, kind: ToolKind, arguments: Any, *, by_human: bool = False) -> Call:
        """Record a call whose arguments go by the names that most clients use."""
        if kind is _SHELL:
            command = argument(arguments, "command", "cmd")
            return self.call(call_id, tool, kind, arguments, command=command, by_human=by_human)
        paths: tuple[str, ...] = ()
        if kind in _FILE_KINDS:
            path = argument(arguments, "file_path", "filePath", "path", "absolute_path", "notebook_path")
            paths = (path,) if path else patched_paths("\n".join(strings_in(arguments)))
        limit = argument(arguments, "limit", "head_limit") or ""
        line_limit = int(limit) if limit.isdecimal() and len(limit) < 10 else 0
        return self.call(call_id, tool, kind, arguments, paths=paths, line_limit=line_limit or None)

    def human_command(self, command: str) -> Call:
        """The human ran a shell command inside the session."""
        return self.call(f"human-{len(self.calls)}", "!", ToolKind.SHELL, None, command=command, by_human=True)

    def answer(self, call_id: str, answer: Answer) -> Result:
        return self.result(
            call_id,
            answer.text,
            answer.status,
            exit_code=answer.exit_code,
            cut=answer.cut,
            full_text=answer.full_text,
            has_media=answer.has_media,
        )

    def result(
        self,
        call_id: str,
        text: str,
        status: Status,
        *,
        exit_code: int | None = None,
        cut: str | None = None,
        full_text: str | None = None,
        has_media: bool = False,
    ) -> Result:
        """Record a call's answer, or later news of it. It may come before its call."""
        events = self.session.events
        index, step, turn = len(events), self._step, self._turn
        result = Result(index, self.place, step, turn, _TOOL, text, None, status, exit_code, cut, full_text, has_media)
        events.append(result)
        if call := self.calls.get(call_id):
            self._pair(call, result)
        else:
            self._early_results[call_id] = result
        return result

    def progress(self, job: Call, poll: Result, status: Status, exit_code: int | None = None) -> None:
        """Credit what a polling call showed to the background job that printed it."""
        job.results.append(replace(poll, call=job, status=status, exit_code=exit_code, later=True))

    def media(self, voice: Voice = Voice.HUMAN, label: str = "[image]") -> None:
        """The model was shown something that the audit cannot read."""
        events = self.session.events
        events.append(Text(len(events), self.place, self._step, self._turn, voice, label, has_media=True))

    def damaged(self, cause: str) -> None:
        self.session.problems.append(Problem(self.place, self._step, cause))

    def skip(self, record_type: object) -> None:
        name = str(record_type)
        self.session.skipped[name] = self.session.skipped.get(name, 0) + 1

    def finish(self, *, has_header: bool = True) -> Session:
        session = self.session
        if not has_header:
            session.history_missing = True
            place = session.events[0].place if session.events else self.place
            session.problems.insert(0, Problem(place, 0, "the start of the log is missing"))
        if session.skipped and not any(event.voice in _AGENTS_VOICES for event in session.events):
            self.damaged("no record of the agent's is of a known type")
        if not session.id:
            # From the opening alone, so that the id stays when the log grows or moves.
            opening = "\0".join(event.text for event in session.events if event.step <= 1 and type(event) is not Result)
            session.id = hashlib.sha256(f"{session.model}{opening}".encode(errors="replace")).hexdigest()[:16]
        return session

    @staticmethod
    def _pair(call: Call, result: Result) -> None:
        result.call = call
        result.later = bool(call.results)
        if call.kind is _AGENT and result.status is Status.OK:
            result.voice = Voice.REPORT
        call.results.append(result)
