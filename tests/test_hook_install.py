import json
import os
import shlex
import subprocess
from pathlib import Path

import pytest
from gate_helpers import command_fixture, stop  # noqa: F401
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from transcript_audit.gate.json_text import JsonText

EVENTS = {
    "claude-code": (".claude/settings.json", ["Stop", "SubagentStop"], 30),
    "codex": (".codex/hooks.json", ["Stop", "SubagentStop"], 30),
    "gemini-cli": (".gemini/settings.json", ["AfterAgent"], 30_000),
}
THEIRS = {"theme": "café", "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "say done"}]}]}, "n": [1]}
INDENTED = json.dumps(THEIRS, indent=2, ensure_ascii=False) + "\n"
CLAUDE = ("--client", "claude-code")


def saved(data, name=".claude/settings.json"):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data)
    return path


def hooks_in(path, event="Stop"):
    data = path.read_bytes()
    value = JsonText(data.decode(json.detect_encoding(data), "replace")).value
    return [hook for group in value["hooks"][event] for hook in group["hooks"]]


@pytest.mark.parametrize("client", EVENTS)
@pytest.mark.parametrize("scope", ["--user", "--project"])
def test_install_is_idempotent_and_uninstall_undoes_it(command, home, client, scope):
    name, events, timeout = EVENTS[client]
    path, other = (home / name, Path(name)) if scope == "--user" else (Path(name), home / name)
    status, out, _ = command("hook", "install", "--client", client, scope)
    assert (status, "trust" in out) == (0, client == "codex")
    first = path.read_bytes()
    assert list(json.loads(first)["hooks"]) == events
    assert [hook["timeout"] for hook in hooks_in(path, events[0])] == [timeout]
    assert not other.exists()
    assert "already installed" in command("hook", "install", "--client", client, scope)[1]
    assert path.read_bytes() == first
    assert f"{scope[2:]}: installed in" in command("hook", "status", "--client", client)[1]
    assert "removed from" in command("hook", "uninstall", scope)[1]
    assert json.loads(path.read_bytes()) == {}
    assert f"{scope[2:]}: not installed" in command("hook", "status", "--client", client)[1]


def test_the_installed_command_runs_without_our_path(command, session, home):
    command("hook", "install", *CLAUDE)
    session.user("Hello")
    payload = json.dumps({"transcript_path": str(session.write())})
    line = hooks_in(Path(".claude/settings.json"))[0]["command"]
    ran = subprocess.run(line, shell=True, input=payload, text=True, capture_output=True, env={"HOME": str(home)})
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, "{}\n", "")
    assert ", passed" in command("hook", "status", *CLAUDE)[1]


def test_without_a_name_only_clients_in_use_get_the_hook(command, home):
    status, _, error = command("hook", "install")
    assert (status, "--client" in error) == (2, True)
    (home / ".codex").mkdir()
    command("hook", "install")
    assert [path.name for path in Path().iterdir()] == [".codex"]


def test_a_moved_settings_folder_is_followed(command, monkeypatch, tmp_path):
    monkeypatch.setenv("CODEX_HOME", str(tmp_path))
    command("hook", "install", "--user")
    assert len(hooks_in(tmp_path / "hooks.json")) == 1


@pytest.mark.parametrize(
    "data",
    [
        INDENTED.encode(),
        INDENTED.encode("utf-8-sig"),
        INDENTED.encode("utf-16"),
        INDENTED.encode("cp1252"),
        INDENTED.replace("\n", "\r\n").encode(),
        json.dumps(THEIRS, indent="\t").encode(),
        json.dumps(THEIRS, separators=(",", ":")).encode(),
        b'// mine\n{\n  "url": "http://a/*b", /* c */\n  "big": 1e999, "big": 1.10 // why\n}\n',
        b'{"hooks": {"Stop": [ // first\n {"hooks": [{"command": "say done"}]} // last\n]}}',
        b'{"half": "\\ud83d"}',
    ],
    ids=["plain", "bom", "utf-16", "cp1252", "crlf", "tabs", "one-line", "comments", "inner-comments", "surrogate"],
)
def test_a_file_comes_back_byte_for_byte_however_it_was_saved(command, data):
    path = saved(data)
    assert command("hook", "install", *CLAUDE)[0] == 0
    assert hooks_in(path)[-1]["command"].endswith("transcript-audit-hook")
    assert command("hook", "uninstall")[0] == 0
    assert path.read_bytes() == data


def test_new_lines_follow_the_files_own_layout(command):
    path = saved(json.dumps(THEIRS, indent=4).replace("\n", "\r\n").encode())
    command("hook", "install", *CLAUDE)
    assert path.read_bytes() == json.dumps(json.loads(path.read_bytes()), indent=4).replace("\n", "\r\n").encode()


