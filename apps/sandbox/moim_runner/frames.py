"""The framing between worker, supervisor and step process: two lengths, a JSON header, and a body."""

import json
import os
import re
import struct
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple

type Json = dict[str, Any]

_LENGTHS = struct.Struct(">II")
#: The json module cannot write a Decimal. It writes a string with this mark, which is then unquoted.
_DECIMAL_MARK = os.urandom(16).hex()
_MARKED_DECIMAL = re.compile(f'"{_DECIMAL_MARK}([^"]+)"')


def _read_fraction(written: str) -> float | Decimal:
    """A float if that is the same number when it is printed again, as 0.1 is."""
    nearest = float(written)
    printed = repr(nearest)
    if printed == written:
        return nearest
    exact = Decimal(written)
    return nearest if exact == Decimal(printed) else exact


def _write_decimal(value: object) -> float | str:
    if not isinstance(value, Decimal):
        raise TypeError(f"Object of type {type(value).__name__} is not JSON serializable")
    if not value.is_finite():
        raise ValueError(f"Out of range decimal values are not JSON compliant: {value}")
    # It is written as it will be read, so that reading and writing it again gives the same text.
    written = str(value)
    number = value if written.lstrip("-").isdigit() else _read_fraction(written)
    return number if isinstance(number, float) else _DECIMAL_MARK + written


_ENCODER = json.JSONEncoder(
    ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_write_decimal
)
_DECODER = json.JSONDecoder()
_EXACT_DECODER = json.JSONDecoder(parse_float=_read_fraction)


class Frame(NamedTuple):
    header: Json
    body: bytes


def to_json(value: object) -> bytes:
    text = _ENCODER.encode(value)
    if _DECIMAL_MARK in text:
        text = _MARKED_DECIMAL.sub(r"\1", text)
    # A lone surrogate has no UTF-8, and this handler writes it as exactly its JSON escape.
    return text.encode(errors="backslashreplace")


def from_json(text: str | bytes) -> Any:
    """As json.loads, except that a number which a float would change becomes a Decimal."""
    return _EXACT_DECODER.decode(text if isinstance(text, str) else text.decode())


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
