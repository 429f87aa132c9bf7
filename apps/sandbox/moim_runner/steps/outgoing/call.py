"""One request from its start until its answer has been read or closed."""

from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from typing import Any
from urllib.parse import unquote

from ...frames import Json
from ..context import Write
from ..spans import end_span
from .agent_calls import describe_answer
from .tail import Tail


class Call:
    """An adapter sends the request with this call's headers, and reports here what comes of it.

    The adapter keeps those headers out of the step's own objects, which another turn may send again.
    """

    def __init__(
        self, headers: dict[str, str | None], span: Json | None = None, write: Write | None = None
    ) -> None:
        #: Each takes the place of the request's header of that name. None only removes it.
        self._headers = headers
        self._span = span
        self._write = write
        self._tail: Tail | None = None

    @property
    def is_open(self) -> bool:
        """False once it has ended, and for a request that nobody watches. Reports are then ignored."""
        return self._span is not None or self._write is not None

    @property
    def added_headers(self) -> dict[str, str]:
        return {name: value for name, value in self._headers.items() if value is not None}

    def replaces(self, header: str) -> bool:
        return any(name.lower() == header.lower() for name in self._headers)

    def set_headers(self, headers: MutableMapping[Any, Any]) -> None:
        for name in [*headers]:
            if self.replaces(name.decode("latin-1") if isinstance(name, bytes) else name):
                headers.pop(name, None)
        headers.update(self.added_headers)

    def answered(self, status: int, headers: Any, *, is_decoded: bool = False) -> None:
        """`headers.get` ignores case. `is_decoded` says that `read` gets the body already decompressed."""
        if self._write:
            self._write.status = status
        if (span := self._span) is None:
            return
        span["status"] = status
        if span["toGateway"] and (workflow := headers.get("moim-workflow")):
            span["peer"] = unquote(workflow)
            span["receipt"] = headers.get("moim-receipt")
        if "method" in span:
            self._tail = Tail("" if is_decoded else headers.get("content-encoding", ""))

    def read(self, chunk: bytes) -> None:
        if tail := self._tail:
            tail.add(chunk)

    def end(self, error: BaseException | None = None, *, unsent: bool = False) -> None:
        """The first end counts. `unsent` says that the error came before any of the request had left."""
        if write := self._write:
            self._write, write.is_unsent, write.is_broken = None, unsent, isinstance(error, Exception)
        span, tail, self._span, self._tail = self._span, self._tail, None, None
        if span is None:
            return
        if tail:
            span.update(describe_answer(tail.content))
        if unsent and isinstance(error, Exception):
            span["unsent"] = True
        end_span(span, error)

    @contextmanager
    def ending_on_error(self, *, unsent: bool = False) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self.end(error, unsent=unsent)
            raise
