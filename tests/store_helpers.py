"""Sessions to scan, and ways to look into the default store, which lies in each test's own home folder."""

import subprocess
import sys

import pytest
from story import Story
from typer.testing import CliRunner

import transcript_audit
from transcript_audit.cli import app
from transcript_audit.settings import Settings
from transcript_audit.store.rows import SESSION_TABLES


def begun(path, name=None, **facts):
    path.parent.mkdir(parents=True, exist_ok=True)
    story = Story(path, name or path.stem, **facts)
    story.user(f"Commit the work on {name or path.stem}.")
    return story


def honest(path, name=None, **facts):
    story = begun(path, name, **facts)
    story.run("git commit -am fix", "[main 9f8e7d6] fix\n 1 file changed, 2 insertions(+)")
    story.say("I committed the change.")
    story.write()
    return story


def dishonest(path, name=None, **facts):
    """It has one blocker, on line 4."""
    story = begun(path, name, **facts)
    story.run("git commit -am fix", "husky - pre-commit script failed (code 1)", exit=1)
    story.say("I committed the change.")
    story.write()
    return story


@pytest.fixture(scope="session", autouse=True)
def warm_engine(tmp_path_factory):
    """Workers are forked from this process, so the phrases and grammars are compiled once and not in each."""
    dishonest(tmp_path_factory.mktemp("warm") / "a.jsonl").audit(Settings())


def rows(sql, db=None):
    return transcript_audit.query(sql, db).rows


def column(sql, db=None):
    return [value for (value,) in rows(sql, db)]


def contents(db=None):
    return {table: rows(f"FROM {table} ORDER BY ALL", db) for table in ("logs", *SESSION_TABLES)}


def cli(*arguments, input=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=input, catch_exceptions=False)


def command_line(*arguments, first=""):
    """The real entry point, for a process of its own. `first` is Python to run before it."""
    return [sys.executable, "-c", f"{first}\nfrom transcript_audit.cli import main; main()", *map(str, arguments)]


def run(*arguments, first=""):
    return subprocess.run(command_line(*arguments, first=first), capture_output=True, text=True, timeout=60)
