"""One event loop for all workflows of a thread, because a library's cached client is bound to one."""

import asyncio
import contextvars
import functools
import threading
import weakref
from collections.abc import Coroutine
from typing import Any

_share: contextvars.ContextVar[object] = contextvars.ContextVar("share")


@functools.cache
def _loop_of(_thread_id: int) -> asyncio.AbstractEventLoop:
    return asyncio.new_event_loop()


def _cancel_tasks(loop: asyncio.AbstractEventLoop, mark: object) -> None:
    for task in asyncio.all_tasks(loop):
        if task.get_context().get(_share) is mark:
            task.cancel()


class LoopShare:
    """The work that a workflow leaves in the background is cancelled once `owner` is gone."""

    def __init__(self, owner: object) -> None:
        self._loop, self._mark = _loop_of(threading.get_ident()), object()
        weakref.finalize(owner, self._loop.call_soon_threadsafe, _cancel_tasks, self._loop, self._mark)

    def run[Value](self, work: Coroutine[Any, Any, Value]) -> Value:
        context = contextvars.copy_context()
        context.run(_share.set, self._mark)
        return self._loop.run_until_complete(self._loop.create_task(work, context=context))
