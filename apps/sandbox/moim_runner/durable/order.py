"""Gives outcomes to the steps in the order of the journal, on the first attempt and on every replay.

So parallel branches take turns as they did before, and the same call wins a race between two.
"""

import asyncio
import collections
from collections.abc import Callable

from .idleness import Parked
from .journal import OUTCOMES, Entry, Journal

#: Passes of the event loop between two outcomes. In these, a `gather` ends and the next one's tasks begin.
_PASSES = 4


class Order:
    def __init__(self, journal: Journal, on_wake: Callable[[Entry], None]) -> None:
        """`on_wake` gets the entry of each suspension, just before the first outcome that followed it."""
        self._loop = asyncio.get_running_loop()
        self._on_wake = on_wake
        self._queue: collections.deque[Entry] = collections.deque()
        self._receivers: dict[Entry, Parked[None]] = {}
        self._suspensions: list[Entry] = []
        self._woken = 0
        #: For each outcome of an earlier attempt: how many suspensions came before it.
        self._stored: dict[Entry, int] = {}
        #: Outcomes that the steps had not asked for when their turn came.
        self._skipped: set[Entry] = set()
        #: No outcome is given out meanwhile.
        self.is_stopped = False
        self.is_delivering = False
        for entry, event in journal.history:
            if event.name == "suspended":
                self._suspensions.append(entry)
            elif event.name in OUTCOMES and entry.kind not in ("now", "undo"):
                self._queue.append(entry)
                self._stored[entry] = len(self._suspensions)

    @property
    def is_replaying(self) -> bool:
        """Some outcome that an earlier attempt has stored is still to come."""
        return bool(self._queue) and self._queue[0] in self._stored

    @property
    def is_held_up(self) -> bool:
        """The next outcome is one that the steps have not asked for."""
        is_blocked = bool(self._queue) and self._queue[0] not in self._receivers
        return is_blocked and not self.is_delivering and not self.is_stopped

    def has_other_than(self, entry: Entry) -> bool:
        """Whether another call's outcome has yet to be given out."""
        return len(self._queue) > 1 or (bool(self._queue) and self._queue[0] is not entry)

    def add(self, entry: Entry) -> None:
        """For an outcome that has just been appended to the journal."""
        self._queue.append(entry)
        self.resume()

    async def wait_for(self, entry: Entry) -> None:
        # The call is made again, as by a retry, while the first one still waits. Both get the outcome.
        receiver = self._receivers[entry] = self._receivers.get(entry) or Parked()
        if entry in self._skipped:
            self._skipped.remove(entry)
            self._queue.append(entry)
        self.resume()
        try:
            await receiver
        finally:
            self._receivers.pop(entry, None)
            if receiver.cancelled():
                # Once it is marked as abandoned, it no longer holds up the others.
                self._loop.call_soon(self.resume)

    def skip(self) -> None:
        """Passes over outcomes until one that the steps are waiting for."""
        while self._queue and self._queue[0] not in self._receivers:
            self._skipped.add(self._queue.popleft())
        self.resume()

    def pass_over(self, entries: set[Entry]) -> None:
        """These outcomes are never given out. The run is woken as often as it had been before the last."""
        self._queue = collections.deque(each for each in self._queue if each not in entries)
        self._wake_up_to(max((self._stored.get(each, 0) for each in entries), default=0))

    def give_back(self, entry: Entry) -> None:
        if entry.outcome and entry not in self._queue:
            self._skipped.add(entry)

    def finish_wakes(self) -> None:
        """For a run that was woken, and has got no new outcome."""
        self._wake_up_to(len(self._suspensions))

    def cancel_receivers(self) -> None:
        for receiver in list(self._receivers.values()):
            receiver.cancel()

    def _wake_up_to(self, suspensions: int) -> None:
        while self._woken < suspensions:
            self._woken += 1
            self._on_wake(self._suspensions[self._woken - 1])

    def resume(self) -> None:
        if self._queue and not self.is_delivering:
            self.is_delivering = True
            self._loop.call_soon(self._deliver, 0)

    def _deliver(self, passes_left: int) -> None:
        if passes_left > 0:
            self._loop.call_soon(self._deliver, passes_left - 1)
            return
        while self._queue and self._queue[0].latest("abandoned"):
            self._queue.popleft()
        receiver = self._receivers.get(self._queue[0]) if self._queue else None
        if receiver is None or receiver.done() or self.is_stopped or self._queue[0].is_uncommitted:
            self.is_delivering = False
            return
        self._wake_up_to(self._stored.get(self._queue.popleft(), len(self._suspensions)))
        receiver.set_result(None)
        self._loop.call_soon(self._deliver, _PASSES - 1)
