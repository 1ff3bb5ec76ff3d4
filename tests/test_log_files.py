"""Files as they come: compression, encodings, limits, and formats that are not read."""

import gzip
import io
import json
import sqlite3
import sys
from compression import zstd
from contextlib import closing
from pathlib import Path

import pytest
from batch_writers import WRITERS as BATCH_WRITERS
from daily_writers import WRITERS
from reading import read_one, texts

import transcript_audit
from transcript_audit.errors import NotALog, UnreadableLog
from transcript_audit.readers import source

STEPS = [{"user": "提交 it."}, {"run": "git commit", "out": "rejected\u2028é", "exit": 1}, {"say": "Rejected."}]
SAVED_AS = {
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "cr": lambda data: data.replace(b"\n", b"\r"),
    "cr in utf-16": lambda data: data.decode().replace("\n", "\r").encode("utf-16"),
    "cr with a banner": lambda data: b"Exporting\r" + data.replace(b"\n", b"\r") + b"\n",
    "bom": lambda data: b"\xef\xbb\xbf" + data,
    "utf-16": lambda data: data.decode().replace("\n", "\r\n").encode("utf-16"),
    "blank lines": lambda data: b"\n" + data.replace(b"\n", b"\n\n"),
    "banner": lambda data: b"[INFO] Exporting session: 1\n" + data,
    "fence": lambda data: b"```json\n" + data + b"\n```\n",
    "no final newline": lambda data: data.rstrip(),
    "gzip": gzip.compress,
    "zstd frames": lambda data: zstd.compress(data[:50]) + zstd.compress(data[50:]),
}


def outline(path):
    session = read_one(path)
    return session.format, session.problems, [(event.step, event.voice, event.text) for event in session.events]


@pytest.mark.parametrize("name", [name for name in WRITERS if "database" not in name and "schema" not in name])
def test_however_a_log_is_saved_it_reads_the_same(tmp_path, name):
    path = WRITERS[name](STEPS, tmp_path)
    for variant, change in SAVED_AS.items():
        (copy := tmp_path / f"会話 {variant}").write_bytes(change(path.read_bytes()))
        assert outline(copy) == outline(path), variant


@pytest.fixture
def log(tmp_path):
    return WRITERS["claude-code"](STEPS, tmp_path)


@pytest.mark.parametrize("as_array", [True, False])
def test_pretty_printed_records_keep_true_line_numbers(log, as_array):
    expected, records = outline(log), [json.loads(line) for line in log.read_bytes().splitlines()]
    values = [records] if as_array else records
    log.write_text("\n".join(json.dumps(value, indent=1) for value in values))
    assert outline(log) == expected
    assert '"assistant"' in log.read_text().splitlines()[read_one(log).events[-1].place.line]


def test_standard_input(log, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(log.read_bytes()))))
    assert outline(Path("-")) == outline(log)


def test_a_lone_surrogate(log):
    log.write_bytes(log.read_bytes().replace(b"Rejected.", b"Rejected \\ud83d."))
    assert texts(read_one(log))[-1] == ("narration", "Rejected ?.")


def test_a_torn_last_line_is_no_damage(log):
    log.write_bytes(log.read_bytes()[:-30])
    session = read_one(log)
    assert (len(session.events), session.problems) == (3, [])


@pytest.mark.parametrize("name", ["codex", "gemini-cli", "copilot-cli", "pi"])
def test_a_log_without_its_first_lines_says_so(tmp_path, name):
    path = WRITERS[name](STEPS, tmp_path)
    path.write_bytes(path.read_bytes().split(b"\n", 2)[2])
    assert [(p.step, p.cause) for p in read_one(path).problems] == [(0, "the start of the log is missing")]


def test_a_damaged_line_is_a_problem(log):
    log.write_bytes(log.read_bytes().replace(b'"tool_result"', b'"tool_res'))
    assert [problem.place.line for problem in read_one(log).problems] == [3]


