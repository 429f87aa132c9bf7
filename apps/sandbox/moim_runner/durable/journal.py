"""A run's journal. It has an entry for each durable call, and each entry is a list of events.

| Event       | Of                        | Meaning                                                   |
| ----------- | ------------------------- | --------------------------------------------------------- |
| created     | callback                  | Its URL has been given out                                |
| started     | all but record and now    | For an effect, an undo or a call: it may begin            |
| linked      | call                      | The sub-task's id is known                                |
| asked       | ask                       | The question is shown to the caller                       |
| streamed    | record, call              | The items that it has yielded                             |
| decided     | approval                  | One person has approved or refused                        |
| received    | callback, approval        | The gateway has taken its POST, or people have decided    |
| raised      | effect, undo              | It has raised after the other system accepted its request |
| doubt       | effect, undo              | Nobody knows whether it has happened. `check` is due then |
| not-done    | effect, undo              | It is known not to have happened                          |
| escalated   | effect, undo              | A person must decide                                      |
| resolved    | effect, undo              | A person has decided                                      |
| done        | all                       | Its outcome is a result                                   |
| failed      | all                       | Its outcome is an exception                               |
| abandoned   | all                       | The steps have stopped waiting for it                     |
| suspended   | wait                      | The whole run was suspended                               |
| woke        | wait                      | How the conversation's memory had changed by then         |
"""

import asyncio
import collections
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..frames import Json, to_json
from ..steps.outputs import describe_size
from .errors import DurableError

#: What an event costs besides its value, so that a flood of empty ones reaches the limit too.
_OVERHEAD = 256
OUTCOMES = ("done", "failed")


class Event(NamedTuple):
    name: str
    #: What may be shown to anyone who can see the task. All content is in `value`.
    facts: Json
    value: str | None


@dataclass(eq=False)
class Entry:
    kind: str
    name: str
    #: Which call of this kind and name it is, counted from 1.
    occurrence: int
    #: A hash of the call's arguments.
    digest: str | None = None
    events: list[Event] = field(default_factory=list)
    #: The line that has made the call in this attempt.
    place: str = ""
    #: Its outcome is on its way to PostgreSQL, and the steps may not have it before that.
    is_uncommitted: bool = False
    #: A task of this attempt is taking it to its outcome.
    has_driver: bool = False

    @property
    def key(self) -> str:
        return f"{self.kind} {self.occurrence} {self.name}"

    @property
    def title(self) -> str:
        # An error may reach the caller, and an approval's name says who decides it.
        has_name = self.name and self.kind != "approval"
        named = f"the {self.kind} {self.name!r}" if has_name else f"the {self.kind}"
        return named if self.occurrence == 1 else f"{named} (number {self.occurrence})"

    @property
    def outcome(self) -> Event | None:
        return self.latest(*OUTCOMES)

    def latest(self, *names: str) -> Event | None:
        # A plain loop, because a generator would cost more than the search, many times for each call.
        for event in reversed(self.events):
            if event.name in names:
                return event
        return None


def _size_of(value: str | None) -> int:
    return _OVERHEAD + (len(value.encode()) if value else 0)


class Journal:
    def __init__(
        self,
        rows: Iterable[tuple[str, str, Json, str | None]],
        limit: int,
        send: Callable[[bytes, bool], int],
    ) -> None:
        """`send` passes an output to the worker, and returns how many this attempt has now sent.

        Its second argument says whether the output may linger until the next pass of the event loop.
        """
        self.entries: dict[str, Entry] = {}
        #: The events that earlier attempts have stored, in their order.
        self.history: list[tuple[Entry, Event]] = []
        self._limit = limit
        self._send = send
        self._size = 0
        self._commits: collections.deque[tuple[int, asyncio.Future[None]]] = collections.deque()
        # A plain step calls `moim.now` from a thread.
        self._lock = threading.Lock()
        for key, name, facts, value in rows:
            if (entry := self.entries.get(key)) is None:
                kind, occurrence, call_name = key.split(" ", 2)
                entry = self.entries[key] = Entry(kind, call_name, int(occurrence), facts.get("digest"))
            entry.events.append(Event(name, facts, value))
            self.history.append((entry, entry.events[-1]))
            self._size += _size_of(value)

    @property
    def limit_problem(self) -> str:
        return f"the run's journal would pass its limit of {describe_size(self._limit)}"

    def has_room_for(self, value: str | None) -> bool:
        return self._size + _size_of(value) <= self._limit

    def check_room(self, place: str, value: str | None = None) -> None:
        """Before a call begins. What follows of it is stored even past the limit, and so are undos."""
        if not self.has_room_for(value):
            remedy = "Record smaller values, or split the work into several tasks."
            raise DurableError(f"At {place}, {self.limit_problem}. {remedy}")

    def append(self, entry: Entry, name: str, value: str | None = None, **facts: object) -> None:
        """Outputs are committed in order, so this is stored before anything that follows it."""
        self._write(entry, Event(name, facts, value), is_awaited=False)

    def commit(
        self, entry: Entry, name: str, value: str | None = None, **facts: object
    ) -> asyncio.Future[None]:
        """Appends an event. The future resolves once PostgreSQL has it."""
        future = asyncio.get_running_loop().create_future()
        self._commits.append((self._write(entry, Event(name, facts, value), is_awaited=True), future))
        return future

    def acknowledge(self, outputs: int) -> None:
        """The worker has committed this many of the attempt's outputs."""
        while self._commits and self._commits[0][0] <= outputs:
            _, future = self._commits.popleft()
            if not future.done():
                future.set_result(None)

    def _write(self, entry: Entry, event: Event, *, is_awaited: bool) -> int:
        if entry.digest and not entry.events:
            event.facts["digest"] = entry.digest
        output = {"kind": "entry", "key": entry.key, "event": event.name, "facts": event.facts}
        # Nothing acts on these two before the next pass, so a crash that loses them repeats only a record.
        may_linger = (
            event.name == "started" if is_awaited else entry.kind == "record" and event.name == "done"
        )
        with self._lock:
            self.entries[entry.key] = entry
            entry.events.append(event)
            self._size += _size_of(event.value)
            return self._send(to_json({**output, "value": event.value, "isAwaited": is_awaited}), may_linger)
