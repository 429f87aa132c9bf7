"""The step process's line to its supervisor."""

import asyncio
import os
import socket
import threading
from collections.abc import Iterator

from ..frames import Decoder, Frame, Json, encode


class Channel:
    def __init__(self, commands: int, reports: int) -> None:
        self._commands, self._reports = socket.socket(fileno=commands), socket.socket(fileno=reports)
        self._commands.set_inheritable(False)
        self._reports.set_inheritable(False)
        # Re-entrant, because a finaliser that prints can run in the middle of a send.
        self._lock = threading.RLock()
        self._unsent: list[bytes] = []
        #: The commands, as many at a time as have come together.
        self.arrivals = self._read()
        self.is_open = True
        os.register_at_fork(after_in_child=self._leave)

    def send(self, header: Json | bytes, body: bytes = b"") -> None:
        """Blocks until it is written, from any thread, so the frame arrives whatever happens next."""
        frame = encode(header, body)
        with self._lock:
            if self._unsent:
                self._flush()
            self._reports.sendall(frame)

    def send_soon(self, header: Json | bytes, body: bytes) -> None:
        """From the event loop. Such frames share one write, in its next pass or before the next `send`."""
        frame = encode(header, body)
        with self._lock:
            self._unsent.append(frame)
            if len(self._unsent) == 1:
                asyncio.get_running_loop().call_soon(self._flush)

    def _flush(self) -> None:
        with self._lock:
            frames, self._unsent = self._unsent, []
            if frames:
                self._reports.sendall(b"".join(frames))

    def _read(self) -> Iterator[list[Frame]]:
        decoder = Decoder()
        while count := self._commands.recv_into(decoder.inlet):
            if frames := list(decoder.take(count)):
                yield frames

    def _leave(self) -> None:
        """A forked child would interleave its frames with its parent's."""
        self.is_open = False
        self._commands.close()
        self._reports.close()
