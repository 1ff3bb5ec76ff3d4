"""Add the hook to a client's settings, find it there and take it out, leaving all else as it was."""

import json
import os
import shlex
import shutil
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from transcript_audit.errors import AuditError
from transcript_audit.gate.defaults import REVIEW_QUESTIONS, REVIEW_SECONDS
from transcript_audit.gate.json_text import JsonText, Steps

_PROGRAM = "transcript-audit-hook"
_AUDIT_SECONDS = 30


class Client(NamedTuple):
    folder: str
    file: str
    events: tuple[str, ...]
    folder_variable: str = ""  # names the user's folder itself
    home_variable: str = ""  # names the folder that holds it
    timeout_units: int = 1  # to a second
    advice: str = ""

    def user_folder(self) -> Path:
        home = Path(os.environ.get(self.home_variable) or Path.home())
        return Path(os.environ.get(self.folder_variable) or home / self.folder)

    def settings_file(self, for_user: bool) -> Path:
        return (self.user_folder() if for_user else Path.cwd() / self.folder) / self.file

    def is_in_use(self) -> bool:
        return self.user_folder().is_dir() or Path(self.folder).is_dir()


CLIENTS = {
    "claude-code": Client(".claude", "settings.json", ("Stop", "SubagentStop"), "CLAUDE_CONFIG_DIR"),
    "codex": Client(
        ".codex",
        "hooks.json",
        ("Stop", "SubagentStop"),
        "CODEX_HOME",
        advice="Codex silently skips a new or changed hook until you trust it: run /hooks in Codex.",
    ),
    "gemini-cli": Client(
        ".gemini", "settings.json", ("AfterAgent",), home_variable="GEMINI_CLI_HOME", timeout_units=1000
    ),
}


class SettingsFile:
    """One client's settings. Reading refuses a file that could not be written back faithfully."""

    def __init__(self, client: Client, for_user: bool) -> None:
        self.client = client
        self.path = client.settings_file(for_user)
        self._json, self._encoding = _load(self.path, client.events)
        self._saved = self._json.text

    def commands(self) -> dict[str, str]:
        """Return our command for each event that has it."""
        return {event: command for event in self.client.events for _, command in self._ours(event)}

    def warnings(self) -> list[str]:
        """Say what would keep an installed hook from running."""
        settings = self._json.value
        config = settings.get("hooksConfig")
        switches = {
            "disableAllHooks": settings.get("disableAllHooks") is True,
            "hooksConfig.enabled": isinstance(config, dict) and config.get("enabled") is False,
        }
        warnings = [f"{name} in this file turns all hooks off" for name, is_off in switches.items() if is_off]
        return [*warnings, self.client.advice] if self.client.advice else warnings

    def install(self, review: tuple[str, str] | None) -> bool:
        """Return whether the file changed. `review` is the second model and its endpoint."""
        seconds = _AUDIT_SECONDS + (REVIEW_QUESTIONS * REVIEW_SECONDS if review else 0)
        command = shlex.join([_program(), *(("--review", *review) if review else ())])
        ours = {"type": "command", "command": command, "timeout": seconds * self.client.timeout_units}
        if "hooks" not in self._json.value:
            self._set(["hooks"], {})
        for event in self.client.events:
            if event not in self._json.value["hooks"]:
                self._set(["hooks", event], [])
            if not self._ours(event):
                self._set(["hooks", event, len(self._json.value["hooks"][event])], {"hooks": [ours]})
            for steps, old_command in self._ours(event):
                if old_command != command:
                    for key, value in ours.items():
                        self._set([*steps, key], value)
        return self._save()

    def uninstall(self) -> bool:
        for event in self.client.events:
            while found := self._ours(event):
                self._json = self._json.without(self._widest_holder(found[0][0]))
        return self._save()

    def _set(self, steps: Steps, value: Any) -> None:
        self._json = self._json.with_value(steps, value)

    def _ours(self, event: str) -> list[tuple[Steps, str]]:
        return [
            (("hooks", event, group_index, "hooks", index), hook["command"])
            for group_index, group in enumerate(self._json.value.get("hooks", {}).get(event, []))
            for index, hook in enumerate(_handlers(group))
            if _is_ours(hook)
        ]

    def _widest_holder(self, steps: Steps) -> Steps:
        """Return our entry, or the group, event or table that holds nothing else."""
        _, event, group_index, *_ = steps
        hooks = self._json.value["hooks"]
        for depth, holder in ((5, hooks[event][group_index]["hooks"]), (3, hooks[event]), (2, hooks)):
            if len(holder) > 1:
                return steps[:depth]
        return steps[:1]

    def _save(self) -> bool:
        if self._json.text == self._saved:
            return False
        try:
            _replace(self.path.resolve(), self._json.text.encode(self._encoding, "surrogateescape"))
        except OSError as error:
            raise AuditError(f"{self.path}: left untouched: {error.strerror}") from error
        self._saved = self._json.text
        return True


