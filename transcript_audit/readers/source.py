"""A log file as bytes, lines and JSON, whatever its compression and encoding."""

import gzip
import io
import json
import stat
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import cached_property, partial
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, cast
lazy from compression import zstd
lazy from tempfile import TemporaryDirectory

import msgspec
import regex

from transcript_audit.errors import UnreadableLog

MAX_RECORD_BYTES = 128 << 20
MAX_LOG_BYTES = 4 << 30
_CHUNK_BYTES = 1 << 20
_HEAD_BYTES = 1 << 16
_GZIP = b"\x1f\x8b"
_ZSTD = (b"\x28\xb5\x2f\xfd", b"\x50\x2a\x4d\x18")  # a frame, or the skippable one that pzstd writes first
_ANY = msgspec.json.Decoder()
# An object, an array of objects, or the end of a record whose start was cut off. "[INFO] ..." is a banner.
_JSON_START = regex.compile(r'^[ \t]*(?:\{\s*"|\[\s*[{\[])|\}\r?\n\{"', regex.MULTILINE)
_FENCE = regex.compile(rb"(?:`{3,}|~{3,})\s*")
_NEXT_VALUE = regex.compile(r"[^\s,\[\]]")


class _BrokenArchive(UnreadableLog):
    pass


def decode[T](decoder: msgspec.json.Decoder[T], data: bytes | msgspec.Raw | str) -> T:
    """Decode one record, or raise ValueError."""
    try:
        return decoder.decode(data)
    except msgspec.ValidationError:
        raise
    except ValueError:
        # Node writes lone surrogates and Python writes NaN, which msgspec rejects and json takes.
        text = data if isinstance(data, str) else str(data, "utf-8-sig", "replace")
        value = json.loads(text, parse_constant=lambda _: None)
        return decoder.decode(json.dumps(value, ensure_ascii=False).encode(errors="replace"))


def decode_any(data: bytes | str) -> Any:
    return decode(_ANY, data)


def _with_line_feeds(text: str) -> str:
    """Old Mac editors end each line with a bare CR."""
    return text.replace("\r", "\n") if "\r" in text and "\n" not in text.rstrip() else text


def _salvaged[T](decoder: msgspec.json.Decoder[T], number: int, line: bytes) -> Iterator[tuple[int, T | str]]:
    try:
        yield number, decode(decoder, line)
    except msgspec.ValidationError as error:
        yield number, str(error)
    except ValueError:
        if line.endswith((b"\n", b"\r")) and not _FENCE.fullmatch(line):
            yield number, "the record is not valid JSON"


def converted[T](items: Any, shape: type[T]) -> Iterator[tuple[int, T | str]]:
    """Yield each item of a JSON array with its index, or the reason why it is unreadable."""
    for index, item in enumerate(msgspec.convert(items, list[Any])):
        try:
            yield index, msgspec.convert(item, shape)
        except msgspec.ValidationError as error:
            yield index, str(error)


def side_records[T](path: Path, decoder: msgspec.json.Decoder[T]) -> Iterator[tuple[int, T | str]]:
    """The records of a subagent's file. If it cannot be read, that is its problem and not its parent's."""
    line = 0
    try:
        with opened(path) as log:
            for line, record in log.records(decoder):
                yield line, record
            if not line and log.opening.strip():
                yield 1, "the file holds no record"
    except (OSError, UnreadableLog, RecursionError) as error:
        yield line + 1, str(error)


@contextmanager
def opened(path: Path) -> Iterator[LogFile]:
    """Standard input (`-`) and pipes can be read only once, so they go through a temporary file."""
    is_stdin = str(path) == "-"
    mode = stat.S_IFIFO if is_stdin else path.stat().st_mode
    if stat.S_ISREG(mode):
        yield LogFile(path)
        return
    if not stat.S_ISFIFO(mode):
        raise UnreadableLog(f"{path}: not a file")

    with TemporaryDirectory(prefix="transcript-audit-") as folder:
        log = LogFile(path, Path(folder, "log"))
        with nullcontext(sys.stdin.buffer) if is_stdin else path.open("rb") as pipe, log.file.open("wb") as copy:
            copy.writelines(log.chunks(pipe))
        yield log


