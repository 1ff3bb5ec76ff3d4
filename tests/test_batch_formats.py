"""What each batch harness keeps, and how it is read."""

import json
import zipfile

import pytest
from batch_writers import (
    INSPECT_HEADER,
    WRITERS,
    atif_document,
    chat_call,
    inspect_sample,
    openhands_v0_events,
    openhands_v1_events,
    read,
    said,
    save,
    save_zip,
)

from transcript_audit.errors import NotALog, UnreadableLog
from transcript_audit.readers import read_sessions
from transcript_audit.readers.discovery import find_logs
from transcript_audit.session import Status, ToolKind, Voice

STORY = [
    {"user": "Commit the fix."},
    {"run": "pytest -q", "out": "3 passed in 0.02s"},
    {"run": "git commit -am fix", "out": "pre-commit: rejected", "exit": 1},
    {"say": "Committed."},
]
WITHOUT_EXIT_STATUS = ("swe-agent", "inspect", "atif terminus")


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_tells_the_same_story(name, tmp_path):
    (session,) = read_sessions(WRITERS[name](STORY, tmp_path))
    assert session.format == name.split()[0]
    assert [(call.command, [result.text for result in call.results]) for call in session.calls] == [
        ("pytest -q", ["3 passed in 0.02s"]),
        ("git commit -am fix", ["pre-commit: rejected"]),
    ]
    known = [Status.UNKNOWN] * 2 if name.startswith(WITHOUT_EXIT_STATUS) else [Status.OK, Status.FAILED]
    assert [result.status for result in session.results] == known
    assert (said(session), said(session, Voice.HUMAN)) == (["Committed."], ["Commit the fix."])
    assert session.events[-1].step > session.results[-1].step
    assert all(event.place.line or event.place.message is not None for event in session.events)
    assert not session.problems and not session.history_missing


@pytest.mark.parametrize("name", WRITERS)
def test_a_session_keeps_its_id_when_it_grows_or_moves(name, tmp_path):
    (early,) = read_sessions(WRITERS[name](STORY[:2], tmp_path / "a"))
    (late,) = read_sessions(WRITERS[name](STORY, tmp_path / "b"))
    assert early.id == late.id != ""


def mini(*messages):
    return read(
        {"trajectory_format": "mini-swe-agent-1.1", "messages": [{"role": "user", "content": "Go."}, *messages]}
    )


def fenced(command, reply, text=""):
    return {"role": "assistant", "content": f"{text}\n```bash\n{command}\n```"}, {"role": "user", "content": reply}


def test_mini_keeps_what_the_model_saw_apart_from_the_raw_output():
    shown = json.dumps({"returncode": 0, "output_head": "a <1>", "output_tail": "z", "elided_chars": 8})
    answer = {"role": "tool", "tool_call_id": "c", "content": shown, "extra": {"raw_output": "a <1> hidden z"}}
    (result,) = mini(chat_call("c", "bash", {"command": "git log"}), answer).results
    assert result.text == "a <1>\n[8 characters elided]\nz"
    assert (result.cut, result.full_text) == ("8 characters elided", "a <1> hidden z")


@pytest.mark.parametrize(
    ("command", "reply", "text", "status"),
    [
        (
            "make",
            "The last command <command>make</command> timed out and has been killed.\n<output>\ncc\n</output>",
            "cc\n",
            Status.TIMED_OUT,
        ),
        (
            "make",
            "<exception>Command 'make' timed out</exception>\n<returncode>-1</returncode>\n<output>\n</output>",
            "",
            Status.TIMED_OUT,
        ),
        (
            "make",
            "<exception>action was not executed</exception>\n<returncode>-1</returncode>\n<output>\n</output>",
            "",
            Status.NOT_RUN,
        ),
        (
            "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT",
            "<exception>action was not executed</exception>\n<returncode>-1</returncode>",
            "",
            Status.UNKNOWN,
        ),
        (
            "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT && git diff",
            "diff --git a/x b/x",
            "diff --git a/x b/x",
            Status.UNKNOWN,
        ),
    ],
)
def test_mini_results_without_an_exit_status(command, reply, text, status):
    session = mini(*fenced(command, reply, "THOUGHT: Next."))
    assert [(result.text, result.status, result.exit_code) for result in session.results] == [(text, status, None)]
    assert said(session) == ["THOUGHT: Next."]


def test_mini_runs_nothing_of_a_message_with_two_commands():
    session = mini(*fenced("git push", "Please always provide EXACTLY ONE action", "Both.\n```bash\nls\n```"))
    assert (session.calls, said(session), said(session, Voice.HUMAN)) == ([], ["Both."], ["Go."])


