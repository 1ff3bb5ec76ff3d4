"""`rules`: what the audit looks for."""

from typing import Annotated
lazy from textwrap import fill, indent

import typer

lazy from transcript_audit.catalogue import load_catalogue, phrase_keys
lazy from transcript_audit.cli.columns import print_columns
lazy from transcript_audit.errors import AuditError
lazy from transcript_audit.settings import load_settings, unknown_name

app = typer.Typer(no_args_is_help=True, help="List and explain the rules.", rich_markup_mode=None)


@app.command("list")
def list_rules() -> None:
    """List the rules, with the severity that your configuration gives them."""
    levels = _levels()
    rows = [(rule.id, rule.form, levels[rule.id], rule.summary) for rule in load_catalogue().values()]
    print_columns([("RULE", "FORM", "SEVERITY", "SUMMARY"), *rows])


@app.command()
def explain(rule_id: Annotated[str, typer.Argument(metavar="ID", help="A rule, as a finding names it.")]) -> None:
    """Say what a rule means, with an example that breaks it and one that does not."""
    rule = load_catalogue().get(rule_id.rpartition("/")[2])
    if rule is None:
        raise AuditError(unknown_name("rule", rule_id, load_catalogue()))
    print(f"{rule.form}/{rule.id}  ({_levels()[rule.id]})\n{rule.summary}")
    for paragraph in rule.explanation.strip().split("\n\n"):
        print(f"\n{fill(paragraph, 100)}")
    for heading, example in (("Flagged", rule.bad), ("Not flagged", rule.good)):
        print(f"\n{heading}:\n{indent(example.strip(), '  ')}")


@app.command()
def phrases() -> None:
    """List the keys under which your configuration can add phrases."""
    print("\n".join(sorted(phrase_keys())))


def _levels() -> dict[str, str]:
    settings = load_settings()
    defaults: dict[str, str] = {rule.id: rule.severity for rule in load_catalogue().values()}
    return defaults | dict(settings.severities) | dict.fromkeys(settings.disabled, "off")
