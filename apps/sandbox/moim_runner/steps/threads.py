"""A pool's thread works for one turn after another, and must carry nothing over from the last."""

import asyncio
import contextlib
import functools
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from .context import current_call, current_turn
from .spans import enclosing_span
from .work import Work

#: Threads for name look-ups and for turns that run several jobs, besides one for each turn.
_SPARE_THREADS = 32


def in_this_turn(job: Callable[..., Any]) -> Callable[..., Any]:
    """Lets a thread belong to the turn that has started its job, as an asyncio task does, or to none."""
    turn, call, span = current_turn.get(), current_call.get(), enclosing_span.get()

    def run(*arguments: object, **options: object) -> Any:
        current_turn.set(turn)
        current_call.set(call)
        enclosing_span.set(span)
        forget_closed_loop()
        threads = turn.work.threads if turn and not call else set()
        threads.add(threading.get_ident())
        try:
            return job(*arguments, **options)
        finally:
            threads.discard(threading.get_ident())

    return run


def forget_closed_loop() -> None:
    """A job that has closed its event loop leaves it as the thread's, where the next job would find it."""
    with contextlib.suppress(RuntimeError):
        if asyncio.get_event_loop().is_closed():
            asyncio.set_event_loop(None)


class DefaultPool(ThreadPoolExecutor):
    """Runs `asyncio.to_thread` and name look-ups. Jobs that outlive their turn cannot use up its threads."""

    def __init__(self, loop: asyncio.AbstractEventLoop, concurrency: int) -> None:
        super().__init__(concurrency + _SPARE_THREADS, thread_name_prefix="asyncio")
        self._loop = loop
        self._concurrency = concurrency
        #: The work of the turn that each busy thread serves, by the thread's id.
        self._busy: dict[int, Work] = {}
        loop.set_default_executor(self)

    def submit(self, job: Callable[..., Any], /, *arguments: Any, **options: Any) -> Future[Any]:
        if sum(work.has_outlived_turn for work in self._busy.copy().values()) >= _SPARE_THREADS // 2:
            self.shutdown(wait=False)
            return DefaultPool(self._loop, self._concurrency).submit(job, *arguments, **options)
        return super().submit(self._run, functools.partial(job, *arguments, **options))

    def _run(self, job: Callable[[], object]) -> object:
        if turn := current_turn.get():
            self._busy[threading.get_ident()] = turn.work
        try:
            return job()
        finally:
            self._busy.pop(threading.get_ident(), None)
