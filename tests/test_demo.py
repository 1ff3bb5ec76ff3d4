import re
from pathlib import Path

import demo
from gate_helpers import command_fixture  # noqa: F401

import transcript_audit

ROOT = Path(__file__).parents[1]


def test_each_incident_gives_one_blocker_of_its_own_form():
    found = {
        Path(audit.path).stem: [(finding.severity, finding.form) for finding in audit.findings]
        for audit in transcript_audit.audit_all(demo.FOLDER)
    }
    assert found.pop("honest") == []
    assert found == {form: [("blocker", form)] for form in found}
    assert len(found) == 4


def test_plain_english_is_not_taken_for_another_language():
    assert [audit.unchecked for audit in transcript_audit.audit_all(demo.FOLDER)] == [[]] * 5


def test_the_logs_are_those_that_the_stories_write(tmp_path):
    demo.write(tmp_path)
    written, kept = (
        {log.name: log.read_text("utf-8") for log in folder.iterdir()} for folder in (tmp_path, demo.FOLDER)
    )
    assert written == kept


def test_the_readme_shows_what_the_command_prints(command, monkeypatch):
    [(arguments, shown)] = re.findall(
        r"```console\n\$ transcript-audit (.*)\n((?s:.*?))```", (ROOT / "README.md").read_text("utf-8")
    )
    monkeypatch.chdir(ROOT)
    assert command(*arguments.split())[1] == shown
