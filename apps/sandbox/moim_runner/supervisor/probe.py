"""Tries a worker's canary ports, to show whether this pod's network policy is in force."""

import asyncio
import time
from typing import Literal

Finding = Literal["confined", "open", "unreachable"]

_GREETING = b"moim\n"
#: An answer goes to the worker after about this long, and the worker then asks again.
_PATIENCE_SECONDS = 2.0
_PAUSE_SECONDS = 0.05
#: A policy drops packets silently, so only waiting shows that a port is closed.
_LEAST_WAIT_SECONDS = 0.15
#: For each port, so that a lost packet is not taken for a policy.
_ATTEMPTS = 3


async def _answers(host: str, port: int) -> bool:
    """A connection alone shows nothing, because a mesh's sidecar accepts them all."""
    try:
        reader, writer = await asyncio.open_connection(host, port)
        try:
            writer.write(_GREETING)
            return await reader.readexactly(len(_GREETING)) == _GREETING
        finally:
            writer.close()
    except (OSError, EOFError):
        return False


async def _answers_in_time(host: str, port: int) -> bool:
    try:
        return await asyncio.wait_for(_answers(host, port), _PATIENCE_SECONDS)
    except TimeoutError:
        return False


async def _look(host: str, allowed: int, forbidden: list[int]) -> Finding:
    """Silence counts only while the same process answers on the allowed port, both before and meanwhile."""
    if not await _answers_in_time(host, allowed):
        return "unreachable"
    started_at = time.monotonic()
    attempts = [asyncio.create_task(_answers(host, port)) for port in forbidden * _ATTEMPTS]
    try:
        if not await _answers_in_time(host, allowed):
            return "unreachable"
        wait = max(_LEAST_WAIT_SECONDS, 3 * (time.monotonic() - started_at))
        ended, _ = await asyncio.wait(attempts, timeout=wait)
        if any(attempt.result() for attempt in ended):
            return "open"
        # If this process or the worker has stalled meanwhile, an answer may still be on its way.
        if not await _answers_in_time(host, allowed):
            return "unreachable"
        return "open" if any(attempt.done() and attempt.result() for attempt in attempts) else "confined"
    finally:
        for attempt in attempts:
            attempt.cancel()


async def probe(host: str, allowed: int, forbidden: list[int]) -> Finding:
    """A network plugin may need a moment, so this keeps trying for a while until the pod is confined."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while (finding := await _look(host, allowed, forbidden)) != "confined" and time.monotonic() < deadline:
        await asyncio.sleep(_PAUSE_SECONDS)
    return finding
