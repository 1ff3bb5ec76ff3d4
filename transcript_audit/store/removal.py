"""Take outdated sessions out of the store, but never a finding whose log is gone."""

# ruff: noqa: PTH110  (unlike a Path, it does not raise in a folder that is closed to us)

import os

lazy from duckdb import DuckDBPyConnection

from transcript_audit.store import database
from transcript_audit.store.keys import key_of
from transcript_audit.store.rows import SESSION_TABLES

_TWINS = """
    SELECT origin, session_key, path FROM sessions
    WHERE origin IN (SELECT origin FROM sessions GROUP BY origin HAVING min(path) <> max(path))
    ORDER BY origin, calls DESC, claims DESC, rowid DESC
"""
_OWN_SESSION = """
    INSERT INTO sessions SELECT * REPLACE (
        $new AS session_key, $path AS path, $new AS origin, []::VARCHAR[] AS reasons, 0 AS subagents,
        (SELECT CASE min(severity) WHEN 'blocker' THEN 'FAIL' ELSE 'INSUFFICIENT' END
         FROM findings WHERE session_key = $new AND severity <> 'note') AS verdict,
        (SELECT count(*) FROM tool_calls WHERE session_key = $new) AS calls,
        (SELECT count(*) FROM results WHERE session_key = $new) AS results,
        (SELECT count(*) FROM claims WHERE session_key = $new) AS claims
    ) FROM sessions WHERE session_key = $old
"""
_ITS_EVIDENCE = """
    UPDATE evidence SET session_key = $new WHERE session_key = $old AND coalesce(claim_id, finding_id) IN (
        SELECT id FROM claims WHERE session_key = $new UNION SELECT id FROM findings WHERE session_key = $new
    )
"""


def moved_sessions(connection: DuckDBPyConnection) -> list[int]:
    """Find the sessions whose log is gone, and which a log elsewhere holds in full."""
    moved, found_origin = [], None
    connection.execute(_TWINS)
    while twins := connection.fetchmany(10_000):
        for origin, key, path in twins:
            if os.path.exists(path):
                found_origin = origin
            elif origin == found_origin:
                moved.append(key)
    if not moved:
        return []
    # A copy may have gone its own way.
    listed, values = database.sql_list("BIGINT", moved)
    elsewhere = f"SELECT id FROM findings WHERE session_key NOT IN {listed}"
    sql = f"SELECT session_key FROM findings WHERE session_key IN {listed} AND id NOT IN ({elsewhere})"
    return list(set(moved).difference(keys(connection, sql, values, values)))


def keep_lost_subagents(connection: DuckDBPyConnection, replaced: list[int]) -> None:
    """A flagged subagent whose file is gone cannot be audited again, so it stays as a session of its own."""
    listed, values = database.sql_list("BIGINT", replaced)
    flagged = "SELECT DISTINCT session_key, path FROM findings WHERE thread > 0 AND severity <> 'note'"
    sql = f"{flagged} AND session_key IN {listed}"
    for old, path in connection.execute(sql, [values]).fetchall() if replaced else ():
        if path != "-" and not os.path.exists(path):
            pair = {"old": old, "new": key_of("lost", path)}
            for table in set(SESSION_TABLES) - {"sessions", "evidence"}:
                update = f"UPDATE {table} SET session_key = $new WHERE session_key = $old AND path = $path"
                connection.execute(update, pair | {"path": path})
            connection.execute(_ITS_EVIDENCE, pair)
            connection.execute(_OWN_SESSION, pair | {"path": path})


def keys(connection: DuckDBPyConnection, sql: str, *parameters: str) -> list[int]:
    return [key for (key,) in connection.execute(sql, parameters).fetchall()]


def forget(connection: DuckDBPyConnection, session_keys: list[int]) -> None:
    """Delete sessions, so that their logs are read again if they come back."""
    if session_keys:
        listed, values = database.sql_list("BIGINT", session_keys)
        paths = f"SELECT path FROM sessions WHERE session_key IN {listed}"
        connection.execute(f"DELETE FROM logs WHERE path IN ({paths})", [values])
        delete_sessions(connection, session_keys)


def delete_sessions(connection: DuckDBPyConnection, session_keys: list[int]) -> None:
    listed, values = database.sql_list("BIGINT", session_keys)
    for table in SESSION_TABLES if session_keys else ():
        connection.execute(f"DELETE FROM {table} WHERE session_key IN {listed}", [values])
