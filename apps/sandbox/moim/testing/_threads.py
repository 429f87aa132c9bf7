"""A thread or a pool's job belongs to the turn that has started it, as on the platform."""

import contextvars
import functools
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from moim_runner.steps.context import current_turn
from moim_runner.steps.threads import in_this_turn


@functools.cache
def carry_turns_into_threads() -> None:
    """Patches once in a process. What the test starts outside a turn runs as it did."""
    plain_submit, plain_start = ThreadPoolExecutor.submit, threading.Thread.start

    def submit(
        pool: ThreadPoolExecutor, job: Callable[..., Any], /, *given: Any, **options: Any
    ) -> Future[Any]:
        if current_turn.get() is None:
            return plain_submit(pool, job, *given, **options)
        # Each has an empty context, so that the pool's thread keeps nothing of this turn for later jobs.
        carried = functools.partial(contextvars.Context().run, in_this_turn(job))
        return contextvars.Context().run(plain_submit, pool, carried, *given, **options)

    def start(thread: threading.Thread) -> None:
        # anyio's threads serve many turns, and get a context with each job.
        if current_turn.get() and not type(thread).__module__.startswith("anyio."):
            vars(thread)["run"] = in_this_turn(thread.run)
        plain_start(thread)

    ThreadPoolExecutor.submit = submit  # type: ignore[method-assign, assignment]
    threading.Thread.start = start  # type: ignore[method-assign, assignment]
