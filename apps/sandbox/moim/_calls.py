import contextlib
from collections.abc import AsyncGenerator, Sequence

from moim_runner.frames import Json
from moim_runner.steps.context import current_call, turn_in_force

from ._carrier import Chunker, carrier
from ._durable import current_run
from ._journaled_call import JournaledCall
from ._messages import Draft, Reference
from ._results import Result, TaskView


class _PlainCall:
    def __init__(self, agent: int | str, draft: Draft) -> None:
        self.result: Result | None = None
        self._task = TaskView()
        self._chunker = Chunker(self._task, draft)
        self._changes = carrier.get()(agent, draft, turn_in_force(), self._task)

    async def chunks(self) -> AsyncGenerator[str]:
        async with contextlib.aclosing(self._changes) as changes:
            async for _ in changes:
                self.result = self._task.result() if self._task.is_settled else None
                for chunk in self._chunker.after_change():
                    yield chunk
        for chunk in self._chunker.at_end():
            yield chunk

    async def finish(self) -> Result:
        async with contextlib.aclosing(self._changes) as changes:
            async for _ in changes:
                pass
        return self._task.result()


class Stream:
    """A sub-agent's text, chunk by chunk. Nothing is sent until it is iterated, which can be done once."""

    def __init__(self, agent: int | str, draft: Draft) -> None:
        self._call: _PlainCall | JournaledCall
        # Inside a record or an effect, it is a part of that.
        if (turn := turn_in_force()) and turn.run and not current_call.get():
            run, place = current_run("call")
            self._call = JournaledCall(run, agent, draft, place)
        else:
            self._call = _PlainCall(agent, draft)

    @property
    def result(self) -> Result:
        """How the task ended, once the last chunk has been read."""
        if self._call.result is None:
            raise RuntimeError("A stream has its result only after its last chunk.")
        return self._call.result

    def __aiter__(self) -> AsyncGenerator[str]:
        return self._call.chunks()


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
    call cancels the sub-task. If that waits for an approval, a durable run waits with it. Any other call
    returns, with `awaits_approval` in its result.

    Args:
        agent: A card id, a card's name, or a workflow as `name` or `tenant/name`. It needs a granted
            entry in `calls`, or its key in the secret `A2A_AUTH_KEY_<card id>`.
        text: The message's text.
        task_id: The task whose question this answers. Without text and parts, nothing is sent, and the call
            only waits for that task.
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
    )._call.finish()
