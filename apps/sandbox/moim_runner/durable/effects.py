"""`moim.effect`: work that must not repeat.

Its start is committed before its function runs. So a journal that has a start and no outcome means that
nobody knows whether it has happened. Its `check` or a person must then say, before anything else is done.
"""

import asyncio
import enum
import logging
import secrets
from collections.abc import Callable, Sequence, Sized
from dataclasses import dataclass
from numbers import Number
from typing import Any

from ..frames import Json, from_json
from ..steps.context import InsideCall
from . import outcomes
from .errors import DurableError, EffectError
from .journal import Entry, Event
from .run import Run
from .values import STORABLE, UnstorableError, decode, decode_error, encode
from .writes import has_sent, leaves_doubt

type Function = Callable[..., Any]

#: How often an effect runs whose `check` says each time that it has not happened.
_MOST_STARTS = 5
#: How often a `check` that fails is tried, before a person is asked.
_MOST_CHECKS = 5

_log = logging.getLogger("moim")


class NotDone(enum.Enum):
    NOT_DONE = "NOT_DONE"


#: What a `check` returns for an effect that has not happened.
NOT_DONE = NotDone.NOT_DONE


@dataclass
class Effect:
    """An effect, or the undo of one."""

    entry: Entry
    #: None if the replay has not reached it, so that only a person can settle it.
    function: Function | None
    #: As they are stored. Each function gets its own copy, so nothing can change them before the undo.
    arguments: str = "[]"
    check: Function | None = None
    undo: Function | None = None
    undo_check: Function | None = None
    #: What its function has raised in this attempt, for the traceback.
    cause: BaseException | None = None


def _state_of(entry: Entry) -> Event | None:
    return next((event for event in reversed(entry.events) if event.name != "abandoned"), None)


def _count(entry: Entry, name: str, since: tuple[str, ...]) -> int:
    count = 0
    for event in reversed(entry.events):
        if event.name in since:
            break
        count += event.name == name
    return count


def _ends_try(event: Event) -> bool:
    return event.name == "raised" or event.facts.get("reason") == "undo-failed"


def _is_empty(found: object) -> bool:
    """A look-up that finds nothing often returns such a value. As a result, it would lose a payment."""
    return found is None or (isinstance(found, Sized | Number) and not found)


def _escalate(run: Run, entry: Entry, reason: str, error: str | None) -> None:
    run.journal.append(entry, "escalated", error, reason=reason, effectKey=run.key_of(entry))


