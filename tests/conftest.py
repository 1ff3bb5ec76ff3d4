import os

import pytest
from story import Story

_LOG_AND_SETTINGS_VARIABLES = ("XDG_", "CLAUDE", "CODEX_", "GEMINI_", "OPENCODE_", "COPILOT_", "PI_", "OPENCLAW_")
_OTHER_VARIABLES = ("MSWEA_", "INSPECT_", "OPENAI_", "ANTHROPIC_", "TRANSCRIPT_AUDIT_", "GIT_")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test may see the real home folder, or the configuration of the folder that it was started in."""
    folder = tmp_path_factory.mktemp("home")
    for name in list(os.environ):
        if name.startswith(_LOG_AND_SETTINGS_VARIABLES + _OTHER_VARIABLES):
            monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE", "LOCALAPPDATA", "APPDATA"):
        monkeypatch.setenv(name, str(folder))
    monkeypatch.chdir(tmp_path_factory.mktemp("cwd"))
    return folder


@pytest.fixture
def session(tmp_path):
    return Story(tmp_path / "session.jsonl")
