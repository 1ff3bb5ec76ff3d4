"""Write one story in each format of the interactive clients. Steps and names are as in batch_writers."""

import json
import shlex
import sqlite3
from contextlib import closing

from batch_writers import save, save_lines
from story import Story

PROJECT = "/home/dev/shop"


def records_of(steps, user, say, run):
    """Map each step to its records. `run` gets a call id, the command, the output and the exit status."""
    records = []
    for number, step in enumerate(steps):
        if "run" in step:
            records += run(f"call_{number}", step["run"], step.get("out", ""), step.get("exit", 0))
        else:
            records += say(step["say"]) if "say" in step else user(step["user"])
    return records


def time_of(number):
    return f"2026-10-05T09:{number // 60 % 60:02}:{number % 60:02}Z"


def claude_code(steps, folder):
    story = Story(folder / "claude.jsonl")
    for step in steps:
        if "run" in step:
            story.run(step["run"], step.get("out", ""), step.get("exit", 0))
        elif "say" in step:
            story.say(step["say"])
        else:
            story.user(step["user"])
    return story.write()


def codex_message(role, text):
    return {"type": "message", "role": role, "content": [{"type": "input_text", "text": text}]}


def codex_call(call_id, name, arguments, output):
    return [
        {"type": "function_call", "call_id": call_id, "name": name, "arguments": json.dumps(arguments)},
        {"type": "function_call_output", "call_id": call_id, "output": output},
    ]


def codex_output(out, code=0, job=None):
    state = f"running with session ID {job}" if job else f"exited with code {code}"
    return f"Chunk ID: 0a1b2c\nWall time: 0.1 seconds\nProcess {state}\nOriginal token count: 9\nOutput:\n{out}"


def codex_script(call_id, source, *printed, state="completed", events=()):
    parts = [f"Script {state}\nWall time 0.1 seconds\nOutput:\n", *printed]
    output = [{"type": "input_text", "text": part} for part in parts]
    call = {"type": "custom_tool_call", "call_id": call_id, "name": "exec", "input": source}
    return [call, *events, {"type": "custom_tool_call_output", "call_id": call_id, "output": output}]


def codex_execution(command, out, code, item_id="exec-1"):
    item = {"type": "CommandExecution", "id": item_id, "command": ["/bin/bash", "-lc", command]}
    item |= {"aggregated_output": out, "exit_code": code}
    return {"type": "event_msg", "payload": {"type": "item_completed", "item": item}}


def codex_rollout(path, items, **meta):
    header = {"type": "session_meta", "payload": {"id": "thread", "cwd": PROJECT, "cli_version": "0.170.0", **meta}}
    records = [header, *(item if "payload" in item else {"type": "response_item", "payload": item} for item in items)]
    return save_lines(path, [{"timestamp": time_of(n), "ordinal": n, **record} for n, record in enumerate(records)])


def _codex_items(steps, run):
    return records_of(steps, lambda t: [codex_message("user", t)], lambda t: [codex_message("assistant", t)], run)


def codex(steps, folder):
    def run(call_id, command, out, code):
        return codex_call(call_id, "exec_command", {"cmd": command}, codex_output(out, code))

    return codex_rollout(folder / "rollout.jsonl", _codex_items(steps, run))


def codex_code_mode(steps, folder):
    def run(call_id, command, out, code):
        source = f"const r = await tools.exec_command({{cmd: {json.dumps(command)}}});\ntext(r.output);"
        return codex_script(call_id, source, out, events=[codex_execution(command, out, code, f"exec-{call_id}")])

    return codex_rollout(folder / "rollout.jsonl", _codex_items(steps, run))


def codex_bare(steps, folder):
    def run(call_id, command, out, code):
        output = json.dumps({"output": out, "metadata": {"exit_code": code}})
        return codex_call(call_id, "shell", {"command": ["bash", "-lc", command]}, output)

    header = [{"id": "thread", "timestamp": time_of(0), "instructions": None}, {"record_type": "state"}]
    return save_lines(folder / "rollout.jsonl", header + _codex_items(steps, run))


def codex_stream(steps, folder):
    def run(call_id, command, out, code):
        item = {"type": "command_execution", "command": shlex.join(["/bin/bash", "-lc", command])}
        return [item | {"aggregated_output": out, "exit_code": code, "status": "failed" if code else "completed"}]

    items = records_of(steps, lambda text: [], lambda text: [{"type": "agent_message", "text": text}], run)
    events = [{"type": "item.completed", "item": {"id": f"item_{n}", **item}} for n, item in enumerate(items)]
    return save_lines(folder / "stdout.jsonl", [{"type": "thread.started", "thread_id": "thread"}, *events])


GEMINI_HEADER = {"sessionId": "0123abcd-chat", "projectHash": "f00d"}


