"""A task's tokens, and its `tokenBudget`, as the platform keeps them."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from moim_runner.frames import Json
from moim_runner.steps.budget import Budget, TokenBudgetError
from moim_runner.steps.context import TurnContext
from moim_runner.steps.execution import Execution
from moim_runner.steps.outgoing import watch_outgoing_calls
from moim_runner.steps.usage import ModelUsage

from ._threads import carry_turns_into_threads


@dataclass(frozen=True)
class Tokens:
    """What a task's model calls have used. `input` includes `cache_read` and `cache_write`."""

    calls: int = 0
    input: int = 0
    cache_read: int = 0
    cache_write: int = 0
    output: int = 0

    @property
    def total(self) -> int:
        """What counts towards `tokenBudget`."""
        return self.input + self.output


def failure_of(turn: TurnContext) -> Json | None:
    """The task's last status, if this attempt was refused a call."""
    if not (turn.usage.budget and (ending := turn.usage.budget.ending)):
        return None
    return {"outcome": "result", "state": "failed", "text": ending["message"], "a2a_artifacts": []}


class TaskUsage:
    def __init__(self, limit: int | None) -> None:
        watch_outgoing_calls()
        carry_turns_into_threads()
        self._limit = limit
        self._calls: list[ModelUsage] = []

    @property
    def tokens(self) -> Tokens:
        return Tokens(
            len(self._calls),
            sum(each.input_tokens for each in self._calls),
            sum(each.cache_read_tokens for each in self._calls),
            sum(each.cache_write_tokens for each in self._calls),
            sum(each.output_tokens for each in self._calls),
        )

    def watch_run(self, turn: TurnContext, *, is_live: bool) -> None:
        """Before an attempt at a durable run. One that undoes effects has no budget."""

        def abort(error: TokenBudgetError) -> None:
            if turn.run:
                turn.run.abort(error)

        self._watch(turn, abort, has_budget=is_live)

    async def run_plain(
        self, turn: TurnContext, execution: Execution, steps: Coroutine[Any, Any, Json]
    ) -> Json:
        """Returns the ending of a turn that is not durable."""

        def interrupt(_: TokenBudgetError) -> None:
            execution.stopping = True
            if not execution.in_thread:
                task.cancel()

        self._watch(turn, interrupt, has_budget=True)
        if turn.usage.budget is None:
            return await steps
        task = asyncio.create_task(steps)
        try:
            ending = await task
        except BaseException:
            if failure := failure_of(turn):
                return failure
            raise
        return failure_of(turn) or ending

    def _watch(
        self, turn: TurnContext, stop: Callable[[TokenBudgetError], object], *, has_budget: bool
    ) -> None:
        turn.usage.calls = self._calls
        if has_budget and self._limit is not None:
            loop = asyncio.get_running_loop()
            turn.usage.budget = Budget(
                self._limit, self.tokens.total, lambda error: loop.call_soon_threadsafe(stop, error)
            )