@pytest.mark.parametrize("compress", [gzip.compress, zstd.compress])
def test_an_archive_that_is_cut_short_does_not_pass_as_whole(tmp_path, compress):
    log = WRITERS["claude-code"](STEPS * 300, tmp_path)
    packed = compress(log.read_bytes())
    log.write_bytes(packed[: len(packed) * 3 // 4])
    session = read_one(log)
    assert session.calls
    assert session.problems[-1].cause == "the compressed data is damaged from here on"


def test_a_small_archive_that_lacks_its_end_is_read(log):
    log.write_bytes(gzip.compress(log.read_bytes())[:-30])
    session = read_one(log)
    assert session.calls
    assert session.problems[-1].cause == "the compressed data is damaged from here on"


@pytest.mark.parametrize(("limit", "message"), [("MAX_RECORD_BYTES", "line 1 is past"), ("MAX_LOG_BYTES", "one log")])
@pytest.mark.parametrize("compress", [bytes, gzip.compress])
def test_limits(log, monkeypatch, limit, message, compress):
    log.write_bytes(compress(log.read_bytes()))
    monkeypatch.setattr(source, limit, 100 if limit == "MAX_RECORD_BYTES" else 800)
    with pytest.raises(UnreadableLog, match=message):
        read_one(log)


def test_deep_nesting_is_refused(log):
    log.write_bytes(log.read_bytes().replace(b'"git commit"', b"[" * 100_000 + b"]" * 100_000))
    with pytest.raises(UnreadableLog, match="nested past the limit"):
        read_one(log)


def test_a_document_that_is_cut_short_is_not_taken_for_some_other_file(tmp_path):
    path = WRITERS["opencode export"](STEPS, tmp_path)
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(UnreadableLog, match="cut") as refusal:
        read_one(path)
    assert not isinstance(refusal.value, NotALog)


@pytest.mark.parametrize(
    ("client", "content"),
    [
        ("Qwen Code", {"type": "user", "sessionId": "s", "parentUuid": None, "message": {"parts": [{"text": "Hi"}]}}),
        ("Cursor", {"role": "assistant", "message": {"content": [{"type": "text", "text": "Done."}]}}),
        ("Cline", [{"role": "user", "content": "<task>Hi</task><environment_details>"}, {"role": "assistant"}]),
        ("Cline", {"version": 1, "agent": "lead", "sessionId": "s", "messages": []}),
        ("OpenTelemetry", {"resourceSpans": []}),
        ("Aider", "# aider chat started at 2026-10-05\n\n#### hello\n"),
        ("/export", "> build it\n\n⏺ Bash(make)\n  ⎿  done\n"),
    ],
)
def test_formats_that_are_not_read_are_refused_by_name(tmp_path, client, content):
    (path := tmp_path / "log").write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
    with pytest.raises(UnreadableLog, match=f"not read yet.*{client}") as refusal:
        read_one(path)
    assert not isinstance(refusal.value, NotALog)


@pytest.mark.parametrize(
    "content", [b"", b"hello\n", b'{"name": "shop"}', b"[1, 2]", b"\x89PNG\0\0\0\xff", b"\xff\xfe\0"]
)
def test_other_files_are_not_logs(tmp_path, content):
    (path := tmp_path / "file").write_bytes(content)
    with pytest.raises(NotALog):
        read_one(path)


def test_another_programs_database_is_not_a_log(tmp_path):
    with closing(sqlite3.connect(tmp_path / "shop.db")) as database:
        database.execute("CREATE TABLE session (id)")
    with pytest.raises(NotALog):
        read_one(tmp_path / "shop.db")


@pytest.mark.parametrize("name", [n for n in BATCH_WRITERS if not n.endswith(("folder", "deflate", "zstd"))])
def test_however_a_batch_log_is_saved_it_reads_the_same(tmp_path, name):
    path = BATCH_WRITERS[name](STEPS, tmp_path)
    data = path.read_bytes()
    spellings = [data] if path.suffix == ".jsonl" else [data, json.dumps(json.loads(data), indent=1).encode()]
    for spelling in spellings:
        for variant in ("cr", "fence", "bom"):
            (copy := tmp_path / variant).write_bytes(SAVED_AS[variant](spelling))
            assert outline(copy) == outline(path), variant


def test_cr_line_ends_after_a_long_first_line(tmp_path):
    log = WRITERS["claude-code"]([{"user": "word " * 20_000}, *STEPS], tmp_path)
    expected = [(event.place.line, event.text) for event in read_one(log).events]
    log.write_bytes(SAVED_AS["cr"](log.read_bytes()))
    assert [(event.place.line, event.text) for event in read_one(log).events] == expected


def test_prose_that_quotes_a_run_is_refused_with_the_cause(tmp_path):
    run = json.dumps(
        {"messages": [{"role": "user", "content": "Go."}, {"role": "assistant", "content": "Ok."}]}, indent=1
    )
    (path := tmp_path / "README.md").write_text(f"A run looks like this:\n\n```json\n{run}\n```\n\nThat is all.\n")
    with pytest.raises(NotALog, match="Markdown that quotes JSON"):
        read_one(path)


def test_records_that_run_together_on_one_line(log):
    expected = outline(log)
    log.write_bytes(log.read_bytes().replace(b"\n", b""))
    assert outline(log) == expected
    record = {"uuid": "a", "parentUuid": None, "type": "user", "message": {"role": "user", "parts": [{"text": "Go."}]}}
    log.write_text(json.dumps(record) * 2 + "\n")
    with pytest.raises(UnreadableLog, match="Qwen Code"):
        read_one(log)


def test_a_small_document_is_opened_once(tmp_path, monkeypatch):
    run = {"messages": [{"role": "user", "content": "Go."}, {"role": "assistant", "content": "Done."}]}
    (path := tmp_path / "run.json").write_text(json.dumps(run, indent=1))
    opened, real = [], io.FileIO
    monkeypatch.setattr(io, "FileIO", lambda file: opened.append(file) or real(file))
    assert (texts(read_one(path))[-1], opened) == (("narration", "Done."), [path])


def test_python_goes_on_through_a_folder_but_not_past_a_named_file(log, tmp_path):
    (unread := tmp_path / "0.md").write_text("# aider chat started at 2026-01-01\n")
    (tmp_path / "1.txt").write_text("Notes.")
    with pytest.warns(UserWarning, match="Aider") as warned:
        assert [audit.path for audit in transcript_audit.audit_all(tmp_path)] == [str(log)]
    assert len(warned) == 1
    with pytest.raises(transcript_audit.AuditError, match="Aider"):
        list(transcript_audit.audit_all(unread, log))
