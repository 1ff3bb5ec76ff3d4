"""Codex CLI rollouts, with or without the envelope that newer versions put around each item."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec
import regex
from msgspec import Raw, Struct

from transcript_audit.readers.answers import content_of, tagged
from transcript_audit.readers.builder import SessionBuilder, strings_in
from transcript_audit.readers.codex_results import command_line, interpret
from transcript_audit.readers.codex_scripts import Execution
from transcript_audit.readers.codex_tools import Tools
from transcript_audit.readers.locations import codex_subagents
from transcript_audit.readers.source import LogFile, decode, side_records
from transcript_audit.session import Session, ToolKind, Voice

FORMAT = "codex"


class _Item(Struct, gc=False):
    type: str = ""
    id: str | None = None
    role: str = ""
    content: Any = None
    summary: Any = None
    name: str = ""
    call_id: str | None = None
    arguments: Any = None
    input: Any = None
    action: Any = None
    output: Any = None
    author: str = ""
    recipient: str = ""


class _Record(_Item, gc=False):
    timestamp: str | None = None
    ordinal: int | None = None
    payload: Raw = Raw()
    instructions: str | None = None


class _Meta(Struct):
    id: str | None = None
    cwd: str | None = None
    cli_version: str | None = None
    model: str | None = None
    source: Any = None
    forked_from_id: str | None = None
    history_base: Any = None
    subagent_history_start_ordinal: int | None = None


class _Compaction(Struct):
    message: str = ""


class _Kind(Struct):
    type: str = ""
    item: _Kind | None = None


class _Event(Struct):
    id: str = ""
    call_id: str = ""
    process_id: str | None = None
    command: Any = None
    aggregated_output: str | None = None
    exit_code: int | None = None
    text: str = ""
    event_id: str = ""
    kind: str = ""
    agent_thread_id: str = ""
    item: _Event | None = None


_RECORD = msgspec.json.Decoder(_Record, strict=False)
_ITEM = msgspec.json.Decoder(_Item)
_META = msgspec.json.Decoder(_Meta, strict=False)
_KIND = msgspec.json.Decoder(_Kind)
_EVENT = msgspec.json.Decoder(_Event, strict=False)
_COMPACTION = msgspec.json.Decoder(_Compaction)
_IGNORED = frozenset(
    {"", "world_state", "token_usage_record", "inter_agent_communication_metadata", "ghost_snapshot"}
    | {"additional_tools", "tool_search_call", "tool_search_output", "compaction"}
)
_CALLS = ("function_call", "custom_tool_call", "local_shell_call")
_USER_VOICES = (
    (("# AGENTS.md instructions", "<user_instructions>"), Voice.MEMORY),
    (("<hook_prompt",), Voice.FEEDBACK),
    (("<user_action>",), Voice.REPORT),  # a review by another model
    (("<environment_context>", "<skill>", "<turn_aborted>", "<recommended_plugins>", "<image", "</image>"), Voice.HOST),
)
_REPORTING_AGENT = regex.compile(r'"agent_(?:path|id)":\s*"([^"]+)"')


def read(log: LogFile) -> Iterator[Session]:
    yield _read(log.path, log.records(_RECORD), has_parent=False).builder.session


def _read(path: Path, records: Iterable[tuple[int, _Record | str]], has_parent: bool) -> _Thread:
    thread = _Thread(str(path), has_parent)
    thread.builder.feed(records, thread.add)
    session = thread.builder.finish(has_header=thread.meta is not None)
    for file in codex_subagents(path):
        child = _read(file, side_records(file, _RECORD), has_parent=True).builder.session
        session.subagents.append(child)
        if call := thread.tools.agents.get(child.id):
            call.delegate = child
    return thread


class _Thread:
    def __init__(self, path: str, has_parent: bool) -> None:
        self.builder = SessionBuilder(path, FORMAT)
        self.tools = Tools(self.builder)
        self.meta: _Meta | None = None
        self._has_parent = has_parent
        self._seen: set[object] = set()
        self._model_is_speaking = False
        self._after_review = False
        self._inherits = False  # the records so far are a copy of the parent's

    def add(self, record: _Record) -> None:
        builder = self.builder
        builder.stamp(None, record.timestamp)
        own_start = self.meta.subagent_history_start_ordinal if self.meta else None
        if self._inherits and own_start is not None and (record.ordinal or 0) >= own_start:
            self._end_inheritance()
        if not record.payload:
            if record.type:
                self._item(record, None)
            elif record.id and self.meta is None:
                self._begin(_Meta(record.id))
                builder.text(Voice.MEMORY, record.instructions or "")
        elif record.type == "response_item":
            self._item(decode(_ITEM, record.payload), record.timestamp)
        elif record.type == "event_msg":
            self._event(record.payload)
        elif record.type == "session_meta":
            if self.meta is None:
                self._begin(decode(_META, record.payload))
        elif record.type == "turn_context":
            builder.session.model = decode(_META, record.payload).model or builder.session.model
        elif record.type == "compacted":
            builder.text(Voice.SUMMARY, decode(_COMPACTION, record.payload).message or "[encrypted summary]")
            self._model_is_speaking = False
        elif record.type == "inter_agent_communication":
            self._agent_message(decode(_ITEM, record.payload))
        elif record.type not in _IGNORED:
            builder.skip(record.type)

    def _begin(self, meta: _Meta) -> None:
        self.meta, session = meta, self.builder.session
        session.id, session.project, session.client_version = meta.id or "", meta.cwd, meta.cli_version
        session.history_missing |= bool(meta.history_base)
        is_fork = bool(meta.forked_from_id or meta.subagent_history_start_ordinal)
        self._inherits = is_fork and isinstance(meta.source, dict)

    def _end_inheritance(self) -> None:
        """What the parent said is judged in the parent's log. The copy may lack the calls behind it."""
        self._inherits = False
        session = self.builder.session
        session.history_missing = True
        if self._has_parent:
            session.events.clear()
            self.builder.calls.clear()
        for event in session.events:
            if event.voice is Voice.NARRATION:
                event.voice = Voice.REPORT

    def _item(self, item: _Item, time: str | None) -> None:
        builder = self.builder
        if time or item.id or item.call_id:
            key = time, item.type, item.id, item.call_id, hash(str(item.content or item.arguments or item.output))
            if key in self._seen:
                return
            self._seen.add(key)
        builder.stamp(item.id or item.call_id, time)
        # Items carry no id of their message: a message is a run of the model's items.
        from_model = item.role == "assistant" or item.type == "reasoning" or item.type in _CALLS
        if from_model and not self._model_is_speaking:
            builder.begin_message()
        self._model_is_speaking = from_model or (self._model_is_speaking and item.type in _IGNORED)
        if item.type == "message":
            self._message(item)
        elif item.type == "reasoning":
            builder.text(Voice.REASONING, content_of(item.content)[0] or content_of(item.summary)[0])
        elif item.type in _CALLS:
            arguments = item.arguments or item.input or item.action
            self.tools.call(item.call_id or item.id or "", item.name or "local_shell", arguments)
        elif item.type.endswith("_call_output"):
            self.tools.output(item.call_id or "", item.output)
            if self._inherits and content_of(item.output)[0].startswith("You are the newly spawned agent"):
                self._end_inheritance()
        elif item.type == "agent_message":
            self._agent_message(item)
        elif item.type in ("web_search_call", "image_generation_call"):  # run by the server; the result is not logged
            builder.media(Voice.HOST, f"[{' '.join([item.type, *strings_in(item.action)])}]")
        elif item.type not in _IGNORED:
            builder.skip(item.type)

    def _message(self, item: _Item) -> None:
        builder = self.builder
        if item.role == "assistant":
            builder.text(Voice.REPORT if self._after_review else Voice.NARRATION, content_of(item.content)[0])
        elif item.role != "user":
            builder.text(Voice.HOST, content_of(item.content)[0])
        self._after_review = False
        if item.role == "user":
            parts = [content_of(part) for part in (item.content if isinstance(item.content, list) else [item.content])]
            builder.text(Voice.HUMAN, "\n".join(text for text, _ in parts if not self._not_a_prompt(text)))
            if any(is_media for _, is_media in parts):
                builder.media()

    def _not_a_prompt(self, text: str) -> bool:
        """Record text that the client put under the user's role."""
        if text.startswith("<user_shell_command>"):
            call = self.builder.human_command(tagged(text, "command").strip())
            self.builder.answer(call.id, interpret(tagged(text, "result").lstrip("\n"), ToolKind.SHELL))
        elif text.startswith("<subagent_notification>"):
            agent = _REPORTING_AGENT.search(text)
            self.tools.report(agent[1] if agent else None, text, is_final='{"completed"' in text)
        elif voice := next((voice for openings, voice in _USER_VOICES if text.startswith(openings)), None):
            self.builder.text(voice, text)
            self._after_review = voice is Voice.REPORT
        else:
            return False
        return True

    def _agent_message(self, item: _Item) -> None:
        text, is_encrypted = content_of(item.content)
        self._model_is_speaking = False
        if item.recipient.startswith(f"{item.author}/"):  # the task, from the parent
            if self._inherits:
                self._end_inheritance()
            self.builder.text(Voice.HUMAN, text)
        else:
            self.tools.report(item.author, text, is_final=text.startswith("Message Type: FINAL_ANSWER"))
        if is_encrypted:
            self.builder.media(Voice.HOST, "[encrypted message]")

    def _event(self, payload: Raw) -> None:
        """Most events repeat an item. These hold something of their own."""
        outline = decode(_KIND, payload)
        kind = outline.item.type if outline.item and outline.type == "item_completed" else outline.type
        if kind not in ("CommandExecution", "exec_command_end", "SubAgentActivity", "sub_agent_activity", "Plan"):
            return
        event = decode(_EVENT, payload)
        event = event.item or event
        if kind == "Plan":
            self.builder.text(Voice.REASONING, event.text)
        elif command := command_line(event.command):
            execution = Execution(command, event.aggregated_output or "", event.exit_code, event.process_id)
            self.tools.execution(event.call_id or event.id, execution)
        elif event.kind == "started" and (call := self.builder.calls.get(event.event_id or event.id)):
            self.tools.agents[event.agent_thread_id] = call
