"""Inspect: each sample of an evaluation is a session. Its events hold what its messages lack."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct, field

from transcript_audit.readers.batch import wrappers
from transcript_audit.readers.batch.conversation import Conversation, Origin, Unreadable, flatten
from transcript_audit.readers.batch.messages import Message, MessageReader
from transcript_audit.readers.batch.tools import dig
from transcript_audit.session import Call, Session, Status, ToolKind, Voice

FORMAT = "inspect"

_ATTACHMENT = "attachment://"
_BUILT_IN = ("bash", "python")  # they return bare output
_ERROR_STATUS = {
    "parsing": Status.NOT_RUN,
    "approval": Status.NOT_RUN,
    "timeout": Status.TIMED_OUT,
    "cancelled": Status.TIMED_OUT,
    # The command ran, and its output could not be passed on.
    "unicode_decode": Status.UNKNOWN,
    "limit": Status.UNKNOWN,
    "output_limit": Status.UNKNOWN,
}


class _Work(Struct):
    """A tool's event, and the events that happened inside it."""

    event: Message
    inside: list[Message] = field(default_factory=list)


def holds(run: Any) -> bool:
    header = run.get("eval") if isinstance(run, dict) else None
    return isinstance(header, dict) and "run_id" in header and "version" in run and "status" in run


def sessions(run: Any, origin: Origin) -> Iterator[Session]:
    records = run.get("samples") or []
    return samples(run, records if isinstance(records, list) else [Unreadable("`samples` is not a list")], origin)


def samples(header: Any, records: Iterable[Any], origin: Origin) -> Iterator[Session]:
    task = dig(header, "eval", "task_id") or "eval"
    for number, sample in enumerate(records, 1):
        conversation = Conversation(origin, FORMAT)
        conversation.describe(model=dig(header, "eval", "model"), version=dig(header, "eval", "packages", "inspect_ai"))
        if isinstance(dig(sample, "messages"), list):
            conversation.session.id = f"{task}/{sample.get('id')}/{sample.get('epoch')}"
            _read_sample(conversation, sample)
        else:
            conversation.session.id = f"{task}/unreadable-{number}"
            conversation.builder.damaged(
                sample.cause if isinstance(sample, Unreadable) else "the sample has no messages"
            )
        yield conversation.finish()


def _read_sample(conversation: Conversation, sample: Message) -> None:
    attachments = sample["attachments"] if isinstance(sample.get("attachments"), dict) else {}
    events = _objects(sample.get("events") or dig(sample, "transcript", "events"))
    work = _work_by_call(events)
    _Reader(conversation, _resolved(sample["messages"], attachments), work, attachments).read()
    # Compaction and solvers that start afresh drop turns from the messages. `submit` is dropped on purpose.
    if any(
        name not in conversation.builder.calls and dig(done.event, "function") != "submit"
        for name, done in work.items()
    ):
        conversation.session.history_missing = True


def _objects(values: Any) -> list[Message]:
    return [value for value in values if isinstance(value, dict)] if isinstance(values, list) else []


def _resolved(value: Any, attachments: dict[str, Any]) -> Any:
    if isinstance(value, str):
        return attachments.get(value.removeprefix(_ATTACHMENT), value) if value.startswith(_ATTACHMENT) else value
    if isinstance(value, list):
        return [_resolved(item, attachments) for item in value]
    return {key: _resolved(item, attachments) for key, item in value.items()} if isinstance(value, dict) else value


def _work_by_call(events: list[Message]) -> dict[str, _Work]:
    """Older logs nest events in their tool's. Newer ones put them in a span that begins just before it."""
    outermost: list[_Work] = []
    by_span: dict[str, _Work] = {}
    beginning = None
    for event in events:
        kind = event.get("event")
        owner = by_span.get(str(event.get("parent_id" if kind == "span_begin" else "span_id")))
        if owner:
            owner.inside.append(event)
            if kind == "span_begin":
                by_span[str(event.get("id"))] = owner
        elif kind == "span_begin" and event.get("type") == "tool":
            beginning = event.get("id")
        elif kind == "tool":
            outermost.append(_Work(event, _objects(event.get("events"))))
            if beginning:
                by_span[str(beginning)], beginning = outermost[-1], None
    uses = Counter(str(work.event.get("id")) for work in outermost)
    return {name: work for work in outermost if uses[name := str(work.event.get("id"))] == 1}


class _Reader(MessageReader):
    def __init__(
        self, conversation: Conversation, messages: list[Any], work: dict[str, _Work], attachments: dict[str, Any]
    ) -> None:
        super().__init__(conversation, messages)
        self._work = work
        self._attachments = attachments

    def add(self, message: Message) -> None:
        self.conversation.stamp(message.get("id"), None)
        super().add(message)

    def user(self, message: Message) -> None:
        if dig(message, "metadata", "summary"):
            self.builder.text(Voice.SUMMARY, flatten(message["content"])[0])
        else:
            super().user(message)

    def result(self, call: Call | None, message: Message) -> None:
        work = self._work.get(call.id) if call else None
        if call and work and any(event.get("event") == "model" for event in work.inside):
            self._subagent(call, work)
        error = message.get("error")
        if not error and not (call and call.tool in _BUILT_IN):
            is_own = call is not None and call.tool.islower()  # a bridged agent's errors are only in the text
            self.conversation.reply(call, message.get("content"), False if is_own else None)
            return
        text, has_media = flatten(message.get("content"))
        answer = wrappers.bare(text)
        codes = [event.get("result") for event in work.inside if event.get("action") == "exec"] if work else []
        if error:
            answer.text = "\n".join(filter(None, (answer.text, error["message"])))
            answer.status = _ERROR_STATUS.get(error.get("type"), Status.FAILED)
        elif len(codes) == 1:
            answer = wrappers.exited(answer.text, codes[0], answer.cut)
        answer.has_media = has_media
        self.conversation.answer(call, answer)

    def _subagent(self, call: Call, work: _Work) -> None:
        call.kind = ToolKind.AGENT
        if call.tool.startswith("transfer_to_"):
            return  # after a handoff, what the other agent said is among the sample's own messages
        inner = _work_by_call(work.inside)
        nested = {id(event) for done in inner.values() for event in done.inside}
        messages = [
            _as_message(event)
            for event in work.inside
            if event.get("event") in ("model", "tool") and id(event) not in nested
        ]
        conversation = Conversation(self.conversation.origin, FORMAT)
        conversation.session.id = f"{self.conversation.session.id}/{call.id}"
        conversation.session.history_missing = True  # its prompts are not read
        _Reader(conversation, _resolved(messages, self._attachments), inner, self._attachments).read()
        call.delegate = conversation.finish()
        self.conversation.session.subagents.append(call.delegate)


def _as_message(event: Message) -> Any:
    if event["event"] == "tool":
        return {
            "role": "tool",
            "tool_call_id": event.get("id"),
            "content": event.get("result"),
            "error": event.get("error"),
        }
    choices = _objects(dig(event, "output", "choices"))
    return choices[0].get("message") if choices else {"role": "assistant", "content": ""}
