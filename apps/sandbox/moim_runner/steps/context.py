import itertools
import math
import time
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field

from .own_names import OwnNames
from .spans import TurnSpans
from .work import Work

#: A call that a step starts and does not wait for is still its turn's.
AFTERMATH_SECONDS = 5


@dataclass
class TurnContext:
    task_id: str
    #: Which of its task's turns this is, from 1.
    number: int
    chat_id: str
    #: Proves to the gateway which task a call comes from.
    turn_pass: str = ""
    spans: TurnSpans = field(default_factory=lambda: TurnSpans({}))
    names: OwnNames = field(default_factory=OwnNames)
    work: Work = field(default_factory=Work)
    _counters: dict[str, Iterator[int]] = field(default_factory=dict)
    lapses_at: float = math.inf

    def end(self) -> None:
        self.work.end_turn()
        self.lapses_at = time.monotonic() + AFTERMATH_SECONDS

    def count(self, what: str) -> int:
        """How often this run of the turn has now asked about `what`, from whichever thread."""
        return next(self._counters.setdefault(what, itertools.count(1)))


#: The turn whose step is running, in its coroutines and its thread.
current_turn: ContextVar[TurnContext | None] = ContextVar("current_turn", default=None)


def turn_in_force() -> TurnContext | None:
    """A background task inherits the turn that started it, and may go on to work for other customers."""
    turn = current_turn.get()
    return turn if turn and time.monotonic() < turn.lapses_at else None
