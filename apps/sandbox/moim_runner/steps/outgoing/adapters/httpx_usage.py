"""Sends an `httpx` request with its `UsageOption`, and gives the step the stream that it has asked for."""

import contextlib
from collections.abc import AsyncIterator, Iterator
from types import ModuleType
from typing import Any

from ..decoding import Decoder
from ..models.usage_option import UsageFilter, UsageOption


class _FilteredStream:
    """Serves a client of either kind."""

    def __init__(self, stream: Any, decoder: Decoder, decoding_error: type[Exception]) -> None:
        self._stream = stream
        self._decoder = decoder
        self._decoding_error = decoding_error
        self._filter = UsageFilter()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def __iter__(self) -> Iterator[bytes]:
        for chunk in self._stream:
            yield self._take(chunk)
        yield self._filter.rest()

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for chunk in self._stream:
            yield self._take(chunk)
        yield self._filter.rest()

    def close(self) -> None:
        self._stream.close()

    async def aclose(self) -> None:
        await self._stream.aclose()

    def _take(self, chunk: bytes) -> bytes:
        try:
            return b"".join(map(self._filter.take, self._decoder.decode(chunk)))
        except Exception as error:
            raise self._decoding_error(str(error)) from error


class UsageAsker:
    def __init__(self, httpx: ModuleType) -> None:
        self._httpx = httpx
        self._filtered = type(
            "FilteredStream", (_FilteredStream, httpx.SyncByteStream, httpx.AsyncByteStream), {}
        )

    @contextlib.contextmanager
    def asking(self, request: Any, option: UsageOption) -> Iterator[None]:
        """Meanwhile the request has the other body."""
        own = {name: getattr(request, name) for name in ("headers", "stream", "_content")}
        headers = request.headers.copy()
        headers.pop("Transfer-Encoding", None)
        headers.update({"Content-Length": str(len(option.body)), "Accept-Encoding": "identity"})
        vars(request).update(
            headers=headers, stream=self._httpx.ByteStream(option.body), _content=option.body
        )
        try:
            yield
        finally:
            vars(request).update(own)

    def answered(self, response: Any, option: UsageOption) -> Any:
        option.note(response.status_code, was_sent=True)
        if not response.is_success or "json" in response.headers.get("content-type", ""):
            return response
        response.headers.pop("content-length", None)
        if not response.is_closed:
            # A server may compress although it was asked not to.
            decoder = Decoder(response.headers.get("content-encoding", ""))
            if decoder.decompresses:
                del response.headers["content-encoding"]
            response.stream = self._filtered(response.stream, decoder, self._httpx.DecodingError)
        elif hasattr(response, "_content"):
            usage_filter = UsageFilter()
            response._content = usage_filter.take(response.content) + usage_filter.rest()
        return response
