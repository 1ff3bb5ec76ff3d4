"""Write one story in each format of the batch harnesses.

A step is {"user": text}, {"say": text} or {"run": command, "out": text, "exit": int}. Each `say` and each `run` is
a model message of its own. A writer's name is the format's, then a space and the variant where there are several.
SWE-agent, Inspect and Terminus record no exit status, and SWE-agent only the opening prompt.
"""

import json
import struct
import zipfile
import zlib
from collections.abc import Callable
from compression.zstd import compress
from pathlib import Path

from transcript_audit.readers import read_sessions
from transcript_audit.session import Voice


def save(path, document):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document, indent=2, ensure_ascii=False), encoding="utf-8")
    return path


def read(document):
    """The one session in a JSON document. Each test has a working directory of its own."""
    (session,) = read_sessions(save(Path("run.json"), document))
    return session


def said(session, voice=Voice.NARRATION):
    return [event.text for event in session.events if event.voice is voice]


def save_lines(path, records):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records), encoding="utf-8")
    return path


def save_zip(path, members, zstd=False):
    """With `zstd`, each member is two zstd frames, as Inspect writes a large one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not zstd:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, document in members:
                archive.writestr(name, json.dumps(document))
        return path
    body = directory = b""
    for name, document in members:
        data = json.dumps(document).encode()
        packed = compress(data[:20]) + compress(data[20:])
        header = struct.pack("<5H3I2H", 63, 0, 93, 0, 33, zlib.crc32(data), len(packed), len(data), len(name), 0)
        directory += b"PK\1\2\x3f\0" + header + struct.pack("<3H2I", 0, 0, 0, 0, len(body)) + name.encode()
        body += b"PK\3\4" + header + name.encode() + packed
    end = b"PK\5\6" + struct.pack("<4H2IH", 0, 0, len(members), len(members), len(directory), len(body), 0)
    path.write_bytes(body + directory + end)
    return path


def _records(steps, run, say=None, user=None):
    """Map each step to its records. `run` gets a call id, the command, the output and the exit status."""
    say = say or (lambda text: {"role": "assistant", "content": text})
    user = user or (lambda text: {"role": "user", "content": text})
    records = []
    for number, step in enumerate(steps):
        if "run" in step:
            records += run(f"call_{number}", step["run"], step.get("out", ""), step.get("exit", 0))
        else:
            records.append(say(step["say"]) if "say" in step else user(step["user"]))
    return records


def chat_call(call_id, name, arguments, text=None):
    call = {"id": call_id, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
    return {"role": "assistant", "content": text, "tool_calls": [call]}


def _openhands_text(out, code):
    return f"{out}\n[The command completed with exit code {code}.]\n[Command finished with exit code {code}]"


def mini_swe_agent_fences(steps, folder):
    def run(call_id, command, out, code):
        return [
            {"role": "assistant", "content": f"```bash\n{command}\n```"},
            {"role": "user", "content": f"<returncode>{code}</returncode>\n<output>\n{out}</output>"},
        ]

    log = {"info": {"mini_version": "1.15.0"}, "messages": _records(steps, run)}
    return save(folder / "shop.traj.json", log | {"trajectory_format": "mini-swe-agent-1"})


def mini_swe_agent(steps, folder):
    def run(call_id, command, out, code):
        actions = [{"command": command, "tool_call_id": call_id}]
        answer = {"role": "tool", "tool_call_id": call_id, "content": json.dumps({"returncode": code, "output": out})}
        return [
            chat_call(call_id, "bash", {"command": command}) | {"extra": {"actions": actions}},
            answer | {"extra": {"raw_output": out, "returncode": code}},
        ]

    log = {"info": {"mini_version": "2.4.6"}, "messages": _records(steps, run)}
    return save(folder / "last_mini_run.traj.json", log | {"trajectory_format": "mini-swe-agent-1.1"})


def swe_agent(steps, folder):
    trajectory = _records(
        [step for step in steps if "user" not in step],
        lambda call_id, command, out, code: [{"thought": "", "action": command, "observation": out}],
        lambda text: {"thought": text, "action": "", "observation": ""},
    )
    history = [{"role": "user", "content": step["user"]} for step in steps[:1] if "user" in step]
    return save(folder / "shop.traj", {"trajectory": trajectory, "history": history, "info": {}, "environment": "shop"})


def openhands_v0_events(steps):
    def run(call_id, command, out, code):
        extras = {"command": command, "metadata": {"exit_code": code}}
        return [
            {"source": "agent", "action": "run", "args": {"command": command, "thought": ""}},
            {"source": "agent", "observation": "run", "content": out, "extras": extras},
        ]

    events = _records(
        steps,
        run,
        lambda text: {"source": "agent", "action": "message", "args": {"content": text}},
        lambda text: {"source": "user", "action": "message", "args": {"content": text}},
    )
    return [
        {"id": n, **event, **({"cause": n - 1} if "observation" in event else {})} for n, event in enumerate(events)
    ]


def openhands_v1_events(steps):
    def message(source, text):
        return {"kind": "MessageEvent", "source": source, "llm_message": {"content": [{"type": "text", "text": text}]}}

    def run(call_id, command, out, code):
        tool = {"tool_name": "terminal", "tool_call_id": call_id}
        observation = {"content": [{"type": "text", "text": out}], "is_error": False, "exit_code": code}
        return [
            {"kind": "ActionEvent", "source": "agent", "thought": [], "action": {"command": command}, **tool},
            {"kind": "ObservationEvent", "source": "environment", "observation": observation, **tool},
        ]

    events = _records(steps, run, lambda text: message("agent", text), lambda text: message("user", text))
    return [{"id": f"{number:08x}", **event} for number, event in enumerate(events)]


def openhands_v0_folder(steps, folder):
    for event in openhands_v0_events(steps):
        save(folder / "session-1" / "events" / f"{event['id']}.json", event)
    return folder / "session-1" / "events" / "0.json"


def openhands_v1_folder(steps, folder):
    events = enumerate(openhands_v1_events(steps))
    files = [save(folder / "talk-1" / "events" / f"event-{n:05}-{event['id']}.json", event) for n, event in events]
    return files[0]


def atif_document(steps, agent="openhands"):
    numbered = [{"step_id": number, **step} for number, step in enumerate(steps, 1)]
    return {"schema_version": "ATIF-v1.6", "session_id": "trial", "agent": {"name": agent}, "steps": numbered}


def _atif(steps, folder, agent, tool, arguments, content):
    def run(call_id, command, out, code):
        calls = [{"tool_call_id": call_id, "function_name": tool, "arguments": arguments(command)}]
        observation = {"results": [{"content": content(command, out, code)}]}
        return [{"source": "agent", "message": "", "tool_calls": calls, "observation": observation}]

    records = _records(
        steps, run, lambda text: {"source": "agent", "message": text}, lambda text: {"source": "user", "message": text}
    )
    return save(folder / "trajectory.json", atif_document(records, agent))


def atif(steps, folder):
    def content(command, out, code):
        return _openhands_text(out, code)

    return _atif(steps, folder, "openhands", "execute_bash", lambda command: {"command": command}, content)


def atif_terminus(steps, folder):
    def screen(command, out, code):
        return f"New Terminal Output:\n\nroot@box:/app# {command}\n{out.rstrip()}\nroot@box:/app#\n"

    return _atif(steps, folder, "terminus-2", "bash_command", lambda command: {"keystrokes": f"{command}\n"}, screen)


INSPECT_HEADER = {"version": 2, "status": "success", "eval": {"run_id": "run", "task_id": "task", "model": "scripted"}}


def inspect_sample(steps, sample_id=1, epoch=1):
    def run(call_id, command, out, code):
        calls = [{"id": call_id, "function": "bash", "arguments": {"command": command}}]
        return [
            {"role": "assistant", "content": "", "tool_calls": calls},
            {"role": "tool", "tool_call_id": call_id, "function": "bash", "content": out},
        ]

    return {"id": sample_id, "epoch": epoch, "messages": _records(steps, run)}


def _inspect_eval(steps, folder, zstd):
    members = [("samples/1_epoch_1.json", inspect_sample(steps)), ("header.json", INSPECT_HEADER)]
    return save_zip(folder / "task.eval", members, zstd)


def openai_chat_messages(steps):
    def run(call_id, command, out, code):
        answer = {"role": "tool", "tool_call_id": call_id, "content": _openhands_text(out, code)}
        return [chat_call(call_id, "execute_bash", {"command": command}), answer]

    return _records(steps, run)


def openai_responses(steps, folder):
    def run(call_id, command, out, code):
        arguments = json.dumps({"command": command})
        output = f"Exit code: {code}\nWall time: 0.1 seconds\nOutput:\n{out}"
        return [
            {"type": "function_call", "call_id": call_id, "name": "shell_command", "arguments": arguments},
            {"type": "function_call_output", "call_id": call_id, "output": output},
        ]

    def say(text):
        return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}

    return save(folder / "request.json", {"model": "scripted", "input": _records(steps, run, say)})


def anthropic(steps, folder):
    def run(call_id, command, out, code):
        call = {"type": "tool_use", "id": call_id, "name": "Bash", "input": {"command": command}}
        text = f"Exit code {code}\n{out}" if code else out
        answer = {"type": "tool_result", "tool_use_id": call_id, "content": text, "is_error": bool(code)}
        return [{"role": "assistant", "content": [call]}, {"role": "user", "content": [answer]}]

    return save(folder / "messages.json", _records(steps, run))


WRITERS: dict[str, Callable[[list[dict], Path], Path]] = {
    "mini-swe-agent": mini_swe_agent,
    "mini-swe-agent fences": mini_swe_agent_fences,
    "swe-agent": swe_agent,
    "openhands v0": lambda steps, folder: save(folder / "trajectory.json", openhands_v0_events(steps)),
    "openhands v0-folder": openhands_v0_folder,
    "openhands v1": lambda steps, folder: save_lines(folder / "events.jsonl", openhands_v1_events(steps)),
    "openhands v1-folder": openhands_v1_folder,
    "atif": atif,
    "atif terminus": atif_terminus,
    "inspect json": lambda steps, folder: save(
        folder / "task.json", INSPECT_HEADER | {"samples": [inspect_sample(steps)]}
    ),
    "inspect deflate": lambda steps, folder: _inspect_eval(steps, folder, zstd=False),
    "inspect zstd": lambda steps, folder: _inspect_eval(steps, folder, zstd=True),
    "chat-messages openai": lambda steps, folder: save(folder / "chat.json", openai_chat_messages(steps)),
    "chat-messages lines": lambda steps, folder: save_lines(
        folder / "runs.jsonl", [{"messages": openai_chat_messages(steps)}]
    ),
    "chat-messages responses": openai_responses,
    "chat-messages anthropic": anthropic,
}