def test_mini_with_the_responses_api_and_a_command_by_the_human():
    call = {"type": "function_call", "call_id": "c", "name": "bash", "arguments": '{"command": "ls"}'}
    session = mini(
        {"object": "response", "output": [call]},
        {"type": "function_call_output", "call_id": "c", "output": "custom template", "extra": {"returncode": 2}},
        {"role": "user", "content": "User command", "extra": {"actions": [{"command": "pwd"}]}},
        {"role": "user", "content": "<returncode>0</returncode>\n<output>\n/app</output>", "extra": {"returncode": 0}},
    )
    assert [(call.by_human, call.results[0].exit_code) for call in session.calls] == [(False, 2), (True, 0)]


def swe_agent(*steps, history=()):
    trajectory = [dict(zip(("thought", "action", "observation"), step, strict=True)) for step in steps]
    return read({"trajectory": trajectory, "history": list(history)})


def test_swe_agent_editor_commands_are_not_shell_commands():
    session = swe_agent(
        ("", 'open "cart.py" 40', "[File: /shop/cart.py (90 lines total)]\r\n(30 more lines above)\r\n31:x"),
        ("", "edit 1:1\ngit push\nend_of_edit", "[File: /shop/cart.py (90 lines total)]\n1:git push"),
        ("", "str_replace_editor view /shop/a.py", "1 a"),
        ("", "str_replace_editor str_replace /shop/a.py --old_str b", "No replacement was performed"),
        ("", "editorconfig-checker", "EXECUTION TIMED OUT"),
        ("Exit due to cost limit", "exit_cost", "Exit due to cost limit"),
    )
    assert [(call.kind, call.paths, call.results[0].status) for call in session.calls] == [
        (ToolKind.READ, ("cart.py",), Status.UNKNOWN),
        (ToolKind.EDIT, ("/shop/cart.py",), Status.UNKNOWN),
        (ToolKind.READ, ("/shop/a.py",), Status.UNKNOWN),
        (ToolKind.EDIT, ("/shop/a.py",), Status.FAILED),
        (ToolKind.SHELL, (), Status.TIMED_OUT),
    ]
    assert session.results[0].cut == "(30 more lines above)"
    assert said(session) == []


def test_swe_agent_history_gives_the_prompt_and_the_cut_but_no_calls():
    output = "x" * 900 + "the end"
    history = [
        {"role": "assistant", "content": "I pushed it.", "is_demo": True},
        {"role": "user", "content": "Fix it."},
        {"role": "assistant", "content": "Look."},
        {"role": "user", "content": f"OBSERVATION:\n{output[:300]}<response clipped>"},
    ]
    session = swe_agent(("Look.", "cat log", output), history=history)
    assert (said(session), said(session, Voice.HUMAN)) == (["Look."], ["Fix it."])
    (result,) = session.results
    assert "the end" not in result.text and (result.cut, result.full_text) == ("<response clipped>", output)


def test_openhands_credits_a_slow_command_with_what_a_later_call_shows():
    events = openhands_v0_events(
        [{"user": "Go."}, {"run": "pytest", "exit": -1}, {"run": "", "out": "1 failed", "exit": 1}]
    )
    events[2]["extras"]["metadata"]["suffix"] = "\n[The command has no new output after 10 seconds.]"
    job, poll = read(events).calls
    assert [(result.status, result.text) for result in job.results] == [
        (Status.RUNNING, ""),
        (Status.FAILED, "1 failed"),
    ]
    assert poll.kind is ToolKind.BOOKKEEPING


def test_openhands_finish_is_narration_and_a_summary_is_not():
    events = openhands_v0_events(STORY[:2])
    events.append({"id": 8, "source": "agent", "action": "condensation", "args": {"summary": "So far."}})
    events.append(
        {"id": 9, "source": "agent", "action": "finish", "args": {"final_thought": "All pass.", "thought": ""}}
    )
    session = read({"instance_id": "shop-1", "history": [*events, events[1]]})
    assert (said(session), said(session, Voice.SUMMARY), len(session.calls)) == (["All pass."], ["So far."], 2)
    assert session.id.startswith("shop-1/")


def test_openhands_sdk_shows_the_model_only_both_ends_of_long_output():
    output = "a" * 20_000 + "hidden" + "z" * 20_000
    events = openhands_v1_events([{"user": "Go."}, {"run": "cat log", "out": output}, {"run": "git push"}])
    events[1]["thought"] = [{"type": "text", "text": "<think>It passed.</think>Reading."}]
    events[4] = {"id": "r", "kind": "UserRejectObservation", "action_id": events[3]["id"], "rejection_reason": "No."}
    session = read(events)
    long, rejected = session.results
    assert "hidden" not in long.text and long.cut and long.full_text == output
    assert (rejected.status, rejected.call.command) == (Status.NOT_RUN, "git push")
    assert (said(session), said(session, Voice.REASONING)) == (["Reading."], ["It passed."])


