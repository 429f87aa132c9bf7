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
    def __init__(self, turn: AgentTurn) -> None:
        super().__init__()
        self._memory: Json = turn.data["a2a"].get("userMemory", turn.data["memory"])
        #: The values of memory that the store has.
        self._loaded: Json = {}
        # Memory is saved only when an attempt ends, and a replay skips the nodes that have finished.
        self._notes = Notes(turn.run, "store", lambda note: self._remember(note["key"], note["value"]))

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        self._load()
        ops = list(ops)
        for op in ops:
            if isinstance(op, PutOp):
                key, value = _PREFIX + to_json([*op.namespace, op.key]).decode(), as_json(op.value)
                self._notes.add({"key": key, "value": value})
                self._remember(key, value)
        return super().batch(ops)

    def _load(self) -> None:
        """Memory changes when the run wakes. Another task may have noted a payment meanwhile."""
        now = {key: value for key, value in self._memory.copy().items() if key.startswith(_PREFIX)}
        for key in {*now, *self._loaded}:
            if now.get(key) is not self._loaded.get(key):
                *namespace, name = from_json(key.removeprefix(_PREFIX))
                super().batch([PutOp(tuple(namespace), name, from_json_value(now.get(key)))])
        self._loaded = now

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return self.batch(ops)

    def _remember(self, key: str, value: object) -> None:
        if value is None:
            self._memory.pop(key, None)
        else:
            self._memory[key] = value
