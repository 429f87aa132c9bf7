"""Notices an async step that blocks the event loop, and with it every other turn of the process."""

import asyncio
import signal
import sys
import threading
import time
from collections.abc import Callable, Mapping
from types import FrameType

from ..processes import NUDGE
from .channel import Channel
from .context import current_turn
from .own_code import OwnCode
from .turn import Turn

_LOOK_SECONDS = 0.25
#: Counted in looks and not by the clock, so that a process that was paused is not taken for blocked.
_LOOKS_BEFORE_REPORT = 4
_ALIVE = {"type": "alive"}


def _describe(place: str | None, turn: Turn | None) -> str:
    step = turn and turn.step_file
    if not place or not step:
        return place or step or "a library's task"
    return place if place.startswith(f"{step}:") else f"{place} (step {step})"


class Watchdog:
    def __init__(
        self, loop: asyncio.AbstractEventLoop, channel: Channel, code: OwnCode, turns: Mapping[str, Turn]
    ) -> None:
        self._loop = loop
        self._channel = channel
        self._code = code
        self._turns = turns
        self._main = threading.get_ident()
        self._to_break: Turn | None = None
        self._woken = threading.Event()
        signal.signal(NUDGE, self._break_call)

    def wake(self) -> None:
        """Call it after adding a turn."""
        if not self._woken.is_set():
            self._woken.set()

    def watch(self) -> None:
        """Runs in a thread, which sleeps while there is no turn."""
        while True:
            self._woken.clear()
            if not self._turns:
                self._woken.wait()
            time.sleep(_LOOK_SECONDS)
            if self._turns:
                self._channel.send(_ALIVE)
                answered = threading.Event()
                self._loop.call_soon_threadsafe(answered.set)
                self._await_answer(answered.wait)

    def _await_answer(self, wait: Callable[[float], bool]) -> None:
        """A loop that is only busy goes from task to task. One that is blocked stays in the same."""
        suspect, looks, since = asyncio.current_task(self._loop), 0, time.monotonic()
        while not wait(_LOOK_SECONDS):
            self._channel.send(_ALIVE)
            task = asyncio.current_task(self._loop)
            if task is not suspect:
                break
            place = self._code.innermost_place(sys._current_frames().get(self._main))
            if task is None and place is None:
                continue
            turn = self._turn_of(task)
            if (looks := looks + 1) == _LOOKS_BEFORE_REPORT:
                report = {"key": turn and turn.key, "seconds": time.monotonic() - since}
                self._channel.send({"type": "blocked", "place": _describe(place, turn), **report})
            if turn and turn.has_timed_out:
                self._to_break = turn
                signal.pthread_kill(self._main, NUDGE)
        if looks >= _LOOKS_BEFORE_REPORT:
            self._channel.send({"type": "unblocked"})

    def _turn_of(self, task: asyncio.Task[object] | None) -> Turn | None:
        context = task.get_context().get(current_turn) if task else None
        return next(
            (turn for turn in list(self._turns.values()) if context and turn.context is context), None
        )

    def _break_call(self, _number: int, frame: FrameType | None) -> None:
        """Python runs it in the blocked call, which then raises."""
        turn, self._to_break = self._to_break, None
        if turn and turn.context is current_turn.get() and self._code.is_running_in(frame):
            raise asyncio.CancelledError
