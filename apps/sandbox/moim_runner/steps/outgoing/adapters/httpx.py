"""For `httpx`, and for `httpx2`, which is built the same way."""

import contextlib
from collections.abc import AsyncIterator, Callable, Iterator
from types import ModuleType
from typing import Any

from ..call import Call
from ..core import Outgoing, handing_down
from ..patching import wrap
from ..request import Origin, Request
from .httpx_usage import UsageAsker

#: With these errors, nothing was sent.
_UNSENT = {"ConnectError", "ConnectTimeout", "PoolTimeout", "ProxyError", "UnsupportedProtocol"}


class _Stream:
    def __init__(self, stream: Any, call: Call) -> None:
        self._stream, self._call = stream, call

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


class _SyncStream(_Stream):
    def __iter__(self) -> Iterator[bytes]:
        with self._call.ending_on_error():
            for chunk in self._stream:
                self._call.read(chunk)
                yield chunk

    def close(self) -> None:
        self._call.end()
        self._stream.close()


class _AsyncStream(_Stream):
    async def __aiter__(self) -> AsyncIterator[bytes]:
        with self._call.ending_on_error():
            async for chunk in self._stream:
                self._call.read(chunk)
                yield chunk

    async def aclose(self) -> None:
        self._call.end()
        await self._stream.aclose()


def _origin_of(request: Any) -> Origin:
    return Origin.of(request.url.scheme, request.url.host, request.url.port)


def _describe(request: Any) -> Request:
    body = b""
    # A body that is streamed raises a RuntimeError.
    with contextlib.suppress(RuntimeError):
        body = request.content
    return Request(request.method, _origin_of(request), request.url.path, request.headers, body)


@contextlib.contextmanager
def _sending(outgoing: Outgoing, request: Any) -> Iterator[tuple[Any, Call]]:
    """Begins the call, and gives a copy of the request that has its headers."""
    described = _describe(request)
    call = outgoing.begin(described)
    # Not with `copy`, which leaves out the body's stream.
    sent = object.__new__(type(request))
    vars(sent).update(vars(request), headers=request.headers.copy())
    call.set_headers(sent.headers)
    try:
        with handing_down(described, call):
            yield sent, call
    except BaseException as error:
        call.end(error, unsent=type(error).__name__ in _UNSENT)
        raise
    finally:
        # The step can reach the copy through the answer or the error.
        sent.headers = request.headers


def _watch(response: Any, call: Call, watched_stream: type) -> Any:
    call.answered(response.status_code, response.headers, is_decoded=response.is_closed)
    if response.is_closed:
        # A transport that has closed its answer has usually read it.
        with contextlib.suppress(RuntimeError):
            call.read(response.content)
        call.end()
    elif call.is_open:
        response.stream = watched_stream(response.stream, call)
    return response


def patch(outgoing: Outgoing, httpx: ModuleType) -> None:
    sync_stream = type("SyncStream", (_SyncStream, httpx.SyncByteStream), {})
    async_stream = type("AsyncStream", (_AsyncStream, httpx.AsyncByteStream), {})
    asker = UsageAsker(httpx)

    def send(plain: Callable[..., Any], sender: Any, request: Any, *arguments: Any, **options: Any) -> Any:
        with _sending(outgoing, request) as (sent, call):
            if option := call.usage_option:
                with asker.asking(sent, option):
                    response = plain(sender, sent, *arguments, **options)
                if not option.may_be_cause_of(response.status_code):
                    return asker.answered(_watch(response, call, sync_stream), option)
                response.close()
            response = plain(sender, sent, *arguments, **options)
            if option:
                option.note(response.status_code, was_sent=False)
            return _watch(response, call, sync_stream)

    async def send_async(
        plain: Callable[..., Any], sender: Any, request: Any, *arguments: Any, **options: Any
    ) -> Any:
        with _sending(outgoing, request) as (sent, call):
            if option := call.usage_option:
                with asker.asking(sent, option):
                    response = await plain(sender, sent, *arguments, **options)
                if not option.may_be_cause_of(response.status_code):
                    return asker.answered(_watch(response, call, async_stream), option)
                await response.aclose()
            response = await plain(sender, sent, *arguments, **options)
            if option:
                option.note(response.status_code, was_sent=False)
            return _watch(response, call, async_stream)

    def routed(transport: Any, request: Any, direct: type) -> Any:
        pool = getattr(transport, "_pool", None)
        has_proxy = getattr(pool, "_proxy_url", None) or getattr(pool, "_proxy", None)
        if not (has_proxy and outgoing.skips_proxies(_origin_of(request))):
            return transport
        # It serves one plain HTTP request, so it loads no certificates and keeps no connection.
        return direct(verify=False, limits=httpx.Limits(max_keepalive_connections=0))

    def handle(plain: Callable[..., Any], transport: Any, request: Any) -> Any:
        return send(plain, routed(transport, request, httpx.HTTPTransport), request)

    async def handle_async(plain: Callable[..., Any], transport: Any, request: Any) -> Any:
        return await send_async(plain, routed(transport, request, httpx.AsyncHTTPTransport), request)

    # The client sees the requests of every transport. The transport sees where each one goes in the end.
    wrap(httpx.Client, "_send_single_request", send)
    wrap(httpx.AsyncClient, "_send_single_request", send_async)
    wrap(httpx.HTTPTransport, "handle_request", handle)
    wrap(httpx.AsyncHTTPTransport, "handle_async_request", handle_async)
