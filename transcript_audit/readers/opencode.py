"""OpenCode: its SQLite store, `opencode export` and `opencode run --format json`."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any
lazy from sqlite3 import Connection

import msgspec
from msgspec import Struct

from transcript_audit.readers.answers import argument
from transcript_audit.readers.opencode_messages import Conversation, Info, Message, Part
from transcript_audit.readers.source import LogFile, converted, decode
from transcript_audit.session import Session
lazy from transcript_audit.readers.sqlite_store import connect, damage, tables


class _Event(Struct):
    type: str = ""
    sessionID: str = ""
    part: Part | None = None


_EVENT, _INFO, _PART = msgspec.json.Decoder(_Event), msgspec.json.Decoder(Info), msgspec.json.Decoder(Part)
_SESSIONS_OF_PARTS = "SELECT DISTINCT session_id FROM part"


def read(log: LogFile) -> Iterator[Session]:
    if log.is_sqlite:
        yield from _read_store(log)
    elif (document := log.document) and "messages" in document:
        info = document["info"]
        talk = Conversation(str(log.path), *(argument(info, key) for key in ("id", "directory", "version")))
        talk.builder.feed(converted(document["messages"], Message), talk.message, lines=False)
        yield talk.builder.finish()
    else:
        yield _read_stream(log)


def _read_stream(log: LogFile) -> Session:
    talk = Conversation(str(log.path))
    talk.builder.session.history_missing = True  # it holds no prompt
    seen: set[str] = set()

    def add(event: _Event) -> None:
        talk.builder.session.id = talk.builder.session.id or event.sessionID
        if event.part and not (event.part.id and event.part.id in seen):
            seen.add(event.part.id)
            talk.part(event.part)

    talk.builder.feed(log.records(_EVENT), add)
    return talk.builder.finish()


def _read_store(log: LogFile) -> Iterator[Session]:
    with connect(log) as database:
        names, cause = tables(database), damage(database)
        query = "SELECT id, parent_id, directory, version FROM session ORDER BY time_created, id"
        rows = {row[0]: row for row in database.execute(query)}
        if "part" in names and any(key not in rows for (key,) in database.execute(_SESSIONS_OF_PARTS)):
            cause = "the database holds parts of no session"
        children = defaultdict(list)
        for session_id, parent_id, *_ in rows.values():
            children[parent_id if parent_id in rows else None].append(session_id)

        def session_with_subagents(session_id: str) -> Session:
            talk = Conversation(str(log.path), session_id, *rows[session_id][2:])
            if cause:
                talk.builder.damaged(cause)
            _read_rows(database, names, talk)
            session = talk.builder.finish()
            session.subagents = [session_with_subagents(child) for child in children[session_id]]
            for child in session.subagents:
                for call in talk.agents[child.id]:
                    call.delegate = child
            return session

        yield from map(session_with_subagents, children[None])


def _read_rows(database: Connection, tables: set[str], talk: Conversation) -> None:
    """A store that is moving to the newer schema holds a session in both. The fuller copy is read."""
    key = (talk.builder.session.id,)

    def rows(table: str, columns: str, order: str) -> list[Any]:
        query = f"SELECT {columns} FROM {table} WHERE session_id = ? ORDER BY {order}"
        return database.execute(query, key).fetchall() if table in tables else []

    messages, entries = (
        rows("message", "id, data", "time_created, id"),
        rows("session_message", "id, type, data", "seq"),
    )
    if sum(kind in ("user", "assistant") for _, kind, _ in entries) > len(messages):
        talk.builder.feed(enumerate(entries), lambda row: talk.entry(*row), lines=False)
        return
    parts = defaultdict(list)
    for message_id, data in rows("part", "message_id, data", "id"):
        parts[message_id].append(data)

    if parts.keys() - {message_id for message_id, _ in messages}:
        talk.builder.damaged("a part's message is not in the store")

    def add(row: tuple[str, str]) -> None:
        info = decode(_INFO, row[1])
        info.id = row[0]
        talk.message(Message(info, [decode(_PART, data) for data in parts[info.id]]))

    talk.builder.feed(enumerate(messages), add, lines=False)
