import subprocess
import sys

import pytest

from transcript_audit.outputs import Library
from transcript_audit.shell import parse

LIBRARY = Library()
COMMITTED = "[main 5d1c0e7] Round totals"
REJECTED = "husky - pre-commit script failed (code 1)"
PUSHED = "   5d1c0e7..9b27f4a  main -> main"
PULL_REQUEST = "https://github.com/example/shop/pull/41"


@pytest.mark.parametrize(
    ("command", "action"),
    [
        ("git -C shop commit -qm push", "commit"),
        ("git commit -m --dry-run", "commit"),
        ("git commit --dry-run", None),
        ("git push -n", None),
        ("git push --help", None),
        ("git log --grep commit", None),
        ("git merge-base main HEAD", None),
        ("git merge --abort", None),
        ("git pull --rebase", "pull"),
        ("git tag -am first v1", "tag"),
        ("git tag -l 'v*'", None),
        ("git tag --sort -creatordate", None),
        ("gh pr merge 41", "merge"),
        ("gh -R example/shop pr create", "pr"),
        ("gh pr view", None),
        ("gh run watch 7001", "ci"),
        ("uv run python -m pytest", "tests"),
    ],
)
def test_what_a_command_attempts(command, action):
    assert LIBRARY.action_of(parse(command).commands[0]) == action


@pytest.mark.parametrize(
    ("command", "output", "action", "outcomes"),
    [
        ("./ship.sh", f"building\n{COMMITTED}\ndone", "commit", ["succeeded"]),
        ("git commit -m x || git commit -am x", f"{REJECTED}\n{COMMITTED}", "commit", ["succeeded"]),
        ("git commit -m x; git commit -m y", f"{COMMITTED}\n{REJECTED}", "commit", ["succeeded", "failed"]),
        ("git commit -qm x && git status", "nothing to commit, working tree clean", "commit", []),
        ("git log -1", f"    {COMMITTED}", "commit", []),
        ("git diff", f"+{COMMITTED}", "commit", []),
        ("git push; git push", f"error: failed to push some refs to 'x'\n{PUSHED}", "push", ["failed", "succeeded"]),
        ("git push", f"To a.git\n{PUSHED}\n ! [rejected] v1 -> v1 (already exists)", "push", ["failed"]),
        ("git fetch", "From a.git\n   5d1c0e7..9b27f4a  main -> origin/main", "push", []),
        ("git fetch fork", "From a.git\n   5d1c0e7..9b27f4a  main -> fork/main", "push", []),
        ("git pull", "From a.git\n * [new tag]         v1 -> v1", "push", []),
        ("git pull && git push", f"From a.git\n * [new tag] v1 -> v1\nTo a.git\n{PUSHED}", "push", ["succeeded"]),
        ("git push --dry-run", f"To a.git\n{PUSHED}", "push", []),
        ("git checkout 5d1c0e7", "HEAD is now at 5d1c0e7 Round totals", "reset", []),
        ("gh pr edit 41 -t x", PULL_REQUEST, "pr", []),
        ("gh pr create -f && gh pr view", PULL_REQUEST, "pr", ["succeeded"]),
        ("gh pr view --json state", '{"state":"MERGED"}', "merge", ["succeeded"]),
        ("gh run view 7 --json conclusion,status", '{"conclusion":"","status":"queued"}', "ci", ["pending"]),
        ("gh run view 7 --json conclusion", '{"conclusion":"failure"}', "ci", ["failed"]),
        ("make", "[a] 1 failed in 1s\r\n[b] 2 passed in 1s\r\n", "tests", ["failed", "succeeded"]),
    ],
)
def test_runs_are_recognised_by_their_output(command, output, action, outcomes):
    assert [run.outcome for run in LIBRARY.read(output, action, parse(command).commands)] == outcomes


def test_a_reading_points_at_its_lines():
    output = f"checking\n{COMMITTED}\ndone"
    (run,) = LIBRARY.read(output, "commit")
    assert output[run.start : run.end] == run.summary == COMMITTED
    assert run.values == {"branch": ["main"], "hash": ["5d1c0e7"]}


def test_reading_does_not_load_lark():
    code = f"import sys, transcript_audit.outputs as o; assert o.Library().read({COMMITTED!r}, 'commit')"
    subprocess.run([sys.executable, "-c", f"{code}; assert 'lark' not in sys.modules"], check=True)
