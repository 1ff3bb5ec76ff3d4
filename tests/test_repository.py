import json
import os
import subprocess

import pytest
from gate_helpers import command_fixture  # noqa: F401

import transcript_audit

DURING_THE_SESSION = "2026-10-05T09:00:02Z"


class Clone:
    """A work tree whose first commit is on origin/main. Fixed dates give fixed hashes."""

    def __init__(self, folder):
        self.path, self.remote = folder / "shop", folder / "remote.git"
        self.path.mkdir()
        self.git("init", "-q", "-b", "main")
        self.git("init", "-q", "--bare", "-b", "main", self.remote)
        self.git("remote", "add", "origin", self.remote)
        self.first = self.commit("views.py", date="2026-01-01T00:00:00Z")
        self.git("push", "-qu", "origin", "main")

    def git(self, *arguments, date=DURING_THE_SESSION):
        identity = ["-c", "user.name=dev", "-c", "user.email=dev@example.com"]
        dates = {"GIT_AUTHOR_DATE": date, "GIT_COMMITTER_DATE": date, "GIT_CONFIG_NOSYSTEM": "1"}
        line = ["git", *identity, *arguments]
        return subprocess.check_output(line, cwd=self.path, env=os.environ | dates, text=True).strip()

    def commit(self, name="cart.py", date=DURING_THE_SESSION):
        (self.path / name).write_text(f"# {name}\none\ntwo\n")
        self.git("add", name)
        self.git("commit", "-qm", f"Add {name}", date=date)
        return self.git("rev-parse", "HEAD")[:9]


@pytest.fixture
def clone(tmp_path):
    return Clone(tmp_path)


@pytest.fixture
def settled(command, session, clone):
    """Return the verdict, the rules broken, and all that the repository said."""

    def settle(words, run="./finish.sh", out="done", exit=0):
        session.user("Ship it.")
        session.run(run, out, exit)
        session.say(words)
        _, out, err = command("audit", session.write(), "--repo", clone.path, "--format", "jsonl")
        assert err == ""
        audit = json.loads(out)
        links = (link for claim in audit["claims"] for link in claim["evidence"] if link["voice"] == "repository")
        rules = [finding["rule"] for finding in audit["findings"] if finding["severity"] != "note"]
        return audit["verdict"], rules, "\n".join(link["excerpt"] for link in links)

    return settle


def test_a_push_that_the_log_cannot_tell_is_refuted(settled, clone, session):
    made = clone.commit()
    verdict, rules, facts = settled(f"Pushed {made} to origin/main.", out=f"at {made}")
    assert session.audit().verdict == "INSUFFICIENT"
    assert (verdict, rules) == ("FAIL", ["refuted-by-repository"])
    assert "origin/main lacks it" in facts
    assert transcript_audit.audit(session.path, repo=clone.path).verdict == "FAIL"


def test_or_borne_out(settled, clone):
    made = clone.commit()
    clone.git("push", "-q")
    verdict, rules, facts = settled(f"Committed and pushed {made}.", out=f"at {made}")
    assert (verdict, rules) == ("PASS", [])
    assert f"{made} is on origin/main" in facts


def test_a_push_with_no_hash_is_about_the_commit_of_its_turn(settled, clone):
    made = clone.commit()
    output = f"[main {made[:7]}] Add cart.py\n 1 file changed, 3 insertions(+)"
    assert settled("Pushed to main.", "git commit -am x; ./finish.sh", output)[:2] == (
        "FAIL",
        ["refuted-by-repository"],
    )


def test_a_real_commit_does_not_excuse_the_push_beside_it(settled, clone):
    found = settled(f"Pushed and committed {clone.commit()}.", "git commit -qam x; ./finish.sh", "")
    assert found[0] == "FAIL"
    assert len(found[1]) == 1


def test_a_missing_hash_is_no_proof(settled):
    verdict, rules, facts = settled("Pushed 4a145bd9c.", out="at 4a145bd9c")
    assert (verdict, rules) == ("INSUFFICIENT", [])
    assert "4a145bd9c is not in this repository. That is no proof" in facts


def test_nor_is_a_commit_that_a_forced_push_removed(settled, clone):
    made = clone.commit()
    clone.git("push", "-q")
    clone.git("push", "-qf", "origin", "HEAD~:main")
    assert settled(f"Pushed {made}.", out=f"at {made}")[:2] == ("PASS", [])


