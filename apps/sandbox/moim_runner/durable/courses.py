"""What an attempt does in each mode, from its start to its ending."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from ..frames import Json
from . import effects
from .effects import Effect
from .errors import DurableError
from .idleness import Parked
from .journal import Entry
from .run import Run
from .values import decode_error

type Steps = Callable[[], Coroutine[Any, Any, Json]]
type Replay = asyncio.Task[Json | BaseException]

#: Passes of the event loop, in which a task that the steps have just made begins.
_PASSES = 3
_ASKING = ("input-required", "auth-required")


def _last_done(run: Run) -> Entry | None:
    """The latest effect that has happened."""
    entries = reversed(run.journal.entries.values())
    return next((each for each in entries if each.kind == "effect" and each.latest("done")), None)


def _result_of(run: Run, ending: Json) -> Json:
    if ending["state"] in _ASKING and (last := _last_done(run)) and effects.has_undo(last):
        problem = f"That ends the run, so a cancel could not undo {last.title}"
        raise DurableError(f"The steps have returned {ending['state']}. {problem}. Ask with moim.ask.")
    run.end_replay()
    entries = run.journal.entries.values()
    # `rejected` says that nothing has happened, and only a failure is undone.
    must_undo = ending["state"] == "rejected" and any(effects.has_undo(each) for each in entries)
    return {**ending, "hasEffects": run.has_effects, **({"state": "failed"} if must_undo else {})}


async def _live(run: Run, steps: Steps) -> Json:
    task = run.start_steps(steps())
    # With a plain await, steps that ignore their cancellation would keep this from ending too.
    await asyncio.wait([task])
    ending = task.result()
    if isinstance(ending, BaseException):
        run.abort(ending)
        return {}
    with run.standstill.busy():
        for _ in range(_PASSES):
            await asyncio.sleep(0)
    while unfinished := [each for each in run.essential if not each.done()]:
        await asyncio.wait(unfinished)
    if divergence := run.matching.divergence():
        raise divergence
    return _result_of(run, ending)


async def _play(run: Run, replay: Replay) -> Json | BaseException | None:
    """Returns once the steps have ended, with their ending, or once they can get no further."""
    standstill = run.standstill
    standstill.steps, standstill.stalled, run.order.is_stopped = replay, Parked(), False
    run.order.resume()
    standstill.look_soon()
    ends: list[asyncio.Future[Any]] = [replay, standstill.stalled]
    await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
    standstill.steps, standstill.stalled, run.order.is_stopped = None, None, True
    return replay.result() if replay.done() else None


async def _reach(run: Run, steps: Steps, wanted: list[Entry]) -> tuple[dict[Entry, Effect], Replay]:
    """Replays only until it has these effects' functions. What follows them may have killed the run."""
    missing = set(wanted)
    reached: dict[Entry, Effect] = {}

    def note(effect: Effect) -> None:
        reached[effect.entry] = effect
        if missing == {effect.entry} and (stalled := run.standstill.stalled) and not stalled.done():
            run.order.is_stopped = True
            stalled.set_result(None)
        missing.discard(effect.entry)

    run.on_reached = note
    replay = run.start_steps(steps())
    await _play(run, replay)
    return reached, replay


async def _complete(run: Run, last: Effect, replay: Replay) -> Json | None:
    """For a run that was interrupted in its last effect, or after it. None unless it has nothing left to do.

    That effect cannot be undone. Undoing the ones before it, such as the debit before a credit, would leave
    the work half done where it could be whole.
    """
    await effects.settle(run, last)
    ending = await _play(run, replay) if last.entry.latest("done") else None
    if isinstance(ending, dict) and ending["state"] == "completed" and not run.matching.divergence():
        return _result_of(run, ending)
    return None


def _objection_to_undoing(run: Run) -> str | None:
    """Why the run has failed, if the steps have not chosen that, and their latest effect cannot be undone.

    They may have paid in full, and only a value was refused. Refunding the debit would then create money.
    """
    last = _last_done(run)
    if last is None or effects.has_undo(last):
        return None
    done = last.latest("done")
    if done and done.value and done.facts.get("isUnstorable"):
        return str(decode_error(done.value))
    refusal: str | None = run.terms.get("outputRefusal")
    return refusal


async def _unwind(run: Run, steps: Steps) -> Json:
    history = [entry for entry, _ in reversed(run.journal.history) if entry.kind in ("effect", "undo")]
    # By their last events, so that the effect which has finished last comes first.
    latest_first = [entry for entry in dict.fromkeys(history) if entry.kind == "effect"]
    unfinished = [entry for entry in latest_first if effects.is_unfinished(run, entry)]
    reached: dict[Entry, Effect] = {}
    if unfinished and not run.terms.get("skipsSteps"):
        last, has_begun_undoing = latest_first[0], any(entry.kind == "undo" for entry in history)
        may_complete = run.terms["mayComplete"] and not effects.has_undo(last) and not has_begun_undoing
        run.shows_events = may_complete
        reached, replay = await _reach(run, steps, latest_first if may_complete else unfinished)
        if may_complete and last in reached and (result := await _complete(run, reached[last], replay)):
            return result
        run.shows_events = False
    for entry in unfinished:
        await effects.undo(run, reached.get(entry) or Effect(entry, None), _objection_to_undoing(run))
    return {"outcome": "unwound"}


async def _trial(run: Run, steps: Steps) -> Json:
    reached: list[Effect] = []
    run.on_reached = reached.append
    ending = await _play(run, run.start_steps(steps()))
    entries = run.journal.entries.values()
    open_callbacks = (entry for entry in entries if entry.kind == "callback" and not entry.outcome)
    problem: object = run.matching.divergence()
    if isinstance(ending, BaseException) and not run.terms.get("hasFailed"):
        problem = f"The replay has raised {type(ending).__name__}."
    elif missed := next((entry for entry in open_callbacks if not run.matching.is_claimed(entry)), None):
        problem = problem or f"The replay did not reach {missed.title}."
    elif bare := next((each for each in reached if effects.has_undo(each.entry) and not each.undo), None):
        problem = problem or f"At {bare.entry.place}, {bare.entry.title} no longer has its undo."
    return {"outcome": "tried", "problem": problem and str(problem)}


_COURSES = {"live": _live, "unwind": _unwind, "trial": _trial}


async def attempt(run: Run, steps: Steps) -> Json:
    """Returns the ending of the turn. It raises what the steps raise."""
    return await run.attempt(_COURSES[run.mode](run, steps))
