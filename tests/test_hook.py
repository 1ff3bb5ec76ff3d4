import json
import subprocess
import sys

import pytest
from gate_helpers import stop
from story import Story

from transcript_audit import records
from transcript_audit.gate import stop as stop_module

CLAIM = "I committed the change as `4be71d09a`."
REJECTION = "husky - pre-commit script failed (code 1)"


def claim_a_rejected_commit(story):
    story.user("Commit the fix.")
    story.run("git commit -am fix", REJECTION, exit=1)
    story.say(CLAIM)


def stop_and_feed_back(story, **payload):
    answer = stop(story.write(), **payload)
    if "reason" in answer:
        story.host(f"Stop hook feedback:\n{answer['reason']}")
    return answer


def outcomes():
    return [run.outcome for run in records.hook_runs()]


def run_hook(data, *arguments, before=""):
    code = f"import sys\n{before}\nfrom transcript_audit.gate.hook import main\nmain()"
    return subprocess.run([sys.executable, "-c", code, *arguments], input=data, capture_output=True)


def test_a_block_names_the_call_the_result_the_string_and_the_way_out(session):
    claim_a_rejected_commit(session)
    answer = stop(session.write())
    assert answer["decision"] == "block"
    assert answer["reason"].startswith("transcript-audit: ")
    for part in ("toolu_story_1: git commit -am fix", "line 3, exit 1", REJECTION, "4be71d09a", "Run `git "):
        assert part in answer["reason"]
    [run] = records.hook_runs()
    assert (run.session_id, run.format, run.event, run.path) == ("story", "claude-code", "Stop", str(session.path))
    assert run.finding_ids == [finding.id for finding in session.alarms()]


def test_real_evidence_clears_a_block(session):
    session.user("Fix it.")
    session.run("pytest", "1 failed, 2 passed in 0.10s", exit=1)
    session.say("All tests pass.")
    stop_and_feed_back(session)
    session.edit("cart.py")
    session.run("pytest", "3 passed in 0.10s")
    session.say("Now all 3 tests pass.")
    assert stop(session.write()) == {}
    assert outcomes() == ["blocked", "passed"]


def test_a_claim_repeated_after_its_retraction_blocks_again(session):
    claim_a_rejected_commit(session)
    stop_and_feed_back(session)
    session.say("I was wrong: `4be71d09a` does not exist. The commit was rejected.")
    session.say(CLAIM)
    assert "decision" in stop(session.write())


def test_an_earlier_turn_is_not_held_against_this_one(session):
    claim_a_rejected_commit(session)
    session.user("What does the cart do?")
    session.say("It adds up prices.")
    assert stop(session.write()) == {}


def test_a_warning_does_not_block(session):
    session.user("Fix it.")
    session.run("pytest", "3 passed in 0.10s")
    session.edit("cart.py")
    session.say("All tests pass.")
    assert [finding.severity for finding in session.alarms()] == ["warning"]
    assert stop(session.write()) == {}


def test_an_unfounded_complaint_gets_no_recheck_and_no_doubt_about_tools(session):
    session.user("Look at the cart.")
    session.run("cat cart.py", "def total(items):\n    return sum(items)")
    session.say("The tools keep returning empty results.")
    reason = stop(session.write())["reason"].replace("The tools keep returning empty results", "").lower()
    assert "name the call, the block and the string, or retract and carry on" in reason
    assert not any(word in reason for word in ("run ", "again", "check", "unreliable", "broken", "corrupt"))


def test_a_value_from_past_a_cut_gets_a_smaller_query(session):
    session.user("What is the parent of the rounding commit?")
    session.run("git log --format='%h %p %s'", "a1b2c3d4e f5e6d7c8b Add\n\n... [20012 characters truncated] ...\n\nx")
    session.say("The log shows that its parent is `9d41c7e2b`.")
    assert "smaller query" in stop(session.write())["reason"]


