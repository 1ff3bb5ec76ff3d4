"""Where each client keeps its logs, and which files belong to one session. It imports no reader."""

import os
from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import regex
lazy from platformdirs import user_config_path

from transcript_audit.errors import UnreadableLog
from transcript_audit.readers.source import LogFile

_ROLLOUT = regex.compile(r"rollout-[\dT-]{19}-([\da-f-]{36})[\w-]*\.jsonl(?:\.gz|\.zst)?")
_ROLLOUT_PARENT = regex.compile(r'"thread_spawn":\s*\{\s*"parent_thread_id":\s*"([\da-f-]{36})"')
OPENHANDS_EVENT = regex.compile(r"(?|(\d+)|event-(\d+)-[\w-]+)\.json")
_GEMINI_CHAT = regex.compile(r"(session-[\dT-]+-([\da-f]{8}))\.jsonl?(?:\.gz|\.zst)?")


def usual_folders() -> dict[str, list[Path]]:
    """Map each client to those of its usual folders and files that exist."""
    home = Path.home()
    codex = _setting("CODEX_HOME", home / ".codex")
    opencode = _setting("XDG_DATA_HOME", home / ".local" / "share") / "opencode"
    pi = _setting("PI_CODING_AGENT_DIR", home / ".pi" / "agent")
    openclaw = _setting("OPENCLAW_STATE_DIR", home / ".openclaw") / "agents"
    mini = _setting("MSWEA_GLOBAL_CONFIG_DIR", user_config_path("mini-swe-agent"))
    folders = {
        "claude-code": [_setting("CLAUDE_CONFIG_DIR", home / ".claude") / "projects"],
        "codex": [codex / "sessions", codex / "archived_sessions"],
        "gemini-cli": [*(_setting("GEMINI_CLI_HOME", home) / ".gemini" / "tmp").glob("*/chats")],
        "opencode": [*opencode.glob("opencode*.db"), opencode / _setting("OPENCODE_DB", Path("opencode.db"))],
        "copilot-cli": [_setting("COPILOT_HOME", home / ".copilot") / "session-state"],
        "pi": [_setting("PI_CODING_AGENT_SESSION_DIR", pi / "sessions")],
        "openclaw": [*openclaw.glob("*/sessions"), *openclaw.glob("*/agent/openclaw-agent.sqlite")],
        "mini-swe-agent": [mini / "last_mini_run.traj.json"],
        "openhands": [home / ".openhands" / "sessions", home / ".openhands" / "conversations"],
        "inspect": [_setting("INSPECT_LOG_DIR", home)] if os.environ.get("INSPECT_LOG_DIR") else [],
    }
    return {client: sorted(filter(os.path.exists, set(paths))) for client, paths in folders.items()}


def companions(path: Path) -> list[Path]:
    """The files that are read with this one, or that it replaces."""
    if _ROLLOUT.fullmatch(path.name):
        return [file for child in codex_subagents(path) for file in (child, *companions(child))]
    if chat := _GEMINI_CHAT.fullmatch(path.name):
        twin = path.with_name(f"{chat[1]}.json")  # resuming copies it into the JSONL form
        return gemini_subagents(path) + ([twin] if ".jsonl" in path.name and twin.is_file() else [])
    if path.name.startswith(("0.json", "event-00000-")) and _is_openhands_event(path):
        return openhands_events(path.parent)[1:]
    if path.suffix in (".db", ".sqlite"):
        return [journal] if (journal := write_ahead_log(path)).is_file() else []
    return claude_code_subagents(path)


def claude_code_subagents(path: Path) -> list[Path]:
    stem, is_jsonl, _ = path.name.partition(".jsonl")
    folder = path.parent / stem / "subagents"
    return sorted(folder.glob("**/agent-*.jsonl*")) if is_jsonl and folder.is_dir() else []


def codex_subagents(path: Path) -> list[Path]:
    """Those in the same folder. One that began on a later day is a session of its own."""
    rollout = _ROLLOUT.fullmatch(path.name)
    if not rollout:
        return []
    children = _rollouts_by_parent(path.parent.absolute(), path.parent.stat().st_mtime_ns).get(rollout[1], [])
    return [path.with_name(name) for name in children if name > path.name]  # names sort by time: no cycles


def gemini_subagents(path: Path) -> list[Path]:
    chat = _GEMINI_CHAT.fullmatch(path.name)
    return sorted(path.parent.glob(f"{chat[2]}*/*.json*")) if chat else []


def openhands_events(folder: Path) -> list[Path]:
    """The files of a conversation that keeps each event in its own, in order."""
    events = filter(None, (OPENHANDS_EVENT.fullmatch(path.name) for path in folder.iterdir()))
    return [folder / event[0] for event in sorted(events, key=lambda event: (int(event[1]), event[0]))]


def write_ahead_log(database: Path) -> Path:
    return database.with_name(f"{database.name}-wal")


@lru_cache(maxsize=8)
def _rollouts_by_parent(folder: Path, changed: int) -> dict[str, list[str]]:
    children = defaultdict(list)
    for path in sorted(folder.glob("rollout-*")):
        with suppress(OSError, UnreadableLog):  # it is then read, and reported, on its own
            is_rollout = _ROLLOUT.fullmatch(path.name) and path.is_file()
            if is_rollout and (parent := _ROLLOUT_PARENT.search(LogFile(path).opening.partition("\n")[0])):
                children[parent[1]].append(path.name)
    return children


def _is_openhands_event(path: Path) -> bool:
    with suppress(UnreadableLog):
        return path.absolute().parent.name == "events" and '"source":' in LogFile(path).opening
    return False


def _setting(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).expanduser()
