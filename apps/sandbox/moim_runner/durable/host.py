import asyncio
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

from .journal import Entry


@dataclass(frozen=True)
class Host:
    """What a run needs from the runner, or from `moim.testing`."""

    #: Passes an output to the worker, and returns how many this attempt has now sent.
    send: Callable[[bytes], int]
    #: The asyncio tasks that the steps have started.
    branches: Callable[[], Sequence[asyncio.Task[Any]]]
    #: How many threads, timers and processes of the steps' are running outside the durable calls.
    count_other_work: Callable[[], int]
    #: The ids of the threads that are running the steps' jobs, outside the durable calls.
    threads: Callable[[], Collection[int]]
    #: Cancels the branches, and returns those that it has cancelled.
    cancel_branches: Callable[[], Sequence[asyncio.Task[Any]]]
    #: Hides the workflow's secrets in a text.
    mask: Callable[[str], str]
    #: The function of an effect or an undo has returned.
    on_effect: Callable[[Entry], None] = lambda _: None
    #: Like `send`, but the output may stay in the process until the next pass of the event loop.
    send_soon: Callable[[bytes], int] | None = None
