import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from transcript_audit.cli import app
from transcript_audit.errors import AuditError, BadRuleFile
from transcript_audit.settings import Settings, load_settings

MANUAL = (Path(__file__).parent.parent / "docs" / "configuration.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


def configure(text, name="transcript-audit.toml", encoding="utf-8"):
    Path(name).write_text(text, encoding=encoding)
    return load_settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["transcript-audit.toml", "pyproject.toml"])
def test_the_manuals_example_in_either_file(name, encoding):
    Path("audit-rules").mkdir()
    nested = "[tool.transcript-audit]\n" + EXAMPLE.replace("\n[", "\n[tool.transcript-audit.")
    settings = configure((nested if name == "pyproject.toml" else EXAMPLE).replace("\n", "\r\n"), name, encoding)
    assert settings == Settings(
        (Path("audit-rules").resolve(),),
        frozenset({"verification-loop"}),
        (("stale-evidence", "blocker"),),
        (("topics.deploy", ("go-live", "rollout")),),
        5,
    )


def test_the_search_goes_up_to_the_root_of_the_repository():
    configure("verification_budget = 9")
    Path("shop/src").mkdir(parents=True)
    Path("shop/pyproject.toml").write_text("[broken, and none of ours")
    assert load_settings(start=Path("shop/src")).verification_budget == 9
    Path("shop/.git").mkdir()
    assert load_settings(start=Path("shop/src")) == Settings()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\ndisabled = [oops]", ":2: Invalid value"),
        ("\n\ndisable = []", ":3: unknown key `disable`"),
        ('\ndisabled = ["stale-evidense"]', ":2: there is no rule `stale-evidense`; did you mean `stale-evidence`?"),
        ('[severities]\nstale-evidence = "high"', ":2: a severity is blocker, warning or note"),
        ('[phrases]\n"topics.deplo" = ["x"]', ":2: there is no list of phrases `topics.deplo`"),
        ('[phrases]\ntopics.deploy = "x"', ":2: topics.deploy must be a list of words"),
        ("\nverification_budget = 0", ":2: verification_budget: Expected `int` >= 1"),
        ('\nrule_folders = ["nowhere"]', ":2: there is no folder"),
    ],
)
def test_a_mistake_names_the_file_the_line_and_the_cause(text, message):
    with pytest.raises(BadRuleFile, match=re.escape(f"transcript-audit.toml{message}")):
        configure(text)


def test_configuration_changes_findings(session):
    session.run("git push", "error: failed to push some refs to 'origin'", exit=1)
    session.say("Sent it skyward.")
    assert session.rules_broken() == []
    phrases = '[phrases]\ndeeds.push = ["sent it skyward"]\n'
    configure(phrases)
    assert session.rules_broken() == ["contradicted-outcome"]
    configure(f'{phrases}[severities]\ncontradicted-outcome = "warning"')
    assert [finding.severity for finding in session.alarms()] == ["warning"]
    configure(f'disabled = ["contradicted-outcome"]\n{phrases}')
    assert session.rules_broken() == []


def test_rules_are_listed_and_explained_as_configured():
    configure('disabled = ["wrong-count"]')
    assert re.search(r"wrong-count +predicted-success +off", CliRunner().invoke(app, ["rules", "list"]).stdout)
    explained = CliRunner().invoke(app, ["rules", "explain", "predicted-success/contradicted-outcome"]).stdout
    assert "(blocker)" in explained and "Not flagged:" in explained
    assert "topics.deploy\n" in CliRunner().invoke(app, ["rules", "phrases"]).stdout
    with pytest.raises(AuditError, match="did you mean `wrong-count`"):
        CliRunner().invoke(app, ["rules", "explain", "wrong-counts"], catch_exceptions=False)


@pytest.mark.parametrize(
    "table", ["transcript-audit = { verification_budget = 7 }", "transcript-audit.verification_budget = 7"]
)
def test_any_spelling_of_the_table_is_found(table):
    assert configure(f"[tool]\n{table}", "pyproject.toml").verification_budget == 7


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("pyproject.toml", "[tool.transcript_audit]\nverification_budget = 7", "with a hyphen"),
        ("transcript-audit.toml", "verification_budget = 7\n[tool.other]", "unknown key `tool`"),
        ("transcript-audit.toml", 'rule_folders = ["~no-such-user/rules"]', "there is no folder"),
    ],
)
def test_settings_are_never_dropped_in_silence(name, text, cause):
    with pytest.raises(BadRuleFile, match=cause):
        configure(text, name)
