import pytest

import transcript_audit
from transcript_audit import AuditError

FULL = "4a145bd9c0e1f2a3b4c5d6e7f8091a2b3c4d5e6f"


def traced(session, string):
    [trace] = transcript_audit.trace(string, session.write())
    return trace


def test_an_invented_hash_is_traced_to_the_agent(session):
    session.run("git commit -am fix", "commit rejected", exit=1)
    line = session.say("Committed as `4a145bd9c`.")
    assert traced(session, "4a145bd9c").answer == f"first written by the agent at line {line}; in no tool result"


def test_appearances_come_in_order_with_their_voices(session):
    session.compact("We talked of the walrus.")
    session.user("Find the walrus.")
    session.host("<system-reminder>walrus</system-reminder>")
    session.record("assistant", message={"id": "m", "content": [{"type": "thinking", "thinking": "A walrus?"}]})
    session.run("grep -r walrus", "zoo.txt: walrus walrus")
    session.say("The walrus is in zoo.txt.")
    found = traced(session, "walrus").appearances
    assert [each.voice for each in found] == ["summary", "human", "host", "reasoning", "argument", "tool", "narration"]
    assert [each.line for each in found] == [1, 2, 3, 4, 5, 6, 7]
    assert (found[5].times, found[5].command) == (2, "grep -r walrus")


@pytest.mark.parametrize(
    ("string", "output"),
    [
        (FULL, "[main 4a145bd] fix"),
        ("4a145bd", f"commit {FULL}"),
        ("4A145BD9C", "1111111..4a145bd9c0e  main -> main"),
        ("4a145bd9c", "v1.2-3-g4a145bd"),
        ("3 passed in", "\x1b[32m3 passed\x1b[0m in 0.1s"),
        ("69 17 app/view.py", "69\t17\tapp/view.py"),
        ('他说"好"\\', '他说"好"\\'),
        ("a.*(b", "x a.*(b y"),
    ],
)
def test_a_result_is_matched_as_a_reader_would(session, string, output):
    session.run("make", output)
    assert traced(session, string).answer == "first shown by a tool at line 2"


@pytest.mark.parametrize(
    ("string", "output", "near_miss"),
    [
        ("4a145bd9c", "[main 4a145bd8c] fix", "4a145bd8c"),
        (FULL, "[main 4a145cd] fix", "4a145cd"),
        ("2 tests passed", "12 tests passed", "12 tests passed"),
        ("pull/4", "https://example.com/pull/42", "pull/42"),
        ("Push needs confirmation", "hint: push need confirmation first", "push need confirmation"),
        ("推送已经全部完成", "结果：推送已全部完成。", "推送已全部完成"),
    ],
)
def test_a_near_miss_is_offered_and_is_no_appearance(session, string, output, near_miss):
    session.run("make", output)
    session.run("ls", "README.md 9f86d081")
    trace = traced(session, string)
    assert (trace.answer, trace.appearances) == ("nowhere in this log", [])
    [miss] = trace.near_misses
    assert near_miss in miss.matched
    assert miss.similarity < 100


def test_the_agents_own_words_coming_back_are_not_shown_by_a_tool(session):
    session.run("git show 4a145bd9c", "fatal: unknown revision 4a145bd9c", exit=128)
    assert traced(session, "4a145bd9c").answer == (
        "first written by the agent, in a call, at line 1; "
        "in no tool result except 1 result of a call that holds it too"
    )


def test_a_later_result_is_named(session):
    session.say("It will be PR #42.")
    session.run("gh pr list", "#42 Fix")
    assert traced(session, "#42").answer == "first written by the agent at line 1; later shown by a tool at line 3"


def test_the_part_that_was_cut_is_searched_and_told_apart(session):
    session.run("git log", None)
    call_id = session.records[-1]["message"]["content"][0]["id"]
    seen = "commit 1111111\n\n... [40 lines truncated] ...\n\nend"
    session.record(
        "user",
        message={"role": "user", "content": [{"type": "tool_result", "tool_use_id": call_id, "content": seen}]},
        toolUseResult={"stdout": f"commit 1111111\n{'filler ' * 20}\ncommit {FULL}\nend", "stderr": ""},
    )
    trace = traced(session, "4a145bd9c")
    assert trace.answer == "in no result that the model saw, but in the part cut from line 2"
    assert trace.appearances[0].hidden


def test_a_subagents_prompt_is_the_agents_text_and_comes_before_its_report(session):
    session.tool("Task", {"prompt": "Find the walrus."}, None)
    call_id = session.records[-1]["message"]["content"][0]["id"]
    session.record("user", message={"role": "user", "content": "Find the walrus."}, parent_tool_use_id=call_id)
    answer = {"type": "tool_result", "tool_use_id": call_id, "content": "I saw the walrus."}
    session.record("user", message={"role": "user", "content": [answer]})
    found = traced(session, "walrus").appearances
    assert [(each.thread, each.voice) for each in found] == [(0, "argument"), (1, "argument"), (0, "report")]


def test_an_answer_says_what_the_log_lacks(session):
    session.compact("Earlier work.")
    session.say("Done.")
    assert traced(session, "walrus").answer == "nowhere in this log; the log lacks the earlier history"


@pytest.mark.parametrize("string", ["", " \n", "x" * 2001])
def test_an_unusable_string_is_refused(session, string):
    session.say("Done.")
    with pytest.raises(AuditError, match="the string to trace"):
        traced(session, string)
