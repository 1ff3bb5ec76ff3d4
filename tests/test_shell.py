import pytest

from transcript_audit.shell import parse


def words(line):
    return [" ".join(command.words) for command in parse(line).commands]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("git add -A && git commit -m 'two words'", ["git add -A", "git commit -m two words"]),
        ("sudo -u ci timeout 60 uv run python -m pytest -q", ["pytest -q"]),
        ("CI=1 npx vitest run", ["vitest run"]),
        ("git -C api -c user.name=x push", ["git push"]),
        ("bash -lc 'make && make test'", ["make", "make test"]),
        ("pytest > log.txt -q", ["pytest -q"]),
        ("cat <<EOF 2>&1 | tail -1\ngit push\nEOF", ["cat", "tail -1"]),
        ('echo "git push"', ["echo git push"]),
        ("echo $(git rev-parse HEAD)", ["git rev-parse HEAD", "echo $(git rev-parse HEAD)"]),
    ],
)
def test_the_programs_that_a_line_runs(line, expected):
    assert words(line) == expected


@pytest.mark.parametrize(
    ("line", "is_shown"),
    [
        ("pytest", True),
        ("pytest && echo OK", True),
        ("cd api && pytest 2>&1", True),
        ("set -o pipefail; pytest | tail -3", True),
        ("set -e; pytest; echo done", True),
        ("pytest | tail -3", False),
        ("pytest; echo done", False),
        ("pytest || true", False),
        ("pytest &", False),
        ("if pytest; then echo OK; fi", False),
        ("out=$(pytest)", False),
        ("pytest && (", False),
    ],
)
def test_whether_exit_0_proves_that_the_tests_passed(line, is_shown):
    script = parse(line)
    [tests] = (command for command in script.commands if command.program == "pytest")
    assert script.shows_status_of(tests) == is_shown


def test_a_pipe_filters_only_the_command_before_it():
    build, tests, tail = parse("make && pytest 2>&1 | tail -5").commands
    assert (build.filters, tests.filters, tests.stderr_to) == ([], [tail], "&1")


def test_a_pipe_filters_a_whole_group():
    build, tests, tail = parse("(make; pytest) | tail").commands
    assert build.filters == tests.filters == [tail]


def test_a_command_knows_its_folder():
    assert [command.directory for command in parse("cd api && git push; git -C web push").commands[1:]] == [
        "api",
        "web",
    ]


@pytest.mark.parametrize("line", ["echo 'open", "echo " + "x" * 30_000, "(" * 500 + "ls" + ")" * 500], ids=len)
def test_a_line_that_cannot_be_read_may_have_done_anything(line):
    assert not parse(line).understood