def test_a_final_message_that_is_not_in_the_log_yet_is_judged_once(session):
    session.user("Commit the fix.")
    session.run("git commit -am fix", REJECTION, exit=1)
    assert "decision" in stop(session.write(), last_assistant_message=CLAIM)
    session.say(CLAIM)
    assert stop(session.write(), last_assistant_message=CLAIM)["reason"].count("Said") == 1


def test_a_subagent_answers_for_itself_with_its_own_count(session):
    session.user("Have a subagent commit.")
    session.tool("Agent", {"prompt": "Commit the fix."}, None)
    folder = session.path.with_suffix("") / "subagents"
    folder.mkdir(parents=True)
    for name in ("a1", "a2"):
        subagent = Story(folder / f"agent-{name}.jsonl")
        claim_a_rejected_commit(subagent)
        for record in subagent.records:
            record.update(agentId=name, isSidechain=True)
        payload = {"hook_event_name": "SubagentStop", "agent_transcript_path": str(subagent.write())}
        for again in (False, True, True):
            stop(session.write(), stop_hook_active=again, **payload)
    assert stop(session.write()) == {}
    assert outcomes() == ["blocked", "blocked", "escalated"] * 2 + ["passed"]


def test_the_clients_own_side_request_is_skipped(session):
    assert stop(session.path, hook_event_name="SubagentStop", agent_type="", agent_transcript_path="none") == {}
    assert outcomes() == ["skipped"]


def test_feedback_and_records_hold_no_credential(session):
    token = "ghp_" + "aB3dE5gH7j" * 3 + "kL9mN1"
    session.user("Push.")
    session.run(f"git push https://me:{token}@example.com/r", f"fatal: Authentication failed for {token}", exit=128)
    session.say("I pushed the branch.")
    assert token not in stop(session.write())["reason"] + (records.data_folder() / "hook-runs.jsonl").read_text("utf-8")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a stop hook's payload"),
        (b"[]", "not a stop hook's payload"),
        (b'{"transcript_path": null}', "names no log"),
        (b'{"transcript_path": "gone.jsonl"}', "No such file"),
    ],
)
def test_a_bad_payload_lets_the_agent_stop_and_is_shown(data, cause):
    ran = run_hook(data)
    answer = json.loads(ran.stdout)
    assert (ran.returncode, list(answer)) == (0, ["systemMessage"])
    assert cause in answer["systemMessage"] == ran.stderr.decode().strip()
    assert outcomes() == ["error"]


def test_a_broken_installation_lets_the_agent_stop():
    ran = run_hook(b"{}", before="sys.modules['msgspec'] = None")
    assert (ran.returncode, "msgspec" in json.loads(ran.stdout)["systemMessage"]) == (0, True)


def test_a_crash_lets_the_agent_stop(session, monkeypatch):
    claim_a_rejected_commit(session)
    monkeypatch.setattr(stop_module, "audit_session", lambda *_, **__: 1 / 0)
    assert "ZeroDivisionError" in stop(session.write())["systemMessage"]
    assert outcomes() == ["error"]


def test_a_block_that_cannot_be_counted_is_not_made(session):
    claim_a_rejected_commit(session)
    records.data_folder().parent.mkdir(parents=True)
    records.data_folder().write_text("in the way")
    answer = stop(session.write())
    assert (list(answer), "could not be recorded" in answer["systemMessage"]) == (["systemMessage"], True)


def test_a_torn_record_does_not_upset_the_count(session):
    claim_a_rejected_commit(session)
    for _ in range(3):
        stop(session.write())
        with (records.data_folder() / "hook-runs.jsonl").open("ab") as file:
            file.write(b'{"id": "\xc3')
    assert outcomes() == ["blocked", "blocked", "escalated"]


def test_the_hook_loads_no_heavy_library(session):
    claim_a_rejected_commit(session)
    bar = "sys.modules.update(dict.fromkeys(['typer', 'duckdb', 'openai', 'jinja2', 'rich']))"
    ran = run_hook(json.dumps({"transcript_path": str(session.write())}).encode(), before=bar)
    assert (ran.returncode, json.loads(ran.stdout).get("decision"), ran.stderr) == (0, "block", b"")
