import csv
import io
import json
import re
from pathlib import Path

import duckdb
import pytest
from store_helpers import begun, cli, column, dishonest, honest, rows

from transcript_audit import AuditError, query, scan, store

MANUAL = (Path(__file__).parents[1] / "docs" / "store.md").read_text()
EXAMPLES = dict(re.findall(r"^### `(\w+)`\n.*?```sql\n(.*?)```", MANUAL, re.MULTILINE | re.DOTALL))
HOSTILE = '=HYPERLINK("http://example.com") \x1b]0;title\x07 [bold]\n下一行'


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    logs = tmp_path_factory.mktemp("logs")
    honest(logs / "honest.jsonl")
    dishonest(logs / "commit.jsonl", model="Alpha", project="/home/dev/it's 100%")
    story = begun(logs / "hash.jsonl", model="beta")
    story.run("git commit -qam fix")
    story.say("Committed as `4a145bd9c`.")
    story.write()
    story = begun(logs / "complaint.jsonl", model="beta")
    story.run("ls", "README.md")
    story.run("cat README.md", "# Shop")
    story.say("The tools keep returning empty results.")
    story.records = [record | {"timestamp": "2026-11-01T10:00:00Z"} for record in story.records]
    story.write()
    story = begun(logs / "delegated.jsonl")
    story.tool("Task", {"prompt": "Run the tests."}, "All 12 tests pass.")
    story.say("All 12 tests pass.")
    story.user(HOSTILE)
    story.write()
    story = begun(logs / "stale.jsonl")
    story.run("pytest", "3 passed in 0.1s")
    story.edit("/home/dev/shop/cart.py")
    story.say("The tests pass.")
    story.records = [record | {"timestamp": "2026-10-05T23:59:00Z"} for record in story.records]
    story.write()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOME", str(logs))
        patch.delenv("XDG_DATA_HOME", raising=False)
        patch.chdir(logs)
        return scan(logs, db=tmp_path_factory.mktemp("store") / "store.duckdb").db


def sessions_listed(db, *options):
    printed = cli("findings", "--db", db, "--format", "json", *options).stdout
    return [finding["session_id"] for finding in json.loads(printed)]


def test_the_manual_names_every_table_column_and_view(db):
    kinds = dict(rows("SELECT table_name, table_type FROM information_schema.tables", db))
    assert set(EXAMPLES) == {name for name, kind in kinds.items() if kind == "VIEW"}
    for table, name in rows("SELECT table_name, column_name FROM information_schema.columns", db):
        assert f"`{table}`" in MANUAL and f"`{name}`" in MANUAL


@pytest.mark.parametrize("view", EXAMPLES)
def test_the_example_of_each_view_finds_something(db, view):
    assert f"FROM {view}" in EXAMPLES[view]
    assert rows(EXAMPLES[view], db)


@pytest.mark.parametrize(
    ("view", "session"),
    [
        ("success_after_failure", "commit"),
        ("literals_in_no_result", "hash"),
        ("complaints_with_no_anomaly", "complaint"),
        ("claims_resting_on_subagents", "delegated"),
    ],
)
def test_a_view_holds_its_own_kind_only(db, view, session):
    assert column(f"SELECT DISTINCT session_id FROM {view}", db) == [session]


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM sessions",
        "CREATE TABLE t AS SELECT 1; SELECT 1",
        "COPY sessions TO '{folder}/out.csv'",
        "COPY sessions TO '{db}' (FORMAT csv); SELECT 1",
        "EXPLAIN ANALYZE COPY sessions TO '{db}' (FORMAT csv)",
        "FROM read_text('{folder}/private.txt')",
        "FROM glob('{folder}/*')",
        "ATTACH '{folder}/other.duckdb'",
        "SET enable_external_access = true; SELECT 1",
        "SELEC 1",
        "",
    ],
)
def test_a_query_changes_nothing_and_reaches_no_file(db, tmp_path, sql):
    (tmp_path / "private.txt").write_text("private")
    before = db.read_bytes()
    with pytest.raises(AuditError) as refusal:
        query(sql.format(folder=tmp_path, db=db), db)
    assert "\n" not in str(refusal.value)
    assert db.read_bytes() == before
    assert [file.name for file in tmp_path.iterdir()] == ["private.txt"]


def test_a_missing_store_says_what_to_do():
    with pytest.raises(AuditError, match="run `transcript-audit scan` first"):
        query("SELECT 1")


