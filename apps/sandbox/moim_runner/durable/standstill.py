"""Notices when a run can get no further by itself, and decides what happens then."""

import asyncio
import contextlib
import contextvars
import time
from collections.abc import Callable, Iterator
from typing import Any

from ..steps.context import current_call, current_turn
from .errors import DurableError
from .host import Host
from .idleness import (
    Activity,
    Parked,
    activity_of,
    count_blocked,
    has_due_callback,
    has_timeout,
    waits_for_thread,
)
from .journal import Entry
from .matching import Matching
from .order import Order
from .waits import Waits

_FIRST_LOOK_SECONDS, _LAST_LOOK_SECONDS = 0.001, 0.1
#: A replay waits this long for a busy branch to ask for the next outcome, and then gives out later ones.
_HOLD_UP_SECONDS = 10
#: A branch that waits for a lock or a queue may be waiting for another turn. It counts as busy for this long.
_BLOCKED_SECONDS = 3


def _is_of_run(context: contextvars.Context) -> bool:
    return context.get(current_turn) is current_turn.get()


def _is_branch(context: contextvars.Context) -> bool:
    """Whether a task or a timer with this context belongs to the run's steps, outside any call."""
    return _is_of_run(context) and context.get(current_call) is None


class Standstill:
    def __init__(
        self,
        host: Host,
        matching: Matching,
        order: Order,
        waits: Waits,
        suspend: Callable[[], None],
        abort: Callable[[BaseException], None],
    ) -> None:
        #: The task that runs the steps. None while they do not count, as beside the undos.
        self.steps: asyncio.Task[Any] | None = None
        #: The tasks that carry out calls.
        self.drivers: set[asyncio.Task[None]] = set()
        #: For a replay that may begin nothing. It resolves when the steps can get no further.
        self.stalled: Parked[None] | None = None
        #: Each stands for a thread of the steps' that waits for its durable call.
        self.for_threads: set[asyncio.Task[Any]] = set()
        self._host = host
        self._matching = matching
        self._order = order
        self._waits = waits
        self._suspend = suspend
        self._abort = abort
        self._busy = 0
        self._is_stopped = False
        self._look: asyncio.Handle | None = None
        self._look_seconds = _FIRST_LOOK_SECONDS
        self._changed_at = time.monotonic()

    @contextlib.contextmanager
    def busy(self) -> Iterator[None]:
        """Meanwhile the run is not suspended."""
        self._busy += 1
        try:
            yield
        finally:
            self._busy -= 1

    def look_soon(self) -> None:
        """Call it when the steps begin to wait for something. It then looks until that wait is over."""
        self._changed_at, self._look_seconds = time.monotonic(), _FIRST_LOOK_SECONDS
        self._schedule()

    def expect(self, entry: Entry) -> None:
        """The steps wait for this call's outcome. Alone it cannot get stuck, and so needs no timer."""
        if self._look or self._order.has_other_than(entry):
            self.look_soon()

    def stop(self) -> None:
        self._is_stopped = True
        if self._look:
            self._look.cancel()

    def _schedule(self) -> None:
        if self._look is None and not self._is_stopped:
            self._look = asyncio.get_running_loop().call_later(self._look_seconds, self._review)

    def _review(self) -> None:
        self._look = None
        is_stuck = self._order.is_held_up or self._matching.has_undecided
        if not (is_stuck or self._waits or self.stalled or self._order.is_delivering):
            return
        quiet_seconds = time.monotonic() - self._changed_at
        activity = self._activity()
        is_unsettled = is_stuck or self.stalled or self._matching.divergence()
        if activity is Activity.BLOCKED and is_unsettled and quiet_seconds < _BLOCKED_SECONDS:
            activity = Activity.BUSY
        if activity is not Activity.BUSY and not (self.steps and has_timeout(_is_branch)):
            self._get_on()
        elif is_stuck and quiet_seconds > _HOLD_UP_SECONDS:
            self._loosen()
        elif activity is not Activity.BUSY and not is_stuck:
            self._refuse_timeout()
        self._look_seconds = min(_LAST_LOOK_SECONDS, 2 * self._look_seconds)
        self._schedule()

    def _activity(self) -> Activity:
        if self._busy or self._order.is_delivering or self._waits.expects_sub_task:
            return Activity.BUSY
        if any(
            (waiter := getattr(each, "_fut_waiter", None)) is None or waiter.done() for each in self.drivers
        ):
            return Activity.BUSY
        if self.steps is None:
            return Activity.WAITING
        # A thread may wait for the one that has made the call, as when a plain node runs a graph.
        blocked = count_blocked(self._host.threads()) if self.for_threads else 0
        if self._host.count_other_work() > blocked or has_due_callback(_is_of_run):
            return Activity.BUSY
        tasks = {self.steps, *self._host.branches(), *self.for_threads}
        branches = {each for each in tasks if _is_branch(each.get_context())}
        behind_threads = set(filter(waits_for_thread, branches)) if self.for_threads else set()
        if len(behind_threads) > blocked:
            return Activity.BUSY
        return max(map(activity_of, branches - behind_threads), default=Activity.WAITING)

    def _loosen(self) -> bool:
        """Gives up the order of the journal, a little at a time. False if that cannot help."""
        if self._matching.match_by_arguments() or self._matching.match_by_occurrence():
            return True
        if not self._order.is_held_up:
            return False
        self._order.skip()
        return True

    def _get_on(self) -> None:
        if self._loosen():
            self._look_seconds = _FIRST_LOOK_SECONDS
        elif self.stalled:
            if not self.stalled.done():
                self.stalled.set_result(None)
        elif self.steps and (divergence := self._matching.divergence()):
            self._abort(divergence)
        elif self._waits and self._waits.are_long:
            self._suspend()

    def _refuse_timeout(self) -> None:
        """A question is shown, and a callback's body or a decision arrives, only through a suspension."""
        if entry := self._waits.first_of("ask", "callback", "approval"):
            problem = f"{entry.title} is awaited while one of asyncio's timeouts is running"
            self._abort(DurableError(f"At {entry.place}, {problem}. Give the call its own timeout= instead."))
