"""Test runners, linters and builds, as agents really see them: filtered, repeated, and behind other programs."""

import pytest

from transcript_audit.outputs import Library
from transcript_audit.shell import parse

LIBRARY = Library()
ACTIONS = ("tests", "lint", "types", "build", "hooks", "tasks")
RUNNERS = [grammar for grammar in LIBRARY.grammars.values() if grammar.spec.action in ACTIONS]
every_runner = pytest.mark.parametrize("grammar", RUNNERS, ids=[grammar.name for grammar in RUNNERS])

CARGO_RESULT = "test result: ok. {} passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.01s"
GO_FAILURE = "--- FAIL: TestRate (0.00s)\nFAIL\nFAIL\tshop/tax\t0.002s\nok  \tshop/cart\t(cached)\nFAIL"
HOOKS = "ruff check..........Passed\nruff format.........{}\n"


def outcomes(command, output, action):
    return [reading.outcome for reading in LIBRARY.read(output, action, parse(command).commands)]


def real_examples(grammar):
    return [example for example in grammar.examples if not example.impossible]


@pytest.mark.parametrize(
    ("command", "action"),
    [
        ("uv run pytest -k 'not slow' -x", "tests"),
        ("pytest --collect-only", None),
        ("go test -coverprofile=c.out -count=1 ./...", "tests"),
        ("go test -c ./cart", None),
        ("cargo +nightly test -p shop", "tests"),
        ("cargo test --no-run", None),
        ("pnpm vitest run", "tests"),
        ("npx vitest list", None),
        ("pnpm add vitest", None),
        ("node --test", "tests"),
        ("node server.js", None),
        ("npx playwright install", None),
        ("./mvnw -q clean test", "tests"),
        ("mvn package -DskipTests", "build"),
        ("mvn dependency:tree", None),
        ("./gradlew :app:testDebugUnitTest", "tests"),
        ("./gradlew build -x test", "build"),
        ("ruff format --check .", "lint"),
        ("ruff format .", None),
        ("pre-commit install", None),
        ("npx tsc --noEmit", "types"),
    ],
)
def test_what_a_command_attempts(command, action):
    assert LIBRARY.action_of(parse(command).commands[0]) == action


@pytest.mark.parametrize(
    ("command", "output", "action", "expected"),
    [
        ("go test ./...", GO_FAILURE, "tests", ["failed"]),
        ("go test ./...; go test ./tax", f"{GO_FAILURE}\nok  \tshop/tax\t0.002s", "tests", ["failed", "succeeded"]),
        ("go test ./... | tail -1", "?   \tshop/util\t[no test files]", "tests", []),
        ("cargo test", f"{CARGO_RESULT.format(3)}\n{CARGO_RESULT.format(0)}", "tests", ["succeeded"]),
        ("cargo test", CARGO_RESULT.format(0), "tests", ["empty"]),
        ("cargo test 2>&1 | tail -2", CARGO_RESULT.format(0), "tests", ["succeeded"]),
        ("make test | grep -E 'pass|fail'", " 3 pass\n 1 fail\n 4 pass\n 0 fail", "tests", ["failed", "succeeded"]),
        ("make test", "cart:test:  3 pass\ntax:test:  1 fail\ncart:test:  0 fail", "tests", ["succeeded", "failed"]),
        ("make check", HOOKS.format("Failed") + HOOKS.format("Passed"), "hooks", ["failed", "succeeded"]),
        ("./gradlew build", "> Task :test\n\nBUILD SUCCESSFUL in 2s", "tests", ["succeeded"]),
        ("./gradlew build -x test", "> Task :jar\n\nBUILD SUCCESSFUL in 2s", "tests", []),
        ("make lint", "Checked 2 files in 4ms. No fixes applied.\nFound 1 error.", "lint", ["failed"]),
        ("go build ./... && make lint", "tax/tax.go:2:6: cannot be this long (lll)", "build", []),
        ("./deploy.sh", "OK\nPASS\nFAIL\n 1 error\n  2 failing\nResult: 1/2 passed", "tests", []),
    ],
)
def test_runs_are_told_apart(command, output, action, expected):
    assert outcomes(command, output, action) == expected


@every_runner
def test_no_tail_turns_a_success_into_a_failure(grammar):
    for example in real_examples(grammar):
        lines = example.output.splitlines()
        for count in range(1, len(lines)) if example.outcome == "succeeded" else ():
            seen = outcomes(f"{example.command} | tail -{count}", "\n".join(lines[-count:]), grammar.spec.action)
            assert not {"failed", "empty"} & set(seen), lines[-count:]


@every_runner
def test_a_task_runners_prefix_changes_nothing(grammar):
    for example in real_examples(grammar):
        relayed = "".join(f"@shop/cart:test: {line}\r\n" for line in example.output.splitlines())
        expected = outcomes(example.command, example.output, grammar.spec.action)
        assert outcomes(example.command, relayed, grammar.spec.action) == expected, relayed


@every_runner
def test_output_quoted_in_source_code_is_not_a_run(grammar):
    for example in real_examples(grammar):
        source = "".join(f'    "{line}",\n' for line in example.output.splitlines())
        assert not [run for action in ACTIONS for run in outcomes("cat fixtures.py", source, action)], source
