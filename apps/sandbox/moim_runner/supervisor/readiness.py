"""Answers the kubelet's readiness probe, by which a disruption budget counts this sandbox."""

import asyncio
import contextlib
from collections.abc import Callable

_PATIENCE_SECONDS = 5


async def serve_readiness(port: int, is_ready: Callable[[], bool]) -> None:
    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(OSError, EOFError, asyncio.LimitOverrunError):
            await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), _PATIENCE_SECONDS)
            status = b"200 OK" if is_ready() else b"503 Service Unavailable"
            writer.write(b"HTTP/1.1 %s\r\nContent-Length: 0\r\nConnection: close\r\n\r\n" % status)

    await asyncio.start_server(answer, port=port)
