"""`tokenBudget`: once a task has used it up, its next model call is refused, and the task fails."""

import threading
import time
from collections.abc import Callable
from typing import NoReturn

from ..frames import Json
from .context import current_call

#: Steps that are refused this often, and for this long, catch everything and will not stop by themselves.
_MOST_REFUSALS, _MOST_SECONDS = 100, 1


class TokenBudgetError(BaseException):
    """Like a cancellation it is no `Exception`, so no client retries it, and no journal stores it."""


class Budget:
    """Any thread may use it, and may call its two functions.

    `stop` interrupts the steps. `on_ignored` is called once they have shown that this does not end them.
    """

    def __init__(
        self,
        limit: int,
        spent: int,
        stop: Callable[[TokenBudgetError], object],
        on_ignored: Callable[[], object] = bool,
    ) -> None:
        #: Set at the first refusal. It takes the place of whatever ending the steps then come to.
        self.ending: Json | None = None
        #: By the id of its span, what gives the tokens of each call whose answer has begun and not ended.
        #: An async stream that a step leaves with `break` stays open until it is garbage collected.
        self.open_calls: dict[int, Callable[[], int]] = {}
        self._limit = limit
        self._spent = spent
        self._stop = stop
        self._on_ignored = on_ignored
        self._is_overdrawn = False
        self._refusals = 0
        self._refused_since = 0.0
        # Re-entrant, because a finaliser that closes a model's stream can run in the middle of `spend`.
        self._lock = threading.RLock()

    def spend(self, tokens: int) -> None:
        with self._lock:
            self._spent += tokens

    def check_model_call(self) -> None:
        if self._used() < self._limit:
            return
        if (inside := current_call.get()) and inside.is_effect:
            # The effect may have paid already, and an error in it would put that in doubt.
            self._is_overdrawn = True
            return
        self._refuse()

    def check_durable_call(self) -> None:
        """Before a durable run begins a new call. This is what stops a loop of effects that call a model."""
        if self._is_overdrawn or self.ending:
            self._refuse()

    def release(self) -> None:
        """The steps are over. Work that they have left is still refused, and stops nothing else."""
        self._stop = self._on_ignored = bool

    def _used(self) -> int:
        """`_spent` is read first, so a call that ends meanwhile is not counted twice."""
        return self._spent + sum(so_far() for so_far in self.open_calls.copy().values())

    def _refuse(self) -> NoReturn:
        message = f"The task has used {self._used():,} tokens, and its tokenBudget is {self._limit:,}."
        if self.ending is None:
            self.ending = {"outcome": "error", "cause": "token-budget", "message": message}
            self._refused_since = time.monotonic()
        error = TokenBudgetError(message)
        self._refusals += 1
        if self._refusals <= _MOST_REFUSALS:
            self._stop(error)
        elif time.monotonic() - self._refused_since > _MOST_SECONDS:
            self._on_ignored()
        raise error
