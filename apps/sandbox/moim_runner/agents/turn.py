"""What an adapter gets for one attempt at a task, and the step that gives it that."""

import asyncio
import concurrent.futures
import contextvars
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import moim

from ..durable.run import Run
from ..frames import Json, to_json
from ..steps.context import current_call, current_turn
from ..steps.execution import DataAnswer
from .response import Response
from .state import ConversationState, reader
from .tool_calls import ToolCall, ToolRefusedError, approve, call_plain_or_async, run_tool
from .tools import Tools

#: In place of a result, for a call that was open when its task stopped. A model refuses a call without one.
UNFINISHED = (
    "The task had not seen the end of this call. It may or may not have happened, "
    "so find out before you make it again."
)


def _describe(part: Json) -> str:
    if "text" in part:
        return str(part["text"])
    if "data" in part:
        return to_json(part["data"]).decode()
    [file] = moim.files([part])
    return f"[The message has the file {file.name}, of the type {file.media_type}.]"


async def in_own_thread[Value](job: Callable[[], Value]) -> Value:
    """For a call that `wait_for` makes. The shared pool may be full of threads that wait for these."""
    pool = concurrent.futures.ThreadPoolExecutor(1)
    try:
        return await asyncio.wrap_future(pool.submit(contextvars.copy_context().run, job))
    finally:
        pool.shutdown(wait=False)


class AgentTurn:
    """The adapter runs the agent from the task's first message, and asks with `moim.ask` or `confirm`.

    It returns the answer as a text, or else as anything that JSON can carry.
    """

    def __init__(self, run: Run, data: Json, state: ConversationState, tools: Tools, context: object) -> None:
        self.run = run
        self.data = data
        self.state = state
        self.tools = tools
        #: What the function `context` of moim.yaml has returned, or None.
        self.context = context
        self.response = Response(run)
        #: The message for a model, with every part in it.
        self.prompt = "\n".join(map(_describe, data["a2a"]["parts"]))
        #: By the model's id for the call. With these, a state that is saved halfway shows what has been paid.
        self.tool_results: dict[str, Any] = {}

    @property
    def is_on_loop(self) -> bool:
        return asyncio._get_running_loop() is self.run.loop

    def wait_for[Value](self, call: Coroutine[Any, Any, Value]) -> Value:
        """Makes durable calls for a thread. The run can be suspended meanwhile, which ends the thread."""
        waiting = set() if current_call.get() else self.run.standstill.for_threads

        async def on_loop() -> Value:
            task = asyncio.current_task()
            assert task is not None, "a coroutine runs in a task"
            waiting.add(task)
            try:
                return await call
            finally:
                waiting.discard(task)

        try:
            return asyncio.run_coroutine_threadsafe(on_loop(), self.run.loop).result()
        except concurrent.futures.CancelledError:
            raise asyncio.CancelledError from None

    async def call_model[Value](
        self, request: Callable[[], Awaitable[Value]], name: str = "model", likeness: object = None
    ) -> Value:
        """A record. Calls that may run side by side need different names, or a `likeness` to tell them apart.

        Inside a tool, the call is a part of that tool.
        """
        if current_call.get():
            return await request()

        async def perform(_: object) -> Value:
            return await request()

        return await moim.record(name, perform, likeness)

    async def call_tool(self, call: ToolCall, *, is_approved: bool = False) -> Any:
        """Returns or raises what `call.perform` does, or raises `ToolRefusedError`."""
        policy = self.tools[call.name]
        try:
            if not is_approved:
                await approve(call, policy)
            result = await run_tool(call, policy, self.context)
        except ToolRefusedError as refusal:
            if call.id:
                self.tool_results[call.id] = call.as_result(str(refusal))
            raise
        if call.id:
            self.tool_results[call.id] = result
        return result


def as_step(
    run_agent: Callable[[AgentTurn], Awaitable[object]], tools: Tools, make_context: Callable[..., Any] | None
) -> Callable[[Json], Awaitable[object]]:
    async def step(data: Json) -> object:
        turn = current_turn.get()
        assert turn and turn.run, "a durable framework's agent is given a run"
        run = turn.run
        run.hosts_agent = True
        state = ConversationState(await reader.get()(run), run.terms["state"]["limitBytes"])
        # After an erasure, the journal may still hold what was erased. None of it may be written back.
        if not run.has_lost_context:
            run.memory.save_state = state.to_save
        context = make_context and await call_plain_or_async(make_context, data["a2a"])
        agent_turn = AgentTurn(run, data, state, tools, context)
        answer = await run_agent(agent_turn)
        agent_turn.response.finish(answer)
        if isinstance(answer, str) or answer is None:
            return {"text": answer or ""}
        return DataAnswer(answer if isinstance(answer, dict) else {"result": answer})

    return step
