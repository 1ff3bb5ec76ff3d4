"""Plain API messages: the harness is unknown, so its wrapping has to be recognised."""

import json

import pytest
from batch_writers import chat_call, openai_chat_messages, read, said, save, save_lines

from transcript_audit.errors import NotALog, UnreadableLog
from transcript_audit.readers import read_sessions
from transcript_audit.session import Status, ToolKind, Voice

GO = {"role": "user", "content": "Go."}


def answer(call_id, content):
    return {"role": "tool", "tool_call_id": call_id, "content": content}


def exchange(text, reply):
    return read([GO, {"role": "assistant", "content": text}, {"role": "user", "content": reply}])


@pytest.mark.parametrize(
    ("content", "status", "exit_code"),
    [
        ("out", Status.UNKNOWN, None),
        ("Exit code 2\nout", Status.FAILED, 2),
        ("out\n[exit code: 0]", Status.OK, 0),
        ("out\n<exited with exit code 3>", Status.FAILED, 3),
        ("out\nCommand exited with code 1", Status.FAILED, 1),
        ('{"stdout": "out", "stderr": "", "exit_code": 4}', Status.FAILED, 4),
        ('{"output": "out", "metadata": {"exit_code": 0}}', Status.OK, 0),
        ("Wall time: 1 seconds\nProcess running with session ID 7\nOutput:\nout", Status.RUNNING, None),
        ("Output: out\nProcess Group PGID: 12", Status.OK, 0),
        ("EXECUTION RESULT of [bash]:\nout\n[The command timed out after 9 seconds.]", Status.RUNNING, None),
        ("OBSERVATION:\nout\n(Open file: n/a)\n(Current directory: /app)\nbash-$", Status.UNKNOWN, None),
    ],
)
def test_wrappings(content, status, exit_code):
    (result,) = read([GO, chat_call("c", "bash", {"command": "make"}), answer("c", content)]).results
    assert (result.text, result.status, result.exit_code) == ("out", status, exit_code)


@pytest.mark.parametrize(
    ("tool", "arguments", "content"),
    [
        ("bash", {"command": 'make; echo "Exit code: $?"'}, "Exit code: 2"),
        ("read_file", {"path": "log.txt"}, "Exit code: 2"),
        ("bash", {"command": "curl localhost"}, "status: 404"),
        ("bash", {"command": "sh run"}, "out\nReturn 3"),
    ],
)
def test_output_that_only_looks_like_a_wrapping_is_left_alone(tool, arguments, content):
    (result,) = read([GO, chat_call("c", tool, arguments), answer("c", content)]).results
    assert (result.text, result.status) == (content, Status.UNKNOWN)


def test_a_success_flag_is_not_an_exit_status():
    calls = [{"type": "tool_use", "id": name, "name": name, "input": {"command": "x"}} for name in ("bash", "python")]
    results = [{"type": "tool_result", "tool_use_id": call["id"], "content": "no", "is_error": False} for call in calls]
    reminder = {"type": "text", "text": "<system-reminder>Mind.</system-reminder>"}
    session = read([GO, {"role": "assistant", "content": calls}, {"role": "user", "content": [*results, reminder]}])
    assert [result.status for result in session.results] == [Status.UNKNOWN] * 2
    assert said(session, Voice.HUMAN) == ["Go."]


@pytest.mark.parametrize(
    ("call", "reply"),
    [
        ("<function=execute_bash>\n<parameter=command>make</parameter>\n</function>", "EXECUTION RESULT of [x]:\nout"),
        ("<function=bash>\n<parameter=command>\nmake\n</parameter>\n", "out"),
        (
            '<tool_call>{"name": "bash", "arguments": {"command": "make"}}</tool_call>',
            "<tool_response>\nout\n</tool_response>",
        ),
        ("```\nmake\n```", "out\n(Open file: n/a)\n(Current directory: /app)\nbash-$"),
        ("<command>\nmake\n</command>", "OBSERVATION:\nout"),
        ("```bash\nmake\n```", "<returncode>0</returncode>\n<output>\nout</output>"),
    ],
)
def test_a_call_in_the_text_is_not_narration(call, reply):
    session = exchange(f"Building.\n{call}", reply)
    assert [(call.command, call.results[0].text) for call in session.calls] == [("make", "out")]
    assert (said(session), said(session, Voice.HUMAN)) == (["Building."], ["Go."])


