"""What a turn has running beside its step. It fails or is canceled only when all of that has stopped."""

import asyncio
import contextvars
import itertools
import os
import threading
import weakref
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..processes import MARK, kill_started

_WAIT_SECONDS = 0.01
#: Work that nothing here can stop gets this many waits to end by itself.
_WAITS_BEFORE_STUCK = 50

_numbers = itertools.count(1)
#: Tasks that `asyncio.shield` protects.
shielded: weakref.WeakSet[asyncio.Future[Any]] = weakref.WeakSet()


@dataclass(eq=False)
class Activity:
    """An asyncio task or timer, a job in a pool, a thread, or a child process."""

    is_running: Callable[[], bool]
    #: False for a thread, and for what a library has started. Either may be meant to run for ever.
    will_end: bool
    cancel: Callable[[], object] | None = None
    #: Whether later turns may depend on it, as on a consumer that the first turn has started for all.
    may_be_shared: Callable[[], bool] = bool
    task: asyncio.Future[Any] | None = None
    is_own_thread: bool = False
    #: Of a child process that is to be killed.
    pid: int | None = None
    #: It was started inside a durable call.
    is_inside_call: bool = False


class Work:
    """Any thread may add to it."""

    def __init__(self) -> None:
        self.number = next(_numbers)
        #: The turn has timed out, failed or been canceled. The platform stops its sub-tasks.
        self.is_given_up = False
        self.has_outlived_turn = False
        #: Nothing more is added to it.
        self.is_closed = False
        self.has_children = False
        #: The ids of those that are running its jobs now, outside any durable call.
        self.threads: set[int] = set()
        self._activities: set[Activity] = set()
        self._prune_at = 32

    @property
    def mark(self) -> str:
        """For the environment of a child process that is to be killed."""
        return f"{os.environ.get(MARK)}/{self.number}"

    @property
    def needs_stopping(self) -> bool:
        """A child that has ended may have left children of its own."""
        return self.has_children or bool(self.running())

    @property
    def has_own_running(self) -> bool:
        return bool(self._activities) and any(each.will_end or each.is_own_thread for each in self.running())

    def add(self, activity: Activity) -> None:
        self._activities.add(activity)
        if activity.pid:
            self.has_children = True
        if len(self._activities) >= self._prune_at:
            self._prune_at = max(32, 2 * len(self.running()))

    def running(self) -> set[Activity]:
        self._activities.difference_update(
            [each for each in self._activities.copy() if not each.is_running()]
        )
        return self._activities.copy()

    def go_to_background(self) -> None:
        """What libraries have started belongs to the process from here on."""
        self.has_outlived_turn = True
        self._activities.difference_update(
            [each for each in self.running() if not (each.will_end or each.is_own_thread)]
        )

    def end_turn(self) -> None:
        if not self.has_outlived_turn:
            self.has_outlived_turn = self.is_closed = True
            self._activities.clear()

    def kill_children(self) -> None:
        """Blocks until they are dead."""
        kill_started(self.mark, {each.pid for each in self.running() if each.pid})

    async def stop(self, on_shared: Callable[[], object], on_stuck: Callable[[], object]) -> None:
        """Returns once nothing is running.

        It calls `on_shared` before it stops something that later turns may miss. It calls `on_stuck` if
        something runs on that only the end of the process can stop.
        """
        self.is_given_up = True
        await _wait_while(lambda: any(each.will_end and each.task in shielded for each in self.running()))
        told: set[Activity] = set()
        must_kill = self.has_children
        waits = 0
        while (running := self.running()) or must_kill:
            fresh, told = running - told, running
            if any(each.may_be_shared() for each in fresh):
                on_shared()
            for each in fresh:
                if each.cancel:
                    each.cancel()
            if must_kill or any(each.pid for each in fresh):
                await _wait_while(in_background(self.kill_children).is_alive)
            must_kill = False
            if not any(each.will_end for each in running) and (waits := waits + 1) == _WAITS_BEFORE_STUCK:
                on_stuck()
            await asyncio.sleep(_WAIT_SECONDS)


async def _wait_while(condition: Callable[[], bool]) -> None:
    while condition():
        await asyncio.sleep(_WAIT_SECONDS)


def in_background(job: Callable[[], object]) -> threading.Thread:
    """In a thread of no turn and of no pool. A pool may be full of the very jobs that wait for this one."""
    thread = threading.Thread(target=job, daemon=True)
    contextvars.Context().run(thread.start)
    return thread
