"""`hook`: put the stop hook into the clients' settings, look at it, and take it out."""

from enum import StrEnum
from typing import Annotated

import typer

from transcript_audit.cli.review import BaseUrl
from transcript_audit.errors import AuditError
lazy from transcript_audit import records
lazy from transcript_audit.gate.endpoint import Endpoint
lazy from transcript_audit.gate.install import CLIENTS, SettingsFile, describe
lazy from transcript_audit.masking import mask
lazy from transcript_audit.reports.safe_text import one_line

app = typer.Typer(no_args_is_help=True, help="Install the stop hook, which audits each turn before the agent stops.")


class ClientName(StrEnum):
    CLAUDE_CODE = "claude-code"
    CODEX = "codex"
    GEMINI_CLI = "gemini-cli"


Clients = Annotated[list[ClientName] | None, typer.Option("--client", help="Only this client. May be repeated.")]
ForUser = Annotated[
    bool, typer.Option("--user/--project", help="Your own settings, or those of the project in this folder.")
]


@app.command()
def install(
    clients: Clients = None,
    user: ForUser = False,
    review: Annotated[bool, typer.Option("--review", help="Also have a second model review each turn.")] = False,
    model: Annotated[str | None, typer.Option(metavar="NAME", help="The second model.")] = None,
    base_url: BaseUrl = None,
) -> None:
    """Add the hook for each client that has a settings folder here or in your home folder."""
    if review != bool(model):
        raise AuditError("--review and --model go together")
    reviewer = None
    if model:
        reviewer = model, Endpoint(base_url).base_url
    names = clients or [name for name in ClientName if CLIENTS[name].is_in_use()]
    if not names:
        raise AuditError(f"found no client's settings folder; name one with --client {'|'.join(ClientName)}")
    files = {name: SettingsFile(CLIENTS[name], user) for name in names}  # refuse before changing any
    for name, file in files.items():
        print(f"{name}: {'installed' if file.install(reviewer) else 'already installed'} in {file.path}")
        for warning in file.warnings():
            print(f"  {warning}")


@app.command()
def uninstall(clients: Clients = None, user: ForUser = False) -> None:
    """Remove the hook, and nothing else."""
    failures = []
    for name in clients or ClientName:
        try:
            file = SettingsFile(CLIENTS[name], user)
            print(f"{name}: {'removed from' if file.uninstall() else 'not installed in'} {file.path}")
        except AuditError as error:  # one client's broken file must not keep the hook in another's
            failures.append(str(error))
    if failures:
        raise AuditError("; ".join(failures))


@app.command()
def status(
    clients: Clients = None,
    user: Annotated[bool | None, typer.Option("--user/--project", help="Only these settings.")] = None,
) -> None:
    """Show where the hook is installed, and when it last ran."""
    last_runs = {run.format: run for run in records.hook_runs() if run.outcome is not records.HookOutcome.SKIPPED}
    for name in clients or ClientName:
        print(name)
        lines = [
            line for scope in ((False, True) if user is None else (user,)) for line in describe(CLIENTS[name], scope)
        ]
        run = last_runs.get(name)
        lines.append(f"last run: {run.time}, {run.outcome}" if run else "last run: none recorded")
        print("\n".join(f"  {one_line(mask(line))}" for line in lines))
    if failure := last_runs.get(None):
        print(f"last run that could not read its log: {failure.time}, {one_line(failure.message or '')}")