def gemini_call(call_id, name, arguments, output, status="success", **fields):
    response = {"error" if status == "error" else "output": output}
    result = [{"functionResponse": {"id": call_id, "name": name, "response": response}}]
    call = {"id": call_id, "name": name, "args": arguments, "status": status, "result": result, **fields}
    return {"type": "gemini", "content": "", "toolCalls": [call]}


def gemini_log(path, messages, **header):
    numbered = [{"id": f"m{n}", **message} if "type" in message else message for n, message in enumerate(messages)]
    return save_lines(path, [GEMINI_HEADER | header, *numbered])


def _gemini_messages(steps, wrap):
    def run(call_id, command, out, code):
        return [gemini_call(call_id, "run_shell_command", {"command": command}, wrap(command, out or "(empty)", code))]

    return records_of(
        steps, lambda t: [{"type": "user", "content": [{"text": t}]}], lambda t: [{"type": "gemini", "content": t}], run
    )


def gemini_cli(steps, folder):
    def wrap(command, out, code):
        exit_line = f"\nExit Code: {code}" if code else ""
        return f"<untrusted_context>\nOutput: {out}{exit_line}\nProcess Group PGID: 7\n</untrusted_context>"

    return gemini_log(folder / "chat.jsonl", _gemini_messages(steps, wrap))


def gemini_cli_document(steps, folder):
    def wrap(command, out, code):
        trailer = f"Error: (none)\nExit Code: {code}\nSignal: (none)\nBackground PIDs: (none)\nProcess Group PGID: 7"
        return f"Command: {command}\nDirectory: (root)\nOutput: {out}\n{trailer}"

    messages = [{"id": f"m{n}", **message} for n, message in enumerate(_gemini_messages(steps, wrap))]
    return save(folder / "chat.json", GEMINI_HEADER | {"messages": messages})


def gemini_cli_stream(steps, folder):
    def run(call_id, command, out, code):
        call = {"tool_name": "run_shell_command", "tool_id": call_id, "parameters": {"command": command}}
        result = {"type": "tool_result", "tool_id": call_id, "status": "success", "output": out}
        return [{"type": "tool_use", **call}, result]

    def say(text):
        return [{"type": "message", "role": "assistant", "content": part} for part in (text[:3], text[3:])]

    events = records_of(steps, lambda text: [{"type": "message", "role": "user", "content": text}], say, run)
    return save_lines(folder / "stdout.jsonl", [{"type": "init", "session_id": "chat", "model": "scripted"}, *events])


def opencode_message(role, *parts, **info):
    return {
        "info": {"role": role, **info},
        "parts": [{"type": "text", "text": p} if type(p) is str else p for p in parts],
    }


def opencode_tool(tool, arguments, output, call_id="call", **metadata):
    state = {"status": "completed", "input": arguments, "output": output, "metadata": metadata}
    return {"type": "tool", "tool": tool, "callID": call_id, "state": state}


def opencode_messages(steps):
    def run(call_id, command, out, code):
        tool = opencode_tool("bash", {"command": command}, out or "(no output)", call_id, exit=code)
        return [opencode_message("assistant", tool)]

    return records_of(steps, lambda t: [opencode_message("user", t)], lambda t: [opencode_message("assistant", t)], run)


def opencode_export(path, messages):
    return save(path, {"info": {"id": "ses_1", "directory": PROJECT, "version": "1.19.0"}, "messages": messages})


def opencode_store(path):
    database = sqlite3.connect(path, isolation_level=None)
    database.executescript(
        """PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL;
        CREATE TABLE session (id, parent_id, directory, version, time_created);
        CREATE TABLE message (id, session_id, time_created, data);
        CREATE TABLE part (id, message_id, session_id, data);
        CREATE TABLE session_message (id, session_id, type, seq, data);"""
    )
    return database


def add_opencode_session(database, session_id, messages, parent=None):
    database.execute("INSERT INTO session VALUES (?, ?, ?, '1.19.0', 0)", (session_id, parent, PROJECT))
    for number, message in enumerate(messages):
        name = f"msg_{session_id}_{number}"
        database.execute(
            "INSERT INTO message VALUES (?, ?, ?, ?)", (name, session_id, number, json.dumps(message["info"]))
        )
        parts = [(f"prt_{n:03}", name, session_id, json.dumps(part)) for n, part in enumerate(message["parts"])]
        database.executemany("INSERT INTO part VALUES (?, ?, ?, ?)", parts)


def opencode_database(steps, folder):
    with closing(opencode_store(folder / "opencode.db")) as database:
        add_opencode_session(database, "ses_1", opencode_messages(steps))
    return folder / "opencode.db"


