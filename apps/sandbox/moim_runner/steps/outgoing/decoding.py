"""Decompresses an answer as it arrives."""

import sys
import zlib
from collections.abc import Callable, Iterator
from typing import Any

#: Compressed bytes are taken in pieces, so that a large answer is never held whole.
_PIECE_BYTES = 1024

type _Decompress = Callable[[bytes], bytes]

#: By encoding and module. A client asks for an encoding only if it has imported a module that reads it.
_DECOMPRESSORS: dict[tuple[str, str], Callable[[Any], _Decompress]] = {
    ("gzip", "zlib"): lambda _: zlib.decompressobj(zlib.MAX_WBITS | 16).decompress,
    ("deflate", "zlib"): lambda _: zlib.decompressobj().decompress,
    ("br", "brotli"): lambda module: module.Decompressor().process,
    ("br", "brotlicffi"): lambda module: module.Decompressor().process,
    ("zstd", "zstandard"): lambda module: module.ZstdDecompressor().decompressobj().decompress,
    ("zstd", "backports.zstd"): lambda module: module.ZstdDecompressor().decompress,
    ("zstd", "compression.zstd"): lambda module: module.ZstdDecompressor().decompress,
}


def _decompressor(encoding: str) -> _Decompress | None:
    for (known, name), make in _DECOMPRESSORS.items():
        if known == encoding and (module := sys.modules.get(name)):
            return make(module)
    return None


class Decoder:
    def __init__(self, encoding: str) -> None:
        self._decompress = _decompressor(encoding.strip().lower())

    @property
    def decompresses(self) -> bool:
        return self._decompress is not None

    def decode(self, chunk: bytes) -> Iterator[bytes]:
        """For a broken body, it raises what the encoding's module does."""
        if self._decompress is None:
            yield chunk
            return
        for start in range(0, len(chunk), _PIECE_BYTES):
            yield self._decompress(chunk[start : start + _PIECE_BYTES])
