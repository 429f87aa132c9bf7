"""One end of a framed connection, to a worker or to a step process."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from ..frames import Decoder, Frame, Json, encode


class Link:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.decoder = Decoder()
        self._reader = reader
        self._writer = writer
        self._outgoing: list[bytes] = []

    @property
    def closed(self) -> bool:
        return self._writer.is_closing()

    @property
    def unsent_bytes(self) -> int:
        return self._writer.transport.get_write_buffer_size()

    def send(self, header: Json, body: bytes = b"") -> None:
        """Frames sent in one pass of the event loop share one write."""
        if not self._outgoing:
            asyncio.get_running_loop().call_soon(self._flush)
        self._outgoing.append(encode(header, body))

    async def frames(self) -> AsyncIterator[Frame]:
        with contextlib.suppress(ConnectionError):
            while data := await self._reader.read(256 * 1024):
                for frame in self.decoder.feed(data):
                    yield frame

    def close(self) -> None:
        self._flush()
        self._writer.close()

    def _flush(self) -> None:
        data = b"".join(self._outgoing)
        self._outgoing.clear()
        if not self.closed:
            self._writer.write(data)
