import pytest
from daily_writers import copilot_call, copilot_event, copilot_log
from reading import outcomes, read_one, statuses, texts

STILL_RUNNING = "..\n<command with shellId: 3 is still running after 30 seconds. Use read_bash to continue.>"


@pytest.fixture
def read(tmp_path):
    return lambda *events: read_one(copilot_log(tmp_path / "events.jsonl", events))


def bash(content, agent=None):
    return copilot_call("c", "bash", {"command": "make"}, content, agent)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("no\n<exited with exit code 2>", ("failed", 2, "no")),
        ("no\n<command with id: 4 exited with exit code 2>", ("failed", 2, "no")),
        ("<shellId: 0 completed with exit code 0>", ("ok", 0, "")),
        ("<exited with exit code 0> is quoted", ("unknown", None, "<exited with exit code 0> is quoted")),
    ],
)
def test_success_is_no_exit_status(read, content, expected):
    assert outcomes(read(*bash(content)).calls[0]) == [expected]


@pytest.mark.parametrize(
    "ending",
    [
        copilot_call("p", "read_bash", {"shellId": "3"}, "no\n<shellId: 3 completed with exit code 1>"),
        [copilot_event("system.notification", kind={"type": "shell_completed", "shellId": "3", "exitCode": 1})],
    ],
)
def test_a_job_ends_later(read, ending):
    assert statuses(read(*bash(STILL_RUNNING), *ending).calls[0]) == ["running", "failed"]


def test_a_denied_call_and_a_cut(read):
    denied = copilot_event("tool.execution_complete", toolCallId="c", success=False, error={"code": "denied"})
    view = copilot_call("v", "view", {"path": "a", "view_range": [1, 9]}, "File too large to read at once (33 KB).")
    first, second = read(*bash("")[:2], denied, *view).calls
    assert statuses(first) == ["not-run"]
    assert (second.line_limit, second.results[0].cut) == (9, "File too large to read at once (33 KB)")


def test_voices(read):
    log = read(
        copilot_event("user.message", content="Fix it.", transformedContent="<now/>Fix it."),
        *copilot_call("t", "task_complete", {"summary": "Fixed."}, "Fixed."),
        copilot_event("session.task_complete", summary="Fixed."),
        copilot_event("session.compaction_complete", summaryContent="So far."),
    )
    assert texts(log) == [("human", "Fix it."), ("host", "<now/>"), ("narration", "Fixed."), ("summary", "So far.")]
    assert log.results[0].voice == "report"


def test_a_subagents_events_are_taken_out_of_the_session(read):
    *start, answer = copilot_call("t", "task", {"prompt": "Build."}, "Built.")
    log = read(
        *start,
        copilot_event("subagent.started", "kid", toolCallId="t"),
        *bash("<exited with exit code 0>", "kid"),
        copilot_event("assistant.message", content="Built.", parentToolCallId="t"),
        copilot_event("subagent.completed", "kid", toolCallId="t", totalToolCalls=1),
        answer,
    )
    [task] = log.calls
    assert (task.delegate_calls, task.delegate.calls[0].command, task.delegate.calls[0].place.line) == (1, "make", 6)
    assert (texts(log), texts(task.delegate)) == ([], [("narration", "Built.")])
