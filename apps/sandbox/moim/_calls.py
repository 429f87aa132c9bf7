import contextlib
from collections.abc import AsyncGenerator, Callable, Sequence
from contextvars import ContextVar

from moim_runner.frames import Json
from moim_runner.steps.context import TurnContext, turn_in_force

from ._exchange import through_gateway
from ._messages import Draft, Reference
from ._results import Result, TaskView

#: Sends a draft to an agent, and yields whenever it has changed the view of the task.
type Carrier = Callable[[int | str, Draft, TurnContext | None, TaskView], AsyncGenerator[None]]

#: `moim.testing` puts its stand-ins here.
carrier: ContextVar[Carrier] = ContextVar("carrier", default=through_gateway)


class Stream:
    """A sub-agent's text, chunk by chunk. Nothing is sent until it is iterated, which can be done once."""

    def __init__(self, agent: int | str, draft: Draft) -> None:
        self._task = TaskView()
        self._draft = draft
        self._changes = carrier.get()(agent, draft, turn_in_force(), self._task)

    @property
    def result(self) -> Result:
        """How the task ended, once the last chunk has been read."""
        if not self._task.is_settled:
            raise RuntimeError("A stream has its result only after its last chunk.")
        return self._task.result()

    async def __aiter__(self) -> AsyncGenerator[str]:
        task, said = self._task, ""
        async with contextlib.aclosing(self._changes) as changes:
            async for _ in changes:
                # A task that is continued holds its last turn's response until this turn begins its own.
                if self._draft.task_id and not task.has_responded:
                    continue
                response = task.response
                # After a resume or the sub-agent's retry, it may repeat what has been passed on.
                if not said.startswith(response):
                    yield response.removeprefix(said)
                    said = response
        result = self.result
        if not said and result.text and result.state in ("completed", "input-required", "auth-required"):
            yield result.text

    async def _finish(self) -> Result:
        async with contextlib.aclosing(self._changes) as changes:
            async for _ in changes:
                pass
        return self.result


def stream(
    agent: int | str,
    text: str | None = None,
    *,
    task_id: str | None = None,
    context_id: str | None = None,
    parts: Sequence[Json] | None = None,
    metadata: Json | None = None,
    references: Sequence[Reference] | None = None,
) -> Stream:
    """Like `call`, for `async for`. Leaving the loop early cancels the sub-task.

    A task that fails raises nothing, so look at the stream's `result` afterwards.
    """
    if isinstance(references, (str, dict)):
        raise TypeError("references must be a list of results.")
    return Stream(agent, Draft(text, task_id, context_id, parts or [], metadata, references or []))


async def call(
    agent: int | str,
    text: str | None = None,
    *,
    task_id: str | None = None,
    context_id: str | None = None,
    parts: Sequence[Json] | None = None,
    metadata: Json | None = None,
    references: Sequence[Reference] | None = None,
) -> Result:
    """Sends a message to a sub-agent, and waits until its task ends or asks for input.

    The message runs once, however often a broken connection or a rerun of this turn sends it. Cancelling the
    call cancels the sub-task.

    Args:
        agent: A card id, a card's name, or a workflow as `name` or `tenant/name`. It needs a granted
            entry in `calls`, or its key in the secret `A2A_AUTH_KEY_<card id>`.
        text: The message's text.
        task_id: The task whose question this answers.
        context_id: The conversation at the sub-agent. By default, this turn's `chatId`.
        parts: More parts, as A2A 1.0 JSON.
        metadata: The message's metadata.
        references: Earlier results, or their task ids, that this message builds on.

    Raises:
        CallError: The agent was not found, refused the message, or could not be reached.
    """
    return await stream(
        agent,
        text,
        task_id=task_id,
        context_id=context_id,
        parts=parts,
        metadata=metadata,
        references=references,
    )._finish()
