import collections
import itertools
import math
import tempfile
import threading
import time
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from .own_names import OwnNames
from .spans import TurnSpans
from .usage import TurnUsage
from .work import Work, in_background

if TYPE_CHECKING:
    from ..durable.run import Run

#: A call that a step starts and does not wait for is still its turn's.
AFTERMATH_SECONDS = 5

_making_folder = threading.Lock()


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
    usage: TurnUsage = field(default_factory=TurnUsage)
    work: Work = field(default_factory=Work)
    _counters: dict[str, Iterator[int]] = field(default_factory=dict)
    lapses_at: float = math.inf
    #: Set if the workflow is durable.
    run: "Run | None" = None
    #: Where its folder is made. By default among the system's temporary files.
    folders: Path | None = None
    _folder: "tempfile.TemporaryDirectory[str] | None" = None

    def folder(self) -> str:
        """For its copies of files, which must not stay for other customers' turns."""
        with _making_folder:
            if self._folder is None:
                if self.folders:
                    self.folders.mkdir(parents=True, exist_ok=True)
                self._folder = tempfile.TemporaryDirectory(dir=self.folders, ignore_cleanup_errors=True)
            return self._folder.name

    def end(self) -> None:
        self.work.end_turn()
        if self._folder:
            in_background(self._folder.cleanup)
            self._folder = None
        self.lapses_at = time.monotonic() + AFTERMATH_SECONDS

    def count(self, what: str) -> int:
        """How often this run of the turn has now asked about `what`, from whichever thread."""
        return next(self._counters.setdefault(what, itertools.count(1)))


@dataclass
class Write:
    """An HTTP request that may change something, and what has come of it."""

    status: int | None = None
    is_broken: bool = False
    #: Set if it has failed before any of it had left.
    unsent_error: BaseException | None = None
    #: It asks for an OAuth token, or for a model's answer.
    is_harmless: bool = False

    @property
    def is_unsent(self) -> bool:
        return self.unsent_error is not None


@dataclass
class InsideCall:
    """The function of a record or an effect is running, or Moim's own code for a durable call."""

    #: None for Moim's own code.
    effect_key: str | None = None
    #: Two runs of a function that have the same key and scope share their sub-tasks.
    scope: str = ""
    #: It is the function of an effect or an undo, or a check.
    is_effect: bool = False
    #: A hosted agent's tool inside it may or may not have happened.
    is_in_doubt: bool = False
    writes: list[Write] = field(default_factory=list)
    #: How often it has sent each message to a sub-agent.
    messages: collections.Counter[str] = field(default_factory=collections.Counter)


current_call: ContextVar[InsideCall | None] = ContextVar("current_call", default=None)

#: The turn whose step is running, in its coroutines and its thread.
current_turn: ContextVar[TurnContext | None] = ContextVar("current_turn", default=None)


def turn_in_force() -> TurnContext | None:
    """A background task inherits the turn that started it, and may go on to work for other customers."""
    turn = current_turn.get()
    return turn if turn and time.monotonic() < turn.lapses_at else None
