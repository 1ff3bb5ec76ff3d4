import os

import pytest

from transcript_audit.readers.discovery import find_logs, usual_folders


def touch(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("{}")
    return path


def test_each_file_is_found_once(tmp_path):
    first, second = touch(tmp_path / "a" / "one.jsonl"), touch(tmp_path / "b.jsonl")
    (tmp_path / "c").symlink_to(tmp_path / "a")
    os.mkfifo(tmp_path / "pipe")
    found = find_logs([tmp_path, second, tmp_path / "a"])
    assert [(candidate.path, candidate.named) for candidate in found] == [(first, False), (second, True)]


def test_links_that_lead_nowhere_are_listed_and_stop_nothing(tmp_path):
    for name, target in {"broken": tmp_path / "gone", "self": tmp_path / "self", "up": tmp_path}.items():
        (tmp_path / name).symlink_to(target)
    touch(tmp_path / "z.jsonl")
    found = [(candidate.path.name, bool(candidate.error)) for candidate in find_logs([tmp_path])]
    assert found == [("broken", True), ("self", True), ("up", True), ("z.jsonl", False)]


def test_a_subagents_file_stands_alone_only_without_its_parent(tmp_path):
    parent, child = touch(tmp_path / "s.jsonl"), touch(tmp_path / "s" / "subagents" / "agent-1.jsonl")
    assert [(found.path, found.companions) for found in find_logs([child, parent])] == [(parent, (child,))]
    assert [found.path for found in find_logs([child])] == [child]


def test_a_stores_write_ahead_log_is_part_of_it(tmp_path):
    store, journal = touch(tmp_path / "opencode.db"), touch(tmp_path / "opencode.db-wal")
    assert [(found.path, found.companions) for found in find_logs([tmp_path])] == [(store, (journal,))]


@pytest.mark.parametrize(
    ("client", "usual", "variable", "inside"),
    [
        ("claude-code", ".claude", "CLAUDE_CONFIG_DIR", "projects"),
        ("codex", ".codex", "CODEX_HOME", "archived_sessions"),
        ("gemini-cli", ".", "GEMINI_CLI_HOME", ".gemini/tmp/shop/chats"),
        ("opencode", ".local/share", "XDG_DATA_HOME", "opencode/opencode-dev.db"),
        ("copilot-cli", ".copilot", "COPILOT_HOME", "session-state"),
        ("pi", ".pi/agent", "PI_CODING_AGENT_DIR", "sessions"),
        ("openclaw", ".openclaw", "OPENCLAW_STATE_DIR", "agents/main/sessions"),
    ],
)
def test_usual_folders_and_their_overrides(home, tmp_path, monkeypatch, client, usual, variable, inside):
    default, moved = touch(home / usual / inside), touch(tmp_path / inside)
    assert {name: paths for name, paths in usual_folders().items() if paths} == {client: [default]}
    monkeypatch.setenv(variable, str(tmp_path))
    assert usual_folders()[client] == [moved]


def test_opencodes_store_may_be_named(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENCODE_DB", str(store := touch(tmp_path / "mine.db")))
    assert usual_folders()["opencode"] == [store]
