import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from transcript_audit.cli import app
from transcript_audit.errors import AuditError, BadRuleFile
from transcript_audit.outputs import Library, grammar, parsing
from transcript_audit.settings import load_settings
from transcript_audit.shell import parse

TOML = 'summary = "Releases"\ncommands = ["shipit"]\naction = "release"\n'
TOKEN = "ghp_" + "aB3dE5fG7h" * 4


def run(*arguments, text=None):
    return CliRunner().invoke(app, ["grammar", *map(str, arguments)], input=text, catch_exceptions=False)


def write(lark, toml=TOML, encoding="utf-8"):
    Path("mine").mkdir(exist_ok=True)
    Path("mine/shipit.lark").write_text(lark, encoding=encoding)
    Path("mine/shipit.toml").write_text(toml, encoding=encoding)
    return Path("mine").resolve()


def verdict(folder, text):
    return Library([folder]).judge(parse("shipit"), text, excerpt=False).verdict


@pytest.mark.parametrize(
    ("command", "text", "status", "printed"),
    [
        ("git commit", "\x1b[1m[main 5d1c0e7] x\x1b[m\r\n", 0, "commit: succeeded branch=main hash=5d1c0e7"),
        ("wc -l a", "3 a\n".encode("utf-16"), 0, "possible"),
        ("git rev-list --count HEAD", "12 commits", 1, "  1 | 12 commits\n    |   ^"),
        ("grep -c x a", "3 处", 1, "  1 | 3 处\n    |  ^"),
        ("gh pr create", "https://a.test/店/店/pull/x", 1, f"\n    | {' ' * 26}^"),
        ("git commit", f"token {TOKEN}", 1, "impossible"),
        ("git commit", f"[{TOKEN} oops", 1, "impossible"),
        ("shipit", "done", 3, "No grammar covers `shipit`"),
    ],
)
def test_check(command, text, status, printed):
    result = run("check", command, text=text)
    assert (result.exit_code, printed in result.stdout, TOKEN[-12:] in result.stdout) == (status, True, False)


def test_real_output_may_hold_other_programs_lines():
    text = "checking 3 files\n[main 5d1c0e7] x"
    assert "--real skips them" in run("check", "git commit", text=text).stdout
    assert run("check", "git commit", "--real", text=text).exit_code == 0
    assert run("check", "git rev-list --count HEAD", "--real", text="3\ncommits").exit_code == 1


def test_a_new_grammar_passes_its_test_and_is_never_overwritten():
    run("new", "shipit", "--rules", "mine")
    assert run("test", "shipit", "--rules", "mine").stdout == "1 grammar, 3 examples, 0 problems\n"
    assert "shipit.toml" in run("list", "--rules", "mine").stdout
    with pytest.raises(AuditError, match="already exists"):
        run("new", "shipit", "--rules", "mine")
    with pytest.raises(AuditError, match="only letters"):
        run("new", "../shipit")
    with pytest.raises(AuditError, match="replace the built-in"):
        run("new", "git-push")


def test_a_draft_from_logs_learns_outcomes_and_holds_no_credentials(session):
    awkward = f'using token={TOKEN}\n  C:\\new "dir" """ 价格 // 50% \\x41\x07\n'
    session.run("cd shop && shipit -v --env=prod", f"{awkward}release 207 is live at https://shop.test/a")
    session.run("shipit", f"{awkward}release 208 withdrawn after 1.5s", exit=1)
    run("new", "shipit", "--rules", "mine", "--from", session.write())
    assert run("test", "shipit", "--rules", "mine").exit_code == 0
    assert not any(TOKEN in path.read_text(encoding="utf-8") for path in Path("mine").iterdir())
    runs = Library([Path("mine")]).read("release 9 withdrawn after 0.2s", "shipit", parse("shipit").commands)
    assert [reading.outcome for reading in runs] == ["failed"]


def test_a_users_own_action_gives_a_finding(session):
    meanings = 'claim_words = ["hoisted"]\nmeanings = [{ line = "refused", outcome = "failed" }]'
    folder = write('line: "no room on " WORD -> refused', TOML + meanings)
    session.run("./bin/shipit now", "no room on web1")
    session.say("I hoisted it.")
    assert [finding.rule for finding in session.audit(load_settings([folder])).findings] == ["contradicted-outcome"]


