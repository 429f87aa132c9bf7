"""One attempt at a durable run: from the top of its steps to a result, a suspension or a failure."""

import asyncio
import collections
import contextlib
import contextvars
import hashlib
import hmac
import inspect
import time
import uuid
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, NamedTuple, NoReturn

from ..frames import Json, from_json, to_json
from ..steps.context import InsideCall, current_call, current_turn
from ..steps.memory import TurnMemory
from ..steps.outputs import Outputs
from .errors import DurableError
from .host import Host
from .idleness import Parked
from .inputs import RunInput
from .journal import Entry, Journal
from .matching import HALF, Matching
from .order import Order
from .shown import Shown
from .standstill import Standstill
from .values import encode
from .waits import Waits

#: After this many calls have been refused, steps that catch their cancellation are left behind.
_MOST_REFUSALS = 100
_PASSES_TO_CLOSE_STREAM = 10


class Run:
    """`request["run"]["mode"]` says what the attempt is for.

    - `live` replays the journal and goes on.
    - `unwind` replays only to find the undos of a run that has failed or was canceled, and runs those.
    - `trial` replays, runs nothing, and says whether the journal fits this revision.
    """

    def __init__(
        self, request: Json, given: RunInput, memory: TurnMemory, host: Host, output_bytes: int
    ) -> None:
        self.terms: Json = request["run"]
        self.host = host
        self.mode: str = self.terms["mode"]
        #: The task's latest message. It is the answer to a question if its turn is later than that one's.
        self.message: Json = request["data"]["a2a"]
        self.is_closing = False
        #: A callback's URL may not leave the sandbox before this resolves.
        self.callbacks_stored: asyncio.Future[None] | None = None
        #: Told of each effect that the steps reach, with whatever is needed to undo it.
        self.on_reached: Callable[[Any], None] = lambda _: None
        #: Whether the code that is running may write outside a call, and what it is told if it may not.
        self.may_repeat_writes: Callable[[], bool] = bool
        self.write_remedy = "Send it in moim.effect, or in moim.record if it is safe to repeat."
        #: Then a request to a model is no write: neither refused outside a call, nor a cause for doubt.
        self.hosts_agent = False
        stored = self.terms["stored"]
        self.journal = Journal(stored["entries"] if stored else (), self.terms["journalBytes"], self._send)
        #: The question that a new message answers.
        self.last_asked = next(
            (entry for entry, event in reversed(self.journal.history) if event.name == "asked"), None
        )
        self.matching = Matching(self.journal.entries.values(), self._look_soon)
        self.order = Order(self.journal, self._wake)
        self.waits = Waits(self.now_ms, self.terms["patienceMs"], self._look_soon)
        self.standstill = Standstill(host, self.matching, self.order, self.waits, self._suspend, self.abort)
        self.outputs = Outputs(self._send, output_bytes, given.data["a2a"], self._news_in)
        self.loop = asyncio.get_running_loop()
        self._given = given
        self.memory = memory
        self._current_memory = request["memory"]
        self._began_at = time.monotonic()
        self._shown = Shown(stored and stored["shown"])
        #: The turn that the replay has come to. Earlier turns' events are over and done with.
        self._turn: int = given.data["a2a"]["turn"]
        self._verdict: asyncio.Future[Json] = self.loop.create_future()
        self._steps: asyncio.Task[Any] | None = None
        #: The run does not end before these have. Each has made an effect, or is carrying one out.
        self.essential: set[asyncio.Task[Any]] = set()
        #: These are inside an effect's function, and are never cancelled.
        self.protected: set[asyncio.Task[Any]] = set()
        #: The tasks that are taking the items of a recorded stream, which is stored only at its end.
        self.streaming: collections.Counter[asyncio.Task[Any] | None] = collections.Counter()
        #: An attempt that unwinds may yet complete the run, and then its events count.
        self.shows_events = self.mode == "live"
        self._refusals = 0
        self._leaked: set[asyncio.Task[Any] | None] = set()

    @property
    def has_effects(self) -> bool:
        return any(entry.kind == "effect" for entry in self.journal.entries.values())

    @property
    def has_lost_context(self) -> bool:
        """Its conversation's memory has been erased since it began."""
        return bool(self.terms["stored"]) and self.terms["stored"]["context"] is None

    def take_response(self) -> str:
        """For steps that do not stream again on a replay. Returns what earlier attempts have streamed."""
        return self._shown.take_response()

    def pass_over(self, keys: Sequence[str]) -> None:
        """For steps that go on from a checkpoint, before their first call. They will not reach these."""
        for key in keys:
            self.matching.pass_over(key)
        self.order.pass_over({self.journal.entries[key] for key in keys if key in self.journal.entries})

    def give_back(self, entries: Sequence[Entry]) -> None:
        """For steps that run a part of themselves again. It gets the same outcomes as before."""
        for entry in entries:
            # The journal keeps that event. A replay waits there until the same timeout, and comes here again.
            entry.events[:] = [event for event in entry.events if event.name != "abandoned"]
            self.matching.give_back(entry)
            self.order.give_back(entry)

    def now_ms(self) -> float:
        """The later of the database's time, which may lag, and the sandbox's. So no wait is cut short."""
        return float(max(self.terms["now"] + (time.monotonic() - self._began_at) * 1000, time.time() * 1000))

    def derive(self, purpose: str) -> bytes:
        """Bytes that nobody can guess, and that are the same on every replay."""
        return hmac.digest(self._given.seed.encode(), purpose.encode(), "sha256")

    def key_of(self, entry: Entry) -> str:
        """What `moim.effect_key` returns."""
        return str(uuid.UUID(bytes=self.derive(f"key {entry.key}")[:16], version=4))

    def digest_of(self, arguments: object) -> str:
        """Two hashes, without and with the secrets. So one still matches after a secret has changed."""
        text = encode(arguments, sort_keys=True)
        return "".join(
            hashlib.sha256(each.encode()).hexdigest()[:HALF] for each in (self.host.mask(text), text)
        )

    async def attempt(self, course: Coroutine[Any, Any, Json]) -> Json:
        """Returns the turn's ending. `course` gives it, unless the run is suspended or aborted before."""

        async def follow() -> None:
            self._conclude(await course)

        self.start_driver(follow())
        try:
            return await self._verdict
        finally:
            await self._close()

    def start_steps(self, steps: Coroutine[Any, Any, Json]) -> asyncio.Task[Json | BaseException]:
        async def caught() -> Json | BaseException:
            # A task would let SystemExit out, to the event loop.
            try:
                return await steps
            except BaseException as error:
                return error

        context = contextvars.copy_context()
        context.run(current_call.set, None)
        task = self._steps = self.standstill.steps = asyncio.Task(caught(), context=context)
        return task

    def start_driver(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Carries out a call in a task of its own, which the steps can neither see nor cancel."""
        context = contextvars.copy_context()
        context.run(current_call.set, InsideCall())
        # The constructor, because `create_task` would count it among the steps' branches.
        driver = asyncio.Task(work, context=context)
        self.standstill.drivers.add(driver)
        driver.add_done_callback(self._end_driver)
        return driver

    def abort(self, error: BaseException) -> None:
        """Ends the attempt with an error that the steps cannot catch."""
        if not self._verdict.done():
            self.is_closing = True
            self._verdict.set_exception(error)

    async def refuse_if_closing(self) -> None:
        """Steps that catch their cancellation, or have a `finally` block, can begin nothing more."""
        if not self.is_closing:
            return
        self._refusals += 1
        if self._refusals > _MOST_REFUSALS:
            self._leaked.add(asyncio.current_task())
            await Parked()
        # A loop with a bare `except` would otherwise block every other turn.
        await asyncio.sleep(0)
        raise asyncio.CancelledError

    async def _refuse_inside_stream(self, place: str) -> None:
        # A stream that the steps have just left is closed in the next passes of the event loop.
        for _ in range(_PASSES_TO_CLOSE_STREAM):
            if self.streaming[asyncio.current_task()] == 0:
                return
            await asyncio.sleep(0)
        problem = "a durable call is made while a recorded stream is open, whose items are not stored yet"
        raise DurableError(f"At {place}, {problem}. Collect the items first, or close the stream.")

    async def claim(self, kind: str, name: str, digest: str | None, place: str) -> Entry:
        """The call's entry. If it is a new one, and the attempt may begin nothing, it never returns."""
        await self.refuse_if_closing()
        await self._refuse_inside_stream(place)
        entry = await self.matching.claim(kind, name, digest, place)
        await self.refuse_if_closing()
        if not entry.events:
            if self.mode != "live":
                await self.park()
            self.journal.check_room(place)
            if (turn := current_turn.get()) and turn.usage.budget:
                turn.usage.budget.check_durable_call()
        return entry

    async def park(self) -> NoReturn:
        self.standstill.look_soon()
        while True:
            await Parked()

    async def invoke(
        self, inside: InsideCall, function: Callable[..., Any], arguments: Sequence[object]
    ) -> Any:
        """Calls a function of the steps', plain or async."""
        token = current_call.set(inside)
        try:
            with self.standstill.busy():
                if self.callbacks_stored:
                    await asyncio.shield(self.callbacks_stored)
                if inspect.iscoroutinefunction(function):
                    return await function(*arguments)
                returned = await asyncio.to_thread(_call_in_thread, function, arguments)
                if isinstance(returned, _TimedOut):
                    raise returned.error
                return await returned if inspect.isawaitable(returned) else returned
        finally:
            current_call.reset(token)

    def end_replay(self) -> None:
        """For steps that have returned."""
        self.order.finish_wakes()
        self._enter_turn(self.message["turn"])
        for output in self._shown.at_end():
            self._send(to_json(output))

    def _look_soon(self) -> None:
        self.standstill.look_soon()

    def _suspend(self) -> None:
        self.order.finish_wakes()
        if asking := self.waits.question:
            self.journal.append(asking.entry, "asked", turn=self.message["turn"])
        # Before the steps are cancelled. Their `finally` blocks are not meant to run yet.
        self.memory.freeze()
        self._conclude(
            {
                "outcome": "suspended",
                "key": self.matching.new_key("wait"),
                "question": self.waits.status,
                "streamed": bool(self.outputs.chunks) and self._turn == self.message["turn"],
                **self.waits.describe(),
            }
        )

    def _conclude(self, ending: Json) -> None:
        if not self._verdict.done():
            self.is_closing = True
            self._verdict.set_result(ending)

    def _end_driver(self, driver: asyncio.Task[None]) -> None:
        self.standstill.drivers.discard(driver)
        if not driver.cancelled() and (error := driver.exception()):
            self.abort(error)

    async def _close(self) -> None:
        """Cancels all but the effects that are under way, and waits for all. Their outcomes are stored."""
        self.is_closing = True
        self.order.is_stopped = True
        self.standstill.stop()
        left = {each for each in (self._steps, *self.standstill.drivers) if each and not each.done()}
        for task in left - self.protected:
            task.cancel()
        if self.memory.is_frozen:
            left.update(self.host.cancel_branches())
        while left := {task for task in left if not task.done() and task not in self._leaked}:
            with contextlib.suppress(asyncio.CancelledError):
                await asyncio.wait(left, timeout=0.1)
        self.order.cancel_receivers()

    def _send(self, output: bytes, may_linger: bool = False) -> int:
        if self.mode == "trial":
            return 0
        send = (may_linger and self.host.send_soon) or self.host.send
        if opening := self._given.opening:
            self._given.opening = None
            send(opening)
        return send(output)

    def _news_in(self, output: Json) -> list[Json]:
        if not self.shows_events or self.is_closing or self._turn < self.message["turn"]:
            return []
        return self._shown.news_in(output, is_replaying=self.order.is_replaying)

    def _enter_turn(self, turn: int) -> None:
        if turn > self._turn:
            self._turn = turn
            self.outputs.begin_turn()

    def _wake(self, suspension: Entry) -> None:
        """Gives `memory` the changes that other turns made meanwhile. After a question, a new turn begins."""
        woke = suspension.latest("woke")
        self._enter_turn(woke.facts["turn"] if woke else self.message["turn"])
        if woke and woke.value is not None:
            self.memory.refresh(from_json(woke.value))
            return
        changes = self.memory.changes_to(self._current_memory)
        self.memory.refresh(changes)
        if not woke and self.mode == "live":
            self.journal.append(suspension, "woke", to_json(changes).decode(), turn=self._turn)


class _TimedOut(NamedTuple):
    """From a thread, asyncio passes on a copy of a `TimeoutError`, which no longer shows what timed out."""

    error: TimeoutError


def _call_in_thread(function: Callable[..., Any], arguments: Sequence[object]) -> Any:
    """A future cannot carry a `StopIteration`, and would never resolve."""
    try:
        return function(*arguments)
    except TimeoutError as error:
        return _TimedOut(error)
    except StopIteration as error:
        raise RuntimeError("The function raised StopIteration.") from error
