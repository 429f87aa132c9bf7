"""A graph's store, in the customer's memory, or without a customer in the conversation's."""

from collections.abc import Iterable

from langgraph.store.base import Op, PutOp, Result
from langgraph.store.memory import InMemoryStore

from ...durable.notes import Notes
from ...frames import Json, from_json, to_json
from ..turn import AgentTurn
from .values import as_json, from_json_value

_PREFIX = "store "


class MemoryStore(InMemoryStore):
    def __init__(self, turn: AgentTurn, notes: Notes) -> None:
        super().__init__()
        self._memory: Json = turn.data["a2a"].get("userMemory", turn.data["memory"])
        # Memory is saved only when an attempt ends, and a replay skips the nodes that have finished.
        self._notes = notes
        for note in notes.stored:
            self._remember(note["key"], note["value"])
        for key, value in self._memory.items():
            if key.startswith(_PREFIX):
                *namespace, name = from_json(key.removeprefix(_PREFIX))
                super().batch([PutOp(tuple(namespace), name, from_json_value(value))])

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        ops = list(ops)
        for op in ops:
            if isinstance(op, PutOp):
                key, value = _PREFIX + to_json([*op.namespace, op.key]).decode(), as_json(op.value)
                self._notes.add({"key": key, "value": value})
                self._remember(key, value)
        return super().batch(ops)

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return self.batch(ops)

    def _remember(self, key: str, value: object) -> None:
        if value is None:
            self._memory.pop(key, None)
        else:
            self._memory[key] = value
