"""Crashes a test's durable runs at every point in turn."""

import itertools
from collections.abc import Callable
from contextvars import ContextVar


class CrashPlan:
    """Counts the points that the runs pass, and crashes at one of them."""

    def __init__(self, point: int | None) -> None:
        self._point = point
        self._passed = itertools.count()
        #: Where it has crashed.
        self.place: str | None = None

    def strikes(self, place: str) -> bool:
        if next(self._passed) == self._point:
            self.place = place
            return True
        return False


crash_plan: ContextVar[CrashPlan | None] = ContextVar("crash_plan", default=None)


def crash_everywhere(scenario: Callable[[], object]) -> int:
    """Runs `scenario` once without a crash, and then once for each point at which a run can crash.

    Those points are just before and just after each event of the journal is stored. The scenario makes its
    own `Workflow` and its own stand-ins for the outside world, and asserts what must hold at its end. An
    effect that happens twice, or a replay that diverges, fails by itself. A doubt that has no `check` is
    resolved as a person would who knows what has happened. If the effect's function has raised, only the
    scenario knows that, so it gets the doubt in its reply.

    Returns:
        How many crashes it has tried.
    """
    for crashes, point in enumerate(itertools.chain([None], itertools.count())):
        plan = CrashPlan(point)
        token = crash_plan.set(plan)
        try:
            scenario()
        except BaseException as error:
            error.add_note(f"The run had crashed {plan.place}." if plan.place else "No run had crashed.")
            raise
        finally:
            crash_plan.reset(token)
        if point is not None and plan.place is None:
            if point == 0:
                raise ValueError("The scenario has made no durable call, so there is nothing to crash.")
            return crashes - 1
    raise AssertionError("the loop has no end")
