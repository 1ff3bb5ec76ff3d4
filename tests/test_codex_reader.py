import json

import pytest
from daily_writers import codex_call, codex_execution, codex_message, codex_output, codex_rollout, codex_script
from reading import outcomes, read_one, statuses, texts, voices

from transcript_audit.readers.discovery import find_logs

PARENT, CHILD = "0a" * 4 + "-0000-7000-8000-" + "0" * 12, "0b" * 4 + "-0000-7000-8000-" + "0" * 12
SPAWNED = {"subagent": {"thread_spawn": {"parent_thread_id": PARENT}}}
PATCH = "*** Begin Patch\n*** Update File: a.py\n*** Move to: b.py\n@@\n-x\n+y\n*** End Patch"


@pytest.fixture
def read(tmp_path):
    return lambda *items, **meta: read_one(codex_rollout(tmp_path / "rollout.jsonl", items, **meta))


def printed(out, **fields):
    return json.dumps({"chunk_id": "0a", "wall_time_seconds": 0.1, **fields, "output": out})


@pytest.mark.parametrize(
    ("output", "status", "exit_code", "text"),
    [
        ("Command: sh -c 'echo\nOutput:\n3 passed'\n" + codex_output("no", 1), "failed", 1, "no"),
        ("Exit code: 0\nWall time: 1 seconds\nOutput:\nExit code: 5", "ok", 0, "Exit code: 5"),
        (codex_output("KeyboardInterrupt", 130), "timed-out", 130, "KeyboardInterrupt"),
        ("aborted by user after 3.0s", "timed-out", None, None),
        ("exec command rejected by user", "not-run", None, None),
        ('exec_command failed: CreateProcess { message: "Rejected(policy)" }', "not-run", None, None),
        ("something new", "unknown", None, None),
    ],
)
def test_exit_status(read, output, status, exit_code, text):
    [call] = read(*codex_call("c", "exec_command", {"cmd": "make"}, output)).calls
    assert outcomes(call) == [(status, exit_code, text or output)]


@pytest.mark.parametrize("is_quoted", [True, False])
def test_a_command_that_the_sandbox_stopped_has_its_own_output(read, is_quoted):
    debug = r'Denied { exit_code: 128, aggregated_output: StreamOutput { text: "fatal: no\n", truncated_after_lines'
    output = f"exec_command failed for `git add .`: {json.dumps(debug) if is_quoted else debug}"
    [call] = read(*codex_call("c", "exec_command", {"cmd": "git add ."}, output)).calls
    assert outcomes(call) == [("failed", 128, "fatal: no\n")]


def test_a_cut_result_keeps_the_clients_fuller_copy(read):
    notice = "Warning: truncated output (original token count: 9)\nTotal output lines: 3\n\n"
    call, output = codex_call("c", "exec_command", {"cmd": "cat a"}, codex_output(f"{notice}a…5 tokens truncated…c"))
    [result] = read(call, codex_execution("cat a", "abc", 0, "c"), output).results
    assert (result.text, result.cut, result.full_text) == ("a…5 tokens truncated…c", "…5 tokens truncated…", "abc")


def test_write_stdin_continues_a_command(read):
    start, poll, typing = read(
        *codex_call("a", "exec_command", {"cmd": "pytest"}, codex_output("..", job=7)),
        *codex_call("b", "write_stdin", {"session_id": 7, "chars": ""}, codex_output("1 failed", 1)),
        *codex_call("c", "write_stdin", {"session_id": 7, "chars": "y\n"}, "write_stdin failed: stdin is closed"),
    ).calls
    assert outcomes(start) == [("running", None, ".."), ("failed", 1, "1 failed")]
    assert (poll.kind, typing.kind) == ("bookkeeping", "other")


@pytest.mark.parametrize(
    "items",
    [
        codex_call("c", "shell", {"command": ["apply_patch", PATCH]}, "Done"),
        codex_call("c", "apply_patch", {"input": PATCH}, "Done"),
        codex_script("c", f"const patch = {json.dumps(PATCH)};\nawait tools.apply_patch(patch);", "{}"),
    ],
)
def test_a_patch_names_its_files(read, items):
    [call] = read(*items).calls
    assert (call.kind, call.paths, statuses(call)) == ("edit", ("a.py", "b.py"), ["ok"])


