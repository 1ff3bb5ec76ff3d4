"""Inspect's `.eval` files: a ZIP of a header and the samples, read one sample at a time."""

import copy
import zipfile
import zlib
from collections.abc import Iterator
from compression import zstd
from typing import Any

import msgspec
import regex

from transcript_audit.errors import NotALog, UnreadableLog
from transcript_audit.readers.batch import inspect_ai
from transcript_audit.readers.batch.conversation import Origin, Unreadable
from transcript_audit.readers.batch.tools import dig
from transcript_audit.readers.source import MAX_LOG_BYTES, MAX_RECORD_BYTES, LogFile, decode
from transcript_audit.session import Session

_HEADERS = ("header.json", "_journal/start.json")  # a run that is under way has only the second
_PARTS = ("messages", "events", "attachments")
_CHUNK = regex.compile(r"(samples/.+_epoch_\d+)/(messages|events|attachments)/(\d+)\.json")
_SAMPLE = regex.compile(r"(samples/.+_epoch_\d+)(/sample)?\.json")
_ERRORS = (zipfile.BadZipFile, zlib.error, zstd.ZstdError, EOFError, ValueError, RuntimeError, OSError)
_JSON = msgspec.json.Decoder()


def read(log: LogFile) -> Iterator[Session]:
    with log.open() as stream:
        try:
            archive = zipfile.ZipFile(stream)
        except _ERRORS as error:
            if _HEADERS[1].encode() in log.head or log.path.suffix == ".eval":
                raise UnreadableLog(f"{log.path}: the Inspect archive is cut off or damaged ({error})") from error
            raise NotALog(f"{log.path}: not an agent log") from error
        # A sample that was run again is written again under its name, and the last one counts.
        members = {member.filename: member for member in archive.infolist()}
        samples = [found for name in members if (found := _SAMPLE.fullmatch(name))]
        header = next((members[name] for name in _HEADERS if name in members), None)
        if not header or not samples:
            raise NotALog(f"{log.path}: not an agent log, or an Inspect log without samples")
        if sum(member.file_size for member in members.values()) > MAX_LOG_BYTES:
            raise UnreadableLog(f"{log.path}: past the limit of {MAX_LOG_BYTES >> 30} GB for one log")
        chunks: dict[tuple[str, str], list[zipfile.ZipInfo]] = {}
        for found in sorted(filter(None, map(_CHUNK.fullmatch, members)), key=lambda found: int(found[3])):
            chunks.setdefault((found[1], found[2]), []).append(members[found[0]])

        def sample(name: regex.Match[str]) -> Any:
            record = _load(archive, members[name[0]])
            if not name[2] or not isinstance(record, dict):
                return record
            parts = {kind: [_load(archive, chunk) for chunk in chunks.get((name[1], kind), ())] for kind in _PARTS}
            return _joined(record, parts)

        yield from inspect_ai.samples(_load(archive, header), map(sample, samples), Origin(str(log.path)))


def _joined(shell: dict[str, Any], parts: dict[str, list[Any]]) -> Any:
    """A large sample is stored in chunks, and names its conversation as ranges of all its messages."""
    try:
        pool, events, attachments = ([item for chunk in parts[kind] for item in chunk] for kind in _PARTS)
        messages = [message for start, end in dig(shell, "message_refs") for message in pool[start:end]]
    except TypeError, ValueError:
        return Unreadable(f"a part of sample {shell.get('id')} is damaged")
    return shell | {
        "messages": messages,
        "events": events,
        "attachments": {str(n): text for n, text in enumerate(attachments)},
    }


def _load(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Any:
    if member.file_size > MAX_RECORD_BYTES:
        return Unreadable(f"{member.filename} is past the limit of {MAX_RECORD_BYTES >> 20} MB")
    try:
        if member.compress_type != zipfile.ZIP_ZSTANDARD:
            return decode(_JSON, archive.read(member))
        # A member may hold several frames, and zipfile stops after one. So it is asked for the stored bytes.
        stored = copy.copy(member)
        stored.compress_type, stored.file_size = zipfile.ZIP_STORED, member.compress_size
        del stored.CRC
        with zstd.open(archive.open(stored)) as stream:
            data = stream.read(member.file_size)
        if zlib.crc32(data) != member.CRC:
            return Unreadable(f"{member.filename} is damaged (bad checksum)")
        return decode(_JSON, data)
    except _ERRORS as error:
        return Unreadable(f"{member.filename} is damaged ({error})")
