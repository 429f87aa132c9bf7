"""Keeps the end of an answer, where an agent's outcome stands."""

#: An error is no longer than this.
TAIL_BYTES = 16 * 1024


class Tail:
    def __init__(self) -> None:
        self.content = b""

    def add(self, chunk: bytes) -> None:
        self.content = (self.content + chunk[-TAIL_BYTES:])[-TAIL_BYTES:]
