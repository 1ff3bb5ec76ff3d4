"""Run the real programs on generated repositories and files. Whatever they print must be possible."""

import os
import random
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from transcript_audit.outputs import Library
from transcript_audit.shell import parse

pytestmark = pytest.mark.skipif(not (shutil.which("git") and shutil.which("bash")), reason="needs git and bash")
LIBRARY = Library()
SEEDS = range(3)
NAMES = [
    "cart.py",
    "read me.txt",
    "价格.md",
    "src/表 1.csv",
    "a-1-b.c",
    "12",
    "odd:name.txt",
    "it's (new).txt",
    "total",
]
LINES = ["TODO: tax", "", "  indented TODO", "税金 TODO", "12:34", "--- rule", "+plus", "3 passed in 0.1s", "a\tb"]
SUBJECTS = ["Round totals", "fix: 修复价格", "[ci skip] 3 files changed", 'Say "hi"\n\nA body.\n1 failed in 2s']
QUERIES = """
git status; git status -s; git status -sb; git status --porcelain -uall; git status --ignored
git diff HEAD; git diff --stat HEAD; git diff --numstat HEAD; git diff --shortstat; git diff --name-status HEAD
git diff --cached --name-only; git diff --stat --summary HEAD; git diff --stat HEAD | tail -2
git log -3; git log --oneline --decorate -n 2; git log --oneline --graph --all; git log --stat -2; git log --format=%H
git show; git show --numstat; git show --numstat --format=; git show --oneline --name-status; git log -p -1
git rev-parse HEAD main; git rev-parse --short HEAD; git rev-parse --short HEAD main; git rev-parse main..HEAD
git rev-parse --abbrev-ref HEAD; git rev-parse --show-toplevel; git rev-parse nowhere; git rev-parse --verify nowhere
git rev-list --count HEAD; git rev-list --left-right --count main...HEAD; git rev-list -2 HEAD
git branch -a; git branch -vv; git branch --show-current; git tag; git ls-remote; git grep -n TODO; git grep -c TODO
"""
FILE_QUERIES = """
grep -c TODO {one}; grep -c TODO {all}; grep -n TODO {one}; grep -n TODO {all}; grep -rn TODO .; grep -nh TODO {all}
grep -n -C1 TODO {all}; grep -on O {one}; grep -n TODO {one} {all}; grep -l TODO {all}; grep -rL TODO .
grep -c TODO missing {one}; grep -rn TODO . 2>&1 | head -3; grep -n TODO {one} | sort -r; grep -rn TODO . | wc -l
wc {all}; wc -l {all}; wc -lc {one}; wc -w {all}; wc -l < {one}; wc -l missing {one}; wc -l {all} | tail -2; wc -l .
cat -n {one}; nl -ba {one} | sed -n '2,4p'; sha256sum {all}; sha1sum --tag {one}; md5sum -b {all}; md5sum missing
cat {one} | sha256sum; sha256sum {all} | sha256sum -c; rg -n TODO .; rg -c TODO {all}; rg -l TODO .; shasum {one}
"""


class Sandbox:
    def __init__(self, folder, seed):
        self.folder = folder / "work"
        (self.folder / "src").mkdir(parents=True)
        self.rng = random.Random(seed)
        people = {f"GIT_{role}_{key}": "dev" for role in ("AUTHOR", "COMMITTER") for key in ("NAME", "EMAIL")}
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        self.env = people | {"PATH": path, "HOME": str(folder), "LC_ALL": "C.UTF-8", "GIT_CONFIG_NOSYSTEM": "1"}
        self.env |= {"GIT_EDITOR": "true", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}

    def run(self, command):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        done = subprocess.run(["bash", "-c", command], cwd=self.folder, env=self.env, **pipes)
        return done.stdout.decode(errors="replace").replace("\x1b[K", "")

    def accepts(self, command):
        output, script = self.run(command), parse(command)
        judgement = LIBRARY.judge(script, output, excerpt=False)
        assert judgement.verdict == "possible", f"{command}\n{output}\n{judgement}"
        lines = output.split("\n")
        excerpt = "\n".join(line.strip() for line in lines if self.rng.random() < 0.6)
        assert LIBRARY.judge(script, excerpt).verdict != "impossible", f"{command}\n{excerpt}"
        return output

    def accepts_all(self, queries, **names):
        for command in queries.strip().replace("\n", "; ").split("; "):
            if shutil.which(command.split()[0]):
                self.accepts(command.format(**names))

    def shows(self, command, outcome):
        commands = parse(command).commands
        output = self.accepts(command)
        runs = LIBRARY.read(output, LIBRARY.action_of(commands[0]), commands)
        assert [run.outcome for run in runs] == [outcome], output
        return runs[0]

    def write_files(self):
        names = self.rng.sample(NAMES, 4)
        for name in names:
            lines = self.rng.choices(LINES, k=self.rng.randint(3, 30))
            (self.folder / name).write_text("\n".join(lines) + self.rng.choice(["", "\n"]), encoding="utf-8")
        (self.folder / "logo.png").write_bytes(b"\0TODO" + self.rng.randbytes(20))
        return names

    def commit(self):
        self.accepts("git add -A")
        run = self.shows(f"git commit -m {shlex.quote(self.rng.choice(SUBJECTS))}", "succeeded")
        assert self.run("git rev-parse HEAD").startswith(run.values["hash"][0])


