"""A worker's connection: the handshake, and then its commands."""

import asyncio
import contextlib
import hmac
import secrets
from collections.abc import AsyncIterator

from ..frames import Frame
from .link import Link
from .sandbox import Sandbox

PROTOCOL_VERSION = 1

_HANDSHAKE_SECONDS = 10
_HANDSHAKE_BYTES = 4096


def _proof(credential: str, role: str, nonce: str) -> str:
    return hmac.new(credential.encode(), f"{role} {nonce}".encode(), "sha256").hexdigest()


async def _shake_hands(link: Link, frames: AsyncIterator[Frame], credential: str) -> bool:
    """Each side proves that it has this sandbox's credential, without showing it."""
    full_limit, link.decoder.limit = link.decoder.limit, _HANDSHAKE_BYTES
    async with asyncio.timeout(_HANDSHAKE_SECONDS):
        hello = (await anext(frames)).header
        nonce = secrets.token_hex(16)
        proof = _proof(credential, "runner", hello["nonce"])
        link.send({"type": "challenge", "version": PROTOCOL_VERSION, "nonce": nonce, "proof": proof})
        answer = (await anext(frames)).header
    link.decoder.limit = full_limit
    proven = hmac.compare_digest(answer["proof"], _proof(credential, "worker", nonce))
    return proven and hello["version"] == PROTOCOL_VERSION


def _obey(sandbox: Sandbox, worker: Link, frame: Frame) -> None:
    command = frame.header
    match command["type"]:
        case "start":
            sandbox.turns.start_or_attach(worker, command, frame.body)
        case "forget":
            sandbox.turns.forget(command["key"])
        case "cancel":
            sandbox.turns.cancel(command["key"])
        case "detach":
            sandbox.turns.detach(command["key"], command["fence"])
        case "ping":
            sandbox.answer_ping(worker, command["sentAt"])
        case "install":
            sandbox.install(command, frame.body)
        case "launch":
            sandbox.launch(command)
        case "end":
            sandbox.end()


async def serve_worker(
    sandbox: Sandbox, credential: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    link = Link(reader, writer)
    frames = link.frames()
    try:
        proven = False
        with contextlib.suppress(TimeoutError, StopAsyncIteration, ValueError, LookupError, TypeError):
            proven = await _shake_hands(link, frames, credential)
        if proven:
            async for frame in frames:
                _obey(sandbox, link, frame)
    finally:
        link.close()
