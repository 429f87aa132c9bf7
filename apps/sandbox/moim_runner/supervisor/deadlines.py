"""A deadline for each turn, on one timer. Nearly all are met, and a timer each is slow to set and cancel."""

import asyncio
import math
from collections.abc import Callable

#: Deadlines that are closer together than this share one look at them all.
_LEAST_SECONDS = 0.05


class Deadlines:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._due: dict[str, tuple[float, Callable[[str], None]]] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._wakes_at = math.inf

    def set(self, key: str, seconds: float, then: Callable[[str], None]) -> None:
        """It replaces the key's earlier one."""
        at = self._loop.time() + seconds
        self._due[key] = (at, then)
        if at < self._wakes_at:
            self._wake_at(at)

    def clear(self, key: str) -> None:
        self._due.pop(key, None)

    def _wake_at(self, at: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._wakes_at, self._timer = at, self._loop.call_at(at, self._expire)

    def _expire(self) -> None:
        now, self._wakes_at = self._loop.time(), math.inf
        for key in [key for key, (at, _) in self._due.items() if at <= now]:
            _, then = self._due.pop(key)
            then(key)
        if self._due:
            self._wake_at(max(now + _LEAST_SECONDS, min(at for at, _ in self._due.values())))
