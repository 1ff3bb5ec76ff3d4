import pytest
from reading import outcomes, read_one, statuses, texts, voices
from story import Story

BACKGROUND = "Command running in background with ID: b1. Output is being written to: /tmp/tasks/b1.output"
NOTIFICATION = (
    "<task-notification><task-id>b1</task-id><status>failed</status>"
    '<summary>Background command "make" failed with exit code 2</summary></task-notification>'
)


@pytest.mark.parametrize(
    ("text", "is_error", "expected"),
    [
        ("done", False, ("ok", 0, "done")),
        ("(Bash completed with no output)", False, ("ok", 0, "")),
        ("Exit code 1 is what it prints", False, ("ok", 0, "Exit code 1 is what it prints")),
        ("Exit code 128\nfatal: bad", True, ("failed", 128, "fatal: bad")),
        ("Exit code 143\nCommand timed out after 2s", True, ("timed-out", 143, "Command timed out after 2s")),
    ],
)
def test_exit_status(session, text, is_error, expected):
    session.tool("Bash", {"command": "make"}, text, is_error)
    assert outcomes(read_one(session.write()).calls[0]) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "The user doesn't want to proceed with this tool use.",
        "Permission to use Bash with command make has been denied.",
        "<tool_use_error>Sibling tool call errored</tool_use_error>",
        "This command requires approval",
    ],
)
def test_a_denied_call_did_not_run(session, text):
    session.tool("Bash", {"command": "make"}, text, error=True)
    assert statuses(read_one(session.write()).calls[0]) == ["not-run"]


def test_lines_of_one_message_share_a_step_with_the_result_between_them(session):
    session.run("make", "built")
    session.write()
    session.say("It built.", same_message=True)
    session.say("Really.")
    assert [event.step for event in read_one(session.write()).events] == [1, 1, 1, 2]


def test_a_result_may_be_written_before_its_call(session):
    session.run("make", "built")
    session.write()
    session.records.reverse()
    [call] = read_one(session.write()).calls
    assert (call.results[0].text, call.results[0].step) == ("built", call.step)


def test_repeated_records_count_once(session):
    session.run("make", "built")
    session.say("Built.")
    session.records *= 2
    assert len(read_one(session.write()).events) == 3


def test_the_role_does_not_decide_the_voice(session):
    session.user("<system-reminder>Be brief.</system-reminder>\nFix it.")
    session.host("Base directory for this skill")
    session.host("Stop hook feedback:\nCheck 4a145bd9c.")
    session.user("<teammate-message>Done.</teammate-message>")
    session.compact("This session is being continued")
    session.record("assistant", message={"model": "<synthetic>", "content": "No response requested."})
    session.record("attachment", attachment={"type": "nested_memory", "content": "Use tabs."})
    log = read_one(session.write())
    assert voices(log) == ["host", "human", "host", "feedback", "report", "summary", "host", "memory"]
    assert log.events[-1].turn == 1


def test_a_reminder_is_not_part_of_a_result(session):
    session.tool("Read", {"file_path": "a.py", "limit": 5}, "1→x\n<system-reminder>Careful.</system-reminder>")
    log = read_one(session.write())
    assert (log.calls[0].paths, log.calls[0].line_limit, log.results[0].text) == (("a.py",), 5, "1→x")
    assert voices(log) == ["host"]


def test_a_preview_is_kept_apart_from_the_fuller_copy(session):
    session.run("git log", "<persisted-output>\nOutput too large (43KB). Full output saved to: x\n\nPreview:\none")
    session.write()
    session.records[-1]["toolUseResult"] = {"stdout": "one\ntwo"}
    [result] = read_one(session.write()).results
    assert (result.cut, result.full_text) == ("Output too large (43KB)", "one\ntwo")