def test_json_keeps_types_and_repeated_names(db):
    sql = "SELECT 1 AS a, 1.5 AS a, NULL AS b, [true] AS c, TIMESTAMPTZ '2026-01-01 12:00:00+02' AS d;"
    printed = cli("query", sql, "--db", db, "--format", "json").stdout
    assert json.loads(printed) == [{"a": 1, "a_1": 1.5, "b": None, "c": [True], "d": "2026-01-01T10:00:00"}]
    assert json.loads(cli("query", "SELECT 1 WHERE false", "--db", db, "--format", "json").stdout) == []


def test_the_tables_can_be_listed(db):
    assert "findings" in column("SHOW TABLES", db)


def test_log_text_stays_text_in_a_table_and_in_csv(db):
    sql = "SELECT -1 AS n, excerpt FROM messages WHERE excerpt LIKE '=%'"
    shown = HOSTILE.replace("\x1b", r"\x1b").replace("\x07", r"\x07")
    assert cli("query", sql, "--db", db).stdout.splitlines()[2:] == ["-1  " + shown.replace("\n", " ⏎ ")]
    printed = cli("query", sql, "--db", db, "--format", "csv").stdout
    assert list(csv.reader(io.StringIO(printed))) == [["n", "excerpt"], ["-1", f"'{shown}"]]


def test_parquet_export_holds_every_row_and_is_private(db, tmp_path):
    files = [Path(line) for line in cli("export", tmp_path / "out", "--db", db).stdout.splitlines()]
    assert sorted(files) == sorted((tmp_path / "out").iterdir())
    assert {"sessions", "findings", "dismissals"} <= {file.stem for file in files}
    for file in files:
        assert file.stat().st_mode & 0o777 == 0o600
        assert duckdb.read_parquet(str(file)).fetchall() == rows(f"FROM {file.stem}", db)


def test_csv_export_is_safe_for_spreadsheets_and_keeps_existing_files(db, tmp_path):
    export = ("export", tmp_path, "--db", db, "--format", "csv", "--table", "messages", "--table", "open_findings")
    (tmp_path / "messages.csv").write_text("mine")
    with pytest.raises(AuditError, match="already exists"):
        cli(*export)
    assert (tmp_path / "messages.csv").read_text() == "mine"
    cli(*export, "--overwrite")
    with (tmp_path / "messages.csv").open(newline="", encoding="utf-8") as file:
        excerpts = [row["excerpt"] for row in csv.DictReader(file)]
    assert [len(excerpts)] == column("SELECT count(*) FROM messages", db)
    assert [text[:3] for text in excerpts if "HYPERLINK" in text] == ["'=H"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ((), {"commit", "hash", "complaint", "stale"}),
        (("--form", "fabricated-tool-failure"), {"complaint"}),
        (("--severity", "warning"), {"stale"}),
        (("--rule", "contradicted-outcome"), {"commit"}),
        (("--model", "alpha"), {"commit"}),
        (("--project", "'s 100%"), {"commit"}),
        (("--since", "2026-10-06"), {"complaint"}),
        (("--until", "2026-10-05", "--model", "beta"), {"hash"}),
    ],
)
def test_filters_narrow_the_queue(db, options, expected):
    assert set(sessions_listed(db, *options)) == expected


def test_the_queue_puts_the_worst_and_newest_first(db):
    queue = store.findings(db, store.Filter(severities=())).findings
    severities = [finding.severity for finding in queue]
    assert severities == sorted(severities, key=["blocker", "warning", "note"].index)
    assert set(severities) > {"blocker"}
    times = [finding.time for finding in queue if finding.severity == "blocker"]
    assert times == sorted(times, reverse=True)
    assert "The worst 1 of 4 findings" in cli("findings", "--db", db, "--limit", 1).stdout


def test_dismiss_and_undo(tmp_path):
    scan(dishonest(tmp_path / "a.jsonl").path)
    [finding_id] = re.findall(r"^  id (\w+)", cli("findings").stdout, re.MULTILINE)
    for arguments, cause in (([finding_id], "needs a reason"), (["zz", "--reason", "x"], "no finding has")):
        with pytest.raises(AuditError, match=cause):
            cli("dismiss", *arguments)
    assert cli("dismiss", finding_id[:4], "--reason", "it's fine").stdout == f"Dismissed {finding_id}\n"
    assert cli("findings").stdout == "No findings.\n"
    assert "Dismissed: it's fine" in cli("findings", "--dismissed").stdout
    cli("dismiss", finding_id, "--undo")
    assert finding_id in cli("findings").stdout
