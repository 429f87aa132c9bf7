"""What a run is waiting for, and whether that is worth suspending it."""

import asyncio
import contextlib
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NoReturn

from ..frames import Json
from .journal import Entry

#: What the caller sees. It names neither what is to be approved nor who decides.
APPROVAL_NOTICE = {
    "state": "auth-required",
    "text": "This task waits for someone else's approval, and goes on by itself once they have decided. "
    "A message cannot decide it. Cancel the task to withdraw the request.",
    "awaitsApproval": True,
}


@dataclass(eq=False)
class Wait:
    entry: Entry
    #: When the run must be woken at the latest. Times are in milliseconds since 1970.
    until: float | None = None
    #: Before this time it is likely to end soon, and the run stays in its sandbox for it.
    stays_until: float = -math.inf
    #: Only a later attempt can learn of its end, from the journal or from a new message.
    is_outside: bool = False
    question: Json | None = None
    #: The sub-task's `id`. With `afterEvent`, any later event of it wakes the run, and otherwise its end.
    sub_task: Json | None = None

    @property
    def is_for_approval(self) -> bool:
        """The run's own, or one that its sub-task waits for."""
        return self.entry.kind == "approval" or bool(self.sub_task and self.sub_task.get("awaitsApproval"))


class Waits:
    def __init__(self, now: Callable[[], float], patience_ms: float, on_change: Callable[[], None]) -> None:
        #: How long the run waits in its sandbox for a sub-task, and in each attempt for all its timers.
        self.patience_ms = patience_ms
        self._now = now
        self._on_change = on_change
        self._slept_ms = 0.0
        self._open: dict[Wait, None] = {}

    def __bool__(self) -> bool:
        return bool(self._open)

    @property
    def expects_sub_task(self) -> bool:
        """A call is still being sent or cancelled, or its sub-task may be about to answer."""
        now = self._now()
        return any(
            wait.sub_task is None or wait.stays_until > now or wait.entry.latest("abandoned")
            for wait in self._open
            if wait.entry.kind == "call"
        )

    @property
    def are_long(self) -> bool:
        """A short timer counts for nothing beside an outside wait. A loop of them could starve that."""
        now = self._now()
        is_outside = any(wait.is_outside for wait in self._open)
        return is_outside or all(wait.stays_until <= now for wait in self._open)

    @property
    def question(self) -> Wait | None:
        """Of several, the caller gets one at a time."""
        return next((wait for wait in self._open if wait.question), None)

    @property
    def status(self) -> Json | None:
        """What the caller is shown meanwhile, unless that is `working`. A question comes first."""
        if asking := self.question:
            return {name: each for name, each in (asking.question or {}).items() if each != []}
        return APPROVAL_NOTICE if any(wait.is_for_approval for wait in self._open) else None

    def first_of(self, *kinds: str) -> Entry | None:
        return next((wait.entry for wait in self._open if wait.entry.kind in kinds), None)

    def describe(self) -> Json:
        """What should wake the run. `awaited` is for people: of several waits, the likeliest to be long."""
        longest = max(
            self._open,
            key=lambda wait: (
                bool(wait.question),
                wait.is_for_approval,
                wait.is_outside,
                bool(wait.sub_task),
            ),
        )
        return {
            "awaited": longest.entry.key,
            "wakesAt": min((wait.until for wait in self._open if wait.until is not None), default=None),
            "keys": [wait.entry.key for wait in self._open if wait.is_outside and not wait.question],
            "subTasks": [wait.sub_task for wait in self._open if wait.sub_task],
        }

    @contextlib.contextmanager
    def during(self, wait: Wait) -> Iterator[Wait]:
        self._open[wait] = None
        self._on_change()
        try:
            yield wait
        finally:
            del self._open[wait]

    async def sleep(self, entry: Entry, until: float) -> None:
        if (left_ms := until - self._now()) <= 0:
            return
        is_short = self._slept_ms + left_ms <= self.patience_ms
        self._slept_ms += left_ms if is_short else 0
        with self.during(Wait(entry, until, stays_until=math.inf if is_short else -math.inf)):
            await asyncio.sleep(left_ms / 1000)

    async def suspend(
        self, entry: Entry, until: float | None = None, question: Json | None = None
    ) -> NoReturn:
        """For a wait that this attempt cannot see the end of."""
        with self.during(Wait(entry, until, is_outside=True, question=question)):
            while True:
                await asyncio.Future()
