"""Gives a durable run its view of the turn's work in a sandbox."""

import asyncio
import sys
from collections.abc import Callable
from typing import Any

from ..durable.host import Host
from ..durable.idleness import frames_of
from ..masking import Masker
from .own_code import OwnCode
from .work import Activity, Work


def host_for(
    work: Work,
    code: OwnCode,
    masker: Masker,
    send: Callable[[bytes], int],
    send_soon: Callable[[bytes], int],
    on_shared: Callable[[], None],
) -> Host:
    """`on_shared` is called before a suspension cancels a task that later turns may need."""

    def outside_calls() -> list[Activity]:
        return [each for each in work.running() if not each.is_inside_call]

    def branches() -> dict[asyncio.Task[Any], Activity]:
        """A library's task counts only while it runs the workflow's code. Others tend pools, for ever."""
        return {
            each.task: each
            for each in outside_calls()
            if isinstance(each.task, asyncio.Task)
            and (each.will_end or any(map(code.holds, frames_of(each.task))))
        }

    def count_other_work() -> int:
        return sum(each.task is None and (each.will_end or each.is_own_thread) for each in outside_calls())

    def cancel_branches() -> list[asyncio.Task[Any]]:
        found = branches()
        if any(each.may_be_shared() for each in found.values()):
            on_shared()
        return [task for task in found if task.cancel()]

    return Host(
        send,
        lambda: list(branches()),
        count_other_work,
        work.threads.copy,
        cancel_branches,
        lambda text: masker.mask(text, sys.maxsize),
        send_soon=send_soon,
    )
