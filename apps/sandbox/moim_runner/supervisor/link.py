"""One end of a framed connection, to a worker or to a step process."""

import asyncio
from collections.abc import Callable
from typing import cast

from ..frames import Decoder, Frame, Json, encode


class Link(asyncio.BufferedProtocol):
    def __init__(self, hear: Callable[[Frame], None] = lambda _: None) -> None:
        self._loop = asyncio.get_running_loop()
        self.hear = hear
        self.decoder = Decoder()
        #: Resolves when it is closed: to True, unless the other side has sent something that makes no sense.
        self.ended: asyncio.Future[bool] = self._loop.create_future()
        self._outgoing: list[bytes] = []
        self._transport: asyncio.Transport

    @property
    def closed(self) -> bool:
        return self._transport.is_closing()

    @property
    def unsent_bytes(self) -> int:
        return self._transport.get_write_buffer_size()

    def send(self, header: Json | bytes, body: bytes = b"") -> None:
        """Frames sent in one pass of the event loop share one write."""
        if not self._outgoing:
            self._loop.call_soon(self._flush)
        self._outgoing.append(encode(header, body))

    def rest(self, seconds: float) -> None:
        """What arrives meanwhile waits in the socket, and is then read at once."""
        if self._transport.is_reading():
            self._transport.pause_reading()
            self._loop.call_later(seconds, self._transport.resume_reading)

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self.decoder.inlet

    def buffer_updated(self, nbytes: int) -> None:
        try:
            for frame in self.decoder.take(nbytes):
                self.hear(frame)
        except (ValueError, LookupError, TypeError):
            self.ended.set_result(False)
            self.close()

    def connection_lost(self, exc: Exception | None) -> None:
        if not self.ended.done():
            self.ended.set_result(exc is None or isinstance(exc, ConnectionError))

    def _flush(self) -> None:
        data = b"".join(self._outgoing)
        self._outgoing.clear()
        if not self.closed:
            self._transport.write(data)
