"""Requests to the gateway, in A2A 1.0's REST binding."""

import asyncio
import functools
import os
import ssl
import time
from collections.abc import AsyncGenerator

import httpx

from moim_runner.frames import Json, from_json, to_json

from ._errors import CallError

#: How long a call is tried again while nothing comes of it.
PATIENCE_SECONDS = 90
#: A stream has heartbeats, so this much silence means that its connection is dead.
SILENCE_SECONDS = 60
PASSING_STATUSES = (429, 502, 503, 504)


class PassingError(Exception):
    """The same request may work in a moment."""

    def __init__(self, message: str, wait_seconds: float = 0) -> None:
        super().__init__(message)
        self.wait_seconds = wait_seconds


class Patience:
    def __init__(self) -> None:
        self.renew()

    def renew(self) -> None:
        self._since: float | None = None
        self._delay = 0.05

    async def wait(self, error: Exception, task_id: str | None = None) -> None:
        """Sleeps before the next try, or gives up."""
        self._since = self._since or time.monotonic()
        delay = max(self._delay, error.wait_seconds if isinstance(error, PassingError) else 0)
        if time.monotonic() + delay - self._since > PATIENCE_SECONDS:
            cause = str(error) or type(error).__name__
            raise CallError(f"The gateway is unavailable: {cause}", reason="UNAVAILABLE", task_id=task_id)
        self._delay = min(2.0, self._delay * 2)
        await asyncio.sleep(delay)


@functools.cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def connect() -> httpx.AsyncClient:
    """A client for each call: a shared one belongs to one event loop, and a plain step may run its own."""
    url = os.environ.get("MOIM_GATEWAY_URL")
    if not url:
        advice = "MOIM_GATEWAY_URL is not set. Outside the platform, use moim.testing."
        raise CallError(advice, reason="AGENT_NOT_FOUND")
    return httpx.AsyncClient(
        base_url=url,
        headers={"A2A-Version": "1.0", "Content-Type": "application/a2a+json"},
        timeout=SILENCE_SECONDS,
        verify=_certificates(),
    )


def _refusal(error: Json, wait_seconds: float = 0) -> Exception:
    if error["code"] in PASSING_STATUSES:
        return PassingError(error["message"], wait_seconds)
    return CallError(error["message"], reason=error["details"][0]["reason"])


async def check(response: httpx.Response) -> None:
    if response.is_success:
        return
    await response.aread()
    if response.headers.get("content-type", "").startswith("application/a2a+json"):
        raise _refusal(response.json()["error"], float(response.headers.get("retry-after", 0)))
    # It comes from something in front of the gateway.
    problem = f"HTTP status {response.status_code}"
    is_passing = response.status_code == 429 or response.status_code >= 500
    raise PassingError(problem) if is_passing else CallError(problem, reason="REFUSED")


async def post(
    client: httpx.AsyncClient, path: str, body: Json, headers: dict[str, str]
) -> AsyncGenerator[tuple[Json, str | None]]:
    """Yields each event of a stream with its id, or else the one answer."""
    async with client.stream("POST", path, content=to_json(body), headers=headers) as response:
        await check(response)
        if not response.headers["content-type"].startswith("text/event-stream"):
            yield from_json(await response.aread()), None
            return
        # As bytes, because httpx would also end a line at U+2028.
        rest = b""
        async for received in response.aiter_bytes():
            *frames, rest = (rest + received).split(b"\n\n")
            for frame in frames:
                fields = dict(line.partition(b": ")[::2] for line in frame.split(b"\n"))
                if b"data" not in fields:
                    continue
                event = from_json(fields[b"data"])
                if "error" in event:
                    raise _refusal(event["error"])
                yield event, fields.get(b"id", b"").decode() or None
