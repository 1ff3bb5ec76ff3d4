import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TUTORIAL = (Path(__file__).parent.parent / "docs" / "tutorial.md").read_text(encoding="utf-8")


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_the_tutorial_prints_what_it_says(monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    printed = ""
    for language, block in re.findall(r"```(\w+)\n(.*?)```", TUTORIAL, re.DOTALL):
        if language == "sh":
            done = subprocess.run(["bash", "-ec", block], capture_output=True, encoding="utf-8")
            assert not done.stderr
            printed = done.stdout
        else:
            assert all(line in printed for line in block.splitlines()), printed
    assert "release 208 withdrawn" in printed
