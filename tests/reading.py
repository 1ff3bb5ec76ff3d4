"""Short views of a session, for the readers' tests."""

from transcript_audit.readers import read_sessions
from transcript_audit.session import Text


def read_one(path):
    [session] = read_sessions(path)
    return session


def texts(session):
    return [(event.voice, event.text) for event in session.events if isinstance(event, Text)]


def voices(session):
    return [voice for voice, _ in texts(session)]


def outcomes(call):
    return [(result.status, result.exit_code, result.text) for result in call.results]


def statuses(call):
    return [result.status for result in call.results]
