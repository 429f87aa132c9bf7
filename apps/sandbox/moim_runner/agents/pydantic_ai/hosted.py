"""What the adapter keeps during one attempt at a task. The agent and those that it runs share it."""

import collections
import uuid
from contextvars import ContextVar
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from pydantic_ai import RunContext

from ...frames import Json
from ..turn import AgentTurn

_ANY: TypeAdapter[Any] = TypeAdapter(Any)


class Called(NamedTuple):
    """A tool call, under the name that the model knows. Its toolset may know it without a prefix."""

    id: str
    name: str


called: ContextVar[Called | None] = ContextVar("called", default=None)


def as_json(validated: object) -> Any:
    """Arguments as the tool gets them, without a Pydantic model's defaults, which may differ on a replay."""
    return _ANY.dump_python(validated, mode="json", by_alias=True, exclude_unset=True, fallback=str)


class Hosted:
    def __init__(self, turn: AgentTurn, streams: bool) -> None:
        self.turn = turn
        self.streams = streams
        #: For the calls of the agent's latest response, by id: the recorded outcome.
        self.results: dict[str, Json] = {}
        #: Calls that people have approved, and that have then asked the caller before they did their work.
        #: By run and call: the tool and its arguments.
        self.approved: dict[tuple[str | None, str | None], tuple[str, Json]] = {}
        #: The names of the tools that its models have been offered.
        self.offered: set[str] = set()
        self._runs: collections.Counter[str] = collections.Counter()
        #: Of the hosted agent's own run.
        self.run_id = self.new_run_id(None)

    def new_run_id(self, prompt: object) -> str:
        """The same on a replay, also if runs side by side begin in another order."""
        origin = repr((called.get(), prompt if isinstance(prompt, str) else None))
        self._runs[origin] += 1
        return str(
            uuid.UUID(bytes=self.turn.run.derive(f"run {self._runs[origin]} {origin}")[:16], version=4)
        )

    def forget_calls(self, run_id: str | None) -> None:
        """Before a run's next model call, which may use a call's id again."""
        self.approved = {key: call for key, call in self.approved.items() if key[0] != run_id}
        if run_id == self.run_id:
            self.results.clear()

    def note(self, ctx: RunContext[Any], call_id: str | None, outcome: Json) -> None:
        if call_id and ctx.run_id == self.run_id:
            self.results[call_id] = outcome


current: ContextVar[Hosted] = ContextVar("hosted")
