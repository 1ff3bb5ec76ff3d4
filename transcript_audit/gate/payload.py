"""What a client tells its stop hook, and how that completes the log."""

from pathlib import Path

import msgspec
from msgspec import Struct

from transcript_audit.errors import AuditError
from transcript_audit.readers.source import decode
from transcript_audit.session import Call, Event, Place, Session, Text, Voice


class Payload(Struct):
    session_id: str = ""
    hook_event_name: str | None = None
    cwd: str | None = None
    transcript_path: str | None = None
    agent_transcript_path: str | None = None  # a subagent's; transcript_path is then its parent's
    agent_type: str | None = None
    stop_hook_active: bool | None = None
    last_assistant_message: str | None = None  # Claude Code and Codex
    prompt: str | None = None  # Gemini CLI
    prompt_response: str | None = None  # Gemini CLI: all of the turn's narration

    @property
    def is_housekeeping(self) -> bool:
        """Claude Code also reports the end of its own side requests, such as a prompt suggestion."""
        return self.hook_event_name == "SubagentStop" and self.agent_type == ""

    @property
    def log(self) -> Path:
        path = self.agent_transcript_path if self.hook_event_name == "SubagentStop" else self.transcript_path
        if not path:
            raise AuditError("the payload names no log")
        return Path(self.cwd or "", Path(path).expanduser()).absolute()


def read_payload(data: bytes) -> Payload:
    try:
        return decode(msgspec.json.Decoder(Payload), data)
    except ValueError as error:
        raise AuditError(f"standard input is not a stop hook's payload: {error}") from error


def complete(session: Session, payload: Payload) -> None:
    """Correct where the last turn begins, and add the final message if the client has not written it yet."""
    if payload.prompt_response:
        _join_turn(session, payload.prompt_response, payload.prompt or "")
    last = session.events[-1] if session.events else None
    turn = last.turn if last else 0
    said = [event.text for event in session.events if event.turn == turn and event.voice is Voice.NARRATION]
    unwritten = payload.last_assistant_message or _after(payload.prompt_response or "", said)
    if not _squeezed("".join(said)).endswith(_squeezed(unwritten)):
        step = max((event.step for event in session.events), default=0) + 1
        session.events.append(Text(len(session.events), Place(), step, turn, Voice.NARRATION, unwritten))


def opening_prompt(session: Session) -> Event | None:
    """Return the prompt that began the last turn."""
    return next((event for event in reversed(session.events) if _is_prompt(event)), None)


def _is_prompt(event: Event) -> bool:
    return event.voice is Voice.HUMAN and not isinstance(event, Call) and not getattr(event, "has_media", False)


def _join_turn(session: Session, response: str, prompt: str) -> None:
    """Gemini CLI logs any hook's feedback as a prompt. The real one is that from which `response` is told."""
    response = _squeezed(response)
    since, matched, opening = "", -1, None
    for event in reversed(session.events):
        if event.voice is Voice.NARRATION:
            since = _squeezed(event.text) + since
            if len(since) > len(response):
                break
        elif _is_prompt(event) and len(since) > matched and response.startswith(since):
            opening, matched = event, len(since)
            if event.text.strip() == prompt.strip():
                break
    if opening:
        for event in session.events[opening.index + 1 :]:
            event.turn = opening.turn
            if _is_prompt(event):
                event.voice = Voice.FEEDBACK


def _after(response: str, said: list[str]) -> str:
    """Return what follows the logged messages in the turn's narration."""
    position = 0
    for text in map(str.strip, said):
        found = response.find(text, position)
        if found >= 0:
            position = found + len(text)
    return response[position:].strip()


def _squeezed(text: str) -> str:
    return "".join(text.split())
