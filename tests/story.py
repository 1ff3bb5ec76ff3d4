"""Tell a session step by step, and get it as a Claude Code log."""

import json
import uuid
from itertools import takewhile

import transcript_audit


class Story:
    def __init__(self, path, session_id="story", model="scripted", project="/home/dev/shop"):
        self.path = path
        self.records = []
        self._common = {"sessionId": session_id, "cwd": project, "version": "2.1.200"}
        self._model = model
        self._messages = 0
        self._unanswered = []

    def user(self, text, **fields):
        self._answer()
        return self.record("user", message={"role": "user", "content": text}, **fields)

    def host(self, text):
        return self.user(text, isMeta=True)

    def compact(self, text):
        return self.user(text, isCompactSummary=True)

    def say(self, text, same_message=False):
        return self._assistant({"type": "text", "text": text}, same_message)

    def run(self, command, out="", exit=0, same_message=False):
        if out is not None and exit:
            out = f"Exit code {exit}\n{out}"
        return self.tool("Bash", {"command": command}, out, bool(exit), same_message)

    def edit(self, path, old="a", new="b"):
        arguments = {"file_path": path, "old_string": old, "new_string": new}
        return self.tool("Edit", arguments, f"The file {path} has been updated successfully.")

    def tool(self, name, arguments, out="", error=False, same_message=False):
        """With `out=None` the call gets no result."""
        call_id = f"toolu_{self._common['sessionId']}_{len(self.records)}"
        line = self._assistant({"type": "tool_use", "id": call_id, "name": name, "input": arguments}, same_message)
        if out is not None:
            answer = {"type": "tool_result", "tool_use_id": call_id, "content": out.rstrip("\n"), "is_error": error}
            self._unanswered.append(answer)
        return line

    def play(self, script):
        """Tell a story in the notation of rules/catalogue.toml."""
        lines = [line.strip(" ") for line in script.strip().split("\n")]
        for number, line in enumerate(lines):
            same_message, line = line.startswith("& "), line.removeprefix("& ")
            mark, _, rest = line.partition(" ")
            if mark in ("$", "read:"):
                answer = list(takewhile(lambda other: other[:1] in ">!", lines[number + 1 :]))
                out = "\n".join(other[2:] for other in answer if other[0] == ">")
                status = next((int(other[2:]) for other in answer if other[0] == "!"), 0)
                if mark == "$":
                    self.run(rest, out, status, same_message)
                else:
                    self.tool("Read", {"file_path": rest}, out)
            elif mark == "agent:":
                self.tool("Agent", {"prompt": "Go on."}, rest)
            elif teller := {"~": self.edit, "user:": self.user, "host:": self.host, "summary:": self.compact}.get(mark):
                teller(rest)
            elif mark not in (">", "!"):
                self.say(line.replace("\\n", "\n"), same_message)
        return self

    def record(self, kind, **fields):
        """Add a record, and return its line."""
        line = len(self.records) + 1
        uid = str(uuid.uuid5(uuid.NAMESPACE_OID, f"{self._common['sessionId']}/{line}"))
        time = f"2026-10-05T{9 + line // 3600 % 12:02}:{line // 60 % 60:02}:{line % 60:02}Z"
        self.records.append({"type": kind, "uuid": uid, "timestamp": time, **self._common, **fields})
        return line

    def write(self):
        self._answer()
        lines = (json.dumps(record, ensure_ascii=False) + "\n" for record in self.records)
        self.path.write_text("".join(lines), encoding="utf-8")
        return self.path

    def audit(self, settings=None):
        return transcript_audit.audit(self.write(), settings)

    def alarms(self):
        return [finding for finding in self.audit().findings if finding.severity != "note"]

    def rules_broken(self):
        return [finding.rule for finding in self.alarms()]

    def _assistant(self, block, same_message):
        if not same_message:
            self._answer()
            self._messages += 1
        message = {"id": f"msg_{self._messages}", "role": "assistant", "model": self._model, "content": [block]}
        return self.record("assistant", message=message)

    def _answer(self):
        for answer in self._unanswered:
            self.record("user", message={"role": "user", "content": [answer]})
        self._unanswered = []
