"""Sends a message to a sub-agent, and turns the changes of its task into chunks of text."""

from collections.abc import AsyncGenerator, Callable
from contextvars import ContextVar

from moim_runner.steps.context import TurnContext

from ._exchange import through_gateway
from ._messages import Draft
from ._results import TaskView

#: Sends a draft to an agent, and yields whenever it has changed the view of the task.
type Carrier = Callable[[int | str, Draft, TurnContext | None, TaskView], AsyncGenerator[None]]

#: `moim.testing` puts its stand-ins here.
carrier: ContextVar[Carrier] = ContextVar("carrier", default=through_gateway)


class Chunker:
    def __init__(self, task: TaskView, draft: Draft) -> None:
        self.task = task
        self._is_continued = draft.task_id is not None
        self._said = ""

    def after_change(self) -> list[str]:
        # A task that is continued holds its last turn's response until this turn begins its own.
        if self._is_continued and not self.task.has_responded:
            return []
        response = self.task.response
        # After a resume or the sub-agent's retry, it may repeat what has been passed on.
        if self._said.startswith(response):
            return []
        chunk, self._said = response.removeprefix(self._said), response
        return [chunk]

    def at_end(self) -> list[str]:
        """An agent that has streamed nothing has its answer or its question as the one chunk."""
        result = self.task.result()
        has_words = result.text and result.state in ("completed", "input-required", "auth-required")
        return [result.text] if has_words and not self._said else []
