"""The work that turns have left running when they completed or asked a question."""

import time

from ..frames import about_turn
from .channel import Channel
from .work import Work

_WAIT_SECONDS = 0.1


async def stop_work(work: Work, channel: Channel, key: str) -> None:
    """Tells the supervisor, under this key, if that costs the process."""
    await work.stop(
        on_shared=lambda: channel.send(about_turn(b"spoiled", key)),
        on_stuck=lambda: channel.send(about_turn(b"stuck", key)),
    )


class Background:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        #: With each its task's id.
        self._works: dict[Work, str] = {}
        self._prune_at = 32

    @property
    def task_ids(self) -> set[str]:
        """Of the tasks whose work still runs."""
        return {task_id for work, task_id in self._works.copy().items() if work.has_own_running}

    def adopt(self, task_id: str, work: Work) -> bool:
        """Whether the turn has left any of its own."""
        if not work.has_own_running:
            return False
        work.go_to_background()
        self._works[work] = task_id
        if len(self._works) >= self._prune_at:
            self._works = {each: owner for each, owner in self._works.items() if each.has_own_running}
            self._prune_at = max(32, 2 * len(self._works))
        return True

    async def stop(self, task_id: str, key: str) -> None:
        """For a task that fails or is canceled after all."""
        for work in [work for work, owner in self._works.items() if owner == task_id]:
            await stop_work(work, self._channel, key)
            self._works.pop(work, None)
        self._channel.send(about_turn(b"end", key))

    def wait(self) -> None:
        """Blocks until none runs any more."""
        while self.task_ids:
            time.sleep(_WAIT_SECONDS)
