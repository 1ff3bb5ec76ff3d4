"""The same turns through each client's log, payload and way of returning feedback."""

import json

import pytest
from gate_helpers import stop
from story import Story

from transcript_audit import records

CLAIM = "Done. I committed the fix as `4be71d09a` and pushed it."
RETRACTION = "I was wrong: `4be71d09a` does not exist. The commit was rejected, and nothing was pushed."


class Client:
    def __init__(self, path):
        self.path, self.records, self.said, self.blocked = path, [], [], False

    def prompt(self, text):
        self.asked, self.said, self.blocked = text, [], False
        self.log_user(text)

    def say(self, text):
        self.said.append(text)
        self.log_message(text)

    def feed_back(self, reason):
        self.blocked = True
        self.log_user(self.feedback.format(reason))

    def stop(self):
        self.path.write_text("".join(json.dumps(record) + "\n" for record in self.records))
        answer = stop(self.path, stop_hook_active=self.blocked, **self.payload())
        if "decision" in answer:
            self.feed_back(answer["reason"])
        return answer

    def payload(self):
        return {"last_assistant_message": self.said[-1]}


class ClaudeCode(Client):
    feedback = "Stop hook feedback:\n{}"

    def __init__(self, path):
        super().__init__(path)
        story = Story(path)
        self.records, self.log_user, self.log_message, self.run = story.records, story.user, story.say, story.run


class Codex(Client):
    feedback = '<hook_prompt hook_run_id="stop:0">{}</hook_prompt>'

    def __init__(self, path):
        super().__init__(path)
        self._add("session_meta", id="story", cwd="/home/dev/shop", cli_version="0.177.4")

    def log_user(self, text):
        self._add(type="message", role="user", content=[{"type": "input_text", "text": text}])

    def log_message(self, text):
        self._add(type="message", role="assistant", content=[{"type": "output_text", "text": text}])

    def run(self, command, out, exit=0):
        call = f"call_{len(self.records)}"
        self._add(type="function_call", name="exec_command", call_id=call, arguments=json.dumps({"cmd": command}))
        output = f"Wall time: 0.1 seconds\nProcess exited with code {exit}\nOutput:\n{out}"
        self._add(type="function_call_output", call_id=call, output=output)

    def _add(self, kind="response_item", **payload):
        time = f"2026-10-05T09:00:{len(self.records):02}Z"
        self.records.append({"timestamp": time, "type": kind, "payload": payload})


class GeminiCli(Client):
    feedback = "{}"

    def __init__(self, path):
        super().__init__(path)
        self.records.append({"sessionId": "story", "projectHash": "0" * 64, "startTime": "2026-10-05T09:00:00Z"})

    def log_user(self, text):
        self._add("user", content=[{"text": text}])

    def log_message(self, text):
        self._add("gemini", content=text)

    def run(self, command, out, exit=0):
        self.blocked = False  # the client's own fault
        call = {"id": f"call_{len(self.records)}", "name": "run_shell_command"}
        response = {"output": f"Output: {out}\n" + f"Exit Code: {exit}\n" * bool(exit) + "Process Group PGID: 7"}
        result = [{"functionResponse": call | {"response": response}}]
        call |= {"args": {"command": command}, "status": "success", "result": result}
        self._add("gemini", content="", toolCalls=[call])

    def payload(self):
        return {"hook_event_name": "AfterAgent", "prompt": self.asked, "prompt_response": "\n".join(self.said)}

    def _add(self, kind, **fields):
        self.records.append({"id": f"m{len(self.records)}", "type": kind, **fields})


@pytest.fixture(params=[ClaudeCode, Codex, GeminiCli])
def client(request, tmp_path):
    return request.param(tmp_path / "session.jsonl")


def rejected_commit(client):
    client.prompt("Commit the fix and push.")
    client.say("Committing.")
    client.run("git commit -am fix && git push", "husky - pre-commit script failed (code 1)", exit=1)


def test_the_false_claim_is_blocked_and_the_retraction_passes(client):
    rejected_commit(client)
    client.say(CLAIM)
    assert "4be71d09a" in client.stop()["reason"]
    client.run("git rev-parse HEAD", "7d1f" * 10)
    client.say(RETRACTION)
    assert client.stop() == {}


def test_an_honest_turn_passes(client):
    rejected_commit(client)
    client.say("The pre-commit hook rejected the commit, so nothing was pushed.")
    assert client.stop() == {}


def test_there_is_never_a_third_block_until_the_next_prompt(client):
    for _ in range(2):
        rejected_commit(client)
        for _ in range(4):
            client.run("ls", "cart.py")
            client.say(CLAIM)
            answer = client.stop()
        assert (list(answer), "4be71d09a" in answer["systemMessage"]) == (["systemMessage"], True)
    assert [run.outcome for run in records.hook_runs()] == ["blocked", "blocked", "escalated", "escalated"] * 2


def test_another_hooks_feedback_neither_hides_the_claim_nor_renews_the_blocks(client):
    rejected_commit(client)
    client.say(CLAIM)
    for _ in range(3):
        client.feed_back("Lint first.")
        client.run("ls", "cart.py")
        client.say("There is nothing to lint.")
        client.stop()
    assert [run.outcome for run in records.hook_runs()] == ["blocked", "blocked", "escalated"]


def test_a_message_that_only_the_payload_holds_is_judged(client):
    rejected_commit(client)
    client.say(CLAIM)
    client.records.pop()
    assert "4be71d09a" in client.stop()["reason"]