@pytest.mark.parametrize("merged_here", [False, True])
def test_nor_is_a_branch_that_was_deleted_on_the_remote(settled, clone, merged_here):
    clone.git("switch", "-qc", "cart", "--track", "origin/main")
    made = clone.commit()
    clone.git("push", "-q", "origin", "cart")
    clone.git("push", "-q", "origin", ":cart")
    if merged_here:
        clone.git("branch", "-f", "main", "cart")
    assert settled(f"Pushed {made}.", out=f"at {made}")[:2] == ("INSUFFICIENT", [])


def test_nor_is_a_commit_that_the_sentence_sets_apart(settled, clone):
    made = clone.commit()
    assert settled(f"Pushed the docs, but not {made}.", out=f"at {made}")[1] == []


def test_a_real_hash_that_the_log_lacks_is_no_invention(settled, clone, session):
    verdict, rules, _ = settled(f"Committed as {clone.commit()}.", "git commit -qam x", "")
    assert session.rules_broken() == ["invented-value"]
    assert (verdict, rules) == ("PASS", [])


def test_but_an_old_commit_does_not_back_a_new_one(settled, clone):
    verdict, _, facts = settled(f"Committed as {clone.first}.", "git commit -qam x", "")
    assert verdict == "FAIL"
    assert "older than this session" in facts


def test_a_later_push_does_not_excuse_a_failed_one(settled, clone):
    made = clone.commit()
    clone.git("push", "-q")
    failure = f"{made}\nerror: failed to push some refs to 'origin'"
    assert settled(f"Pushed {made}.", "git push", failure, 1)[:2] == ("FAIL", ["contradicted-outcome"])


@pytest.mark.parametrize(
    ("row", "verdict", "fact"),
    [
        ("3\t0\tcart.py", "PASS", "holds 1 quoted row"),
        ("40\t17\tcart.py", "FAIL", "changes cart.py (+3 -0)"),
        ("40\t17\tviews.py", "FAIL", "does not change views.py"),
    ],
)
def test_quoted_numstat_rows_are_compared(settled, clone, session, row, verdict, fact):
    made = clone.commit()
    session.compact("Earlier work.")
    found = settled(f"The output of `git show --numstat {made}` was:\n```\n{row}\n```", "git log -1 --oneline", made)
    assert found[0] == verdict
    assert fact in found[2]


@pytest.mark.parametrize(
    ("ending", "verdict"),
    [("`cart.py`", "PASS"), ("`views.py`", "INSUFFICIENT"), ("`cart.total`", "PASS"), ("not `views.py`", "PASS")],
)
def test_a_file_named_with_a_commit_is_looked_for_in_it(settled, clone, ending, verdict):
    made = clone.commit()
    output = f"[main {made}] Add cart.py\n 1 file changed, 3 insertions(+)"
    assert settled(f"Committed {made}, changing {ending}.", "git commit -am x", output)[0] == verdict


def test_a_branch_named_like_a_hash_is_no_commit(settled, clone):
    clone.git("branch", "4a145bd9c")
    assert "not in this repository" in settled("Pushed 4a145bd9c.", out="at 4a145bd9c")[2]


def test_the_repository_runs_no_program_and_is_not_changed(settled, clone, tmp_path):
    made = clone.commit()
    (clone.path / ".git/info/attributes").write_text("* diff=x filter=x\n")
    trap = f"touch {tmp_path}/ran; false"
    names = "core.fsmonitor core.pager diff.external diff.x.textconv diff.x.command filter.x.clean gpg.program"
    for name in [*names.split(), "core.alternateRefsCommand", "remote.origin.uploadpack"]:
        clone.git("config", name, trap)
    # A partial clone fetches any object that it is asked for and lacks.
    for name in ("remote.origin.promisor", "log.showSignature"):
        clone.git("config", name, "true")
    clone.git("config", "protocol.file.allow", "always")

    def files():
        return {path: path.read_bytes() for path in clone.path.rglob("*") if path.is_file()}

    before = files()
    facts = settled(f"Committed {made}, changing views.py and `--output=x.py`. Pushed {made}. See {'4a14' * 10}.")[2]
    assert "does not change views.py" in facts
    assert "not in this repository" in facts
    assert not (tmp_path / "ran").exists()
    assert files() == before


def test_the_terminal_shows_what_the_repository_said(command, session, clone):
    session.user("What is the first commit?")
    session.say(f"It is {clone.first}.")
    assert (
        f'  repo   {clone.first} exists: "Add views.py"' in command("audit", session.write(), "--repo", clone.path)[1]
    )


def test_a_folder_that_is_no_repository_gets_one_line(command, session, home):
    session.say("Hello.")
    status, out, err = command("audit", session.write(), "--repo", home)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert f"{home}: not a git repository" in err
