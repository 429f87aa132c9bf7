"""One request from its start until its answer has been read or closed."""

import asyncio
from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from typing import Any
from urllib.parse import unquote

from ...frames import Json
from ..context import Write
from ..spans import end_span
from .agent_calls import describe_answer
from .decoding import Decoder
from .models.answer import Answer
from .models.model_call import ModelCall
from .models.usage_option import UsageOption
from .tail import Tail


class Call:
    """An adapter sends the request with this call's headers, and reports here what comes of it.

    The adapter keeps those headers out of the step's own objects, which another turn may send again.
    """

    def __init__(
        self,
        headers: dict[str, str | None],
        trace: dict[str, str] | None = None,
        span: Json | None = None,
        write: Write | None = None,
        model: ModelCall | None = None,
    ) -> None:
        #: The headers that continue the trace.
        self.trace = trace or {}
        #: For an adapter that can change a request's body and its answer.
        self.usage_option: UsageOption | None = None
        #: Each takes the place of the request's header of that name. None only removes it.
        self._headers = {**headers, **self.trace}
        self._span = span
        self._write = write
        self._model = model
        self._reader: Tail | Answer | None = None
        self._decoder = Decoder("")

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
        if span.get("toGateway") and (workflow := headers.get("moim-workflow")):
            span["peer"] = unquote(workflow)
            span["receipt"] = headers.get("moim-receipt")
        if model := self._model:
            self._reader = model.answered(status, headers)
        elif "method" in span:
            self._reader = Tail()
        if self._reader and not is_decoded:
            self._decoder = Decoder(headers.get("content-encoding", ""))

    def read(self, chunk: bytes) -> None:
        if reader := self._reader:
            try:
                for piece in self._decoder.decode(chunk):
                    reader.add(piece)
            except Exception:
                # It is for the client to tell the step about a broken body. The span only lacks the outcome.
                self._reader = None

    def end(self, error: BaseException | None = None, *, unsent: bool = False) -> None:
        """The first end counts. `unsent` says that the error came before any of the request had left."""
        if write := self._write:
            self._write, write.is_broken = None, isinstance(error, Exception)
            write.unsent_error = error if unsent else None
        span, reader, model = self._span, self._reader, self._model
        self._span = self._reader = self._model = None
        if span is None:
            return
        if model:
            model.end()
        elif isinstance(reader, Tail):
            span.update(describe_answer(reader.content))
        if unsent and isinstance(error, Exception):
            span["unsent"] = True
        end_span(span, error)

    def cut_off(self) -> None:
        self.end(asyncio.CancelledError())

    @contextmanager
    def ending_on_error(self, *, unsent: bool = False) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self.end(error, unsent=unsent)
            raise
