"""Plain message arrays: bare, under a key, or as a logged request with its response."""

from collections.abc import Iterator
from typing import Any

from transcript_audit.readers.batch.conversation import Conversation, Origin, flatten
from transcript_audit.readers.batch.messages import MessageReader, is_from_model, is_message
from transcript_audit.readers.batch.tools import dig, parsed
from transcript_audit.session import Session, Voice

FORMAT = "chat-messages"

_ARRAY_KEYS = ("messages", "input", "traj", "trajectory", "history", "conversation", "conversations")
_NAME_KEYS = ("instance_id", "task_id", "task_name", "id")


def holds(run: Any) -> bool:
    """A prompt that no model has answered is not a log."""
    return any(map(is_from_model, messages_of(run)))


def sessions(run: Any, origin: Origin) -> Iterator[Session]:
    conversation = Conversation(origin, FORMAT)
    fields = _request(run)
    conversation.go_to(0)
    conversation.builder.text(Voice.HOST, flatten(fields.get("system") or fields.get("instructions"))[0])
    conversation.session.history_missing = bool(fields.get("previous_response_id"))
    conversation.describe(model=fields.get("model") or dig(run, "response", "model"))
    MessageReader(conversation, messages_of(run)).read()
    yield conversation.finish(next((fields[key] for key in _NAME_KEYS if key in fields), None))


def messages_of(run: Any) -> list[Any]:
    if not isinstance(run, dict):
        return run if isinstance(run, list) else []
    fields = _request(run)
    for key in _ARRAY_KEYS:
        messages = fields.get(key)
        messages = parsed(messages) if isinstance(messages, str) else messages  # as tables store it
        if isinstance(messages, list) and any(map(is_message, messages)):
            return messages + _response(run)
    prompt = fields.get("input")
    return (
        [{"role": "user", "content": prompt}, *_response(run)] if isinstance(prompt, str) and "model" in fields else []
    )


def _request(run: Any) -> dict[str, Any]:
    if not isinstance(run, dict):
        return {}
    return run["request"] if isinstance(run.get("request"), dict) else run


def _response(run: dict[str, Any]) -> list[Any]:
    response = run["response"] if isinstance(run.get("response"), dict) else run
    choices, output = response.get("choices"), response.get("output")
    if isinstance(choices, list) and choices and isinstance(choices[0], dict):
        return [choices[0].get("message")]
    if isinstance(output, list) and any(map(is_message, output)):
        return output
    return [response] if is_message(response) else []