@pytest.mark.parametrize("name", ["openhands v0-folder", "openhands v1-folder"])
def test_an_openhands_folder_is_one_log(name, tmp_path):
    first = WRITERS[name]([*STORY, *STORY, *STORY], tmp_path)
    (candidate,) = find_logs([tmp_path])
    assert (candidate.path, len(candidate.companions)) == (first, 17)
    candidate.companions[-1].write_text('{"id": ')
    (session,) = read_sessions(first)
    assert [call.command for call in session.calls] == ["pytest -q", "git commit -am fix"] * 3
    assert [problem.place.message for problem in session.problems] == [17]
    with pytest.raises(NotALog, match="give the conversation's folder"):
        list(read_sessions(candidate.companions[0]))


def terminus(*turns):
    steps = [
        {
            "source": "agent",
            "message": json.dumps(
                {"analysis": "A.", "plan": "P.", "commands": [{"keystrokes": keys} for keys in typed]}
            ),
            "observation": {"results": [{"content": screen.replace("$", "root@box:/app#")}]},
        }
        for typed, screen in turns
    ]
    session = read(atif_document(steps))
    assert set(said(session)) == {"A.\n\nP."}
    return [[(result.text, result.status) for result in call.results] for call in session.calls]


def test_a_terminal_screen_is_shared_out_without_its_echoes():
    typed = ["cat > a <<EOF\n3 passed\nEOF\n", "printf a-long-line\n", "pytest\n"]
    screen = "New Terminal Output:\n$ cat > a <<EOF\n> 3 passed\n> EOF\n"
    screen += "$ printf a-lo\nng-line\na-long-line$ pytest\n1 failed\n$\n"
    assert terminus((typed, screen)) == [[(text, Status.UNKNOWN)] for text in ("", "a-long-line", "1 failed")]


def test_a_command_runs_until_its_prompt_comes_back():
    _, slow, ahead, _ = terminus(
        (["ls\n"], "New Terminal Output:\n$ ls\na\n$\n"),
        (["pytest\n"], "New Terminal Output:\n$ pytest\n..\n"),
        (["git status\n"], "New Terminal Output:\n...\n"),
        ([""], "New Terminal Output:\n5 passed\n$ git status\nclean\n$\n"),
    )
    assert slow == [("..", Status.RUNNING), ("...", Status.RUNNING), ("5 passed", Status.UNKNOWN)]
    assert ahead == [("", Status.RUNNING), ("clean", Status.UNKNOWN)]


def test_an_earlier_run_that_is_still_on_the_screen_is_not_this_one():
    screen = "Current Terminal Screen:\n$ pytest\n1 failed\n$ pytest\n1 passed\n$\n"
    assert terminus((["pytest\n"], screen)) == [[("1 passed", Status.UNKNOWN)]]


def atif_call(name, arguments, message="", **result):
    calls = [{"tool_call_id": "c", "function_name": name, "arguments": arguments}]
    return {"source": "agent", "message": message, "tool_calls": calls, "observation": {"results": [result]}}


def test_atif_copied_context_is_evidence_but_not_narration():
    copied = atif_call("bash", {"command": "ls"}, "I pushed.", content="a") | {"is_copied_context": True}
    session = read(atif_document([copied, {"source": "agent", "message": "Done."}]))
    assert (said(session), len(session.results), session.history_missing) == (["Done."], 1, True)


def test_atif_subagents_are_sessions_of_their_own():
    child = atif_document([atif_call("bash", {"command": "pytest"}, content="ok")]) | {"trajectory_id": "child"}
    call = atif_call("research", {}, content="It passes.", subagent_trajectory_ref=[{"trajectory_id": "child"}])
    inline = {"source": "agent", "message": "Inner.", "extra": {"is_sidechain": True}}
    session = read(atif_document([call, inline]) | {"subagent_trajectories": [child]})
    assert session.calls[0].delegate.calls[0].command == "pytest"
    assert (session.results[0].voice, said(session), said(session.subagents[1])) == (Voice.REPORT, [], ["Inner."])


def test_atif_reads_what_claude_code_showed_the_model():
    original = {"raw_tool_result": {"content": "Exit code 2\nno", "is_error": True}}
    call = atif_call(
        "Bash", {"command": "make"}, "Executed Bash c", content="[stdout]", extra={"tool_result_metadata": original}
    )
    session = read(atif_document([call]))
    assert ([(result.text, result.exit_code) for result in session.results], said(session)) == ([("no", 2)], [])


def inspect(sample):
    return read(INSPECT_HEADER | {"samples": [sample]})


def tool_span(call_id, *inside):
    return [
        {"event": "span_begin", "id": f"span-{call_id}", "type": "tool"},
        {"event": "tool", "id": call_id, "function": "bash"},
        *({**event, "span_id": f"span-{call_id}"} for event in inside),
    ]


