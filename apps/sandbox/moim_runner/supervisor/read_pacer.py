"""Reads a step process less often while many of its turns stream."""

from time import monotonic

#: With this many turns sending chunks within one period, reading is paced in the next.
_MANY_TURNS = 32
_PERIOD_SECONDS = 0.1
#: The socket holds about 30 ms of chunks from 300 turns. Once it is full, the steps wait.
_REST_SECONDS = 0.01

_CHUNK = b'{"kind":"chunk"'


class ReadPacer:
    """Waking up for one chunk costs several times as much as passing it on, both here and in the worker."""

    def __init__(self) -> None:
        self._streaming: set[str] = set()
        self._period_ends_at = 0.0
        self._is_paced = False

    def rest_after(self, key: str, output: bytes) -> float:
        """For how many seconds nothing more should be read, after this output of that turn."""
        if not output.startswith(_CHUNK):
            return 0
        now = monotonic()
        if now >= self._period_ends_at:
            is_recent = now < self._period_ends_at + _PERIOD_SECONDS
            self._is_paced = is_recent and len(self._streaming) >= _MANY_TURNS
            self._streaming, self._period_ends_at = set(), now + _PERIOD_SECONDS
        self._streaming.add(key)
        return _REST_SECONDS if self._is_paced else 0