class LogFile:
    """`path` is the name to report, and `file` is where the bytes are. Nothing is kept open."""

    def __init__(self, path: Path, file: Path | None = None) -> None:
        self.path = path
        self.file = file or path

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """The bytes, decompressed."""
        with io.BufferedReader(io.FileIO(self.file), _HEAD_BYTES) as file:
            magic = file.peek(4)
            errors: tuple[type[Exception], ...]
            if magic.startswith(_GZIP):
                stream, errors = cast(IO[bytes], gzip.open(file)), (EOFError, zlib.error, gzip.BadGzipFile)  # noqa: SIM115
            elif magic.startswith(_ZSTD):
                stream, errors = cast(IO[bytes], zstd.open(file)), (EOFError, zstd.ZstdError)
            else:
                yield file
                return
            try:
                yield stream
            except errors as error:
                raise _BrokenArchive(f"{self.path}: the compressed data is damaged ({error})") from error

    @cached_property
    def head(self) -> bytes:
        """The first bytes, decompressed: enough to know a ZIP or SQLite file by."""
        head = b""
        try:
            with self.open() as stream:
                while part := cast(io.BufferedIOBase, stream).read1(_HEAD_BYTES - len(head)):
                    head += part
        except _BrokenArchive:
            if b"\n" not in head:  # whole lines are still worth an audit
                raise
        return head

    @property
    def is_sqlite(self) -> bool:
        return self.head.startswith(b"SQLite format 3\0")

    @property
    def is_compressed(self) -> bool:
        with self.file.open("rb") as file:
            return file.read(4).startswith((_GZIP, *_ZSTD))

    @property
    def is_pretty_printed(self) -> bool:
        return next(self.lines(), (0, b""))[1].strip() in (b"{", b"[")

    @cached_property
    def opening(self) -> str:
        """The head as text."""
        return _with_line_feeds(self.head.decode(self._encoding, "replace"))

    @contextmanager
    def _numbered_lines(self) -> Iterator[Iterator[tuple[int, bytes]]]:
        """Each line below the banner, as UTF-8, cut off just past the limit."""
        if self._banner_lines is None:
            yield iter(())
            return
        with self.open() as stream:
            lines: Iterator[bytes] = iter(partial(stream.readline, MAX_RECORD_BYTES + 1), b"")
            if self._encoding != "utf-8":
                text = io.TextIOWrapper(stream, self._encoding, "replace", newline="\n")
                lines = map(str.encode, iter(partial(text.readline, MAX_RECORD_BYTES + 1), ""))
            first = next(lines, b"")
            is_cr_only = b"\r" in first and len(first) <= MAX_RECORD_BYTES and not self._has_line_feeds
            lines = chain(first.splitlines(keepends=True) if is_cr_only else [first], lines)
            yield islice(enumerate(lines, 1), self._banner_lines, None)

    def _holds_data(self, number: int, line: bytes) -> bool:
        if len(line) > MAX_RECORD_BYTES:
            raise UnreadableLog(f"{self.path}: line {number} is past the limit of {MAX_RECORD_BYTES >> 20} MB")
        return not line.isspace() and not (self._is_fenced and _FENCE.fullmatch(line))

    def lines(self) -> Iterator[tuple[int, bytes]]:
        """Yield each line below the banner that is not blank, as UTF-8, with its number."""
        with self._numbered_lines() as lines:
            for number, line in lines:
                if self._holds_data(number, line):
                    yield number, line

    def records[T](self, decoder: msgspec.json.Decoder[T]) -> Iterator[tuple[int, T | str]]:
        """Yield each line's number with its record, or with the reason why it is unreadable.

        A last line that is still being written is left out.
        """
        self.check_size()
        number, decode_strictly = 0, decoder.decode
        try:
            with self._numbered_lines() as lines:
                for number, line in lines:
                    try:
                        yield number, decode_strictly(line)
                    except ValueError:
                        if self._holds_data(number, line):
                            yield from _salvaged(decoder, number, line)
        except _BrokenArchive:
            yield number + 1, "the compressed data is damaged from here on"

    def objects(self, max_lines: int) -> Iterator[dict[str, Any]]:
        """Yield those of the first lines that are JSON objects."""
        for _, line in islice(self.lines(), max_lines):
            if line.rstrip().endswith(b"}"):
                with suppress(ValueError):
                    if isinstance(record := decode(_ANY, line), dict):
                        yield record

    @cached_property
    def small_document(self) -> Any:
        """The document, if the head is all of it and nothing else. A folder of runs is mostly such files."""
        if len(self.head) < _HEAD_BYTES and self._banner_lines == 0:
            with suppress(ValueError):
                return _ANY.decode(self.head)
        return None

    @cached_property
    def document(self) -> Any:
        """The file's one JSON object or array, below any banner. None for JSONL, and for what is not JSON."""
        if self.small_document is not None:
            return self.small_document
        lines = self.lines()
        data = bytearray(next(lines, (0, b""))[1])
        with suppress(ValueError):
            value = decode(_ANY, bytes(data))
            return None if next(lines, (0, b""))[1].lstrip().startswith((b"{", b"[")) else value
        for _, line in lines:
            data += line
            if len(data) > MAX_RECORD_BYTES:
                raise UnreadableLog(f"{self.path}: the JSON document is past the limit of {MAX_RECORD_BYTES >> 20} MB")
        with suppress(ValueError):
            return decode(_ANY, bytes(data))
        return None

    def check_size(self) -> None:
        """Refuse a log past the limit before any of it is parsed."""
        self._refuse_past_limit(self.file.stat().st_size)
        if self.is_compressed:
            with suppress(_BrokenArchive), self.open() as stream:
                for _ in self.chunks(stream):
                    pass

    def chunks(self, stream: IO[bytes]) -> Iterator[bytes]:
        """Yield a stream's bytes, and refuse it when it passes the limit of a log."""
        size = 0
        while chunk := stream.read(_CHUNK_BYTES):
            size += len(chunk)
            self._refuse_past_limit(size)
            yield chunk

    def _refuse_past_limit(self, size: int) -> None:
        if size > MAX_LOG_BYTES:
            raise UnreadableLog(f"{self.path}: past the limit of {MAX_LOG_BYTES >> 30} GB for one log")

    @cached_property
    def _encoding(self) -> str:
        return json.detect_encoding(self.head)

    @cached_property
    def _has_line_feeds(self) -> bool:
        return "\n" in self.head.decode(self._encoding, "replace").rstrip()

    @cached_property
    def _is_fenced(self) -> bool:
        """Say whether the file is a Markdown code block. Prose that quotes some JSON is not."""
        return self._banner_lines != 0 and self.opening.lstrip().startswith(("```", "~~~"))

    @cached_property
    def _banner_lines(self) -> int | None:
        """How many lines stand above the JSON. None if the head holds no JSON."""
        if self.head.startswith((b'{"', b'[{"')):
            return 0
        found = _JSON_START.search(self.opening)
        return self.opening.count("\n", 0, found.start()) if found else None


class ReflowedLog(LogFile):
    """Records that were pretty-printed or gathered into an array, as `jq` leaves them. Each passes for a line."""

    @contextmanager
    def _numbered_lines(self) -> Iterator[Iterator[tuple[int, bytes]]]:
        yield self._values()

    def _values(self) -> Iterator[tuple[int, bytes]]:
        with self.open() as stream:
            data = stream.read(MAX_RECORD_BYTES + 1)
        if len(data) > MAX_RECORD_BYTES:
            raise UnreadableLog(f"{self.path}: the JSON document is past the limit of {MAX_RECORD_BYTES >> 20} MB")
        text = _with_line_feeds(data.decode(self._encoding, "replace"))
        first = _JSON_START.search(text, endpos=_HEAD_BYTES)
        line, counted, end = 1, 0, first.start() if first else len(text)
        while found := _NEXT_VALUE.search(text, end):
            line += text.count("\n", counted, found.start())
            counted = found.start()
            try:
                end = json.JSONDecoder().raw_decode(text, counted)[1]
            except ValueError:
                end = len(text)
            yield line, f"{text[counted:end]}\n".encode()
