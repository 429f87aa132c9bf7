"""Lets a thread that a step starts belong to its turn, as an asyncio task does."""

import functools
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from .context import current_turn
from .spans import enclosing_span


def _in_this_turn(work: Callable[..., Any]) -> Callable[..., Any]:
    """It also sets that there is none, because a pool's thread may have worked for a turn before."""
    turn, span = current_turn.get(), enclosing_span.get()

    def run(*arguments: object, **options: object) -> Any:
        current_turn.set(turn)
        enclosing_span.set(span)
        return work(*arguments, **options)

    return run


def carry_turns_into_threads() -> None:
    plain_submit: Callable[..., Any] = ThreadPoolExecutor.submit
    plain_start = threading.Thread.start

    @functools.wraps(plain_submit)
    def submit(pool: ThreadPoolExecutor, work: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
        return plain_submit(pool, _in_this_turn(work), *arguments, **options)

    @functools.wraps(plain_start)
    def start(thread: threading.Thread) -> None:
        if current_turn.get() is not None:
            vars(thread)["run"] = _in_this_turn(thread.run)
        plain_start(thread)

    for owner, name, carrying in ((ThreadPoolExecutor, "submit", submit), (threading.Thread, "start", start)):
        setattr(owner, name, carrying)
