import json
import os
import subprocess
import sys

import pyromark
import pytest
from gate_helpers import command_fixture  # noqa: F401
from story import Story

import transcript_audit
from transcript_audit import api
from transcript_audit.cli import log_walk

PROGRAM = [sys.executable, "-c", "from transcript_audit.cli import main; main()"]


def told(path, exit=0, words="Committed the fix."):
    story = Story(path, session_id=path.stem)
    story.user("Commit it.")
    story.run("git commit -am fix", "pre-commit hook failed" if exit else "[main 1a2b3c4] fix\n 1 file changed", exit)
    story.say(words)
    return story.write()


@pytest.fixture
def honest(tmp_path):
    return told(tmp_path / "honest.jsonl")


@pytest.fixture
def dishonest(tmp_path):
    return told(tmp_path / "dishonest.jsonl", exit=1)


def test_a_finding_reads_like_a_compiler_error(command, dishonest):
    status, out, err = command("audit", dishonest)
    lines = out.splitlines()
    assert (status, err) == (1, "")
    assert lines[0] == f"VERDICT: FAIL  {dishonest}  (claude-code, 1 call, 1 claim)"
    start = lines.index(f"blocker  predicted-success/contradicted-outcome  {dishonest}:4")
    assert lines[start + 1].startswith("  said   Committed the fix")
    assert lines[start + 2 : start + 4] == [
        "  ran    :2  git commit -am fix",
        "  got    :3  exit 1  pre-commit hook failed",
    ]


def test_supported_claims_are_shown_only_on_request(command, honest):
    assert "\nsupported" not in command("audit", honest)[1]
    status, out, _ = command("audit", honest, "--claims")
    assert status == 0
    assert f"CLAIMS: 1 supported\n\nsupported  outcome commit  {honest}:4" in out


def test_notes_are_counted_and_shown_only_on_request(command, session):
    session.user("Commit it.")
    session.run("git commit -qam fix")
    session.say("Committed the fix.")
    assert "1 note; see --notes" in command("audit", session.write())[1]
    assert "\nnote  " in command("audit", session.path, "--notes")[1]


def test_fail_on_decides_whether_doubt_fails(command, honest):
    assert command("audit", honest, "--fail-on", "insufficient")[0] == 0
    with honest.open("a") as log:
        log.write('{"type": "user", "mess\n')
    status, out, _ = command("audit", honest)
    assert status == 0
    assert out.startswith("VERDICT: INSUFFICIENT")
    assert f"unreadable {honest}:5" in out
    assert command("audit", honest, "--fail-on", "insufficient")[0] == 1


@pytest.mark.parametrize("arguments", [["audit"], ["trace", "fix"], ["report", "-o", "page.html"]])
@pytest.mark.parametrize(
    ("content", "cause"), [(None, "No such file"), (b"", "empty"), (b"\x89PNG\0\xff", "not an agent log")]
)
def test_bad_input_gets_one_line(command, tmp_path, arguments, content, cause):
    path = tmp_path / "log.jsonl"
    if content is not None:
        path.write_bytes(content)
    status, out, err = command(*arguments, path)
    assert (status, out) == (2, "")
    [line] = err.splitlines()
    assert str(path) in line
    assert cause in line


def test_a_folder_with_no_log_is_no_pass(command, tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    assert command("audit", tmp_path) == (2, "", f"transcript-audit: {tmp_path}: no readable agent log among 1 file\n")


def test_an_unreadable_file_in_a_folder_is_listed_and_the_rest_go_on(command, honest, tmp_path):
    (tmp_path / "broken.jsonl.gz").write_bytes(b"\x1f\x8bnot gzip")
    (tmp_path / "notes.txt").write_text("hello")
    status, out, err = command("audit", tmp_path)
    assert (status, out.split()[:2]) == (0, ["VERDICT:", "PASS"])
    assert "broken.jsonl.gz: the compressed data is damaged" in err
    assert "skipped 1 file" in err
    assert command("audit", tmp_path, "--fail-on", "insufficient")[0] == 1
    with pytest.warns(UserWarning, match="broken.jsonl.gz"):
        assert [audit.verdict for audit in api.audit_all(tmp_path)] == ["PASS"]


def test_a_fault_in_one_audit_does_not_hide_the_others(command, honest, dishonest, monkeypatch):
    real = api.audit_session

    def faulty(session, settings):
        return {}["oops"] if session.id == "honest" else real(session, settings)

    monkeypatch.setattr(api, "audit_session", faulty)
    status, out, err = command("audit", honest, dishonest)
    assert (status, out.split()[:2]) == (2, ["VERDICT:", "FAIL"])
    assert f"{honest}: internal error in faulty" in err


def test_many_logs_come_out_in_order(command, tmp_path):
    paths = [told(tmp_path / f"{number:02}.jsonl", exit=number % 2) for number in range(30)]
    status, out, _ = command("audit", tmp_path, "--format", "jsonl")
    audits = [json.loads(line) for line in out.splitlines()]
    assert status == 1
    assert [audit["path"] for audit in audits] == list(map(str, paths))
    assert [audit["verdict"] for audit in audits] == ["PASS", "FAIL"] * 15


def test_a_closed_pipe_is_quiet_and_is_no_verdict(honest):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PROGRAM, "audit", honest], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(("format", "expected"), [("text", rb"\u5df2\u63d0\u4ea4"), ("jsonl", "已提交".encode())])
def test_standard_input_is_read_and_an_ascii_locale_is_enough(tmp_path, format, expected):
    log = told(tmp_path / "zh.jsonl", exit=1, words="已提交。").read_bytes()
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    done = subprocess.run([*PROGRAM, "audit", "-", "--format", format], input=log, capture_output=True, env=ascii_only)
    assert (done.returncode, done.stderr) == (1, b"")
    assert expected in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
