import itertools
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field


@dataclass(frozen=True)
class TurnContext:
    task_id: str
    #: Which of its task's turns this is, from 1.
    number: int
    chat_id: str
    #: Trace headers, for every outgoing call.
    trace: dict[str, str]
    #: Proves to the gateway which task a call comes from.
    turn_pass: str
    _counters: dict[str, Iterator[int]] = field(default_factory=dict)

    def count(self, what: str) -> int:
        """How often this run of the turn has now asked about `what`, from whichever thread."""
        return next(self._counters.setdefault(what, itertools.count(1)))


#: The turn whose step is running, in its coroutines and its thread.
current_turn: ContextVar[TurnContext | None] = ContextVar("current_turn", default=None)
