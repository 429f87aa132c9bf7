"""One attempt at a durable run: from the top of its steps to a result, a suspension or a failure."""

import asyncio
import contextlib
import contextvars
import hashlib
import hmac
import inspect
import time
import uuid
from collections.abc import Callable, Coroutine, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NoReturn

from ..frames import Json, from_json, to_json
from ..steps.context import InsideCall, current_call, current_turn
from ..steps.memory import TurnMemory
from ..steps.outputs import Outputs
from .errors import DurableError
from .idleness import Parked, has_timeout, is_passive
from .inputs import RunInput
from .journal import Entry, Journal
from .matching import Matching
from .order import Order
from .shown import Shown
from .values import STORABLE, UnstorableError, decode, decode_error, encode, encode_error
from .waits import Waits

_FIRST_LOOK_SECONDS, _LAST_LOOK_SECONDS = 0.001, 0.1
#: A replay waits this long for a busy branch to ask for the next outcome, and then gives out later ones.
_HOLD_UP_SECONDS = 10


@dataclass(frozen=True)
class Host:
    """What a run needs from the runner, or from `moim.testing`."""

    #: Passes an output to the worker, and returns how many this attempt has now sent.
    send: Callable[[bytes], int]
    #: The asyncio tasks that the steps have started.
    branches: Callable[[], Sequence[asyncio.Task[Any]]]
    #: Whether a thread, a timer or a process of the steps' is running outside the durable calls.
    has_other_work: Callable[[], bool]
    #: Cancels the branches, and returns those that it has cancelled.
    cancel_branches: Callable[[], Sequence[asyncio.Task[Any]]]
    #: Hides the workflow's secrets in a text.
    mask: Callable[[str], str]
    #: The function of an effect or an undo has returned.
    on_effect: Callable[[Entry], None] = lambda _: None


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
        stored = self.terms["stored"]
        self.journal = Journal(stored["entries"] if stored else (), self.terms["journalBytes"], self._send)
        #: The question that a new message answers.
        self.last_asked = next(
            (entry for entry, event in reversed(self.journal.history) if event.name == "asked"), None
        )
        self.matching = Matching(self.journal.entries.values(), self.look_soon)
        self.order = Order(self.journal, self._wake, self._note_delivery)
        self.waits = Waits(self.now_ms, self.terms["patienceMs"], self.look_soon)
        self.outputs = Outputs(self._send, output_bytes, given.data["a2a"], self._news_in)
        self.loop = asyncio.get_running_loop()
        self._given = given
        self._memory = memory
        self._current_memory = request["memory"]
        self._began_at = time.monotonic()
        self._shown = Shown(stored and stored["shown"])
        #: The turn that the replay has come to. Earlier turns' events are over and done with.
        self._turn: int = given.data["a2a"]["turn"]
        self._verdict: asyncio.Future[Json] = self.loop.create_future()
        self._steps: asyncio.Task[Any] | None = None
        self._drivers: set[asyncio.Task[None]] = set()
        #: The run does not end before these have. Each has made an effect, or is carrying one out.
        self.essential: set[asyncio.Task[Any]] = set()
        #: These are inside an effect's function, and are never cancelled.
        self.protected: set[asyncio.Task[Any]] = set()
        #: Set to have the steps' replay end as soon as it can get no further.
        self.stalled: Parked[None] | None = None
        self._busy = 0
        self._look: asyncio.Handle | None = None
        self._look_seconds = _FIRST_LOOK_SECONDS
        self._delivered_at = self._began_at

    def now_ms(self) -> float:
        """By the database's clock, which also wakes the run."""
        return float(self.terms["now"] + (time.monotonic() - self._began_at) * 1000)

    def derive(self, purpose: str) -> bytes:
        """Bytes that nobody can guess, and that are the same on every replay."""
        return hmac.digest(self._given.seed.encode(), purpose.encode(), "sha256")

    def key_of(self, entry: Entry) -> str:
        """What `moim.effect_key` returns."""
        return str(uuid.UUID(bytes=self.derive(f"key {entry.key}")[:16], version=4))

    def digest_of(self, arguments: object) -> str:
        """Secrets are masked first, so that a run does not diverge when one of them is replaced."""
        return hashlib.sha256(self.host.mask(encode(arguments, sort_keys=True)).encode()).hexdigest()[:32]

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
        task = self._steps = asyncio.Task(caught(), context=context)
        return task

    def start_driver(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Carries out a call in a task of its own, which the steps can neither see nor cancel."""
        context = contextvars.copy_context()
        context.run(current_call.set, InsideCall())
        # The constructor, because `create_task` would count it among the steps' branches.
        driver = asyncio.Task(work, context=context)
        self._drivers.add(driver)
        driver.add_done_callback(self._end_driver)
        return driver

    def abort(self, error: BaseException) -> None:
        """Ends the attempt with an error that the steps cannot catch."""
        if not self._verdict.done():
            self.is_closing = True
            self._verdict.set_exception(error)

    @contextlib.contextmanager
    def busy(self) -> Iterator[None]:
        """Meanwhile the run is not suspended."""
        self._busy += 1
        try:
            yield
        finally:
            self._busy -= 1

    def refuse_if_closing(self) -> None:
        """Steps that catch their cancellation, or have a `finally` block, can begin nothing more."""
        if self.is_closing:
            raise asyncio.CancelledError

    async def claim(self, kind: str, name: str, digest: str | None, place: str) -> Entry:
        """The call's entry. If it is a new one, and the attempt may begin nothing, it never returns."""
        self.refuse_if_closing()
        entry = await self.matching.claim(kind, name, digest, place)
        self.refuse_if_closing()
        if not entry.events:
            if self.mode != "live":
                await self.park()
            self.journal.check_room(place)
        return entry

    async def park(self) -> NoReturn:
        self.look_soon()
        while True:
            await Parked()

    async def invoke(
        self, inside: InsideCall, function: Callable[..., Any], arguments: Sequence[object]
    ) -> Any:
        """Calls a function of the steps', plain or async."""
        token = current_call.set(inside)
        try:
            with self.busy():
                if self.callbacks_stored:
                    await asyncio.shield(self.callbacks_stored)
                if inspect.iscoroutinefunction(function):
                    return await function(*arguments)
                returned = await asyncio.to_thread(_without_stop_iteration, function, arguments)
                return await returned if inspect.isawaitable(returned) else returned
        finally:
            current_call.reset(token)

    def checked(self, entry: Entry, result: object) -> str:
        """The result as the journal stores it. Raises if it cannot."""
        try:
            value = encode(result)
            if self.journal.has_room_for(value):
                return value
            cause, remedy = self.journal.limit_problem, "Return less, such as only an id."
        except UnstorableError as error:
            cause, remedy = str(error), f"Return {STORABLE}."
        problem = f"the result of {entry.title} cannot be stored, because {cause}"
        raise DurableError(f"At {entry.place}, {problem}. {remedy}")

    def storable(self, entry: Entry, result: object) -> tuple[str, Json]:
        """The value and the facts of the `done` event. A call whose result is lost has still happened."""
        try:
            return self.checked(entry, result), {}
        except DurableError as error:
            return encode_error(error), {"isUnstorable": True}

    def store_stream(self, entry: Entry, items: list[str]) -> None:
        """The steps have had these items. So if they do not fit, the run cannot go on."""
        value = f"[{','.join(items)}]"
        try:
            self.journal.check_room(entry.place, value)
        except DurableError as error:
            self.abort(error)
            raise asyncio.CancelledError from None
        self.journal.append(entry, "streamed", value)

    def storable_error(self, error: Exception) -> str:
        value = encode_error(error)
        with contextlib.suppress(ValueError, LookupError, AttributeError, ImportError):
            # A secret that looks like a part of JSON would garble it.
            if (
                self.journal.has_room_for(masked := self.host.mask(value))
                and decode_error(masked) is not None
            ):
                return masked
        return encode_error(Exception(self.host.mask(f"{type(error).__name__}: {error}")[:2000]))

    def finish(self, entry: Entry, result: object = None, **facts: object) -> None:
        value, about = self.storable(entry, result)
        self.journal.append(entry, "done", value, **about, **facts)
        self.order.add(entry)

    def fail(self, entry: Entry, error: Exception) -> None:
        self.journal.append(entry, "failed", self.storable_error(error))
        self.order.add(entry)

    def abandon(self, entry: Entry) -> None:
        """Notes that the steps have stopped waiting, so that a replay does not get the outcome either."""
        if not self.is_closing and self.mode == "live" and not entry.latest("abandoned"):
            self.journal.append(entry, "abandoned")
            self.order.resume()

    async def receive(self, entry: Entry, cause: BaseException | None = None) -> Any:
        """Returns or raises the entry's outcome as it is stored, so a first attempt gets what a replay gets."""
        if entry.latest("abandoned"):
            await self.park()
        self.look_soon()
        try:
            await self.order.wait_for(entry)
        except asyncio.CancelledError:
            self.abandon(entry)
            raise
        outcome = entry.outcome
        assert outcome is not None and outcome.value is not None, "only an entry with an outcome is delivered"
        if outcome.name == "failed" or outcome.facts.get("isUnstorable"):
            raise decode_error(outcome.value) from cause
        return decode(outcome.value)

    def end_replay(self) -> None:
        """For steps that have returned."""
        self.order.finish_wakes()
        self._enter_turn(self.message["turn"])
        for output in self._shown.at_end():
            self._send(to_json(output))

    def look_soon(self) -> None:
        """Has the run checked for a standstill, again and again for as long as it waits for anything."""
        self._look_seconds = _FIRST_LOOK_SECONDS
        if self._look is None and not self.is_closing:
            self._look = self.loop.call_later(_FIRST_LOOK_SECONDS, self._review)

    def _review(self) -> None:
        self._look = None
        is_stuck = self.order.is_held_up or self.matching.has_undecided
        if self.is_closing or not (is_stuck or self.waits or self.stalled or self.order.is_delivering):
            return
        if self._is_idle():
            self._get_on()
        elif is_stuck and time.monotonic() - self._delivered_at > _HOLD_UP_SECONDS:
            self._loosen()
        if self._look is None and not self.is_closing:
            self._look_seconds = min(_LAST_LOOK_SECONDS, 2 * self._look_seconds)
            self._look = self.loop.call_later(self._look_seconds, self._review)

    def _is_idle(self) -> bool:
        if self._busy or self.order.is_delivering or self.waits.expects_sub_task:
            return False
        if not all(map(_is_waiting, self._drivers)):
            return False
        # The undos run beside the steps, which no longer count then.
        if self.mode != "live" and self.stalled is None:
            return True
        branches = [
            each for each in (self._steps, *self.host.branches()) if each and _is_branch(each.get_context())
        ]
        return (
            all(map(is_passive, branches)) and not self.host.has_other_work() and not has_timeout(_is_branch)
        )

    def _loosen(self) -> bool:
        """Gives up the order of the journal, a little at a time. False if that cannot help."""
        if self.matching.match_by_arguments() or self.matching.match_by_occurrence():
            return True
        if not self.order.is_held_up:
            return False
        self.order.skip()
        return True

    def _get_on(self) -> None:
        if self._loosen():
            self.look_soon()
        elif self.stalled:
            if not self.stalled.done():
                self.stalled.set_result(None)
        elif self.mode == "live" and (divergence := self.matching.divergence()):
            self.abort(divergence)
        elif self.waits and self.waits.are_long:
            self._suspend()

    def _suspend(self) -> None:
        self.order.finish_wakes()
        if asking := self.waits.question:
            self.journal.append(asking.entry, "asked", turn=self.message["turn"])
        # Before the steps are cancelled. Their `finally` blocks are not meant to run yet.
        self._memory.freeze()
        self._conclude(
            {
                "outcome": "suspended",
                "key": self.matching.new_key("wait"),
                "question": asking
                and {name: each for name, each in (asking.question or {}).items() if each != []},
                "streamed": bool(self.outputs.chunks) and self._turn == self.message["turn"],
                **self.waits.describe(),
            }
        )

    def _conclude(self, ending: Json) -> None:
        if not self._verdict.done():
            self.is_closing = True
            self._verdict.set_result(ending)

    def _end_driver(self, driver: asyncio.Task[None]) -> None:
        self._drivers.discard(driver)
        if not driver.cancelled() and (error := driver.exception()):
            self.abort(error)

    async def _close(self) -> None:
        """Cancels all but the effects that are under way, and waits for all. Their outcomes are stored."""
        self.is_closing = True
        self.order.stop()
        if self._look:
            self._look.cancel()
        left = {each for each in (self._steps, *self._drivers) if each and not each.done()}
        for task in left - self.protected:
            task.cancel()
        if self._memory.is_frozen:
            left.update(self.host.cancel_branches())
        while left := {task for task in left if not task.done()}:
            with contextlib.suppress(asyncio.CancelledError):
                await asyncio.wait(left)
        self.order.cancel_receivers()

    def _send(self, output: bytes) -> int:
        if self.mode == "trial":
            return 0
        if opening := self._given.opening:
            self._given.opening = None
            self.host.send(opening)
        return self.host.send(output)

    def _news_in(self, output: Json) -> list[Json]:
        if self.mode != "live" or self.is_closing or self._turn < self.message["turn"]:
            return []
        return self._shown.news_in(output, is_replaying=self.order.is_replaying)

    def _note_delivery(self, entry: Entry) -> None:
        self._delivered_at = time.monotonic()
        if entry.kind == "ask" and (outcome := entry.latest("done")):
            self._enter_turn(outcome.facts["turn"])

    def _enter_turn(self, turn: int) -> None:
        if turn > self._turn:
            self._turn = turn
            self.outputs.begin_turn()

    def _wake(self, suspension: Entry) -> None:
        """Gives `memory` the changes that other turns made while the run was suspended."""
        woke = suspension.latest("woke")
        if woke and woke.value is not None:
            self._memory.refresh(from_json(woke.value))
            return
        changes = self._memory.changes_to(self._current_memory)
        self._memory.refresh(changes)
        if not woke and self.mode == "live":
            self.journal.append(suspension, "woke", to_json(changes).decode())


def _without_stop_iteration(function: Callable[..., Any], arguments: Sequence[object]) -> Any:
    """A future cannot carry that exception, and would never resolve."""
    try:
        return function(*arguments)
    except StopIteration as error:
        raise RuntimeError("The function raised StopIteration.") from error


def _is_waiting(task: asyncio.Task[Any]) -> bool:
    waiter = getattr(task, "_fut_waiter", None)
    return waiter is not None and not waiter.done()


def _is_branch(context: contextvars.Context) -> bool:
    """Whether a task or a timer with this context is of the current run's steps, and not of a call's inside."""
    return context.get(current_turn) is current_turn.get() and context.get(current_call) is None
