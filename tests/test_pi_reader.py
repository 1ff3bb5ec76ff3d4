import pytest
from batch_writers import save_lines
from daily_writers import pi_call, pi_entries
from reading import outcomes, read_one, statuses, voices


@pytest.fixture
def read(tmp_path):
    return lambda *messages: read_one(save_lines(tmp_path / "pi.jsonl", pi_entries(messages)))


@pytest.mark.parametrize(
    ("tool", "text", "fields", "status", "exit_code"),
    [
        ("bash", "no\n\nCommand exited with code 2", {"isError": True}, "failed", 2),
        ("bash", "it prints\nCommand exited with code 2", {}, "ok", 0),
        ("bash", "..\n\nCommand timed out after 2 seconds", {"isError": True}, "timed-out", None),
        ("bash", "Command aborted", {"isError": True}, "timed-out", None),
        ("bash", "Tool execution was blocked", {"isError": True}, "not-run", None),
        ("exec", "no\n\n(Command exited with code 2)", {"isError": False}, "failed", 2),
        ("exec", "no", {"isError": False, "details": {"status": "completed", "exitCode": 2}}, "failed", 2),
        ("exec", "maybe", {"isError": False}, "unknown", None),
    ],
)
def test_exit_status(read, tool, text, fields, status, exit_code):
    [result] = read(*pi_call("c", tool, {"command": "make"}, text, **fields)).results
    assert (result.status, result.exit_code) == (status, exit_code)


def test_the_process_tool_continues_a_command(read):
    poll = {"action": "poll", "sessionId": "red-fox"}
    job, *_ = read(
        *pi_call("a", "exec", {"command": "make"}, "Running", details={"status": "running", "sessionId": "red-fox"}),
        *pi_call("b", "process", poll, "(no new output)\n\nProcess still running."),
        *pi_call("c", "process", poll, "no\n\nProcess exited with code 1."),
    ).calls
    assert outcomes(job)[1:] == [("running", None, ""), ("failed", 1, "no")]


def test_a_cut_read(read):
    marker = "[40 more lines in file. Use offset=2 to continue.]"
    [call] = read(*pi_call("c", "read", {"path": "a", "limit": 1}, f"x\n\n{marker}")).calls
    assert (call.paths, call.line_limit, call.results[0].cut) == (("a",), 1, marker)


def test_voices_and_the_humans_command(read):
    log = read(
        {"role": "bashExecution", "command": "ls", "output": "", "exitCode": 2},
        {"type": "custom_message", "content": "Context."},
        {"role": "assistant", "content": [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": "Hi."}]},
        {"role": "assistant", "provider": "openclaw", "content": "Hi."},
        {"type": "compaction", "summary": "So far."},
    )
    assert voices(log) == ["host", "reasoning", "narration", "summary"]
    assert (log.calls[0].by_human, statuses(log.calls[0])) == (True, ["failed"])


def test_the_printed_stream_gives_each_message_once(read):
    message = {"role": "assistant", "content": "Hi."}
    log = read(*({"type": kind, "message": message} for kind in ("message_start", "message_end", "turn_end")))
    assert (voices(log), log.skipped) == (["narration"], {})


def test_a_log_of_unknown_records_does_not_pass_as_clean(read):
    assert [problem.cause for problem in read({"type": "hologram"}).problems] == [
        "no record of the agent's is of a known type"
    ]