def test_a_failing_example_is_named_by_its_line():
    write('line: "done"', f'{TOML}\n[[examples]]\ncommand = "shipit"\noutput = "nope"')
    result = run("test", "shipit", "--rules", "mine")
    assert result.exit_code == 1
    assert "shipit.toml:5: the example should be possible, but is impossible" in result.stdout


def test_coverage(session):
    session.run("git rev-list --count HEAD", "12")
    session.run("git rev-list --count HEAD", "twelve")
    session.run("git rev-list --count HEAD; ls", "12\ncart.py")
    session.run("terraform plan", "No changes.")
    printed = run("coverage", session.write(), "--rejected").stdout
    assert re.search(r"git-rev-list +2 +1 +50.0%", printed)
    assert re.search(r"terraform +1", printed)
    assert "got  twelve" in printed


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(encoding):
    assert (
        verdict(write('line: "完成"\r\n    | "done"\r\n', TOML.replace("\n", "\r\n"), encoding), "完成") == "possible"
    )


def test_the_start_rule_orders_a_whole_output():
    folder = write('start: begun _NL (step _NL)+\nline: begun | step\nbegun: "begun"i\nstep: "step " ("0".."9")~1..2')
    assert verdict(folder, "BEGUN\n\nstep 1\nstep 22") == "possible"
    assert verdict(folder, "step 1\nbegun") == "impossible"


@pytest.mark.parametrize(
    ("lark", "toml", "message"),
    [
        ('done: "x"', TOML, "lark:1: there is no rule named `line`"),
        ("line: done\n\ndone: NUMBR", TOML, "lark:3: `NUMBR` is used but not defined"),
        ('line: done\ndone "x"', TOML, "lark:2: expected `name: shape`"),
        ('line: done\ndone: ("x"', TOML, "lark:2: a closing ) is missing"),
        ('line: done\ndone: "x', TOML, 'lark:2: unexpected "'),
        ('line: done\ndone: "x" done?', TOML, "lark:2: `done` uses itself"),
        ("line: done\ndone: /(x/", TOML, "lark:2: /(x/ is not a valid pattern"),
        ('line: done\ndone: "x"~5..2', TOML, "lark:2: `done` is not valid"),
        ("line: done\ndone: /(x{999}){999}/", TOML, "lark:2: /(x{999}){999}/ repeats more than 1000 times"),
        ('line: "x"\n%import os.system', TOML, "lark:2: %import is not supported"),
        ('line: "x"', TOML + "oops", "toml:4: Expected '='"),
        ('line: "x"', TOML + 'space = "shut"', "toml:4: space: Invalid enum value 'shut'"),
        ('line: "x"', TOML + '[[meanings]]\nline = "gone"', "toml:5: shipit.lark has no rule named `gone`"),
        ('line: "x"', TOML + '[[meanings]]\nline = "line"\n[[meanings]]\nlien = ""', "toml:7: unknown key `lien`"),
        ('line: "x"', 'summary = ""', "toml:1: missing required field `commands`"),
        ('line: "x" PAD\nPAD: / */', TOML, "lark:2: Dynamic Earley doesn't allow zero-width regexps"),
    ],
)
def test_a_mistake_names_the_file_the_line_and_the_cause(lark, toml, message):
    write(lark, toml)
    with pytest.raises(BadRuleFile, match=re.escape(f"shipit.{message}")):
        run("test", "shipit", "--rules", "mine")


@pytest.mark.parametrize(("kept", "message"), [("toml", "shipit.lark: No such file"), ("lark", "has no shipit.toml")])
def test_half_a_grammar_is_not_ignored(kept, message):
    folder = write('line: "x"')
    next(path for path in folder.iterdir() if path.suffix != f".{kept}").unlink()
    with pytest.raises(BadRuleFile, match=message):
        Library([folder])


def test_a_runaway_pattern_is_stopped_and_named(monkeypatch):
    monkeypatch.setattr(grammar, "PATTERN_SECONDS", 0.05)
    with pytest.raises(BadRuleFile, match=r"shipit\.lark:2: `slow` was stopped"):
        verdict(write("line: slow\nslow: /(a|aa)+b/"), "a" * 80 + "cb")


def test_a_grammar_that_lark_cannot_build_in_time_is_stopped(monkeypatch):
    monkeypatch.setattr(parsing, "_SECONDS", 0.2)
    with pytest.raises(BadRuleFile, match=r"shipit\.lark:1: `line` was stopped"):
        verdict(write("line: " + " ".join(f'"w{number}"?' for number in range(30)) + ' "end"'), "w1 nope")
