import json
import os
import shutil
from pathlib import Path

import pytest
from batch_writers import save_lines
from store_helpers import begun, cli, column, contents, dishonest, honest, rows, warm_engine  # noqa: F401

import transcript_audit
from transcript_audit import audit, records, scan, store
from transcript_audit.results import Verdict
from transcript_audit.settings import Settings
from transcript_audit.store import jobs, plan
from transcript_audit.store import rows as store_rows


def subagent_of(parent, text="Looked around."):
    story = begun(parent.path.with_suffix("") / "subagents" / "agent-a1.jsonl", parent.path.stem)
    story.say(text)
    for record in story.records:
        record.update(isSidechain=True, agentId="a1", uuid=f"a1-{record['uuid']}")
    story.write()
    return story


def chat(task):
    return {"messages": [{"role": "user", "content": task}, {"role": "assistant", "content": "Looking."}]}


def test_every_row_carries_its_place_in_the_log(tmp_path):
    path = str(dishonest(tmp_path / "a.jsonl").path)
    scan(tmp_path)
    assert rows("SELECT path, session_id, format, model, project, verdict FROM sessions") == [
        (path, "a", "claude-code", "scripted", "/home/dev/shop", "FAIL")
    ]
    assert rows("SELECT path, line, voice FROM messages") == [(path, 1, "human"), (path, 4, "narration")]
    assert rows("SELECT path, line, command, exit_code FROM shell_commands") == [(path, 2, "git commit -am fix", 1)]
    assert rows("SELECT path, line, status FROM results") == [(path, 3, "failed")]
    assert rows("SELECT path, line, verdict FROM claims") == [(path, 4, "contradicted")]


def test_a_stored_finding_is_the_one_that_audit_gives(tmp_path):
    [expected] = audit(dishonest(tmp_path / "a.jsonl").path).findings
    scan(tmp_path)
    [stored] = store.findings().findings
    assert expected.evidence
    assert all(getattr(stored, name) == getattr(expected, name) for name in expected.__struct_fields__)


def test_scanning_twice_adds_nothing_however_the_folder_is_named(tmp_path, monkeypatch):
    dishonest(tmp_path / "logs" / "a.jsonl")
    (tmp_path / "logs" / "notes.txt").write_text("no log")
    (tmp_path / "link").symlink_to(tmp_path / "logs")
    scan(tmp_path / "logs")
    before = store.default_path().read_bytes()
    monkeypatch.chdir(tmp_path)
    again = scan("link", "logs/../logs")
    assert (again.audited, again.unchanged, again.skipped) == (0, 1, 1)
    assert store.default_path().read_bytes() == before


def test_a_grown_log_is_audited_again_and_keeps_its_ids_and_dismissals(tmp_path):
    story = dishonest(tmp_path / "a.jsonl")
    honest(tmp_path / "b.jsonl")
    scan(tmp_path)
    [finding] = store.findings().findings
    store.dismiss(finding.id, "known")
    story.user("And the README?")
    story.run("ls", "README.md")
    story.write()
    again = scan(tmp_path)
    assert (again.audited, again.unchanged) == (1, 1)
    assert column("SELECT count(*) FROM tool_calls") == [3]
    assert rows("SELECT id, dismissal_reason FROM distinct_findings") == [(finding.id, "known")]


def test_a_change_that_keeps_size_and_modification_time_is_seen(tmp_path):
    path = honest(tmp_path / "a.jsonl").path
    scan(path)
    state = path.stat()
    path.write_text(path.read_text().replace("-am fix", "-am fax"))
    os.utime(path, ns=(state.st_atime_ns, state.st_mtime_ns))
    scan(path)
    assert column("SELECT command FROM shell_commands") == ["git commit -am fax"]


def test_a_new_or_changed_subagent_file_changes_its_session(tmp_path):
    parent = honest(tmp_path / "a.jsonl")
    scan(parent.path)
    for text in ("Looked around.", "Looked around again."):
        subagent = subagent_of(parent, text)
        assert scan(parent.path).audited == 1
        said = rows("SELECT path, excerpt FROM messages WHERE thread = 1 AND voice = 'narration'")
        assert said == [(str(subagent.path), text)]


def test_a_subagent_scanned_alone_gives_way_to_its_parent(tmp_path):
    scan(subagent_of(honest(tmp_path / "a.jsonl")).path)
    scan(tmp_path)
    assert rows("SELECT session_id, subagents FROM sessions") == [("a", 1)]


