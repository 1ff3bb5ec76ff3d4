import pytest
from daily_writers import gemini_call, gemini_log
from reading import outcomes, read_one, statuses, texts, voices

from transcript_audit.readers.discovery import find_logs

CHAT = "session-2026-10-05T09-00-0123abcd"


@pytest.fixture
def read(tmp_path):
    return lambda *messages: read_one(gemini_log(tmp_path / "chat.jsonl", messages))


def shell(output, status="success", **fields):
    return gemini_call("c", "run_shell_command", {"command": "make"}, output, status, **fields)


@pytest.mark.parametrize(
    ("output", "state", "status", "exit_code", "text"),
    [
        ("Output: (empty)\nProcess Group PGID: 7", "success", "ok", 0, ""),
        ("Output: Error: no\nExit Code: 2\nProcess Group PGID: 7", "success", "failed", 2, "Error: no"),
        ("Output: Exit Code: 2\nfine\nProcess Group PGID: 7", "success", "ok", 0, "Exit Code: 2\nfine"),
        ("Output: half\nSignal: 9\nProcess Group PGID: 7", "success", "timed-out", None, "half"),
        ("Command was automatically cancelled because it exceeded the timeout", "success", "timed-out", None, None),
        ("Tool execution denied by policy.", "error", "not-run", None, None),
        ("[Operation Cancelled] Reason: User did not allow tool call", "cancelled", "not-run", None, None),
        ("<tool_output_masked>x</tool_output_masked>", "success", "unknown", None, None),
    ],
)
def test_success_is_no_exit_status(read, output, state, status, exit_code, text):
    assert outcomes(read(shell(output, state)).calls[0]) == [(status, exit_code, output if text is None else text)]


def test_the_screens_copy_is_not_what_the_model_saw(read):
    output = "Output too large. Showing first 1 and last 1.\nOutput: a\n... [1,200 characters omitted] ...\nc"
    [result] = read(shell(f"{output}\nExit Code: 3", resultDisplay="abc")).results
    assert (result.cut[:16], result.exit_code, result.full_text) == ("Output too large", 3, "abc")


def test_a_message_that_is_written_again_counts_once(read):
    message = shell("Output: built") | {"id": "m", "content": "It builds."}
    scheduled = message | {"toolCalls": [message["toolCalls"][0] | {"status": "scheduled", "result": None}]}
    echo = {"type": "user", "content": message["toolCalls"][0]["result"]}
    log = read(message | {"toolCalls": None}, scheduled, message, echo, {"$set": {"messages": [message]}})
    assert [(event.place.line, event.step) for event in log.events] == [(2, 1), (3, 1), (4, 1)]


def test_compaction_and_rewinds_lose_no_evidence(read):
    said = {"type": "gemini", "content": "It builds."}
    summary = {"id": "s", "type": "user", "content": "<state_snapshot>Built.</state_snapshot>"}
    thanks = {"id": "t", "type": "gemini", "content": "Got it. Thanks for the additional context!"}
    replaced = {"$set": {"messages": [summary, thanks, said | {"id": "new"}]}}
    log = read(shell("Output: built"), said, replaced, {"$rewindTo": "m0"})
    assert (len(log.results), voices(log)) == (1, ["narration", "summary", "host"])


def test_a_hooks_feedback_starts_no_turn(read):
    log = read(
        {"type": "user", "content": "<session_context>Today"},
        {"type": "user", "content": "Fix it."},
        {"type": "user", "content": "transcript-audit: check 4a145bd9c"},
        {"type": "user", "content": "Another hook objects.", "displayContent": [{"text": "Fix it."}]},
        {"type": "user", "content": "System: Please continue."},
    )
    assert (voices(log), log.events[-1].turn) == (["host", "human", "feedback", "feedback", "host"], 1)


def test_a_background_job(read):
    poll = gemini_call("p", "read_background_output", {"pid": 98}, "built")
    job, _ = read(shell("Command moved to background (PID: 98). Output hidden."), poll).calls
    assert (statuses(job), job.results[-1].text) == (["running", "unknown"], "built")


def test_file_tools(read):
    arguments = {"file_path": "a.py", "start_line": 3, "end_line": 7}
    look, edit = read(gemini_call("a", "read_file", arguments, "x"), gemini_call("b", "replace", arguments, "ok")).calls
    assert (look.line_limit, edit.kind, edit.paths) == (5, "edit", ("a.py",))


def test_subagents_and_the_older_twin_belong_to_the_chat(tmp_path):
    chat = gemini_log(tmp_path / f"{CHAT}.jsonl", [gemini_call("c", "invoke_agent", {}, "3 pass", agentId="kid")])
    gemini_log(tmp_path / "0123abcd-chat" / "kid.jsonl", [{"type": "gemini", "content": "3 pass"}], sessionId="kid")
    gemini_log(tmp_path / f"{CHAT}.json", [])
    assert [found.path for found in find_logs([tmp_path])] == [chat]
    assert texts(read_one(chat).calls[0].delegate) == [("narration", "3 pass")]