def describe(client: Client, for_user: bool) -> list[str]:
    """Say whether one settings file has the hook, and what would keep it from running."""
    scope = "user" if for_user else "project"
    try:
        file = SettingsFile(client, for_user)
    except AuditError as error:
        return [f"{scope}: {error}"]
    commands = file.commands()
    if not commands:
        return [f"{scope}: not installed in {file.path}"]
    lines = [f"{scope}: installed in {file.path}"]
    lines += [f"{event} is not hooked: install again" for event in client.events if event not in commands]
    for command in dict.fromkeys(commands.values()):
        is_there = shutil.which(Path(os.path.expandvars(shlex.split(command)[0])).expanduser())
        lines.append(f"runs: {command}" if is_there else f"{command} is missing: install again")
    return lines + file.warnings()


def _program() -> str:
    """An absolute path, since a client's PATH seldom holds the environment that we were installed in."""
    folders = [sysconfig.get_path("scripts"), str(Path(sys.argv[0]).parent), *os.get_exec_path()]
    found = shutil.which(_PROGRAM, path=os.pathsep.join(folder for folder in folders if Path(folder).is_absolute()))
    if found is None:
        raise AuditError(f"{_PROGRAM} is not installed beside this program or on PATH")
    return Path(found).as_posix()


def _handlers(group: Any) -> list[Any]:
    handlers = group.get("hooks") if isinstance(group, dict) else None
    return handlers if isinstance(handlers, list) else []


def _is_ours(hook: Any) -> bool:
    """A user's own command line that only mentions the program is not ours."""
    if not isinstance(hook, dict) or not isinstance(hook.get("command"), str):
        return False
    try:
        program, *arguments = shlex.split(hook["command"])
    except ValueError:
        return False
    is_bare = not arguments or (arguments[0] == "--review" and len(arguments) == 3)
    return is_bare and Path(program).stem == _PROGRAM


def _load(path: Path, events: tuple[str, ...]) -> tuple[JsonText, str]:
    """Return the settings and their encoding."""
    try:
        data = path.read_bytes()
        encoding = json.detect_encoding(data)
        text = data.decode(encoding, "surrogateescape")
        settings = JsonText(text if text.strip() else "{}\n")
    except FileNotFoundError:
        return JsonText("{}\n"), "utf-8"
    except OSError as error:
        raise AuditError(f"{path}: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise AuditError(f"{path}: left untouched, since it is not JSON: {error}") from error
    hooks = settings.value.get("hooks", {}) if isinstance(settings.value, dict) else None
    if not isinstance(hooks, dict) or not all(isinstance(hooks.get(event, []), list) for event in events):
        raise AuditError(f'{path}: left untouched, since it is not an object whose "hooks" holds a list per event')
    return settings, encoding


def _replace(path: Path, data: bytes) -> None:
    """Write all or nothing, keeping the file's mode and owner."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            path.open("ab").close()  # a rename would override a read-only file
            shutil.copymode(path, draft)
            old, new = path.stat(), draft.stat()
            if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
                shutil.chown(draft, old.st_uid, old.st_gid)
        draft.replace(path)
