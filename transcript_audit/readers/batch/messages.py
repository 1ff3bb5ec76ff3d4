"""Arrays of API messages: OpenAI Chat, OpenAI Responses and Anthropic, which several harnesses wrap."""

from functools import cached_property
from itertools import pairwise
from typing import Any

from transcript_audit.readers.answers import Answer
from transcript_audit.readers.batch import prose, wrappers
from transcript_audit.readers.batch.conversation import Conversation, flatten
from transcript_audit.readers.batch.terminal import Terminal, is_screen
from transcript_audit.readers.batch.tools import Use, describe
from transcript_audit.readers.builder import strings_in
from transcript_audit.session import Call, Status, Voice

Message = dict[str, Any]

_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_ANSWERED_LATER = ("function_call", "custom_tool_call", "local_shell_call", "shell_call", "apply_patch_call")
_SERVER_CALLS = ("server_tool_use", "mcp_tool_use")


def is_message(item: Any) -> bool:
    if not isinstance(item, dict):
        return False
    if item.get("role"):
        return item["role"] in _ROLES and ("content" in item or "tool_calls" in item or "function_call" in item)
    return ("call_id" in item and "type" in item) or (item.get("type") == "reasoning" and "summary" in item)


def is_from_model(item: Any) -> bool:
    return is_message(item) and (item.get("role") == "assistant" or item.get("type") in _ANSWERED_LATER)


