"""What an attempt does in each mode, from its start to its ending."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from ..frames import Json
from .effects import Effect, is_unfinished, settle_for_undo
from .idleness import Parked
from .journal import Entry
from .run import Run

type Steps = Callable[[], Coroutine[Any, Any, Json]]

#: Passes of the event loop, in which a task that the steps have just made begins.
_PASSES = 3


async def _live(run: Run, steps: Steps) -> Json:
    ending = await run.start_steps(steps())
    if isinstance(ending, BaseException):
        run.abort(ending)
        return {}
    with run.busy():
        for _ in range(_PASSES):
            await asyncio.sleep(0)
    while unfinished := [task for task in run.essential if not task.done()]:
        await asyncio.wait(unfinished)
    if divergence := run.matching.divergence():
        raise divergence
    run.end_replay()
    return ending


async def _replay(run: Run, steps: Steps) -> Json | BaseException | None:
    """Returns once the steps have ended, with their ending, or once they can get no further."""
    run.stalled = Parked()
    replay = run.start_steps(steps())
    run.look_soon()
    await asyncio.wait([replay, run.stalled], return_when=asyncio.FIRST_COMPLETED)
    run.stalled = None
    run.order.stop()
    return replay.result() if replay.done() else None


async def _unwind(run: Run, steps: Steps) -> Json:
    # By their last events, so that the effect which has finished last comes first.
    latest_first = dict.fromkeys(
        entry for entry, _ in reversed(run.journal.history) if entry.kind == "effect"
    )
    open_effects = [entry for entry in latest_first if is_unfinished(run, entry)]
    missing = set(open_effects)
    reached: dict[Entry, Effect] = {}

    def note(effect: Effect) -> None:
        reached[effect.entry] = effect
        missing.discard(effect.entry)
        # What follows the last one may be what has killed the run.
        if not missing and run.stalled and not run.stalled.done():
            run.order.stop()
            run.stalled.set_result(None)

    run.on_reached = note
    if missing and not run.terms.get("skipsSteps"):
        await _replay(run, steps)
    for entry in open_effects:
        await settle_for_undo(run, reached.get(entry) or Effect(entry, None))
    return {"outcome": "unwound"}


async def _trial(run: Run, steps: Steps) -> Json:
    ending = await _replay(run, steps)
    open_callbacks = (
        entry for entry in run.journal.entries.values() if entry.kind == "callback" and not entry.outcome
    )
    problem: object = run.matching.divergence()
    if isinstance(ending, BaseException) and not run.terms.get("hasFailed"):
        problem = f"The replay has raised {type(ending).__name__}."
    elif missed := next((entry for entry in open_callbacks if not run.matching.is_claimed(entry)), None):
        problem = problem or f"The replay did not reach {missed.title}."
    return {"outcome": "tried", "problem": problem and str(problem)}


_COURSES = {"live": _live, "unwind": _unwind, "trial": _trial}


async def attempt(run: Run, steps: Steps) -> Json:
    """Returns the ending of the turn. It raises what the steps raise."""
    return await run.attempt(_COURSES[run.mode](run, steps))