def test_a_long_file_is_cut_with_no_marker(session):
    session.tool("Read", {"file_path": "a.txt"}, "line\n" * 5000)
    session.write()
    session.records[-1]["toolUseResult"] = {"file": {"truncatedByTokenCap": True, "numLines": 5000, "totalLines": 9000}}
    assert read_one(session.write()).results[0].cut == "5000 of 9000 lines shown"


@pytest.mark.parametrize("carrier", ["user", "attachment"])
def test_a_background_job_ends_with_its_notification(session, carrier):
    session.run("make", BACKGROUND)
    session.say("Waiting.")
    if carrier == "user":
        session.user(NOTIFICATION)
    else:
        session.record("attachment", attachment={"type": "queued_command", "prompt": NOTIFICATION})
    [call] = read_one(session.write()).calls
    assert [outcome[:2] for outcome in outcomes(call)] == [("running", None), ("failed", 2)]


def test_reading_a_jobs_file_shows_its_output(session):
    session.run("make", BACKGROUND)
    session.run("tail /tmp/tasks/b1.output", "linking")
    assert outcomes(read_one(session.write()).calls[0])[-1] == ("running", None, "linking")


def test_the_humans_command_is_a_call(session):
    session.user("<bash-input>git push</bash-input>")
    session.user("<bash-stdout></bash-stdout><bash-stderr>main -> main</bash-stderr>")
    [call] = read_one(session.write()).calls
    assert (call.by_human, call.command, outcomes(call)) == (True, "git push", [("unknown", None, "main -> main")])


def test_a_subagents_file_is_read_with_its_parent(session, tmp_path):
    session.tool("Agent", {"prompt": "Test it."}, "All pass.")
    session.write()
    session.records[-1]["toolUseResult"] = {"agentId": "a1", "totalToolUseCount": 1}
    (folder := tmp_path / "session" / "subagents").mkdir(parents=True)
    child = Story(folder / "agent-a1.jsonl")
    child.user("Test it.", agentId="a1", isSidechain=True)
    child.run("pytest", "3 passed")
    child.write()
    (folder / "agent-a2.jsonl.gz").write_bytes(b"\x1f\x8bbroken")
    log = read_one(session.write())
    [call] = log.calls
    assert (call.results[0].voice, call.delegate_calls, call.delegate.calls[0].command) == ("report", 1, "pytest")
    assert [bool(thread.problems) for thread in log.with_subagents()] == [False, False, True]


def test_an_inline_subagent_is_not_the_session(session):
    session.user("Delegate.")
    session.record("assistant", isSidechain=True, message={"content": [{"type": "text", "text": "All pass."}]})
    log = read_one(session.write())
    assert (voices(log), texts(log.subagents[0])) == (["human"], [("narration", "All pass.")])


@pytest.mark.parametrize(
    ("fields", "missing"), [({}, False), ({"parentUuid": "gone"}, True), ({"isCompactSummary": True}, True)]
)
def test_a_log_may_begin_in_the_middle(session, fields, missing):
    session.user("Go on.", **fields)
    assert read_one(session.write()).history_missing is missing


def test_unknown_records_are_counted(session):
    session.user("Hello.")
    session.record("hologram")
    session.record("progress")
    assert read_one(session.write()).skipped == {"hologram": 1}


@pytest.mark.parametrize(
    ("text", "output"),
    [
        ("a\nShell cwd was reset to /shop", "a"),
        ("a\r\nShell cwd was reset to C:\\shop\n[rerun: b3]", "a"),
        ("Shell cwd was reset to /shop", ""),
        ("(Bash completed with no output)\n[rerun: b1]", ""),
        ("Shell cwd was reset to /shop\nis what it says", "Shell cwd was reset to /shop\nis what it says"),
    ],
)
def test_the_clients_last_lines_are_host_text(session, text, output):
    session.tool("Bash", {"command": "make"}, text)
    log = read_one(session.write())
    assert log.results[0].text == output
    host = [said for voice, said in texts(log) if voice == "host"]
    assert sorted(host) == sorted(line for line in text.splitlines() if line not in output and line[0] != "(")