def test_a_completed_script_says_nothing_of_its_command(read):
    source = (
        "// tools.other()\nconst r = await tools.exec_command({cmd: 'echo \"tools.x(\"'}); text(r.output); text('ok')"
    )
    [call] = read(*codex_script("c", source, "hello", "ok")).calls
    assert (call.command, outcomes(call)) == ('echo "tools.x("', [("unknown", None, "hello")])


TWO = 'const rs = await Promise.all([tools.exec_command({cmd: "a"}), tools.exec_command({"cmd": `b`})]);'


@pytest.mark.parametrize(
    "items",
    [
        codex_script("c", TWO, printed("one", exit_code=0), printed("two", exit_code=2)),
        codex_script("c", TWO, "two one", events=[codex_execution("b", "two", 2), codex_execution("a", "one", 0)]),
    ],
)
def test_each_command_of_a_script_has_its_own_result(read, items):
    assert [outcomes(call) for call in read(*items).calls] == [[("ok", 0, "one")], [("failed", 2, "two")]]


def test_an_exit_code_behind_the_scripts_own_label(read):
    source = TWO + "for (const r of rs) text(`${r.output} exit=${r.exit_code}`)"
    calls = read(*codex_script("c", source, "one exit=0", "two exit=2")).calls
    assert [statuses(call) for call in calls] == [["ok"], ["failed"]]


def test_output_that_a_script_did_not_print_was_not_seen(read):
    source = 'text((await tools.exec_command({cmd: "ls"})).output.slice(0, 1))'
    [result] = read(*codex_script("c", source, "a", events=[codex_execution("ls", "a\nb", 0)])).results
    assert (result.text, bool(result.cut), result.full_text) == ("a", True, "a\nb")


def test_a_cut_may_split_an_escape_in_the_printed_json(read):
    text = printed("é\nb", exit_code=3).replace("\\u00e9", "\\u00…9 tokens truncated…")
    [result] = read(*codex_script("c", 'text(await tools.exec_command({cmd: "ls"}))', text)).results
    assert (result.exit_code, result.cut, result.text[-2:]) == (3, "…9 tokens truncated…", "\nb")


def test_a_computed_command_is_known_only_from_the_clients_record(read):
    source = "for (const n of [1]) text((await tools.exec_command({cmd: `make t${n}`})).output)"
    calls = read(*codex_script("c", source, "no", events=[codex_execution("make t1", "no", 2)])).calls
    assert [(call.kind, call.command, statuses(call)) for call in calls] == [
        ("other", None, ["unknown"]),
        ("shell", "make t1", ["failed"]),
    ]


def test_wait_continues_a_script(read):
    start = codex_script("a", 'text(await tools.exec_command({cmd: "make"}))', state="running with cell ID 4")
    ending = codex_script("", "", printed("built", exit_code=0))[1]["output"]
    call, _ = read(*start, *codex_call("b", "wait", {"cell_id": "4"}, ending)).calls
    assert outcomes(call) == [("running", None, ""), ("ok", 0, "built")]


def test_a_script_may_print_a_jobs_id_in_its_own_words(read):
    start = codex_script("a", 'const r = await tools.exec_command({cmd: "make"});', "JOB=4711")
    poll = codex_script("b", "text(await tools.write_stdin({session_id: 4711}))", printed("no", exit_code=2))
    assert statuses(read(*start, *poll).calls[0]) == ["running", "failed"]


