"""Makes a step's plain `httpx` calls part of its turn and its trace, with no change to the step."""

import contextlib
import functools
from collections.abc import AsyncIterator, Callable, Iterator
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from .agent_calls import TAIL_BYTES, describe_answer, describe_call
from .context import TurnContext, turn_in_force
from .spans import end_span

if TYPE_CHECKING:
    import httpx

TURN_HEADER = "Moim-Turn"
#: Marks a request whose trace headers are the runner's, which it gets anew if it is sent again.
_TRACED = "moim.traced"


class _Call:
    """One request, until its answer has been read or closed."""

    def __init__(self, turn: TurnContext, request: "httpx.Request", to_gateway: bool) -> None:
        call = describe_call(request, to_gateway)
        peer = None if to_gateway else turn.names.shown(request.url.host)
        budget = "http" if call.get("method", "GetAgentCard") == "GetAgentCard" else "call"
        facts = {"name": request.method[:16], "peer": peer, "toGateway": to_gateway, **call}
        self._span, place = turn.spans.begin("request", budget, facts)
        self._to_gateway = to_gateway
        self._tail = b""
        request.headers.update(turn.spans.headers(place))
        request.extensions = {**request.extensions, _TRACED: True}

    def answered(self, response: "httpx.Response") -> bool:
        """False while the answer is still to be read."""
        self._span["status"] = response.status_code
        if self._to_gateway and "moim-workflow" in response.headers:
            self._span["peer"] = unquote(response.headers["moim-workflow"])
            self._span["receipt"] = response.headers.get("moim-receipt")
        if response.is_closed:
            # A hook of the step's may have closed it unread.
            with contextlib.suppress(RuntimeError):
                self.read(response.content)
            self.end()
        return response.is_closed

    def read(self, chunk: bytes) -> bytes:
        if "method" in self._span:
            self._tail = (self._tail + chunk[-TAIL_BYTES:])[-TAIL_BYTES:]
        return chunk

    def end(self, error: BaseException | None = None) -> None:
        self._span.update(describe_answer(self._tail))
        # A hook of the step's has raised for the status.
        if isinstance(status := getattr(getattr(error, "response", None), "status_code", None), int):
            self._span["status"] = status
        self._tail = b""
        end_span(self._span, error)


def _begin(request: "httpx.Request", gateway: "httpx.URL") -> _Call | None:
    """A request with trace headers of the step's own is left to whatever traces it there."""
    turn = turn_in_force()
    if turn is None:
        return None
    to_gateway = (request.url.scheme, request.url.netloc) == (gateway.scheme, gateway.netloc)
    if to_gateway:
        request.headers[TURN_HEADER] = turn.turn_pass
    if "traceparent" in request.headers and _TRACED not in request.extensions:
        return None
    return _Call(turn, request, to_gateway)


def _watched_streams() -> tuple[Callable[[Any, _Call], Any], Callable[[Any, _Call], Any]]:
    import httpx

    class Watched:
        def __init__(self, stream: Any, call: _Call) -> None:
            self.stream, self.call = stream, call

    class Sync(Watched, httpx.SyncByteStream):
        def __iter__(self) -> Iterator[bytes]:
            try:
                yield from map(self.call.read, self.stream)
            except Exception as error:
                self.call.end(error)
                raise

        def close(self) -> None:
            self.call.end()
            self.stream.close()

    class Async(Watched, httpx.AsyncByteStream):
        async def __aiter__(self) -> AsyncIterator[bytes]:
            try:
                async for chunk in self.stream:
                    yield self.call.read(chunk)
            except Exception as error:
                self.call.end(error)
                raise

        async def aclose(self) -> None:
            self.call.end()
            await self.stream.aclose()

    return Sync, Async


def trace_outgoing_calls(gateway_url: str) -> None:
    # Imported only now, because the workflow's requirements may bring another version.
    import httpx

    gateway = httpx.URL(gateway_url)
    sync_stream, async_stream = _watched_streams()
    sync_send, async_send = httpx.Client.send, httpx.AsyncClient.send

    @functools.wraps(sync_send)
    def send(client: httpx.Client, request: httpx.Request, **options: Any) -> httpx.Response:
        call = _begin(request, gateway)
        try:
            response = sync_send(client, request, **options)
        except BaseException as error:
            if call:
                call.end(error)
            raise
        if call and not call.answered(response):
            response.stream = sync_stream(response.stream, call)
        return response

    @functools.wraps(async_send)
    async def asend(client: httpx.AsyncClient, request: httpx.Request, **options: Any) -> httpx.Response:
        call = _begin(request, gateway)
        try:
            response = await async_send(client, request, **options)
        except BaseException as error:
            if call:
                call.end(error)
            raise
        if call and not call.answered(response):
            response.stream = async_stream(response.stream, call)
        return response

    for client, traced in ((httpx.Client, send), (httpx.AsyncClient, asend)):
        setattr(client, "send", traced)  # noqa: B010 - mypy refuses an assignment to a method