class _Driver:
    """Takes an effect from the last event in its entry to its outcome."""

    def __init__(self, run: Run, effect: Effect, *, may_start: bool) -> None:
        self._run = run
        self._effect = effect
        self._entry = effect.entry
        self._may_start = may_start

    async def drive(self) -> None:
        while not self._entry.outcome and not self._run.is_closing:
            state = _state_of(self._entry)
            match state.name if state else "not-done":
                case "not-done" if not self._may_start:
                    return
                case "not-done":
                    await self._start()
                case "started" | "raised":
                    self._doubt()
                case "doubt" if state:
                    await self._run.waits.sleep(self._entry, state.facts["until"])
                    await self._check()
                case "escalated":
                    await self._run.waits.suspend(self._entry)
                case "resolved" if state:
                    await self._obey(state)

    async def _start(self) -> None:
        run, effect, entry = self._run, self._effect, self._entry
        if effect.function is None:
            self._escalate("unreachable")
            return
        if _count(entry, "started", since=("resolved",)) >= _MOST_STARTS:
            problem = (
                f"{entry.title} was tried {_MOST_STARTS} times, and its check found that it never happened"
            )
            await self._give_up(EffectError(f"At {entry.place}, {problem}."))
            return
        shown = None if entry.events else run.host.mask(effect.arguments)
        facts = {"effectKey": run.key_of(entry), "hasUndo": effect.undo is not None, "place": entry.place}
        restored_at = run.terms.get("restoredAt")
        if restored_at and all(event.facts.get("restoredAt") != restored_at for event in entry.events):
            # It may have happened in the history that the restore has undone. No check can tell, because
            # the steps may have had other inputs there, and so have used this key for another payment.
            run.journal.append(entry, "started", shown, restoredAt=restored_at, **facts)
            self._escalate("restored")
            return
        try:
            with run.standstill.busy():
                await run.journal.commit(entry, "started", shown, **facts)
        except asyncio.CancelledError:
            run.journal.append(entry, "not-done")
            raise
        if run.is_closing:
            run.journal.append(entry, "not-done")
            return
        await self._perform(effect.function)

    async def _perform(self, function: Function) -> None:
        run, effect = self._run, self._effect
        # A try that was cut off may have left a sub-task at work, so the next one must find that again.
        # Only a try that has come to its end, and has raised, is followed by new sub-tasks.
        scope = str(sum(map(_ends_try, self._entry.events)))
        inside = InsideCall(run.key_of(self._entry), scope, is_effect=True)
        driver = asyncio.current_task()
        assert driver is not None, "a coroutine runs in a task"
        run.protected.add(driver)
        try:
            result = await run.invoke(inside, function, decode(effect.arguments))
        except BaseException as error:
            effect.cause = error
            if not isinstance(error, Exception) or inside.is_in_doubt or leaves_doubt(error, inside.writes):
                self._doubt(error)
            elif has_sent(inside.writes):
                run.journal.append(self._entry, "raised", outcomes.storable_error(run, error))
                self._doubt(error)
            else:
                await self._give_up(error)
        else:
            # A tool often returns without having done anything, as when it asks or declines.
            if inside.writes or not run.hosts_agent:
                run.host.on_effect(self._entry)
            await self._finish(result)
        finally:
            run.protected.discard(driver)

    def _doubt(self, error: BaseException | None = None) -> None:
        """A request may still be on its way, so nobody looks for it before the settling time has passed."""
        run, checks = self._run, _count(self._entry, "doubt", since=("started",))
        if checks >= _MOST_CHECKS:
            self._escalate("check-failed", error)
            return
        until = run.now_ms() + run.terms["settlingMs"] * 2**checks
        run.journal.append(self._entry, "doubt", self._describe(error), until=until)

    async def _check(self) -> None:
        run, effect = self._run, self._effect
        if effect.check is None:
            self._escalate("no-check" if effect.function else "unreachable")
            return
        # Each check asks its sub-agents anew. An earlier answer may be out of date.
        inside = InsideCall(run.key_of(self._entry), scope=secrets.token_hex(), is_effect=True)
        try:
            found = await run.invoke(inside, effect.check, decode(effect.arguments))
            if _is_empty(found):
                raise DurableError(
                    f"It returned {found!r}. Return the effect's result, True, or moim.NOT_DONE."
                )
        except Exception as error:
            # Any other text may be a customer's, and is shown only with the doubt.
            cause = error if isinstance(error, DurableError) else type(error).__name__
            _log.warning("The check of %s has failed: %s", self._entry.title, cause)
            self._doubt(error)
            return
        raised = self._entry.latest("started", "raised")
        if found is NOT_DONE and raised and raised.name == "raised" and raised.value:
            # The other system has answered, and its answer was a refusal. Another try would get the same.
            await self._give_up(decode_error(raised.value))
        elif found is NOT_DONE:
            run.journal.append(self._entry, "not-done")
        else:
            await self._finish(found, isChecked=True)

    async def _obey(self, decision: Event) -> None:
        match decision.facts["as"]:
            case "done":
                await self._finish(from_json(decision.value or "null"))
            case "not-done":
                self._run.journal.append(self._entry, "not-done")
            case _:
                error = EffectError(f"A person has decided that {self._entry.title} has failed.")
                await self._store_outcome("failed", outcomes.storable_error(self._run, error), {})

    def _escalate(self, reason: str, error: BaseException | None = None) -> None:
        _escalate(self._run, self._entry, reason, self._describe(error))

    def _describe(self, error: BaseException | None) -> str | None:
        if error is None:
            return None
        return encode(outcomes.describe_error(self._run, error))

    async def _give_up(self, error: Exception) -> None:
        if self._entry.kind == "undo":
            self._escalate("undo-failed", error)
            return
        await self._store_outcome("failed", outcomes.storable_error(self._run, error), {})

    async def _finish(self, result: object, **facts: object) -> None:
        # Nobody gets the result of an undo.
        value, about = outcomes.storable(
            self._run, self._entry, None if self._entry.kind == "undo" else result
        )
        await self._store_outcome("done", value, {**about, **facts})

    async def _store_outcome(self, name: str, value: str, facts: Json) -> None:
        run, entry = self._run, self._entry
        run.protected.discard(asyncio.current_task())
        committed = run.journal.commit(entry, name, value, **facts)
        if run.is_closing:
            return
        entry.is_uncommitted = True
        if entry.kind == "effect":
            run.order.add(entry)
        with run.standstill.busy():
            await committed
        entry.is_uncommitted = False
        run.order.resume()


def stored_arguments(name: str, arguments: Sequence[object], place: str) -> str:
    try:
        return encode(list(arguments))
    except UnstorableError as error:
        problem = f"the arguments of the effect {name!r} cannot be stored, because {error}"
        remedy = f"Pass {STORABLE}, and let the function find its client by itself."
        raise DurableError(f"At {place}, {problem}. {remedy}") from None


async def perform(run: Run, effect: Effect) -> Any:
    """What the steps await. Cancelling it does not interrupt the effect."""
    entry = effect.entry
    if not entry.events:
        run.journal.check_room(entry.place, effect.arguments)
    run.on_reached(effect)
    if run.mode == "live":
        run.essential.update(filter(None, [asyncio.current_task()]))
        if not entry.outcome and not entry.has_driver:
            entry.has_driver = True
            run.essential.add(run.start_driver(_Driver(run, effect, may_start=True).drive()))
    try:
        return await outcomes.receive(run, entry)
    except Exception as error:
        raise error from effect.cause


def _undo_entry(run: Run, entry: Entry) -> Entry:
    fresh = Entry("undo", entry.name, entry.occurrence)
    return run.journal.entries.get(fresh.key, fresh)


def has_undo(entry: Entry) -> bool:
    return bool((start := entry.latest("started")) and start.facts.get("hasUndo"))


def is_unfinished(run: Run, entry: Entry) -> bool:
    """For an effect of a run that has failed or was canceled: whether it is in doubt, or must be undone."""
    state = _state_of(entry)
    if state is None or state.name in ("not-done", "failed"):
        return False
    return state.name != "done" or (has_undo(entry) and not _undo_entry(run, entry).outcome)


async def settle(run: Run, effect: Effect) -> None:
    """Finds out whether the effect has happened, and does not run it if it has not."""
    await _Driver(run, effect, may_start=False).drive()


async def undo(run: Run, effect: Effect, objection: str | None) -> None:
    """With an objection, a person decides whether it is undone."""
    entry = effect.entry
    await settle(run, effect)
    if entry.latest("done") and has_undo(entry):
        undo_entry = _undo_entry(run, entry)
        undo_entry.place = entry.place
        if objection and not undo_entry.events:
            _escalate(run, undo_entry, "may-be-finished", encode(objection))
        undoing = Effect(undo_entry, effect.undo, effect.arguments, check=effect.undo_check)
        await _Driver(run, undoing, may_start=True).drive()
