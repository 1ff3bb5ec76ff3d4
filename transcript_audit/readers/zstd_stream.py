"""Zstandard as a stream that, like gzip's, raises EOFError when it is cut short. The library's own ends in silence."""

import io
from typing import IO, Any

import zstandard

_INPUT_BYTES = 2048  # they can grow 32,768 times, and the library has no cap on what one call returns


class ZstdStream(io.RawIOBase):
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._frame = zstandard.ZstdDecompressor().decompressobj()
        self._ready = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not self._ready:
            data = self._frame.unused_data or self._file.read(_INPUT_BYTES)
            if not data and self._frame.eof:
                return 0
            if not data:
                raise EOFError("it ends inside a frame")
            if self._frame.eof:
                self._frame = zstandard.ZstdDecompressor().decompressobj()
            self._ready = memoryview(self._frame.decompress(data))
        size = min(len(buffer), len(self._ready))
        buffer[:size], self._ready = self._ready[:size], self._ready[size:]
        return size
