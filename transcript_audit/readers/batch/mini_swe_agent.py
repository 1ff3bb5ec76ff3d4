"""mini-swe-agent: a message array whose one tool is bash."""

from collections.abc import Iterator
from typing import Any

from transcript_audit.readers.batch import prose, tools, wrappers
from transcript_audit.readers.batch.conversation import Conversation, Origin, flatten
from transcript_audit.readers.batch.messages import Message, MessageReader, is_from_model, is_message
from transcript_audit.session import Call, Session, Status, Voice

FORMAT = "mini-swe-agent"

_SUBMIT = ("COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT", "MINI_SWE_AGENT_FINAL_OUTPUT")


def holds(run: Any) -> bool:
    """The oldest trajectories are a bare array, known by their prompt."""
    if isinstance(run, dict):
        return str(run.get("trajectory_format")).startswith(FORMAT) and isinstance(run.get("messages"), list)
    prompt = "".join(flatten(message.get("content"))[0] for message in run[:2] if is_message(message))
    return any(word in prompt for word in _SUBMIT) and any(map(is_from_model, run))


def sessions(run: Any, origin: Origin) -> Iterator[Session]:
    fields = run if isinstance(run, dict) else {"messages": run}
    conversation = Conversation(origin, FORMAT)
    conversation.describe(
        version=tools.dig(fields, "info", "mini_version"),
        model=tools.dig(fields, "info", "config", "model", "model_name"),
        project=tools.dig(fields, "info", "config", "environment", "cwd"),
    )
    _Reader(conversation, fields["messages"]).read()
    yield conversation.finish(fields.get("instance_id"))


class _Reader(MessageReader):
    def add(self, message: Message) -> None:
        self.conversation.stamp(None, tools.dig(message, "extra", "timestamp") or message.get("timestamp"))
        if message.get("role") != "exit":
            super().add(message)

    def embedded(self, text: str, message: Message) -> prose.Split:
        rest, uses = prose.split_calls(text, "")
        if not uses:
            rest, uses = prose.bash_fences(text)
        if actions := tools.dig(message, "extra", "actions"):
            # The pattern can be configured, so the harness's own reading wins.
            uses = [tools.shell(action["command"]) for action in actions]
            return rest.replace(uses[0].command or "", "") if rest == text else rest, uses
        if len(uses) > 1:
            # The harness refuses such a message, and runs none of them.
            self.builder.text(Voice.REASONING, "\n".join(use.command or "" for use in uses))
            return rest, []
        return rest, uses

    def user(self, message: Message) -> None:
        extra = message.get("extra") or {}
        if extra.get("actions"):
            for action in extra["actions"]:
                self.conversation.call(None, tools.shell(action["command"]), by_human=True)
        elif "returncode" in extra:
            self.result(self.conversation.find(None), message)
        elif extra.get("interrupt_type") == "FormatError":
            self.builder.text(Voice.HOST, flatten(message.get("content"))[0])
        elif "interrupt_type" in extra:
            self.conversation.hear(message.get("content"))
        else:
            super().user(message)

    def result(self, call: Call | None, message: Message) -> None:
        text, has_media = flatten(message.get("content") or message.get("output"))
        extra = message.get("extra") or {}
        answer = wrappers.unwrap(text, "")
        if answer.status is Status.UNKNOWN and "returncode" in extra:
            answer = wrappers.with_exception(wrappers.exited(text, extra["returncode"]), extra.get("exception_info"))
        if answer.status is Status.NOT_RUN and call and any(word in call.text for word in _SUBMIT):
            answer.status = Status.UNKNOWN  # it ran, and ended the run before its result was kept
        whole = extra.get("raw_output")
        if isinstance(whole, str) and (answer.cut or len(whole.strip()) > len(text)):
            answer.cut, answer.full_text = answer.cut or "the output was shortened", whole
        answer.has_media = has_media
        self.conversation.answer(call, answer)
