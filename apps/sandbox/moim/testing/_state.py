"""What the platform keeps of a hosted agent's conversation, held in memory."""

import itertools

from moim_runner.agents.state import Item
from moim_runner.frames import Json


class StoredState:
    def __init__(self) -> None:
        self._ids = map(str, itertools.count(1))
        #: Each item, with the task that has added it.
        self._added: dict[Item, str] = {}
        #: By task: the ids that it has dropped, and the items that it has read.
        self._dropped: dict[str, list[str]] = {}
        self._read: dict[str, list[Item]] = {}

    @property
    def items(self) -> list[Item]:
        dropped = set(itertools.chain(*self._dropped.values()))
        return [item for item in self._added if item.id not in dropped]

    def read(self, task_id: str) -> list[Item]:
        return self._read.setdefault(task_id, self.items)

    def save(self, task_id: str, change: Json) -> None:
        """It replaces the task's earlier change."""
        self._added = {item: task for item, task in self._added.items() if task != task_id}
        self._added.update({Item(next(self._ids), key, content): task_id for key, content in change["add"]})
        self._dropped[task_id] = change["drop"]