def test_text_under_the_users_role(read):
    shell = "<user_shell_command>\n<command>\nls\n</command>\n<result>\nExit code: 2\nOutput:\nno</result>"
    said = [
        "<environment_context>",
        "# AGENTS.md instructions",
        "Fix it.",
        "<hook_prompt>Check.",
        shell,
        "<user_action>",
    ]
    log = read(
        *(codex_message("user", text) for text in said),
        codex_message("assistant", "The reviewer's findings."),
        codex_message("assistant", "Fixed."),
        {"type": "event_msg", "payload": {"type": "agent_message", "message": "Fixed."}},
        {"type": "compacted", "payload": {"message": "", "replacement_history": [codex_message("user", "Fix it.")]}},
    )
    assert voices(log) == ["host", "memory", "human", "feedback", "report", "report", "narration", "summary"]
    assert (log.calls[0].by_human, outcomes(log.calls[0])) == (True, [("failed", 2, "no")])
    assert log.events[-1].turn == 1


def test_narration_beside_a_call_shares_its_step(read):
    call, output = codex_call("c", "exec_command", {"cmd": "make"}, codex_output("built"))
    log = read(call, codex_message("assistant", "Built."), output, codex_message("assistant", "Yes."))
    assert [event.step for event in log.events] == [1, 1, 1, 2]


def test_a_hosted_search_showed_the_model_something_that_the_log_lacks(read):
    [event] = read({"type": "web_search_call", "action": {"query": "lark"}}).events
    assert event.has_media


def test_a_subagent_is_read_with_its_parent_and_without_the_history_that_it_copied(tmp_path):
    history = [
        codex_message("assistant", "Committed."),
        *codex_call("s", "spawn_agent", {}, f'{{"agent_id":"{CHILD}"}}'),
    ]
    waiting = codex_call("w", "wait_agent", {}, json.dumps({"status": {CHILD: {"completed": "3 pass"}}}))
    parent = codex_rollout(tmp_path / f"rollout-2026-10-05T09-00-00-{PARENT}.jsonl", history + waiting, id=PARENT)
    child = codex_rollout(
        tmp_path / f"rollout-2026-10-05T09-00-09-{CHILD}.jsonl",
        [history[0], codex_message("assistant", "3 pass")],
        id=CHILD,
        source=SPAWNED,
        subagent_history_start_ordinal=2,
    )
    assert [(found.path, found.companions) for found in find_logs([tmp_path])] == [(parent, (child,))]
    spawn = read_one(parent).calls[0]
    assert (statuses(spawn), spawn.results[-1].voice) == (["running", "ok"], "report")
    assert texts(spawn.delegate) == [("narration", "3 pass")]
    assert texts(read_one(child)) == [("report", "Committed."), ("narration", "3 pass")]


@pytest.mark.parametrize(
    ("printing", "parts"),
    [
        (r'text("a("+rs[0].exit_code+"):\n"+rs[0].output); text(`b ${rs[1].exit_code}\n${rs[1].output}`)', None),
        (r'rs.forEach((r,i)=>{text("RUN "+(i+1)+" "+r.exit_code+"\n"+r.output)})', ["RUN 1 0\none", "RUN 2 2\ntwo"]),
        (
            "text(JSON.stringify({y: rs[1].output, x: rs[0].output.trim(), p: rs[0].exit_code, q: rs[1].exit_code}))",
            ['{"y": "two", "x": "one", "p": 0, "q": 2}'],
        ),
    ],
)
def test_a_scripts_own_layout_is_not_output(read, printing, parts):
    calls = read(*codex_script("c", TWO + printing, *(parts or ["a(0):\none", "b 2\ntwo"]))).calls
    assert [outcomes(call) for call in calls] == [[("ok", 0, "one")], [("failed", 2, "two")]]


def test_a_layout_that_shows_more_than_the_outputs_is_kept_whole(read):
    shown = '{"x": "one", "y": "two", "sum": 41}'
    source = TWO + "text(JSON.stringify({x: rs[0].output, y: rs[1].output, sum: total(rs)}))"
    assert [result.text for result in read(*codex_script("c", source, shown)).results] == [shown, shown]


def test_the_truncation_marker_of_2025(read):
    marker = "[Output truncated after 256 lines: too many lines or bytes.]"
    [result] = read(*codex_call("c", "shell", {"command": ["ls"]}, f"a\n\n{marker}")).results
    assert result.cut == marker
