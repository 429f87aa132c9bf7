"""The framing between worker, supervisor and step process: two lengths, a JSON header, and a body."""

import json
import struct
from typing import Any, NamedTuple

type Json = dict[str, Any]

_LENGTHS = struct.Struct(">II")
_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"))


class Frame(NamedTuple):
    header: Json
    body: bytes


def to_json(value: object) -> bytes:
    # A lone surrogate has no UTF-8, and this handler writes it as exactly its JSON escape.
    return _ENCODER.encode(value).encode(errors="backslashreplace")


def encode(header: Json, body: bytes = b"") -> bytes:
    head = to_json(header)
    return b"".join((_LENGTHS.pack(len(head), len(body)), head, body))


class Decoder:
    """Cuts a stream of bytes into frames. It raises ValueError for anything that is not one."""

    def __init__(self, limit: int = 2**31) -> None:
        self.limit = limit
        self._buffer = bytearray()

    def feed(self, data: bytes) -> list[Frame]:
        buffer = self._buffer
        buffer += data
        frames = []
        start = 0
        while len(buffer) - start >= _LENGTHS.size:
            header_length, body_length = _LENGTHS.unpack_from(buffer, start)
            if header_length + body_length > self.limit:
                raise ValueError("a frame is larger than its limit")
            body_start = start + _LENGTHS.size + header_length
            end = body_start + body_length
            if end > len(buffer):
                break
            header = json.loads(buffer[start + _LENGTHS.size : body_start])
            frames.append(Frame(header, bytes(buffer[body_start:end])))
            start = end
        del buffer[:start]
        return frames
