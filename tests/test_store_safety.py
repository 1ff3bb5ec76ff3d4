"""Nothing is lost or exposed: permissions, versions, kills, full disks and locks."""

import os
import subprocess
import sys
from contextlib import contextmanager

import duckdb
import pytest
from store_helpers import begun, column, command_line, contents, dishonest, honest, run, warm_engine  # noqa: F401

from transcript_audit import AuditError, query, scan, store
from transcript_audit.store import database

_COMMIT_AFTER_EVERY_LOG = """
from transcript_audit.store import loading, plan
loading.COMMIT_SECONDS = loading.COMMIT_BYTES = plan._BATCH_WEIGHT = 0
"""
_DIE_IN_THE_SECOND_COMMIT = """
import os, psutil
load, seen = loading._load, []
def load_or_die(connection, table, file):
    seen.append(table)
    if seen.count("results") == 2:
        print(*(worker.pid for worker in psutil.Process().children()), flush=True)
        os.kill(os.getpid(), 9)
    load(connection, table, file)
loading._load = load_or_die
"""
_PARTIAL_SESSIONS = """
    SELECT count(*) FROM sessions s
    WHERE s.results <> (SELECT count(*) FROM results WHERE session_key = s.session_key)
       OR s.claims <> (SELECT count(*) FROM claims WHERE session_key = s.session_key)
"""


@pytest.fixture
def db(tmp_path):
    """A store with one dismissed finding."""
    path = scan(dishonest(tmp_path / "logs" / "first.jsonl").path).db
    store.dismiss(store.findings().findings[0].id, "known")
    return path


@contextmanager
def held(db, seconds):
    code = (
        "import duckdb, sys, time; c = duckdb.connect(sys.argv[1]); print(flush=True); time.sleep(float(sys.argv[2]))"
    )
    with subprocess.Popen([sys.executable, "-c", code, db, str(seconds)], stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        try:
            yield holder
        finally:
            holder.kill()


def test_only_the_owner_can_read_the_store_and_its_journal(db):
    assert db.parent.stat().st_mode & 0o777 == 0o700
    with database.writing() as connection:
        connection.execute("DELETE FROM logs; COMMIT; BEGIN")
        assert [file.stat().st_mode & 0o777 for file in db.parent.iterdir()] == [0o600, 0o600]
    assert list(db.parent.iterdir()) == [db]


def test_an_empty_file_becomes_a_private_store(tmp_path):
    (db := tmp_path / "made-by-mktemp").touch(0o644)
    scan(honest(tmp_path / "a.jsonl").path, db=db)
    assert db.stat().st_mode & 0o777 == 0o600
    assert column("SELECT session_id FROM sessions", db) == ["a"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [("UPDATE store_info SET schema_version = 99", "newer"), ("DROP TABLE store_info", "not a transcript-audit store")],
)
def test_a_newer_or_foreign_store_is_refused_untouched(db, tmp_path, change, cause):
    with duckdb.connect(db) as connection:
        connection.execute(change)
    before = db.read_bytes()
    log = honest(tmp_path / "a.jsonl").path
    for action in (lambda: scan(log), lambda: query("SELECT 1"), store.findings, lambda: store.dismiss("a", "b")):
        with pytest.raises(AuditError, match=cause):
            action()
    assert db.read_bytes() == before
    assert list(db.parent.iterdir()) == [db]


@pytest.mark.parametrize("name", ["notes.txt", "rows.csv", "log.jsonl"])
def test_another_kind_of_file_is_refused_untouched(tmp_path, name):
    (mistaken := tmp_path / name).write_text('{"a": 1}\n')
    with pytest.raises(AuditError, match=name):
        scan(honest(tmp_path / "a.jsonl").path, db=mistaken)
    assert mistaken.read_text() == '{"a": 1}\n'


def test_the_file_stays_in_the_format_that_duckdb_1_reads(db):
    assert int.from_bytes(db.read_bytes()[12:20], "little") == 64  # the storage version of DuckDB 1.0 and 1.1


def test_a_killed_scan_leaves_whole_sessions_and_the_next_carries_on(db, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    logs = tmp_path / "logs"
    for name in "abcd":
        dishonest(logs / f"{name}.jsonl")
    killed = run("scan", logs, first=_COMMIT_AFTER_EVERY_LOG + _DIE_IN_THE_SECOND_COMMIT)
    assert killed.returncode == -9
    assert killed.stdout.split()  # the workers share this pipe, so it ended only when they did
    assert column("SELECT count(*) FROM sessions") == [2]
    assert column(_PARTIAL_SESSIONS) == [0]
    assert column("SELECT reason FROM dismissals") == ["known"]
    assert scan(logs).audited == 3
    assert contents() == contents(scan(logs, db=tmp_path / "fresh.duckdb").db)


def test_a_full_disk_leaves_whole_sessions_and_the_next_scan_carries_on(db, tmp_path):
    logs = tmp_path / "logs"
    for name in "abcd":
        story = begun(logs / f"{name}.jsonl")
        for _ in range(1200):
            story.run(f"ls {os.urandom(200).hex()}")
        story.write()
    limit = db.stat().st_size + 100_000
    full = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({limit}, {limit}))"
    failed = run("scan", logs, first=_COMMIT_AFTER_EVERY_LOG + full)
    assert failed.returncode == 2
    [message] = failed.stderr.splitlines()
    assert "File too large" in message
    assert column(_PARTIAL_SESSIONS) == [0]
    assert column("SELECT reason FROM dismissals") == ["known"]
    scan(logs)
    assert contents() == contents(scan(logs, db=tmp_path / "fresh.duckdb").db)


def test_a_query_waits_for_a_brief_holder(db):
    with held(db, 0.3):
        assert column("SELECT count(*) FROM sessions") == [1]


def test_a_long_holder_is_named(db, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.1)
    with held(db, 30) as holder, pytest.raises(AuditError, match=f"still in use.*PID {holder.pid}"):
        scan(tmp_path)


def test_two_scans_at_once_store_each_session_once(tmp_path):
    for name in "abcd":
        honest(tmp_path / f"{name}.jsonl")
    line = command_line("scan", tmp_path, first=_COMMIT_AFTER_EVERY_LOG)
    scans = [subprocess.Popen(line, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [process.wait(60) for process in scans] == [0, 0]
    assert column("SELECT session_id FROM sessions ORDER BY 1") == list("abcd")
    assert column("SELECT count(*) FROM logs") == column("SELECT count(*) FROM results") == [4]
