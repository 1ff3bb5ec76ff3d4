"""OpenHands: the events of version 0 and of the SDK, in one file or in a file each."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from transcript_audit.errors import NotALog, UnreadableLog
from transcript_audit.readers.answers import Answer
from transcript_audit.readers.batch import wrappers
from transcript_audit.readers.batch.conversation import Conversation, Origin, Unreadable, flatten
from transcript_audit.readers.batch.tools import Use, describe, dig
from transcript_audit.readers.builder import strings_in
from transcript_audit.readers.locations import OPENHANDS_EVENT, openhands_events
from transcript_audit.readers.source import LogFile
from transcript_audit.session import Session, Status, Voice

FORMAT = "openhands"

Event = dict[str, Any]

_SOURCES = ("agent", "user", "environment")
_SDK_KINDS = ("MessageEvent", "ActionEvent", "ObservationEvent", "SystemPromptEvent", "ConversationStateUpdateEvent")
_UNSEEN_BY_THE_MODEL = frozenset(
    {"null", "change_agent_state", "agent_state_changed", "condensation_request"}
    | {"ConversationStateUpdateEvent", "CondensationRequest", "PauseEvent", "TokenEvent", "LLMCompletionLogEvent"}
)
_V0_TOOLS = {"run": "execute_bash", "browse": "fetch", "read": "read_file", "write": "write_file"}
_NO_ARGUMENTS = ("thought", "kind", "impl_source", "confirmation_state", "security_risk")
_SDK_TERMINAL_LIMIT = 30_000


def is_event(item: Any) -> bool:
    if not isinstance(item, dict) or "id" not in item:
        return False
    if item.get("kind"):
        return item["kind"] in _SDK_KINDS and ("source" in item or "timestamp" in item)
    is_action = "action" in item and isinstance(item.get("args"), dict)
    return item.get("source") in _SOURCES and (is_action or item.keys() >= {"observation", "content", "extras"})


def holds(run: Any) -> bool:
    return any(map(is_event, _events_of(run)))


def sessions(run: Any, origin: Origin) -> Iterator[Session]:
    path = Path(origin.path)
    if path.parent.name == "event_cache":
        raise NotALog(f"{path}: a copy of some OpenHands events; the conversation is in the folder `events`")
    conversation = _read(_events_of(run), origin)
    yield conversation.finish(dig(run, "instance_id"))


def is_event_file(log: LogFile) -> bool:
    return bool(OPENHANDS_EVENT.fullmatch(log.path.name)) and is_event(log.document)


def read_folder(log: LogFile) -> Session:
    """Read a conversation by its first file."""
    files = openhands_events(log.path.parent)
    if files[:1] != [log.path]:
        raise NotALog(f"{log.path}: only one event of an OpenHands conversation; give the conversation's folder")
    conversation = _read(list(map(_event_in, files)), Origin(str(log.path)))
    conversation.session.id = log.path.absolute().parent.parent.name
    return conversation.finish()


def _event_in(file: Path) -> Any:
    try:
        return LogFile(file).document or Unreadable(f"{file.name} is not valid JSON")
    except OSError, UnreadableLog:
        return Unreadable(f"{file.name} cannot be read")


def _events_of(run: Any) -> list[Any]:
    if isinstance(run, dict):
        run = next((run[key] for key in ("history", "events", "items", "trajectory") if key in run), None)
    if not isinstance(run, list):
        return []
    # Old evaluation output pairs each action with its observation.
    return [event for pair in run for event in pair] if all(isinstance(pair, list) for pair in run) else run


def _read(events: list[Any], origin: Origin) -> Conversation:
    reader = _Reader(Conversation(origin, FORMAT))
    reader.conversation.walk(events, reader.add)
    return reader.conversation


class _Reader:
    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self.builder = conversation.builder
        self._seen: dict[tuple[Any, str], Event] = {}
        self._call_ids: dict[Any, str] = {}  # by the id of the action
        self._response: Any = None
        self._was_prompted = False

    def add(self, event: Event) -> None:
        kind = event.get("kind") or event.get("action") or event["observation"]
        key = event.get("id"), str(event.get("timestamp"))
        if kind in _UNSEEN_BY_THE_MODEL or self._seen.get(key) == event:  # a different event may reuse an id
            return
        if event.get("id") not in (None, -1):
            self._seen[key] = event
        self.conversation.stamp(event.get("id"), event.get("timestamp"))
        if event.get("kind"):
            self._sdk_event(kind, event)
        elif event.get("action"):
            self._action(kind, event, event["args"])
        else:
            self._observation(kind, event, event.get("extras") or {})

    def _message(self, source: Any, content: Any) -> None:
        if source == "agent":
            self._begin(None, content)
        elif source == "user":
            self._was_prompted = True
            self.conversation.hear(content)
        else:
            self.builder.text(Voice.HOST, flatten(content)[0])

    def _begin(self, response: Any, thought: Any) -> None:
        """Parallel calls share a response, and only the first has its text."""
        self.conversation.session.history_missing |= not self._was_prompted
        text = flatten(thought)[0]
        if text or response is None or response != self._response:
            self.conversation.begin_message()
        self._response = response
        self.conversation.say(text)

    def _call(self, event: Event, call_id: Any, use: Use) -> None:
        call = self.conversation.call(call_id, use, by_human=event.get("source") == "user")
        self._call_ids[event.get("id")] = call.id

    def _action(self, kind: str, event: Event, arguments: Event) -> None:
        if kind == "message":
            self._message(event["source"], arguments["content"])
            if arguments.get("image_urls"):
                self.builder.media()
        elif kind == "system":
            self.builder.text(Voice.HOST, flatten(arguments.get("content"))[0])
            self.conversation.describe(version=arguments.get("openhands_version"))
        elif kind == "condensation":
            self.builder.text(Voice.SUMMARY, flatten(arguments.get("summary"))[0])
        elif kind != "recall":
            response = dig(event, "tool_call_metadata", "model_response")
            self.conversation.describe(model=dig(response, "model"))
            if event["source"] != "user":
                self._begin(dig(response, "id"), None if kind == "think" else arguments.get("thought"))
            use = describe(_V0_TOOLS.get(kind, kind), arguments if kind == "think" else _given(arguments))
            self._call(event, dig(event, "tool_call_metadata", "tool_call_id"), use)

    def _observation(self, kind: str, event: Event, extras: Event) -> None:
        text, call_id = flatten(event["content"])[0], self._call_ids.get(event.get("cause"))
        if kind == "condense":
            self.builder.text(Voice.SUMMARY, text)
        elif kind == "recall" or (kind == "error" and not call_id):
            self.builder.text(Voice.HOST, "\n".join([text, *strings_in(extras)]))
        else:
            answer = Answer(text, Status.NOT_RUN) if kind == "user_rejected" else wrappers.bare(text)
            if kind == "run":
                answer = self._command_answer(text, extras)
            elif kind == "edit":
                answer.text = extras.get("formatted_output_and_error") or text
            answer.has_media = bool(extras.get("screenshot") or extras.get("image_urls"))
            self.conversation.answer(self.builder.calls.get(call_id or ""), answer, kind == "error")

    def _command_answer(self, text: str, fields: Event) -> Answer:
        metadata = fields.get("metadata") or {}
        self.conversation.describe(project=self.conversation.session.project or metadata.get("working_dir"))
        answer = wrappers.openhands_notes(
            text, metadata.get("suffix") or "", fields.get("exit_code", metadata.get("exit_code"))
        )
        if "truncated" in (prefix := metadata.get("prefix") or ""):
            answer.cut = prefix.strip()
        return answer

    def _sdk_event(self, kind: str, event: Event) -> None:
        if kind == "MessageEvent":
            self._message(event["source"], event["llm_message"]["content"])
            self.builder.text(Voice.HOST, flatten(event.get("extended_content"))[0])
        elif kind == "ActionEvent":
            self._begin(event.get("llm_response_id"), event.get("thought"))
            self.builder.text(Voice.REASONING, flatten(event.get("reasoning_content"))[0])
            action, tool = event.get("action"), event.get("tool_name") or "tool"
            arguments = dig(event, "tool_call", "arguments") if action is None else action
            use = describe(tool, _given(arguments) if isinstance(arguments, dict) and tool != "think" else arguments)
            self._call(event, event.get("tool_call_id"), use)
        elif kind in ("ObservationEvent", "AgentErrorEvent", "UserRejectObservation"):
            call_id = self._call_ids.get(event.get("action_id", object())) or event.get("tool_call_id")
            is_error = dig(event, "observation", "is_error")
            self.conversation.answer(self.builder.calls.get(call_id or ""), self._sdk_answer(event), is_error)
        elif kind == "SystemPromptEvent":
            self.builder.text(Voice.HOST, flatten([event.get("system_prompt"), event.get("dynamic_context")])[0])
        elif kind in ("Condensation", "CondensationSummaryEvent"):
            self.builder.text(Voice.SUMMARY, flatten(event.get("summary"))[0])
        elif kind == "ACPToolCallEvent":
            self.builder.damaged("the calls of an agent behind ACP are not read")
        else:
            self.builder.skip(kind)

    def _sdk_answer(self, event: Event) -> Answer:
        if "observation" not in event:
            text = flatten(event.get("rejection_reason") or event.get("error"))[0]
            is_refused = "rejection_reason" in event or wrappers.bare(text).status is Status.NOT_RUN
            return Answer(text, Status.NOT_RUN if is_refused else Status.FAILED)
        observation = event["observation"]
        text, has_media = flatten(observation.get("content", observation.get("output")))
        is_command = "exit_code" in observation or dig(observation, "metadata", "exit_code") is not None
        answer = self._command_answer(text, observation) if is_command else wrappers.bare(text)
        answer.has_media = has_media or bool(observation.get("screenshot_data"))
        if is_command and len(text) > _SDK_TERMINAL_LIMIT:
            # The event keeps all of it, and the model gets both ends.
            half = _SDK_TERMINAL_LIMIT // 2
            answer.text, answer.full_text = f"{text[:half]}\n<response clipped>\n{text[-half:]}", text
        return answer


def _given(arguments: Event) -> Event:
    return {key: value for key, value in arguments.items() if key not in _NO_ARGUMENTS}
