"""An HTTP request in the form that every adapter gives it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlsplit


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int

    @classmethod
    def of(cls, scheme: str, host: str | None, port: int | None) -> "Origin":
        return cls(scheme, (host or "").strip("[]").lower(), port or (443 if scheme == "https" else 80))

    @classmethod
    def of_url(cls, url: str) -> "Origin":
        """A URL that cannot be read has no host. Its library reports what is wrong with it."""
        try:
            parts = urlsplit(url)
            return cls.of(parts.scheme, parts.hostname, parts.port)
        except ValueError:
            return cls("", "", 0)


@dataclass(frozen=True)
class Request:
    """One request on the wire. A redirect or a retry is another one."""

    method: str
    origin: Origin
    path: str
    #: Finds a header by its name in lower case.
    headers: Mapping[str, str]
    #: Empty for a body that is streamed, because it can be read only once.
    body: bytes
    #: A host on the way to the origin can read the headers.
    is_open_to_proxy: bool = False


def whole_body(body: object) -> bytes:
    if isinstance(body, str):
        return body.encode(errors="replace")
    return bytes(body) if isinstance(body, bytes | bytearray) else b""
