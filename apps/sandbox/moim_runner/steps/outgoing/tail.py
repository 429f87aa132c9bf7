"""Keeps the end of an answer, where an agent's outcome stands."""

import sys
import zlib
from collections.abc import Callable
from typing import Any

#: An error is no longer than this.
TAIL_BYTES = 16 * 1024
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


class Tail:
    def __init__(self, encoding: str) -> None:
        self.content = b""
        self._decompress = _decompressor(encoding.strip().lower())

    def add(self, chunk: bytes) -> None:
        if self._decompress is None:
            self._keep(chunk)
            return
        try:
            for start in range(0, len(chunk), _PIECE_BYTES):
                self._keep(self._decompress(chunk[start : start + _PIECE_BYTES]))
        except Exception:
            # It is for the client to tell the step about a broken body. The span only lacks the outcome.
            self._decompress = None

    def _keep(self, chunk: bytes) -> None:
        self.content = (self.content + chunk[-TAIL_BYTES:])[-TAIL_BYTES:]