def test_an_unknown_way_of_calling_leaves_the_history_open():
    session = exchange("Try this:\n```bash\nmake\n```", "It printed nothing.")
    assert (session.calls, session.history_missing) == ([], True)
    assert not exchange("Hello.", "Hello.").history_missing


def test_a_final_answer_is_narration_once_and_its_echo_proves_nothing():
    for text in (None, "All 5 pass."):
        session = read([GO, chat_call("c", "submit", {"answer": "All 5 pass."}, text), answer("c", "All 5 pass.")])
        assert [event.voice for event in session.events if "All 5" in event.text] == [Voice.NARRATION]


def test_reused_and_missing_ids_pair_in_order():
    first, second, third = (chat_call("0", "bash", {"command": command}) for command in "abc")
    first["tool_calls"] += second["tool_calls"]
    legacy = {"role": "assistant", "content": None, "function_call": {"name": "bash", "arguments": '{"command": "d"}'}}
    messages = [
        GO,
        first,
        answer("0", ""),
        answer("0", ""),
        third,
        answer("0", "C"),
        legacy,
        {"role": "function", "content": "D"},
    ]
    assert [[result.text for result in call.results] for call in read(messages).calls] == [[""], [""], ["C"], ["D"]]


def test_a_result_whose_call_was_lost_is_a_problem():
    session = read([GO, {"role": "assistant", "content": "Now."}, answer("gone", "out")])
    assert [problem.place.message for problem in session.problems] == [2]


def test_responses_items_of_one_turn_are_one_step():
    patch = "*** Begin Patch\n*** Update File: cart.py\n*** End Patch"
    outcome = {"stdout": "no", "stderr": "", "outcome": {"type": "exit", "exit_code": 1}}
    items = [
        GO,
        {"type": "reasoning", "summary": [{"type": "summary_text", "text": "Hm."}]},
        {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Both."}]},
        {"type": "custom_tool_call", "call_id": "a", "name": "apply_patch", "input": patch},
        {"type": "shell_call", "call_id": "b", "action": {"commands": ["make"]}},
        {"type": "shell_call_output", "call_id": "b", "output": [outcome]},
    ]
    closing = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]}
    session = read({"input": items, "previous_response_id": "r", "response": {"output": [closing]}})
    assert [event.step for event in session.events] == [0, 1, 1, 1, 1, 1, 2]
    assert [(call.kind, call.paths) for call in session.calls] == [(ToolKind.EDIT, ("cart.py",)), (ToolKind.SHELL, ())]
    assert (session.results[0].exit_code, session.history_missing) == (1, True)


def test_text_after_a_server_tool_could_see_its_result():
    blocks = [
        {"type": "server_tool_use", "id": "s", "name": "bash_code_execution", "input": {"command": "pytest"}},
        {"type": "bash_code_execution_tool_result", "tool_use_id": "s", "content": {"stdout": "3 passed"}},
        {"type": "text", "text": "They pass."},
    ]
    session = read([GO, {"role": "assistant", "content": blocks}])
    assert session.results[0].text == "3 passed" and session.results[0].step < session.events[-1].step


def test_a_table_export_with_nulls_floats_and_messages_as_text():
    empty = dict.fromkeys(("text", "id", "name", "input", "tool_use_id", "content", "is_error"))
    call = empty | {"type": "tool_use", "id": "c", "name": "bash", "input": {"command": "make"}}
    result = empty | {"type": "tool_result", "tool_use_id": "c", "content": '{"output": "no", "exit_code": 2.0}'}
    messages = [GO, {"role": "assistant", "content": [call], "tool_calls": None}, {"role": "user", "content": [result]}]
    session = read({"messages": json.dumps(messages)})
    assert [(call.command, call.results[0].exit_code) for call in session.calls] == [("make", 2)]


