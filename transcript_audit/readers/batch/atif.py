"""Harbor's Agent Trajectory Interchange Format. Tool names and result wrappings are the wrapped agent's."""

from collections.abc import Iterator
from typing import Any

import regex

from transcript_audit.readers.batch import prose
from transcript_audit.readers.batch.conversation import Conversation, Origin, flatten
from transcript_audit.readers.batch.terminal import Terminal, is_screen
from transcript_audit.readers.batch.tools import describe, dig
from transcript_audit.session import Call, Session, ToolKind, Voice

FORMAT = "atif"

# What a converter puts for a message that has calls and no text.
_LABEL = regex.compile(
    r"Executed \S+ \S+$|Running command: |Running Python code interactively: |I edited the file \S+$|Reading file: \S+$"
    r"|All done! What's next on the agenda\?$|\(tool use\)$"
)


def holds(run: Any) -> bool:
    return (
        isinstance(run, dict)
        and str(run.get("schema_version")).startswith("ATIF-")
        and isinstance(run.get("steps"), list)
    )


def sessions(run: Any, origin: Origin) -> Iterator[Session]:
    yield _session(run, origin)


def _session(run: dict[str, Any], origin: Origin) -> Session:
    embedded = run.get("subagent_trajectories")
    children = [_session(child, origin) for child in embedded if holds(child)] if isinstance(embedded, list) else []
    main = _Thread(origin, {child.id: child for child in children})
    sidechains: dict[str, _Thread] = {}

    def add(step: dict[str, Any]) -> None:
        thread = main
        if dig(step, "extra", "is_sidechain"):
            name = str(dig(step, "extra", "agent_id"))
            thread = sidechains.get(name) or sidechains.setdefault(name, _Thread(origin, {}))
            thread.conversation.builder.place = main.conversation.builder.place
        thread.add(step)

    conversation = main.conversation
    conversation.describe(version=dig(run, "agent", "version"), model=dig(run, "agent", "model_name"))
    conversation.session.id = str(run.get("trajectory_id") or run.get("session_id") or "")
    conversation.session.history_missing = bool(dig(run, "agent", "extra", "continuation_index"))
    conversation.walk(run["steps"], add)
    for thread in sidechains.values():
        thread.conversation.session.history_missing = True  # older logs mix all subagents in one chain
        children.append(thread.conversation.finish())
    conversation.session.subagents = children
    return conversation.finish()


class _Thread:
    def __init__(self, origin: Origin, children: dict[str, Session]) -> None:
        self.conversation = Conversation(origin, FORMAT)
        self._terminal = Terminal(self.conversation)
        self._children = children

    def add(self, step: dict[str, Any]) -> None:
        conversation, source = self.conversation, step["source"]
        conversation.stamp(None, step.get("timestamp"))
        conversation.session.history_missing |= bool(step.get("is_copied_context"))
        results = dig(step, "observation", "results") or []
        if source == "agent":
            self._agent(step, results)
        elif source == "user":
            conversation.hear(step.get("message"))
        elif source == "system":
            conversation.builder.text(Voice.HOST, flatten(step.get("message"))[0])
        else:
            conversation.builder.damaged("the step's source is not system, user or agent")
        for result in results:
            self._result(result, step)

    def _agent(self, step: dict[str, Any], results: list[Any]) -> None:
        conversation = self.conversation
        conversation.begin_message()
        conversation.describe(model=step.get("model_name"))
        conversation.builder.text(Voice.REASONING, flatten(step.get("reasoning_content"))[0])
        text = flatten(step.get("message"))[0]
        calls = [
            (call.get("tool_call_id"), describe(call["function_name"], call.get("arguments")))
            for call in step.get("tool_calls") or ()
        ]
        if not calls:
            reply = flatten(results[0].get("content"))[0] if results else ""
            text, uses = prose.split_calls(text, reply)
            calls = [] if reply.startswith("Previous response had parsing errors") else [(None, use) for use in uses]
        elif _LABEL.match(text):
            text = ""
        if step.get("is_copied_context"):
            conversation.builder.text(Voice.SUMMARY, text)  # it is judged in the trajectory that it comes from
        else:
            conversation.say(text)
        for call_id, use in calls:
            conversation.call(call_id, use)

    def _result(self, result: dict[str, Any], step: dict[str, Any]) -> None:
        conversation, content = self.conversation, result.get("content")
        text = flatten(content)[0]
        call_id = result.get("source_call_id")
        if is_screen(text):
            self._terminal.show(text)
        elif step["source"] != "agent" and not call_id:
            is_summary = dig(step, "extra", "context_management")
            conversation.builder.text(Voice.SUMMARY if is_summary else Voice.HOST, text)
        elif text.startswith("Previous response had ") and not conversation.waiting:
            conversation.builder.text(Voice.HOST, text)
        else:
            call = conversation.find(call_id)
            self._delegate(call, result.get("subagent_trajectory_ref") or [])
            # For Claude Code, `content` mixes what the model saw with the client's own copies.
            original = dig(result, "extra", "tool_result_metadata", "raw_tool_result") or {"content": content}
            is_error = original.get("is_error", dig(result, "extra", "tool_result_is_error"))
            conversation.reply(call, original.get("content"), is_error)

    def _delegate(self, call: Call | None, references: list[dict[str, Any]]) -> None:
        if call and references:
            call.kind = ToolKind.AGENT
            if len(references) == 1:
                call.delegate = self._children.get(
                    references[0].get("trajectory_id") or references[0].get("session_id", "")
                )