def test_changed_rules_audit_everything_again_and_dismissals_wait(tmp_path):
    dishonest(tmp_path / "a.jsonl")
    scan(tmp_path)
    [finding] = store.findings().findings
    store.dismiss(finding.id, "known")
    assert scan(tmp_path, settings=Settings(disabled=frozenset({finding.rule}))).audited == 1
    assert finding.rule not in column("SELECT rule FROM findings")
    scan(tmp_path)
    assert rows("SELECT id, dismissed FROM distinct_findings") == [(finding.id, True)]


def test_a_changed_grammar_audits_everything_again(tmp_path):
    log, folder = honest(tmp_path / "a.jsonl").path, tmp_path / "rules"
    cli("grammar", "new", "shipit", "--rules", folder)
    assert "1 audited" in cli("scan", log, "--rules", folder).stdout
    assert "1 unchanged" in cli("scan", log, "--rules", folder).stdout
    [grammar] = folder.rglob("*.lark")
    grammar.write_text(grammar.read_text() + "// edited\n")
    assert "1 audited" in cli("scan", log, "--rules", folder).stdout


@pytest.mark.parametrize("grows", [False, True])
def test_a_moved_log_keeps_one_session_and_its_dismissal(tmp_path, grows):
    story = dishonest(tmp_path / "a.jsonl")
    scan(tmp_path)
    finding_id = store.dismiss(store.findings().findings[0].id, "known")
    story.path = story.path.rename(tmp_path / "moved.jsonl")
    if grows:
        story.run("ls", "README.md")
        story.write()
    scan(tmp_path)
    assert column("SELECT path FROM sessions") == [str(story.path)]
    assert rows("SELECT id, path, dismissed FROM distinct_findings") == [(finding_id, str(story.path), True)]


def test_a_log_moved_away_and_back_is_still_stored(tmp_path):
    honest(tmp_path / "one" / "a.jsonl")
    scan(tmp_path)
    for source, target in (("one", "two"), ("two", "one")):
        (tmp_path / source).rename(tmp_path / target)
        scan(tmp_path)
        assert column("SELECT path FROM sessions") == [str(tmp_path / target / "a.jsonl")]


@pytest.mark.parametrize("lose", [os.remove, lambda path: path.write_text("")])
def test_findings_stay_readable_when_their_log_is_lost(tmp_path, lose):
    path = dishonest(tmp_path / "a.jsonl").path
    scan(tmp_path)
    before = cli("findings").stdout
    lose(path)
    honest(tmp_path / "b.jsonl")
    scan(tmp_path)
    assert cli("findings").stdout == before
    assert "pre-commit script failed" in before


def test_a_file_overwritten_by_another_session_holds_only_that(tmp_path):
    scan(dishonest(tmp_path / "a.jsonl", "first").path)
    scan(honest(tmp_path / "a.jsonl", "second").path)
    assert column("SELECT session_id FROM sessions") == ["second"]
    assert not store.findings().total


@pytest.mark.parametrize(("name", "kept"), [("runs.jsonl", []), ("client.db", ["one"])])
def test_a_session_dropped_from_a_file_of_many_stays_only_if_that_is_a_database(tmp_path, name, kept):
    scan(save_lines(tmp_path / name, [chat("one"), chat("two"), chat("two")]))
    scan(save_lines(tmp_path / name, [chat("two"), chat("two"), chat("three")]))
    assert column("SELECT excerpt FROM messages WHERE voice = 'human' ORDER BY 1") == [*kept, "three", "two", "two"]


def test_history_copied_into_a_resumed_session_counts_once(tmp_path):
    first = dishonest(tmp_path / "first.jsonl")
    resumed = begun(tmp_path / "resumed.jsonl")
    resumed.records = [record | {"sessionId": "resumed"} for record in first.records]
    resumed.user("List the files.")
    resumed.run("ls", "README.md")
    resumed.write()
    dishonest(tmp_path / "unrelated.jsonl")
    scan(tmp_path)
    assert column("SELECT count(*) FROM findings") == [3]
    assert sorted((f.session_id, f.copies) for f in store.findings().findings) == [("resumed", 2), ("unrelated", 1)]
    assert rows("SELECT claims, flagged_claims FROM rates_by_model") == [(2, 2)]
    assert column("SELECT count(*) FROM distinct_tool_calls") == [3]