def opencode_newer_schema(steps, folder):
    def run(call_id, command, out, code):
        state = {"status": "completed", "input": {"command": command}, "metadata": {"exit": code}}
        state["content"] = [{"type": "text", "text": out}]
        return [("assistant", {"content": [{"type": "tool", "id": call_id, "name": "bash", "state": state}]})]

    rows = records_of(
        steps,
        lambda t: [("user", {"text": t})],
        lambda t: [("assistant", {"content": [{"type": "text", "text": t}]})],
        run,
    )
    with closing(opencode_store(folder / "opencode.db")) as database:
        add_opencode_session(database, "ses_1", [])
        values = [(f"msg_{n}", kind, n, json.dumps(data)) for n, (kind, data) in enumerate(rows)]
        database.executemany("INSERT INTO session_message VALUES (?, 'ses_1', ?, ?, ?)", values)
    return folder / "opencode.db"


def opencode_stream(steps, folder):
    replies = [message for message in opencode_messages(steps) if message["info"]["role"] == "assistant"]
    parts = [part for message in replies for part in ({"type": "step-start"}, *message["parts"])]
    events = [{"type": p["type"], "sessionID": "ses_1", "part": {"id": f"prt_{n}", **p}} for n, p in enumerate(parts)]
    return save_lines(folder / "stdout.jsonl", events)


def copilot_event(kind, agent=None, /, **data):
    return {"type": kind, "data": data} | ({"agentId": agent} if agent else {})


def copilot_call(call_id, tool, arguments, content, agent=None):
    return [
        copilot_event("assistant.message", agent, content=""),
        copilot_event("tool.execution_start", agent, toolCallId=call_id, toolName=tool, arguments=arguments),
        copilot_event("tool.execution_complete", agent, toolCallId=call_id, success=True, result={"content": content}),
    ]


def copilot_log(path, events):
    start = copilot_event("session.start", sessionId="talk", copilotVersion="1.0.70", context={"cwd": PROJECT})
    return save_lines(path, [{"id": f"e{n}", "timestamp": time_of(n), **e} for n, e in enumerate([start, *events])])


def copilot_cli(steps, folder):
    def run(call_id, command, out, code):
        return copilot_call(
            call_id, "bash", {"command": command}, f"{out}\n<shellId: 0 completed with exit code {code}>"
        )

    def message(role):
        return lambda text: [copilot_event(f"{role}.message", content=text)]

    return copilot_log(folder / "events.jsonl", records_of(steps, message("user"), message("assistant"), run))


def pi_call(call_id, tool, arguments, text, **fields):
    return [
        {"role": "assistant", "content": [{"type": "toolCall", "id": call_id, "name": tool, "arguments": arguments}]},
        {"role": "toolResult", "toolCallId": call_id, "content": [{"type": "text", "text": text}], **fields},
    ]


def pi_entries(messages):
    entries = [
        {"type": "session", "cwd": PROJECT},
        *({"type": "message", "message": m} if "role" in m else m for m in messages),
    ]
    return [{"id": f"e{n}", "timestamp": time_of(n), **entry} for n, entry in enumerate(entries)]


def _pi_entries(steps, run):
    def message(role):
        return lambda text: [{"role": role, "content": [{"type": "text", "text": text}]}]

    return pi_entries(records_of(steps, message("user"), message("assistant"), run))


def pi(steps, folder):
    def run(call_id, command, out, code):
        text = (out or "(no output)") + (f"\n\nCommand exited with code {code}" if code else "")
        return pi_call(call_id, "bash", {"command": command}, text, isError=bool(code))

    return save_lines(folder / "pi.jsonl", _pi_entries(steps, run))


def _openclaw_run(call_id, command, out, code):
    text = (out or "(no output)") + (f"\n\n(Command exited with code {code})" if code else "")
    return pi_call(call_id, "exec", {"command": command}, text, details={"status": "completed", "exitCode": code})


def openclaw_database(steps, folder):
    path = folder / "openclaw-agent.sqlite"
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TABLE transcript_events (session_id, seq, event_json)")
        rows = enumerate(map(json.dumps, _pi_entries(steps, _openclaw_run)))
        database.executemany("INSERT INTO transcript_events VALUES ('talk', ?, ?)", rows)
    return path


WRITERS = {
    "claude-code": claude_code,
    "codex": codex,
    "codex code-mode": codex_code_mode,
    "codex bare": codex_bare,
    "codex stream": codex_stream,
    "gemini-cli": gemini_cli,
    "gemini-cli document": gemini_cli_document,
    "gemini-cli stream": gemini_cli_stream,
    "opencode export": lambda steps, folder: opencode_export(folder / "export.json", opencode_messages(steps)),
    "opencode database": opencode_database,
    "opencode newer-schema": opencode_newer_schema,
    "opencode stream": opencode_stream,
    "copilot-cli": copilot_cli,
    "pi": pi,
    "pi openclaw": lambda steps, folder: save_lines(folder / "claw.jsonl", _pi_entries(steps, _openclaw_run)),
    "pi openclaw-database": openclaw_database,
}