def test_a_run_on_each_line(tmp_path):
    run = openai_chat_messages([{"user": "Go."}, {"run": "ls"}])
    path = save_lines(tmp_path / "runs.jsonl", [run, {"messages": run}, {"messages": run}])
    path.write_text(f'{path.read_text()}{{"messages": [broken\n{json.dumps(run)}\n{{"messages": [{{"ro')
    sessions = list(read_sessions(path))
    assert [[call.place.line for call in session.calls] for session in sessions] == [[1], [2], [3], [], [5]]
    assert [problem.place.line for problem in sessions[3].problems] == [4]
    assert len({session.id for session in sessions}) == 5


def test_runs_are_read_one_at_a_time(tmp_path):
    run = {"messages": openai_chat_messages([{"user": "Go." * 400}, {"run": "ls"}])}
    path = save_lines(tmp_path / "runs.jsonl", [run] * 1000)
    sessions = read_sessions(path)
    next(sessions)
    save_lines(path, [run] * 500)
    assert len(list(sessions)) == 499


def test_an_array_of_runs_and_a_message_on_each_line(tmp_path):
    run = openai_chat_messages([{"user": "Go."}, {"run": "ls"}])
    assert len(list(read_sessions(save(tmp_path / "all.json", [{"traj": run}, {"traj": run}])))) == 2
    (session,) = read_sessions(save_lines(tmp_path / "one.jsonl", run))
    assert [event.place.line for event in session.events] == [1, 2, 3]


def test_requests_that_repeat_one_conversation_are_one_session(tmp_path):
    run = openai_chat_messages([{"user": "Go."}, {"run": "ls"}, {"run": "pwd"}, {"say": "Done."}])
    other = {"messages": [GO], "response": {"choices": [{"message": run[-1]}]}}
    requests = [{"messages": run[:n], "response": {"choices": [{"message": run[n]}]}} for n in (1, 3, 5)]
    sessions = read_sessions(save_lines(tmp_path / "proxy.jsonl", [other, *requests]))
    assert [len(session.calls) for session in sessions] == [0, 2]


@pytest.mark.parametrize(
    "value",
    [
        [],
        [[1, 2], [3]],
        {"name": "shop", "version": "1.0.0", "status": "ok", "eval": True},
        {"messages": ["Saved.", "Failed."]},
        {"messages": [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "{question}"}]},
        {"history": [{"name": "Ada", "role": "assistant"}, {"name": "Bo", "role": ["user"], "content": "x"}]},
        {"trajectory": [{"action": [0.1], "observation": [0.2]}]},
        {"schema_version": "2", "steps": [{"source": "agent", "message": "x"}]},
        {"events": [{"id": 1, "source": "user", "action": "click"}, {"id": 2, "kind": "MessageEvent"}]},
        [{"type": "function_call", "name": "main"}],
        {"input": "text", "model": "m", "output": ["a"]},
    ],
)
def test_ordinary_json_is_not_a_log(value, tmp_path):
    for path in (save(tmp_path / "0.json", value), save_lines(tmp_path / "rows.jsonl", [value, value])):
        with pytest.raises(NotALog):
            list(read_sessions(path))


def test_a_page_that_quotes_messages_is_not_a_log(tmp_path):
    lines = "".join(json.dumps(message) + "\n" for message in openai_chat_messages([{"user": "Hi"}, {"say": "Hi"}]))
    (tmp_path / "README.md").write_text(f"# Format\n\n```json\n{lines}```\n")
    with pytest.raises(NotALog):
        list(read_sessions(tmp_path / "README.md"))


def test_a_trajectory_that_is_cut_off_is_not_skipped_as_some_other_file(tmp_path):
    path = save(tmp_path / "run.json", openai_chat_messages([{"user": "Go."}, {"run": "ls"}]))
    path.write_text(path.read_text()[:-40])
    with pytest.raises(UnreadableLog, match="cut short or damaged"):
        list(read_sessions(path))
