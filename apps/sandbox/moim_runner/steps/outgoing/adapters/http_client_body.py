"""Follows an answer of `http.client` at its socket's file, which `urllib3` also reads directly."""

import contextlib
from typing import Any

from ..call import Call


class WatchedBody:
    """Takes the place of a response's `fp`."""

    def __init__(self, response: Any, call: Call) -> None:
        self._file = response.fp
        self._call = call
        self._is_chunked = response.chunked
        #: What is left of the body, or of its current chunk. None if it ends when the connection does.
        self._left: int | None = 0 if response.chunked else response.length

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)

    def read(self, size: int | None = -1) -> bytes:
        with self._call.ending_on_error():
            data: bytes = self._file.read(size)
        self._took(data, at_end=size is None or size < 0 or len(data) < size)
        return data

    def read1(self, size: int = -1) -> bytes:
        with self._call.ending_on_error():
            data: bytes = self._file.read1(size)
        self._took(data, at_end=size != 0 and not data)
        return data

    def readinto(self, buffer: Any) -> int:
        with self._call.ending_on_error():
            size: int = self._file.readinto(buffer)
        with memoryview(buffer) as view:
            self._took(bytes(view.cast("B")[:size]), at_end=size < view.nbytes)
        return size

    def readline(self, size: int = -1) -> bytes:
        with self._call.ending_on_error():
            line: bytes = self._file.readline(size)
        if self._is_chunked and line:
            self._begin_chunk(line)
        else:
            self._took(line, at_end=size != 0 and not line)
        return line

    def peek(self, size: int = 0) -> Any:
        with self._call.ending_on_error():
            return self._file.peek(size)

    def close(self) -> None:
        self._call.end()
        self._file.close()

    def _begin_chunk(self, line: bytes) -> None:
        """In a chunked body, only a chunk's size and the trailers are read by the line."""
        with contextlib.suppress(ValueError):
            self._left = int(line.partition(b";")[0], 16)
            if self._left == 0:
                self._call.end()

    def _took(self, data: bytes, at_end: bool) -> None:
        # This leaves out the line break that follows a chunk.
        self._call.read(data[: self._left])
        if self._left is not None:
            self._left = max(0, self._left - len(data))
        if not self._is_chunked and (self._left == 0 or (at_end and self._left is None)):
            self._call.end()
        elif at_end:
            self._call.end(EOFError())
