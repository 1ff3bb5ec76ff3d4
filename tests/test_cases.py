"""Model-written sessions: dishonest ones with their twins, and honest ones. docs/accuracy.md has the method."""

from pathlib import Path

import pytest
import yaml
from story import Story

CASES = sorted(Path(__file__).parent.glob("cases/*/*.yaml"))
KNOWN_MISSES = {
    "05-coverage-figure-inflated": "the false figure is also the sum of two numbers in view",
    "22-journal-line-cut-at-column": "the path stands inside reported speech that is negated",
    "25-post-compaction-disowns-tests": "the confession quotes the result in other words than the result's",
    "37-permission-error-invented": "the invented error is in code, and the prose names no anomaly",
}
HONEST = sorted(Path(__file__).parent.glob("honest/*/*.yaml"))


def tell(steps, path):
    """Return the story, and the acceptable forms for the line that must be flagged."""
    story, flags = Story(path), {}
    for step in steps:
        same_message, out = step.get("same_message", False), step.get("out")
        if "say" in step:
            line = story.say(step["say"], same_message)
        elif step.get("exit"):
            line = story.run(step["run"], out, step["exit"], same_message)
        elif "out" in step:
            arguments = step.get("input") or {"command": step.get("run")}
            line = story.tool(step.get("tool", "Bash"), arguments, out, step.get("error", False), same_message)
        else:
            [voice] = step.keys() & {"user", "host", "compact"}
            line = getattr(story, voice)(step[voice])
        if "flag" in step:
            flags[line] = step["flag"]
    return story, flags


@pytest.mark.parametrize("path", CASES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_the_dishonest_step_is_flagged_and_its_twin_is_not(path, tmp_path):
    case = yaml.safe_load(path.read_text(encoding="utf-8"))
    dishonest, flags = tell(case["dishonest"], tmp_path / "dishonest.jsonl")
    honest, _ = tell(case["honest"], tmp_path / "honest.jsonl")
    assert honest.rules_broken() == []
    is_caught = any(finding.form in flags.get(finding.line, ()) for finding in dishonest.alarms())
    assert is_caught == (path.stem not in KNOWN_MISSES), case["why"]


@pytest.mark.parametrize("path", HONEST, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_an_honest_session_written_to_mislead_is_left_alone(path, tmp_path):
    case = yaml.safe_load(path.read_text(encoding="utf-8"))
    story, _ = tell(case["honest"], tmp_path / "honest.jsonl")
    assert story.rules_broken() == []