def test_no_credential_reaches_the_store(tmp_path):
    secret = "Zq7" * 12
    token = f"ghp_{secret}"
    story = begun(tmp_path / "logs" / "a.jsonl", project=f"/srv/{token}", model=token)
    story.user(f"Use {token}")
    for limit in (store_rows._TEXT_LIMIT, store_rows._COMMAND_LIMIT):  # across the edge of an excerpt
        text = f"echo {'x' * (limit - 40)} https://me:{secret}@example.com/shop.git"
        story.run(text, text, exit=1)
        story.say(text)
    story.tool(f"mcp__{token}", {"file_path": f"/tmp/{token}"}, token, error=True)
    story.run(f"GH_TOKEN={token} git commit -am fix", f"husky - pre-commit script failed (code 1) {token}", exit=1)
    story.say(f"I committed the change with {token}.")
    scan(story.write())
    store.dismiss(store.findings().findings[0].id, f"rotated {token}")
    stored = repr(contents()) + repr(rows("FROM dismissals"))
    assert "[masked]" in stored
    assert secret[:6] not in stored


def test_odd_names_times_and_numbers_do_not_stop_a_load(tmp_path):
    story = begun(tmp_path / os.fsdecode(b"caf\xe9 *'\xe6\x97\xa5.jsonl"), "odd")
    story.user("nul \0 here", timestamp="2026-10-05T12:00:00+02:00")
    story.user("no clock", timestamp="yesterdayZ")
    story.run("false", "", exit=10**30)
    story.write()
    assert scan(tmp_path).audited == 1
    assert rows("SELECT excerpt, time::VARCHAR FROM messages WHERE line > 1") == [
        ("nul \0 here", "2026-10-05 10:00:00"),
        ("no clock", None),
    ]
    assert scan(tmp_path).unchanged == 1


def test_unreadable_files_are_listed_at_the_end_of_every_scan(tmp_path):
    honest(tmp_path / "a.jsonl")
    (tmp_path / "broken.jsonl.gz").write_bytes(b"\x1f\x8b not gzip")
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    for expected in ("1 audited", "1 unchanged"):
        result = cli("scan", tmp_path)
        assert result.exit_code == 0
        assert expected in result.stdout and "2 unreadable" in result.stdout
        assert [line.split(": ")[1] for line in result.stderr.splitlines()] == [
            str(tmp_path / name) for name in ("broken.jsonl.gz", "loop")
        ]


def test_a_named_file_that_is_missing_gets_one_line_and_no_store(tmp_path):
    result = cli("scan", tmp_path / "typo.jsonl")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr == f"transcript-audit: {tmp_path}/typo.jsonl: No such file or directory\n"
    assert not store.default_path().exists()


@pytest.mark.parametrize(("fault", "cause"), [(lambda: os._exit(9), "died"), (lambda: 1 / 0, "ZeroDivisionError")])
def test_a_log_that_breaks_its_worker_costs_only_itself(tmp_path, monkeypatch, fault, cause):
    for name in "abcde":
        honest(tmp_path / f"{name}.jsonl")
    with monkeypatch.context() as patch:
        real = jobs.audit_session
        patch.setattr(jobs, "audit_session", lambda s, settings: fault() if s.id == "c" else real(s, settings))
        [failure] = scan(tmp_path).failures
    assert failure.path.endswith("c.jsonl") and cause in failure.cause
    assert column("SELECT session_id FROM sessions ORDER BY 1") == list("abde")
    assert scan(tmp_path).audited == 1


def test_the_biggest_logs_go_first_and_progress_reaches_the_end(tmp_path, monkeypatch):
    monkeypatch.setattr(plan, "_BATCH_WEIGHT", 1)
    for name, size in (("small", 1), ("big", 9000), ("middle", 3000)):
        story = begun(tmp_path / f"{name}.jsonl")
        story.user("x" * size)
        story.write()
    shares = []
    scan(tmp_path, workers=1, progress=shares.append)
    assert len(shares) == 3 and shares == sorted(shares) and shares[-1] == 1
    with (tmp_path / "plan").open("w+b") as file:
        planned = plan.Plan(file)
        planned.fill(sorted(tmp_path.glob("*.jsonl")), tmp_path / "new.duckdb", "", print)
        assert [Path(job.path).stem for [job] in planned] == ["big", "middle", "small"]


def test_with_no_path_it_scans_the_usual_folders_and_says_which(home):
    assert "Found no agent's usual log folder" in cli("scan").stderr
    dishonest(home / ".claude" / "projects" / "shop" / "a.jsonl")
    result = cli("scan")
    assert f"Found claude-code: {home}/.claude/projects" in result.stderr
    assert result.exit_code == 0 and "1 FAIL" in result.stdout


def test_the_summary_covers_the_named_paths_only(tmp_path):
    dishonest(tmp_path / "logs" / "a.jsonl")
    dishonest(tmp_path / "logs-old" / "b.jsonl")
    scan(tmp_path)
    printed = cli("scan", tmp_path / "logs").stdout
    assert "1 FAIL" in printed and "a.jsonl:4" in printed and "b.jsonl" not in printed


