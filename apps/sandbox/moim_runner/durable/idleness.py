"""Tells whether a run's own tasks can do nothing until a durable call returns. Only then is it suspended."""

import asyncio
import enum
import gc
import inspect
import sys
from collections.abc import Callable, Collection, Iterator
from types import FrameType
from typing import Any

from ..steps.context import current_turn


class Parked[Result](asyncio.Future[Result]):
    """What the steps await inside a durable call."""


class Activity(enum.IntEnum):
    #: For a durable call, or for another task.
    WAITING = 0
    #: At a lock, an event or a queue.
    BLOCKED = 1
    BUSY = 2


#: A task that is in one of these waits for another task. In any other, it may wait for a socket or a timer.
_WAITING_FOR_TASKS = {
    ("asyncio.tasks", "_wait"),
    ("asyncio.taskgroups", "TaskGroup.__aexit__"),
    ("asyncio.taskgroups", "TaskGroup._aexit"),
    ("anyio._backends._asyncio", "TaskGroup.__aexit__"),
}
_PRIMITIVES = ("asyncio.locks", "asyncio.queues", "langgraph._internal._queue")
#: The callbacks of the timers behind `asyncio.timeout`, `wait_for`, `wait` and `as_completed`.
_TIMEOUTS = ("_on_timeout", "_release_waiter", "_handle_timeout")


def frames_of(task: asyncio.Task[Any]) -> Iterator[FrameType]:
    """From the task's coroutine down to the one that is waiting."""
    awaited: object = task.get_coro()
    while awaited is not None:
        if inspect.iscoroutine(awaited):
            frame, awaited = awaited.cr_frame, awaited.cr_await
        elif inspect.isasyncgen(awaited):
            frame, awaited = awaited.ag_frame, awaited.ag_await
        else:
            # What `async for` awaits has no attribute for its generator.
            frame, awaited = None, next(filter(inspect.isasyncgen, gc.get_referents(awaited)), None)
        if frame:
            yield frame


def _module_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


def activity_of(task: asyncio.Task[Any]) -> Activity:
    waiter = getattr(task, "_fut_waiter", None)
    if waiter is None or waiter.done():
        return Activity.WAITING if task.done() else Activity.BUSY
    if isinstance(waiter, Parked | asyncio.Task) or type(waiter).__name__ == "_GatheringFuture":
        return Activity.WAITING
    if _is_result_of_graph_task(waiter):
        return Activity.WAITING
    frames = list(frames_of(task))
    if frames and not any(map(_uses_socket, frames)) and _shields_own_task(task, waiter):
        return Activity.WAITING
    if not frames or any(map(_uses_socket, frames)):
        return Activity.BUSY
    if (_module_of(frames[-1]), frames[-1].f_code.co_qualname) in _WAITING_FOR_TASKS:
        return Activity.WAITING
    return Activity.BLOCKED if _module_of(frames[-1]) in _PRIMITIVES else Activity.BUSY


def waits_for_thread(task: asyncio.Task[Any]) -> bool:
    """In asyncio's `to_thread`, or in LangChain's function for the same."""
    frames = list(frames_of(task))
    return bool(frames) and frames[-1].f_code.co_name in ("to_thread", "run_in_executor")


def count_blocked(threads: Collection[int]) -> int:
    """How many of these threads wait for another thread, as for a future's result."""
    frames = (frame for thread, frame in sys._current_frames().items() if thread in threads)
    return sum((_module_of(each), each.f_code.co_name) == ("threading", "wait") for each in frames)


def _is_result_of_graph_task(waiter: asyncio.Future[Any]) -> bool:
    """What LangGraph's `@task` returns. It stands for another asyncio task."""
    modules = (getattr(callback, "__module__", None) for callback, _ in waiter._callbacks or ())
    return "langgraph._internal._future" in modules


def _shields_own_task(task: asyncio.Task[Any], waiter: asyncio.Future[Any]) -> bool:
    """Whether `asyncio.shield` has made the waiter, for a task of the same turn. Its callback knows which."""
    inner = [
        inspect.getclosurevars(callback).nonlocals.get("inner")
        for callback, _ in waiter._callbacks or ()
        if getattr(callback, "__qualname__", "").startswith("shield.")
    ]
    turn = task.get_context().get(current_turn)
    return any(
        isinstance(each, asyncio.Task) and each.get_context().get(current_turn) is turn for each in inner
    )


def has_due_callback(is_of_run: Callable[[Any], bool]) -> bool:
    """Whether the event loop is about to run something for the run, such as the next task of a framework."""
    due = tuple(getattr(asyncio.get_running_loop(), "_ready", ()))
    return any(not each.cancelled() and is_of_run(each.get_context()) for each in due)


def _uses_socket(frame: FrameType) -> bool:
    """anyio, and so httpx, connects and reads by waiting for an event or for its own tasks."""
    is_http = _module_of(frame).startswith(("httpcore", "aiohttp", "anyio._core._sockets"))
    return is_http or frame.f_code.co_qualname.startswith("SocketStream.")


def has_timeout(is_of_run: Callable[[Any], bool]) -> bool:
    """Whether one of asyncio's timeouts is running for the run. A suspension would lose it.

    `is_of_run` is given a timer's context.
    """
    return any(
        not timer.cancelled()
        and getattr(timer._callback, "__name__", None) in _TIMEOUTS
        and is_of_run(timer.get_context())
        for timer in getattr(asyncio.get_running_loop(), "_scheduled", ())
    )
