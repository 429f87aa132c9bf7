"""The clocks of the turns in one step process. The time in which another turn blocks one does not count."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass

from .deadlines import Deadlines

_BREAK_SECONDS = 2


@dataclass
class TurnClock:
    submitted_at: float
    #: None until it has started.
    started_at: float | None = None
    #: How long other turns have blocked it, in blocks that are over.
    blocked_seconds: float = 0
    #: Its ending, if its process has to be killed.
    last_resort: bytes | None = None
    #: It cannot be stopped, and ends with its process.
    is_abandoned: bool = False
    #: For one that is no turn, but the stopping of a task's background work.
    ended: asyncio.Event | None = None


@dataclass
class Block:
    """A call that keeps the event loop from running."""

    #: None if it is not the call of a turn that is running.
    key: str | None
    place: str
    since: float


class TurnClocks(dict[str, TurnClock]):
    """By key."""

    def __init__(self, timeout: float, on_timeout: Callable[[str], None]) -> None:
        self.block: Block | None = None
        self.deadlines = Deadlines()
        self.timeout = timeout
        self._on_timeout = on_timeout

    @property
    def waiting_since(self) -> float | None:
        """Of the oldest turn that has not started."""
        return next((clock.submitted_at for clock in self.values() if clock.started_at is None), None)

    @property
    def any_may_finish(self) -> bool:
        return any(clock.started_at is not None and not clock.is_abandoned for clock in self.values())

    def start(self, key: str) -> None:
        self[key].started_at = time.monotonic()
        self.deadlines.set(key, self.timeout, self._check)

    def unblock(self) -> None:
        for key, clock in self.items():
            clock.blocked_seconds += self._blocked_now(key)
        self.block = None

    def _blocked_now(self, key: str) -> float:
        started_at = self[key].started_at
        if self.block is None or self.block.key == key or started_at is None:
            return 0
        return time.monotonic() - max(self.block.since, started_at)

    def _check(self, key: str) -> None:
        """A turn gets at most one more timeout, and the moment that it takes to break a call at its own."""
        clock = self[key]
        credit = min(clock.blocked_seconds + self._blocked_now(key), self.timeout + _BREAK_SECONDS)
        left = (clock.started_at or 0) + self.timeout + credit - time.monotonic()
        if left > 0:
            self.deadlines.set(key, left, self._check)
        else:
            self._on_timeout(key)
