"""Hosts an a2a-sdk `AgentExecutor` as an ordinary turn. Moim stands in for the SDK's request handler."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable

from a2a.server.agent_execution import AgentExecutor, RequestContext

from ...frames import Json
from ...steps.loading import format_traceback
from ...steps.outputs import current_outputs
from ..errors import UnsupportedError
from .events import TurnQueue
from .open_task import OpenTask
from .request import inexact_number_in, request_context

#: How long `execute` may go on after its terminal state before the turn ends without it.
_TIDYING_SECONDS = 5

_log = logging.getLogger("moim")


def _executor_of(agent: object) -> AgentExecutor:
    if isinstance(agent, AgentExecutor):
        return agent
    if not (isinstance(agent, type) and issubclass(agent, AgentExecutor)):
        raise UnsupportedError("is not an AgentExecutor. Name the executor, and not its card or its server")
    try:
        inspect.signature(agent).bind()
    except TypeError:
        raise UnsupportedError("is a class that takes arguments. Name an object of it") from None
    try:
        return agent()
    except Exception as error:
        raise UnsupportedError(f"could not be made: {type(error).__name__}: {error}") from error


def _log_failure(execution: asyncio.Task[None]) -> None:
    if not execution.cancelled() and (error := execution.exception()):
        _log.error("The executor has raised after the end of its task:\n%s", format_traceback(error))


async def _cancel(
    executor: AgentExecutor, execution: asyncio.Task[None], context: RequestContext, queue: TurnQueue
) -> None:
    """As the SDK does, it both cancels `execute` and calls `cancel`."""
    queue.is_canceling = True
    execution.cancel()
    try:
        await executor.cancel(context, queue)
    except Exception as error:
        _log.warning("The executor's cancel has raised %s.", type(error).__name__)
    await asyncio.wait([execution])


async def _execute(executor: AgentExecutor, context: RequestContext, queue: TurnQueue) -> None:
    """Once the executor has said how its task ends, neither a cancel nor an exception changes that."""
    execution = asyncio.create_task(executor.execute(context, queue))
    ends: list[asyncio.Future[None]] = [execution, queue.ended]
    try:
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.wait([execution], timeout=_TIDYING_SECONDS)
    except asyncio.CancelledError:
        if not queue.ended.done():
            await _cancel(executor, execution, context, queue)
        if not queue.ended.done() or queue.state == "canceled":
            execution.add_done_callback(_log_failure)
            raise
    if queue.ended.done():
        execution.add_done_callback(_log_failure)
    elif execution.cancelled():
        raise RuntimeError("The executor has raised CancelledError, although nobody has canceled its task.")
    else:
        execution.result()


def host(agent: object) -> Callable[[Json], Awaitable[Json]]:
    executor = _executor_of(agent)

    async def run(data: Json) -> Json:
        task = OpenTask(data)
        if inexact_number_in(data["a2a"]["parts"]):
            task.forget()
            problem = "A data part has a number that this agent would round, because it has too many digits"
            state = "rejected" if data["a2a"]["turn"] == 1 else "failed"
            return {"a2a_status": state, "text": f"{problem}. Send it as a string."}
        queue = TurnQueue(current_outputs.get(), task)
        try:
            await _execute(executor, request_context(data, task), queue)
        finally:
            queue.close_turn()
            task.forget()
        if queue.is_asking:
            task.keep(queue.state)
        return queue.result()

    return run
