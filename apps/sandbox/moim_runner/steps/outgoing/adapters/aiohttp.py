"""For `aiohttp`, which connects, sends and reads the answer in three separate calls."""

import asyncio
from collections.abc import Callable
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary

from ..call import Call
from ..core import Outgoing
from ..patching import wrap
from ..request import Origin, Request, whole_body

#: By request, and then by response. A request to a proxy for a tunnel has none.
_calls: WeakKeyDictionary[Any, Call] = WeakKeyDictionary()
#: By the id of their body's reader, which takes neither an attribute nor a weak reference.
_responses: WeakValueDictionary[int, Any] = WeakValueDictionary()
_NO_CALL = Call({})


def _call_of_reader(reader: Any) -> Call:
    response = _responses.get(id(reader))
    return _calls[response] if response is not None and response.content is reader else _NO_CALL


async def _send(plain: Callable[..., Any], request: Any, *arguments: Any, **options: Any) -> Any:
    call = _calls.pop(request, _NO_CALL)
    own_headers = request.headers.copy()
    call.set_headers(request.headers)
    try:
        with call.ending_on_error():
            response = await plain(request, *arguments, **options)
    finally:
        # The step can reach these headers through the answer's `request_info`.
        for name in call.added_headers:
            request.headers.popall(name, None)
            request.headers.extend((name, value) for value in own_headers.getall(name, ()))
    _calls[response] = call
    return response


async def _start(plain: Callable[..., Any], response: Any, *arguments: Any, **options: Any) -> Any:
    call = _calls.get(response, _NO_CALL)
    with call.ending_on_error():
        started = await plain(response, *arguments, **options)
    if call.is_open:
        reader = response.content
        call.answered(response.status, response.headers, is_decoded=True)
        # This much has arrived with the headers.
        for chunk in getattr(reader, "_buffer", ()):
            call.read(chunk)
        _responses[id(reader)] = response
        reader.on_eof(call.end)
    return started


def _feed(plain: Callable[..., Any], reader: Any, data: bytes, *arguments: Any, **options: Any) -> Any:
    _call_of_reader(reader).read(data)
    return plain(reader, data, *arguments, **options)


async def _wait(plain: Callable[..., Any], reader: Any, *arguments: Any, **options: Any) -> Any:
    with _call_of_reader(reader).ending_on_error():
        return await plain(reader, *arguments, **options)


def _close(plain: Callable[..., Any], response: Any) -> Any:
    if (call := _calls.get(response, _NO_CALL)).is_open:
        call.end(response.content.exception() if response.content else None)
    return plain(response)


def patch(outgoing: Outgoing, aiohttp: ModuleType) -> None:
    async def connect(
        plain: Callable[..., Any], connector: Any, req: Any, *arguments: Any, **options: Any
    ) -> Any:
        url, body = req.url, whole_body(getattr(req.body, "_value", req.body))
        origin = Origin.of(url.scheme, url.host, url.port)
        if outgoing.skips_proxies(origin):
            req.proxy = None
        call = _calls[req] = outgoing.begin(Request(req.method, origin, url.path, req.headers, body))
        try:
            return await plain(connector, req, *arguments, **options)
        except BaseException as error:
            # The `total` timeout arrives here as a cancellation, and becomes an error only further up.
            timed_out = isinstance(error, asyncio.CancelledError) and getattr(req._timer, "_cancelled", False)
            call.end(TimeoutError(error) if timed_out else error, unsent=True)
            raise

    wrap(aiohttp.BaseConnector, "connect", connect)
    wrap(aiohttp.ClientRequest, "send", _send)
    wrap(aiohttp.ClientResponse, "start", _start)
    wrap(aiohttp.ClientResponse, "close", _close)
    wrap(aiohttp.ClientResponse, "release", _close)
    wrap(aiohttp.StreamReader, "feed_data", _feed)
    wrap(aiohttp.StreamReader, "_wait", _wait)
