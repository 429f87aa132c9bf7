"""The step process's line to its supervisor."""

import os
import socket
import threading
from collections.abc import Iterator

from ..frames import Decoder, Frame, Json, encode


class Channel:
    def __init__(self, descriptor: int) -> None:
        self._socket = socket.socket(fileno=descriptor)
        self._socket.set_inheritable(False)
        # Re-entrant, because a finaliser that prints can run in the middle of a send.
        self._lock = threading.RLock()
        self.frames = self._read()
        self.is_open = True
        os.register_at_fork(after_in_child=self._leave)

    def send(self, header: Json, body: bytes = b"") -> None:
        """Blocks until it is written, from any thread, so the frame arrives whatever happens next."""
        frame = encode(header, body)
        with self._lock:
            self._socket.sendall(frame)

    def _read(self) -> Iterator[Frame]:
        decoder = Decoder()
        while data := self._socket.recv(256 * 1024):
            yield from decoder.feed(data)

    def _leave(self) -> None:
        """A forked child would interleave its frames with its parent's."""
        self.is_open = False
        self._socket.close()