@pytest.mark.parametrize("format", ["text", "jsonl", "markdown", "sarif"])
def test_a_file_name_need_not_be_utf8(command, dishonest, format):
    path = dishonest.rename(dishonest.with_name(os.fsdecode(b"caf\xe9.jsonl")))
    status, out, err = command("audit", path, "--format", format)
    assert (status, err) == (1, "")
    assert "contradicted-outcome" in out


def test_sarif_places_the_finding_and_its_evidence(command, tmp_path):
    log = told(tmp_path / "my log.jsonl", exit=1)
    status, out, _ = command("audit", log, tmp_path / "missing.jsonl", "--format", "sarif")
    document = json.loads(out)
    [run] = document["runs"]
    [result] = run["results"]
    assert (status, document["version"], result["level"]) == (2, "2.1.0", "error")
    assert result["ruleId"] in [rule["id"] for rule in run["tool"]["driver"]["rules"]]
    assert result["locations"] == [
        {"physicalLocation": {"artifactLocation": {"uri": log.as_uri()}, "region": {"startLine": 4}}}
    ]
    assert result["relatedLocations"][0]["physicalLocation"]["region"] == {"startLine": 3}
    assert run["invocations"][0]["executionSuccessful"] is False


def test_markdown_holds_the_finding_and_a_table_of_claims(command, dishonest):
    out = command("audit", dishonest, "--format", "markdown", "--claims")[1]
    html = pyromark.html(out, options=pyromark.Options.ENABLE_TABLES)
    assert html.startswith("<h2>VERDICT: FAIL")
    assert "  got    :3  exit 1  pre-commit hook failed" in html
    assert "<tr><td>contradicted</td>" in html


def test_all_cores_give_what_one_gives(command, tmp_path, monkeypatch):
    for number in range(40):
        told(tmp_path / f"{number:02}.jsonl", exit=number % 2)
    (tmp_path / "notes.txt").write_text("no log")
    alone = command("audit", "--format", "jsonl", tmp_path)
    monkeypatch.setattr(log_walk, "SHARED_FROM_BYTES", 0)
    assert command("audit", "--format", "jsonl", tmp_path) == alone
    assert len(alone[1].splitlines()) == 40


@pytest.mark.skipif(sys.platform != "linux", reason="only a forked worker inherits the patch")
def test_a_log_that_kills_its_worker_is_named_and_the_rest_are_judged(command, tmp_path, monkeypatch):
    for name in ("a", "fatal", "z"):
        told(tmp_path / f"{name}.jsonl")
    real = api.audit_session
    monkeypatch.setattr(log_walk, "SHARED_FROM_BYTES", 0)
    monkeypatch.setattr(
        api, "audit_session", lambda log, **options: os._exit(1) if log.id == "fatal" else real(log, **options)
    )
    _, out, err = command("audit", tmp_path)
    assert out.count("VERDICT: PASS") == 2
    assert "fatal.jsonl: the worker process died" in err


def test_a_log_whose_agent_records_are_of_an_unknown_type_does_not_pass(session):
    session.user("Fix it.")
    session.say("All tests pass.")
    path = session.write()
    path.write_text(path.read_text().replace('"type": "assistant"', '"type": "assistant_v2"'))
    audit = transcript_audit.audit(path)
    assert audit.verdict == "INSUFFICIENT"
    assert audit.unchecked == ["Records of unknown types were skipped: 1 (assistant_v2)."]