@pytest.fixture(params=SEEDS)
def sandbox(request, tmp_path):
    return Sandbox(tmp_path, request.param)


@pytest.fixture
def repository(sandbox):
    sandbox.run("git init -qb main; git init -q --bare -b main ../origin.git; git remote add origin ../origin.git")
    sandbox.run(f"git config core.quotePath {sandbox.rng.choice(['true', 'false'])}")
    sandbox.accepts("git status; git log")
    sandbox.write_files()
    sandbox.commit()
    sandbox.shows("git push -u origin main", "succeeded")
    return sandbox


def test_queries_on_a_changing_repository(repository):
    repository.accepts("git tag -a v1.0 -m first")
    repository.accepts("git checkout --detach")
    renamed = repository.write_files()[0]
    repository.commit()
    repository.run(f"git mv {shlex.quote(renamed)} 'src/新 name'; chmod +x logo.png")
    repository.write_files()
    repository.accepts_all(QUERIES)
    repository.commit()
    repository.accepts("git checkout main")


def test_actions_are_read_as_they_really_ended(repository):
    repository.shows("git commit -m again", "empty")
    repository.shows("git push", "empty")
    repository.accepts("git switch -c 功能/tax")
    repository.write_files()
    repository.commit()
    repository.shows("git push origin HEAD:main", "succeeded")
    repository.accepts("git checkout main")
    repository.write_files()
    repository.commit()
    repository.shows("git push", "failed")
    repository.shows("git pull --ff-only", "failed")
    repository.shows("git merge 功能/tax", "failed")
    repository.accepts_all("git status; git status -s; git diff; git diff --stat; git diff --name-status")
    repository.shows("git commit -m unmerged", "failed")
    repository.shows("git reset --hard", "succeeded")
    repository.shows("git rebase origin/main", "failed")
    repository.accepts("git status")
    repository.shows("git rebase --skip", "succeeded")
    repository.shows("git reset --hard HEAD~1", "succeeded")
    repository.shows("git pull", "succeeded")
    repository.shows("git push --force origin HEAD~1:main 2>&1 | tail -1", "succeeded")
    repository.shows("git push ../nowhere.git", "failed")


def test_counts_and_digests(sandbox):
    names = [*sandbox.write_files(), "logo.png"]
    sandbox.accepts_all(FILE_QUERIES, one=shlex.quote(names[0]), all=shlex.join(names))


def test_pytest(sandbox):
    bodies = {"passed": "pass", "failed": "assert 1 == 2", "skipped": "pytest.skip('later')"}
    chosen = ["passed", *sandbox.rng.choices(list(bodies), k=sandbox.rng.randint(1, 8))]
    tests = "".join(f"def test_价格_{number}():\n    {bodies[kind]}\n" for number, kind in enumerate(chosen))
    (sandbox.folder / "test_cart.py").write_text(f"import pytest\n{tests}", encoding="utf-8")
    flags = sandbox.rng.choice(["-q", "-v", "-ra"])
    run = sandbox.shows(f"python -m pytest --tb=no {flags}", "failed" if "failed" in chosen else "succeeded")
    assert run.counts == {kind: chosen.count(kind) for kind in chosen}
