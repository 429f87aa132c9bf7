"""The framing between worker, supervisor and step process: two lengths, a JSON header, and a body."""

import json
import struct
from collections.abc import Iterator
from typing import Any, NamedTuple

type Json = dict[str, Any]

_LENGTHS = struct.Struct(">II")
_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"))
_DECODER = json.JSONDecoder()


class Frame(NamedTuple):
    header: Json
    body: bytes


def to_json(value: object) -> bytes:
    # A lone surrogate has no UTF-8, and this handler writes it as exactly its JSON escape.
    return _ENCODER.encode(value).encode(errors="backslashreplace")


def about_turn(kind: bytes, key: str) -> bytes:
    """The header that a turn's own frames have. There are several a turn, so it spares them the encoder."""
    return b'{"type":"%b","key":%b}' % (kind, _ENCODER.encode(key).encode())


def encode(header: Json | bytes, body: bytes = b"") -> bytes:
    head = header if isinstance(header, bytes) else to_json(header)
    return b"".join((_LENGTHS.pack(len(head), len(body)), head, body))


class Decoder:
    """Cuts a stream of bytes into frames. It raises ValueError for anything that is not one."""

    def __init__(self, limit: int = 2**31) -> None:
        self.limit = limit
        #: Read into this. A new buffer of its size for each read would be mapped and unmapped each time.
        self.inlet = memoryview(bytearray(256 * 1024))
        self._buffer = bytearray()

    def take(self, count: int) -> Iterator[Frame]:
        """The frames that the first `count` bytes of the inlet complete."""
        buffer = self._buffer
        buffer += self.inlet[:count]
        start = 0
        while len(buffer) - start >= _LENGTHS.size:
            header_length, body_length = _LENGTHS.unpack_from(buffer, start)
            if header_length + body_length > self.limit:
                raise ValueError("a frame is larger than its limit")
            body_start = start + _LENGTHS.size + header_length
            end = body_start + body_length
            if end > len(buffer):
                break
            header, _ = _DECODER.raw_decode(buffer[start + _LENGTHS.size : body_start].decode())
            yield Frame(header, bytes(buffer[body_start:end]))
            start = end
        del buffer[:start]