class MessageReader:
    """A harness that keeps more than the API does overrides `embedded`, `result` or `user`."""

    def __init__(self, conversation: Conversation, messages: list[Any]) -> None:
        self.conversation = conversation
        self.builder = conversation.builder
        self.messages = messages
        self._replies = {id(message): reply for message, reply in pairwise(messages)}
        self._latest_item = ""  # of a Responses turn that is under way
        self._calls_in_text = False  # so the next user message is their result
        self._has_spoken = False

    def read(self) -> None:
        self.conversation.walk(self.messages, self.add)

    def add(self, message: Message) -> None:
        role, latest, self._latest_item = message.get("role"), self._latest_item, ""
        if role == "assistant":
            self._assistant(message, continues=latest == "reasoning")
        elif role == "user":
            self.user(message)
        elif role in ("tool", "function"):
            self.result(self.conversation.find(message.get("tool_call_id") or _first_id(message)), message)
        elif role in ("system", "developer"):
            self.builder.text(Voice.HOST, flatten(message.get("content"))[0])
        elif role is None and message.get("object") == "response":
            for item in message["output"]:
                self.add(item)
        elif role is None and isinstance(kind := message.get("type"), str):
            self._item(kind, message, continues=bool(latest))
        elif isinstance(role, str):
            self.builder.skip(role)
        else:
            self.builder.damaged("the message has no role")

    def embedded(self, text: str, message: Message) -> prose.Split:
        """Split a message that has no native calls into its prose and the calls written in it."""
        reply = self._replies.get(id(message))
        answered = isinstance(reply, dict) and reply.get("role") in ("user", "tool")
        result = flatten(reply.get("content"))[0].rstrip() if reply and answered else ""
        is_result = answered and (wrappers.is_result(result) or bool(reply and reply["role"] == "tool"))
        text, uses = prose.split_calls(text, (result or " ") if is_result else "")
        if answered and not uses and not self.builder.calls and prose.may_hold_a_call(text):
            # Then the user's messages may be results, and nothing can be said to be absent.
            self.conversation.session.history_missing = True
        return text, uses

    def result(self, call: Call | None, message: Message) -> None:
        content = message.get("content") or message.get("output")
        self.conversation.reply(call, content, message.get("is_error"))

    def user(self, message: Message) -> None:
        conversation, content = self.conversation, message.get("content")
        if isinstance(content, list):
            results = [block for block in content if isinstance(block, dict) and block.get("type") == "tool_result"]
            for block in results:
                self.result(conversation.find(block.get("tool_use_id")), block)
            content = [block for block in content if not isinstance(block, dict) or block.get("type") != "tool_result"]
            if results and not content:
                return
        text = flatten(content)[0]
        if self.builder.calls and is_screen(text):
            self._terminal.show(text)
        elif conversation.waiting and text.startswith("<tool_response>"):
            for response in text.split("<tool_response>")[1:]:
                conversation.reply(conversation.find(None), f"<tool_response>{response}")
        elif conversation.waiting and (self._calls_in_text or wrappers.is_result(text)):
            self.result(conversation.find(None), message)
        elif self._has_spoken and wrappers.is_result(text):
            self.result(None, message)
        else:
            conversation.hear(content)

    @cached_property
    def _terminal(self) -> Terminal:
        return Terminal(self.conversation)

    def _assistant(self, message: Message, continues: bool) -> None:
        conversation, content = self.conversation, message.get("content") or ""
        if not continues:
            conversation.begin_message()
        self._latest_item, self._has_spoken = "message", True
        conversation.describe(model=message.get("model"))
        self.builder.text(Voice.REASONING, flatten(message.get("reasoning_content") or message.get("reasoning"))[0])
        blocks = [content] if isinstance(content, str) else content
        calls = message.get("tool_calls") or ([{"function": old}] if (old := message.get("function_call")) else [])
        is_native = calls or any(isinstance(block, dict) and block.get("type") == "tool_use" for block in blocks)
        self._calls_in_text = False
        for block in blocks:
            if not isinstance(block, str) and block.get("text") is None:
                self._block(block)
                continue
            thinking, text = prose.split_thinking(block if isinstance(block, str) else block["text"])
            self.builder.text(Voice.REASONING, thinking)
            text, uses = (text, []) if is_native else self.embedded(text, message)
            conversation.say(text)
            for use in uses:
                conversation.call(None, use)
                self._calls_in_text = True
        for call in calls:
            conversation.call(call.get("id"), _native_call(call))

    def _block(self, block: Message) -> None:
        conversation, kind = self.conversation, block["type"]
        if kind in ("thinking", "reasoning"):
            hidden = block.get("redacted")
            self.builder.text(Voice.REASONING, flatten(block.get("summary") if hidden else block.get(kind))[0])
        elif kind == "tool_use" or kind in _SERVER_CALLS:
            call = conversation.call(
                block.get("id"), describe(block["name"], block.get("input") or block.get("arguments"))
            )
            if block.get("result") is not None:
                self._served(call, block["result"])
        elif kind.endswith("_tool_result"):
            self._served(conversation.find(block.get("tool_use_id")), block.get("content"))
        elif kind == "refusal":
            conversation.say(block["refusal"])

    def _served(self, call: Call | None, content: Any) -> None:
        """The provider ran this tool, and the model saw the result before it went on with the same message."""
        self.conversation.reply(call, content)
        self.builder.begin_message()

    def _item(self, kind: str, item: Message, continues: bool) -> None:
        conversation = self.conversation
        if kind.endswith("_call_output"):
            call = conversation.find(item.get("call_id") or item.get("id"))
            if kind == "shell_call_output":
                conversation.answer(call, _shell_call_answer(item["output"]))
            else:
                self.result(call, item | {"is_error": True} if item.get("status") == "failed" else item)
        elif kind == "reasoning" or kind.endswith("_call"):
            if not continues:
                conversation.begin_message()
            self._latest_item, self._calls_in_text = kind, False
            if kind == "reasoning":
                self.builder.text(Voice.REASONING, flatten(item.get("content") or item.get("summary"))[0])
                return
            arguments: Any = next(
                (item[key] for key in ("arguments", "input", "action", "operation", "code") if item.get(key)), {}
            )
            use = describe(item.get("name") or kind.removesuffix("_call"), arguments)
            call = conversation.call(item.get("call_id") or item.get("id"), use)
            if not item.get("call_id") and kind not in _ANSWERED_LATER:
                if shown := item.get("output") or item.get("outputs") or item.get("results"):
                    self._served(call, shown if isinstance(shown, str) else "\n".join(strings_in(shown)))
                else:
                    conversation.session.history_missing = True
        elif kind in ("compaction", "item_reference"):
            conversation.session.history_missing = True
        else:
            self.builder.skip(kind)


def _first_id(message: Message) -> str | None:
    return next(iter(message.get("tool_call_ids") or ()), None)


def _native_call(call: Message) -> Use:
    function = call.get("function") or call.get("custom") or call
    if isinstance(function, str):
        return describe(function, call.get("arguments"))
    return describe(function["name"], function.get("arguments", function.get("input")))


def _shell_call_answer(outputs: list[Message]) -> Answer:
    """The call's commands are read as one script, whose status is the last one's."""
    text = "\n".join(output[key] for output in outputs for key in ("stdout", "stderr") if output.get(key))
    outcome = outputs[-1].get("outcome") or {}
    if outcome.get("type") == "timeout":
        return Answer(text, Status.TIMED_OUT)
    return wrappers.exited(text, outcome.get("exit_code"))
