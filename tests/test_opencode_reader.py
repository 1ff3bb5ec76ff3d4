import gzip
from contextlib import closing

import pytest
from daily_writers import (
    add_opencode_session,
    opencode_database,
    opencode_export,
    opencode_message,
    opencode_messages,
    opencode_store,
    opencode_tool,
)
from reading import read_one, statuses, texts, voices

from transcript_audit.errors import UnreadableLog
from transcript_audit.readers import read_sessions

HELLO = [{"user": "Hello."}, {"say": "Hi."}]


@pytest.fixture
def read(tmp_path):
    return lambda *messages: read_one(opencode_export(tmp_path / "export.json", messages))


def bash(output, **metadata):
    return opencode_tool("bash", {"command": "make"}, output, **metadata)


def failing(error):
    return bash("") | {"state": {"status": "error", "input": {}, "error": error}}


@pytest.mark.parametrize(
    ("tool", "expected"),
    [
        (bash("fine", exit=2), ["failed"]),
        (bash("fine"), ["unknown"]),
        (bash("<shell_metadata>\nterminated command after exceeding timeout\n</shell_metadata>"), ["timed-out"]),
        (failing("The user has specified a rule which prevents you"), ["not-run"]),
        (failing("Tool execution aborted"), ["timed-out"]),
        (bash("") | {"state": {"status": "running"}}, []),
    ],
)
def test_completed_is_no_exit_status(read, tool, expected):
    assert statuses(read(opencode_message("assistant", tool)).calls[0]) == expected


def test_cuts(read):
    whole = opencode_tool("read", {"filePath": "a"}, "1: x\n(End of file - total 1 lines)")
    part = opencode_tool("read", {"filePath": "a"}, "1: x\n(Showing lines 1-1 of 9. Use offset=2 to continue.)")
    log = read(opencode_message("assistant", whole, part, bash("tail", truncated=True)))
    assert [bool(result.cut) for result in log.results] == [False, True, True]


def test_voices_and_steps(read):
    step = {"type": "step-start"}
    attached = {"type": "text", "text": "Called the Read tool", "synthetic": True}
    log = read(
        opencode_message("user", "Fix it.", attached),
        opencode_message("assistant", step, bash("ok", exit=0), "Early.", step, "Late."),
        opencode_message("assistant", "So far so good.", summary=True),
    )
    assert voices(log) == ["human", "host", "narration", "narration", "summary"]
    assert [(event.place.message, event.step) for event in log.events[3:6]] == [(1, 2), (1, 2), (1, 3)]


def test_without_step_marks_text_after_a_tool_may_have_seen_its_result(read):
    assert [event.step for event in read(opencode_message("assistant", bash("ok"), "Built.")).events] == [1, 1, 2]


def test_a_store_is_read_while_its_client_writes(tmp_path):
    with closing(opencode_store(tmp_path / "opencode.db")) as client:
        task = opencode_message("assistant", opencode_tool("task", {}, "Hi.", sessionId="ses_kid"))
        add_opencode_session(client, "ses_1", [task])
        add_opencode_session(client, "ses_kid", opencode_messages(HELLO), parent="ses_1")
        add_opencode_session(client, "ses_orphan", opencode_messages(HELLO), parent="ses_gone")
        client.execute("BEGIN IMMEDIATE")
        add_opencode_session(client, "ses_uncommitted", [])
        first, second = read_sessions(tmp_path / "opencode.db")
    assert (texts(first.calls[0].delegate)[-1], second.id) == (("narration", "Hi."), "ses_orphan")


def test_reading_leaves_the_folder_as_it_was(tmp_path):
    (folder := tmp_path / "50% #1?").mkdir()
    store = opencode_database(HELLO, folder)
    before = store.read_bytes()
    assert voices(read_one(store)) == ["human", "narration"]
    assert (list(folder.iterdir()), store.read_bytes()) == ([store], before)


def test_a_compressed_store(tmp_path):
    (packed := tmp_path / "opencode.db.gz").write_bytes(gzip.compress(opencode_database(HELLO, tmp_path).read_bytes()))
    assert voices(read_one(packed)) == ["human", "narration"]


def test_a_damaged_row_is_a_problem_and_a_damaged_store_is_refused(tmp_path):
    with closing(opencode_store(store := tmp_path / "opencode.db")) as client:
        add_opencode_session(client, "ses_1", opencode_messages(HELLO))
        client.execute("UPDATE part SET data = '{' WHERE message_id LIKE '%0'")
    log = read_one(store)
    assert (voices(log), [problem.place.message for problem in log.problems]) == (["narration"], [0])
    store.write_bytes(store.read_bytes()[:200])
    with pytest.raises(UnreadableLog, match="the database cannot be read"):
        read_one(store)
