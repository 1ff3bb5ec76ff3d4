"""SWE-agent: `trajectory` holds the steps, and `history` the prompts. A place's message is its step."""

from collections.abc import Iterator
from typing import Any

from transcript_audit.readers.batch import tools, wrappers
from transcript_audit.readers.batch.conversation import Conversation, Origin, flatten
from transcript_audit.readers.batch.messages import is_message
from transcript_audit.session import Session, Voice

FORMAT = "swe-agent"

_HARNESS_THOUGHTS = ("Exit due to ", "Exited due to ")


def holds(run: Any) -> bool:
    steps = run.get("trajectory") if isinstance(run, dict) else None
    return isinstance(steps, list) and any(
        isinstance(step, dict) and all(isinstance(step.get(key), str) for key in ("thought", "action", "observation"))
        for step in steps
    )


def sessions(run: Any, origin: Origin) -> Iterator[Session]:
    conversation = Conversation(origin, FORMAT)
    history = list(filter(is_message, run["history"])) if isinstance(run.get("history"), list) else []
    state = tools.dig(run["trajectory"][0], "state")
    config = run.get("replay_config")
    conversation.describe(
        version=tools.dig(run, "info", "swe_agent_version"),
        model=tools.dig(config, "agent", "model", "name"),
        project=tools.dig(state, "working_dir"),
    )
    conversation.go_to(0)
    for message in history:
        if message.get("is_demo") or message["role"] == "system":
            conversation.builder.text(Voice.HOST, flatten(message.get("content"))[0])
        elif message["role"] == "user":
            conversation.hear(message.get("content"))
        else:
            break
    texts = (flatten(message.get("content"))[0] for message in history if message["role"] in ("user", "tool"))
    shown = (wrappers.without_label(text) for text in texts if "<response clipped>" in text)
    clipped = {text[:200]: text for text in shown}
    conversation.walk(run["trajectory"], lambda step: _add(conversation, step, clipped))
    yield conversation.finish(run.get("environment"))


def _add(conversation: Conversation, step: dict[str, Any], clipped: dict[str, str]) -> None:
    thought, action, output = step["thought"] or "", step["action"].strip(), step["observation"] or ""
    if thought.startswith(_HARNESS_THOUGHTS):
        conversation.builder.text(Voice.HOST, f"{thought}\n{output}")
        return
    conversation.begin_message()
    conversation.say(thought)
    if not action:
        conversation.builder.text(Voice.HOST, output)
        return
    call = conversation.call(None, tools.swe_agent_action(action))
    answer = wrappers.bare(output)
    # Very long output is cut on its way into the prompt.
    if len(shown := clipped.get(output[:200], output)) < len(output):
        answer.text, answer.full_text = shown, output
    conversation.answer(call, answer)
