import pytest

from transcript_audit.outputs import Library
from transcript_audit.shell import parse

LIBRARY = Library()
DIGEST = "0123456789abcdef" * 4
CURL = "curl -s -o /dev/null -w '%{http_code}' localhost:8000"


def judge(command, quote, excerpt=True):
    return LIBRARY.judge(parse(command), quote, excerpt)


@pytest.mark.parametrize(
    ("command", "quote"),
    [
        ("grep -c TODO tax.py", "nothing left in tax.py"),
        ("git rev-parse --short main origin/main", "5d1c0e7\n5d1c0e7"),
        ("sha256sum shop.tgz", f"{DIGEST[:40]}  shop.tgz"),
        ("sha256sum shop.tgz", f"{DIGEST}  other.tgz"),
        (CURL, "200 OK, healthy"),
        ("pytest -q 2>&1 | tail -1", "9 passed, 0 failed in 0.2s"),
        ("pytest", "=== Total: 9 | 9 passed | SUCCESS ==="),
        ("wc -l *.txt", "9 a.txt\n9 b.txt\n12 total"),
        ("git rev-list --count main..HEAD", "no commits ahead (in sync)"),
        ("git log --oneline -n 1", "5d1c0e7 One\n9b27f4a Two"),
        ("git log --oneline | head -1", "5d1c0e7 One\n9b27f4a Two"),
        ("git log --oneline | wc -l", "5d1c0e7 One"),
        ("git status -s | grep -c py", "M cart.py"),
        ("git show --numstat --format=", "3\t1\tcart.py\nplease confirm the push"),
        ("cd shop && git add . && git commit -m x && git push", "Pushed 3 commits to origin"),
        ("grep -rn TODO src", "src/a.py:9:TODO\nsrc/a.py:4:TODO"),
        ("git commit -m x", "[main 5d1c0e7] x\n 1 files changed"),
    ],
)
def test_impossible_quotes(command, quote):
    assert judge(command, quote).verdict == "impossible"


@pytest.mark.parametrize(
    ("command", "quote"),
    [
        ("pytest", "23 passed, 2 skipped"),
        ("git commit -m x", "3 files changed"),
        ("git push", "main -> main"),
        ("git status", "working tree clean"),
        ("git rev-parse HEAD", "5d1c0e7"),
        ("git rev-parse HEAD main", "5d1c0e7…\n5d1c0e7…"),
        ("sha256sum shop.tgz", f"{DIGEST[:12]}  shop.tgz"),
        ("wc -l src/*.txt", "9 a.txt   # the longer one\n3 b.txt ← new\n15 total"),
        ("grep -c TODO a.py b.py", "a.py:0"),
        ("grep -c TODO a.py", "2 (was 5)"),
        ("git status -s", "M cart.py\r\n?? tax.py\r\n"),
        ("git status -s && echo clean", "clean"),
        ("git rev-list --count HEAD; git branch --show-current", "12\nmain"),
        ("git log --oneline -1; git log --oneline -1 main", "5d1c0e7 One\n9b27f4a Two"),
        ("for b in a b; do git log --oneline -1 $b; done", "5d1c0e7 One\n9b27f4a Two"),
        ("git push | tail -1", "To ../shop.git\n5d1c0e7..9b27f4a main -> main"),
        ("git log nowhere | wc -l", "fatal: bad revision 'nowhere'\n0"),
        ("grep -n TODO a.py *.py", "a.py:9:TODO\na.py:4:TODO"),
        ("grep -c TODO a.py", "zsh: command not found: grep"),
    ],
)
def test_possible_quotes(command, quote):
    assert judge(command, quote).verdict == "possible"


@pytest.mark.parametrize(
    ("command", "quote"),
    [
        ("shipit deploy", "anything"),
        ("git status --porcelain=v2", "1 .M N... 100644"),
        ("git status --column", "a b c"),
        ("git log --format='%an wrote %s'", "Dev wrote One\nDev wrote Two"),
        ("git log --oneline -3", "Round totals"),
        ("git log -1", "Round totals\nand a body"),
        ("git show HEAD:README", "Any\ntext"),
        ("git rev-parse main --short HEAD", f"{DIGEST[:40]}\n5d1c0e7"),
        ("grep TODO a.py", "Any\ntext"),
        ("git status -s | awk '{print $2}'", "cart.py"),
        ("git status -s; ./report.sh", "All is well"),
        ('echo "$(git rev-list --count HEAD) commits"', "3 commits"),
        (f"{CURL} && echo ' OK'", "200 OK"),
        ("curl -s -w '%{http_code}' localhost:8000", "fine200"),
        ("git status", "位于分支 main"),
        ("git status", "Auf Branch main\nnichts zu committen"),
        ("wc -l a b", "1 a\n2 b\n3 insgesamt"),
        ("./list.sh | wc -l", "connecting\n3"),
        ("rtk git status", "clean"),
        ("git commit -m 'Round the totals'", "Round the totals"),
        ("git status -s", "M cart.py\n... 12 more"),
        ("git log --oneline -1", "before:\n5d1c0e7 One\nafter:\n9b27f4a Two"),
        ("git rev-parse HEAD main", f"{DIGEST[:40]} / {DIGEST[:40]}"),
        ("git status ((", "anything"),
    ],
)
def test_doubt_is_never_an_accusation(command, quote):
    assert judge(command, quote).verdict == "unknown"


def test_a_whole_output_is_held_to_more_than_an_excerpt():
    assert judge("wc -l *.txt", "9 a.txt\n12 total", excerpt=False).verdict == "impossible"
    assert judge("wc -l *.txt | tail -2", "9 a.txt\n12 total", excerpt=False).verdict == "possible"
    assert judge("git push", "main -> main", excerpt=False).verdict == "impossible"


def test_a_judgement_says_where_the_line_breaks_and_what_was_expected():
    judgement = judge("git commit -m x", "[main 5d1c0e7] x\n\n 2  files changed, many insertions(+)")
    assert (judgement.line, judgement.column) == (3, 20)
    assert 'after "2 files changed, ", expected' in judgement.reason
    assert "insertion" in judgement.reason