@pytest.mark.parametrize(
    "data", [b'{"a": 1,}', b'{"a": ', b"[]", b'{"hooks": null}', b'{"hooks": {"Stop": {}}}', b"\xff\xfe{", b"[" * 9999]
)
def test_a_file_that_is_not_understood_is_left_alone(command, data):
    path = saved(data)
    for verb in (("install", "--client", "codex", *CLAUDE), ("uninstall",)):
        status, _, error = command("hook", *verb)
        assert (status, "settings.json: left untouched" in error, path.read_bytes()) == (2, True, data)
    assert not Path(".codex").exists()
    assert "left untouched" in command("hook", "status")[1]


def test_one_broken_file_does_not_keep_the_hook_in_another(command):
    command("hook", "install", "--client", "codex")
    saved(b"{")
    assert "codex: removed" in command("hook", "uninstall")[1]


def test_a_link_and_a_private_mode_survive(command, tmp_path):
    target = saved(INDENTED.encode(), tmp_path / "dotfile.json")
    target.chmod(0o600)
    Path(".claude").mkdir()
    Path(".claude/settings.json").symlink_to(target)
    command("hook", "install")
    assert Path(".claude/settings.json").is_symlink()
    assert (len(hooks_in(target)), target.stat().st_mode & 0o777) == (2, 0o600)


def test_a_full_disk_loses_nothing(command, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = saved(INDENTED.encode())
    monkeypatch.setattr(os, "fsync", full)
    status, _, error = command("hook", "install")
    assert (status, "No space left" in error) == (2, True)
    assert (path.read_text("utf-8"), list(path.parent.iterdir())) == (INDENTED, [path])


def test_uninstall_leaves_a_neighbour_and_a_users_own_wrapper(command):
    lines = ["/old/transcript-audit-hook", "transcript-audit-hook | tee log", None, "transcript-audit-hook"]
    path = saved(json.dumps({"hooks": {"Stop": [{"hooks": [{"command": line} for line in lines]}]}}).encode())
    status = command("hook", "status")[1]
    assert "SubagentStop is not hooked" in status
    command("hook", "uninstall")
    assert [hook["command"] for hook in hooks_in(path)] == lines[1:3]


def test_status_says_why_a_hook_would_not_run(command):
    stale = {"disableAllHooks": True, "hooks": {"Stop": [{"hooks": [{"command": "/gone/transcript-audit-hook"}]}]}}
    saved(json.dumps(stale).encode())
    stop("missing.jsonl")
    out = command("hook", "status")[1]
    assert all(words in out for words in ("is missing", "turns all hooks off", "could not read its log"))
    command("hook", "install")
    assert "is missing" not in command("hook", "status")[1]


def test_review_is_switched_on_and_off_in_place(command):
    path, url = Path(".claude/settings.json"), "http://127.0.0.1:8080/v1"
    command("hook", "install", *CLAUDE)
    command("hook", "install", "--review", "--model", "a $(model)", "--base-url", url)
    [hook] = hooks_in(path)
    assert (shlex.split(hook["command"])[1:], hook["timeout"]) == (["--review", "a $(model)", url], 390)
    command("hook", "install")
    assert [("--review" in hook["command"], hook["timeout"]) for hook in hooks_in(path)] == [(False, 30)]


@pytest.mark.parametrize(
    "url", [None, "127.0.0.1:8080", "http://me:secret@127.0.0.1/v1", "http://127.0.0.1/?key=secret"]
)
def test_review_needs_an_endpoint_that_holds_no_credential(command, url):
    status, _, error = command(
        "hook", "install", *CLAUDE, "--review", "--model", "m", *(["--base-url", url] * bool(url))
    )
    assert (status, "--base-url" in error, "secret" in error, Path(".claude").exists()) == (2, True, False, False)


GAPS = st.sampled_from(["", " ", "\n  ", " /* a, ] */ ", ' // b, "c"\n', "\n// d\n ", " // e,\r\n"])


@settings(max_examples=100, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(GAPS, GAPS), min_size=1, max_size=3), st.data())
def test_an_edit_keeps_every_other_item_and_comment(gaps, data):
    text = "[" + ",".join(f"{before}{n}{after}" for n, (before, after) in enumerate(gaps)) + "]"
    index = data.draw(st.integers(0, len(gaps) - 1))
    shorter, longer = JsonText(text).without([index]), JsonText(text).with_value([len(gaps)], "new")
    assert shorter.value == [n for n in range(len(gaps)) if n != index]
    assert longer.value == [*range(len(gaps)), "new"]
    for gap in filter(None, (gap.strip() for pair in gaps for gap in pair)):
        assert shorter.text.count(gap) == longer.text.count(gap) == text.count(gap)