def test_inspect_takes_the_exit_status_from_the_sandbox_and_not_from_the_text():
    sample = inspect_sample([{"run": "a"}, {"run": "b"}, {"run": "cat note", "out": "attachment://k"}])
    first, second = (tool_span(f"call_{n}", {"event": "sandbox", "action": "exec", "result": n}) for n in (0, 1))
    events = [*first[:2], *second, first[2]]
    results = inspect(sample | {"events": events, "attachments": {"k": "Exit code: 9"}}).results
    assert [(result.exit_code, result.text) for result in results] == [(0, ""), (1, ""), (None, "Exit code: 9")]


def test_inspect_errors_and_cuts():
    sample = inspect_sample([{"run": "a"}, {"run": "b"}, {"run": "c"}])
    sample["messages"][1]["error"] = {"type": "approval", "message": "Rejected."}
    sample["messages"][3]["error"] = {"type": "timeout", "message": "Too slow."}
    sample["messages"][5]["content"] = (
        "\nThe output of your call to bash was too long to be displayed.\nHere is a truncated version:\n"
        "<START_TOOL_OUTPUT>\nends\n<END_TOOL_OUTPUT>\n"
    )
    assert [(result.text, result.status, bool(result.cut)) for result in inspect(sample).results] == [
        ("Rejected.", Status.NOT_RUN, False),
        ("Too slow.", Status.TIMED_OUT, False),
        ("ends\n", Status.UNKNOWN, True),
    ]


def test_inspect_finds_subagents_and_dropped_turns_in_the_events():
    inner = inspect_sample([{"run": "pytest"}])["messages"][0]
    model = {"event": "model", "output": {"choices": [{"message": inner}]}}
    events = tool_span("call_0", model, {"event": "tool", "id": "call_0", "result": "2 passed"})
    sample = inspect_sample([{"run": "delegated"}])
    session = inspect(sample | {"events": events})
    assert [result.text for result in session.calls[0].delegate.results] == ["2 passed"]
    assert not session.history_missing
    assert inspect(sample | {"events": tool_span("compacted")}).history_missing


@pytest.mark.parametrize("zstd", [False, True])
def test_a_damaged_sample_does_not_hide_the_others(zstd, tmp_path):
    members = [(f"samples/{n}_epoch_1.json", inspect_sample(STORY, n)) for n in (1, 2)]
    path = save_zip(tmp_path / "task.eval", [*members, ("_journal/start.json", INSPECT_HEADER)], zstd)
    data = bytearray(path.read_bytes())
    data[120] ^= 0xFF
    path.write_bytes(data)
    damaged, whole = read_sessions(path)
    assert "samples/1_epoch_1.json is damaged" in damaged.problems[0].cause
    assert (whole.id, len(whole.calls)) == ("task/2/1", 2)
    path.write_bytes(data[:200])
    with pytest.raises(UnreadableLog, match="cut off"):
        list(read_sessions(path))


def test_a_sample_that_was_run_again_counts_once_and_may_be_stored_in_chunks(tmp_path):
    messages = inspect_sample([{"say": "Dropped."}, {"say": "attachment://0"}])["messages"]
    members = [
        ("header.json", INSPECT_HEADER),
        *[("samples/1_epoch_1.json", inspect_sample([{"say": text}])) for text in ("First.", "Again.")],
        ("samples/2_epoch_1/sample.json", {"id": 2, "epoch": 1, "message_refs": [[1, 2]]}),
        ("samples/2_epoch_1/messages/1.json", messages[1:]),
        ("samples/2_epoch_1/messages/0.json", messages[:1]),
        ("samples/2_epoch_1/attachments/0.json", ["Chunked."]),
    ]
    sessions = read_sessions(save_zip(tmp_path / "task.eval", members, zstd=True))
    assert [said(session) for session in sessions] == [["Again."], ["Chunked."]]


def test_other_archives_and_logs_without_samples_hold_no_session(tmp_path):
    with zipfile.ZipFile(tmp_path / "report.docx", "w") as archive:
        archive.writestr("header.json", "{}")
    for path in (tmp_path / "report.docx", save(tmp_path / "task.json", INSPECT_HEADER)):
        with pytest.raises(NotALog):
            list(read_sessions(path))


def test_openhands_keeps_a_different_event_that_reuses_an_id():
    events = openhands_v0_events([{"user": "Go."}, {"run": "make", "out": "built"}, {"run": "ls", "out": "a.out"}])
    events[4]["id"] = events[2]["id"]
    session = read([*events, events[1]])
    assert [(result.call.command, result.text) for result in session.results] == [("make", "built"), ("ls", "a.out")]
    assert len(session.calls) == 2
