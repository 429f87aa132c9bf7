"""Streams bytes from and to the gateway, which stands between every sandbox and the blob store."""

import contextlib
import hashlib
import http.client
import json
import math
import select
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol
from urllib.parse import urlsplit

from .frames import Json

PIECE_BYTES = 1024 * 1024
_SILENCE_SECONDS = 120
_PASSING_STATUSES = (429, 502, 503, 504)
#: Not every OSError, because a full disk is one too.
_BROKEN = (http.client.HTTPException, ConnectionError, TimeoutError)


class FileError(Exception):
    """A file could not be read or stored. The message says why."""


class NotFoundError(FileError):
    """The gateway has no such file, or is of a release that has no such route."""


class _PassingError(Exception):
    """The same request may work in a moment."""

    def __init__(self, message: str, *, is_queueing: bool = False) -> None:
        super().__init__(message)
        self.is_queueing = is_queueing


class Sink(Protocol):
    def write(self, piece: bytes, /) -> object: ...


def _checked(response: http.client.HTTPResponse) -> http.client.HTTPResponse:
    if response.status < 300:
        return response
    message = f"The gateway has answered with HTTP status {response.status}."
    with contextlib.suppress(ValueError, LookupError, TypeError):
        message = json.load(response)["message"]
    if response.status in _PASSING_STATUSES:
        raise _PassingError(message, is_queueing=response.status == 429)
    raise (NotFoundError if response.status == 404 else FileError)(message)


@dataclass(frozen=True)
class Gateway:
    url: str
    #: How long a transfer is tried again while the gateway or the store is away.
    patience_seconds: float
    #: During an upgrade, the next try of a download may reach a gateway that has the route.
    retries_not_found: bool = False

    def download(
        self,
        path: str,
        headers: dict[str, str],
        sha256: str,
        open_sink: Callable[[], contextlib.AbstractContextManager[Sink]],
    ) -> None:
        """Each try opens the sink anew."""

        def attempt(connection: http.client.HTTPConnection, prefix: str) -> None:
            connection.request("GET", prefix + path, headers=headers)
            try:
                response, digest = _checked(connection.getresponse()), hashlib.sha256()
            except NotFoundError as error:
                raise _PassingError(str(error)) if self.retries_not_found else error from None
            with open_sink() as sink:
                while piece := response.read(PIECE_BYTES):
                    digest.update(piece)
                    sink.write(piece)
                if response.length:
                    raise _PassingError("The download from the blob store has broken off.")
                if digest.hexdigest() != sha256:
                    raise FileError("The blob store has given other bytes than were stored.")

        self._patiently(attempt)

    def upload(
        self, method: str, path: str, headers: dict[str, str], pieces: Callable[[], Iterable[bytes]]
    ) -> Json:
        """Each try asks for the pieces anew. Without a `Content-Length` they are sent in chunks."""

        def attempt(connection: http.client.HTTPConnection, prefix: str) -> Json:
            def until_answered() -> Iterator[bytes]:
                # The gateway may answer early, and then reads no more.
                answer = select.poll()
                answer.register(connection.sock, select.POLLIN)
                for piece in pieces():
                    if piece and _has_answer(connection, answer):
                        return
                    yield piece

            connection.request(method, prefix + path, until_answered(), headers)
            return dict(json.load(_checked(connection.getresponse())))

        return self._patiently(attempt)

    def _patiently[Value](self, attempt: Callable[[http.client.HTTPConnection, str], Value]) -> Value:
        address = urlsplit(self.url)
        kind = http.client.HTTPSConnection if address.scheme == "https" else http.client.HTTPConnection
        delay, deadline, queue_deadline = 0.1, math.inf, time.monotonic() + 10 * self.patience_seconds
        while True:
            try:
                with contextlib.closing(kind(address.netloc, timeout=_SILENCE_SECONDS)) as connection:
                    _connect(connection)
                    return attempt(connection, address.path)
            except _PassingError as error:
                failure = error
            except _BROKEN as error:
                failure = _PassingError(f"The connection to the gateway has failed: {error}.")
            if not failure.is_queueing:
                deadline = min(deadline, time.monotonic() + self.patience_seconds)
            if time.monotonic() > (queue_deadline if failure.is_queueing else deadline):
                raise FileError(str(failure))
            time.sleep(delay)
            delay = min(2.0, delay * 2)


def _connect(connection: http.client.HTTPConnection) -> None:
    try:
        connection.connect()
    except OSError as error:
        raise _PassingError(f"The gateway cannot be reached: {error}.") from None


def _has_answer(connection: http.client.HTTPConnection, answer: "select.poll") -> bool:
    """Under TLS a socket is also readable for the handshake's last messages, so there it is never asked."""
    return not isinstance(connection, http.client.HTTPSConnection) and bool(answer.poll(0))