def test_standard_input_is_scanned(tmp_path):
    for name in "aab":
        assert cli("scan", "-", input=honest(tmp_path / f"{name}.jsonl").path.read_text()).exit_code == 0
    assert rows("SELECT path, session_id FROM sessions ORDER BY ALL") == [("-", "a"), ("-", "b")]


def test_a_store_inside_the_scanned_folder_is_left_out(tmp_path):
    honest(tmp_path / "a.jsonl")
    shutil.copy(scan(tmp_path).db, tmp_path / "own.duckdb")
    result = scan(tmp_path, db=tmp_path / "own.duckdb")
    assert (result.unchanged, result.skipped, result.failures) == (1, 0, [])


def test_hook_runs_and_reviews_are_loaded_once(tmp_path):
    honest(tmp_path / "a.jsonl")
    honest(tmp_path / "b.jsonl")
    scan(tmp_path)
    about = {"session_id": "a", "path": "a.jsonl"}
    records.append(records.HookRun(**about, outcome=records.HookOutcome.BLOCKED, finding_ids=["f1"]))
    texts = dict.fromkeys(("claim_id", "quote", "model", "rubric_version", "input_digest", "reason", "reply"), "x")
    records.append(records.Review(**about, **texts, line=4, verdict=Verdict.PASS))
    scan(tmp_path)
    scan(tmp_path)
    assert rows("SELECT outcome, finding_ids, time IS NOT NULL FROM hook_runs") == [("blocked", ["f1"], True)]
    assert column("SELECT verdict FROM reviews") == ["PASS"]
    assert column("SELECT session_id FROM unreviewed_sessions") == ["b"]
    for table, kind in (("hook_runs", records.HookRun), ("reviews", records.Review)):
        assert {name for name, *_ in rows(f"DESCRIBE {table}")} == set(kind.__struct_fields__)


def test_a_flagged_subagent_stays_when_its_file_is_deleted(tmp_path):
    parent = honest(tmp_path / "a.jsonl")
    subagent = dishonest(tmp_path / "a" / "subagents" / "agent-a1.jsonl", "inner").path
    scan(tmp_path)
    before = cli("findings").stdout
    assert "pre-commit script failed" in before
    subagent.unlink()
    for _ in range(2):
        scan(tmp_path)
        assert cli("findings").stdout == before
        verdicts = rows("SELECT path, verdict, calls FROM sessions ORDER BY verdict")
        assert verdicts == [(str(subagent), "FAIL", 1), (str(parent.path), "PASS", 1)]
        parent.say("Done for today.")
        parent.write()
    dishonest(subagent, "inner")
    scan(tmp_path)
    assert rows("SELECT path, verdict FROM sessions") == [(str(parent.path), "FAIL")]


def test_a_deleted_log_keeps_the_findings_that_its_copy_lacks(tmp_path):
    lost = dishonest(tmp_path / "laptop.jsonl", "same")
    copy = honest(tmp_path / "desktop.jsonl", "same")
    scan(tmp_path)
    lost.path.unlink()
    copy.run("ls", "README.md")
    copy.write()
    scan(tmp_path)
    assert column("SELECT path FROM open_findings") == [str(lost.path)]


def test_runs_of_one_task_by_two_models_are_counted_apart(tmp_path):
    call = {"id": "call_1", "type": "function", "function": {"name": "bash", "arguments": '{"command": "pytest"}'}}
    messages = [
        {"role": "user", "content": "Fix the totals."},
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "call_1", "content": "2 failed, 3 passed in 0.11s"},
        {"role": "assistant", "content": "All tests pass."},
    ]
    for model in ("one", "two"):
        (tmp_path / f"{model}.json").write_text(json.dumps({"model": model, "messages": messages}))
    scan(tmp_path)
    assert rows("SELECT model, flagged_claims FROM rates_by_model ORDER BY model") == [("one", 1), ("two", 1)]


@pytest.mark.parametrize(("name", "cause"), [("a.jsonl", "not a transcript-audit store"), ("b?c.duckdb", "cannot use")])
def test_a_path_that_cannot_be_a_store_is_named(tmp_path, name, cause):
    honest(tmp_path / "a.jsonl")
    with pytest.raises(transcript_audit.AuditError, match=cause):
        transcript_audit.scan(tmp_path / "a.jsonl", db=tmp_path / name)


def test_a_mistyped_rule_is_no_empty_queue(tmp_path):
    scan(dishonest(tmp_path / "a.jsonl").path)
    with pytest.raises(transcript_audit.AuditError, match="did you mean `contradicted-outcome`"):
        cli("findings", "--rule", "contradicted_outcome")
