"""Runs LangChain's tools as durable calls, by wrapping the public methods of their base class."""

import dataclasses
import functools
from collections.abc import Awaitable, Callable
from typing import Any

from langchain_core.messages import ToolMessage
from langchain_core.runnables import RunnableConfig, ensure_config
from langchain_core.tools import BaseTool, StructuredTool, Tool, ToolException
from langgraph.errors import GraphInterrupt, is_invalid_resume
from langgraph.types import Command
from pydantic import ValidationError

from ...durable.errors import DurableError, callers_place
from ...durable.writes import has_sent
from ...frames import Json, to_json
from ...steps.context import InsideCall, current_call
from ..tool_calls import ToolCall, ToolRefusedError, approve
from ..turn import in_own_thread
from .asking_tools import SEND, Answered, apart_from_node, objection_to_rerun
from .hosted import Hosted, graphs_of_tool, hosted
from .interrupts import answer_to
from .values import as_json, from_json_value

#: Runs the tool with this config.
type Runner = Callable[[RunnableConfig], Awaitable[object]]


class HandledToolError(Exception):
    """A tool has failed after a write. If its check finds that nothing has happened, the model is told."""

    #: The `ToolMessage`, from `as_json`.
    message: object


def _raising_after_write(run: Runner) -> Runner:
    """With `handle_tool_error`, LangChain returns a tool's error as a message. The model would pay again."""

    async def run_and_look(config: RunnableConfig) -> object:
        inside = current_call.get() or InsideCall()
        before = len(inside.writes)
        result = await run(config)
        if isinstance(result, ToolMessage) and result.status == "error" and has_sent(inside.writes[before:]):
            error = HandledToolError(str(result.text))
            error.message = as_json(result)
            raise error
        return result

    return run_and_look


async def _try(active: Hosted, run: Runner, config: RunnableConfig, answers: list[Answered]) -> Json:
    sent: list[object] = []
    graphs: list[object] = []
    graphs_of_tool.set(graphs)
    try:
        result = await run(apart_from_node(config, answers, sent))
    except GraphInterrupt as raised:
        asked, objection = raised.args[0][0], objection_to_rerun(bool(graphs))
        return {"asks": as_json(asked), "question": as_json(asked.value), "objection": objection}
    except Exception as error:
        if answers and is_invalid_resume(error):
            return {"refusesAnswer": True}
        raise
    outcome = (
        {"command": active.saver.pack(result)} if isinstance(result, Command) else {"result": as_json(result)}
    )
    return {**outcome, "writes": as_json(sent)} if sent else outcome


def _as_message(name: str, call_id: str | None, found: object, status: str = "success") -> object:
    if call_id is None:
        return found
    content = found if isinstance(found, str) else to_json(as_json(found)).decode()
    return ToolMessage(content, tool_call_id=call_id, name=name, status=status)


async def _until_answered(active: Hosted, call: ToolCall, run: Runner, config: RunnableConfig) -> object:
    answers: list[Answered] = []
    call = dataclasses.replace(
        call,
        perform=lambda: _try(active, run, config, answers),
        as_result=lambda found: {"result": as_json(_as_message(call.name, call.id, found))},
    )
    while True:
        outcome = await active.turn.call_tool(call, is_approved=True)
        if objection := outcome.get("objection"):
            active.turn.run.abort(DurableError(f"The tool {call.name} {objection}."))
            await active.turn.run.park()
        if "asks" in outcome:
            asked = from_json_value(outcome["asks"])
            answers.append(Answered(outcome["question"], await answer_to(asked)))
        elif "refusesAnswer" in outcome:
            answers.pop()
        else:
            break
    if "writes" in outcome:
        config["configurable"][SEND]([tuple(each) for each in from_json_value(outcome["writes"])])
    return (
        active.pieces.unpack(outcome["command"])
        if "command" in outcome
        else from_json_value(outcome["result"])
    )


async def _call(active: Hosted, tool: BaseTool, given: str | Json, options: Json, run: Runner) -> object:
    call_id, config = options.get("tool_call_id"), ensure_config(options.get("config"))
    arguments = tool._filter_injected_args(given) if isinstance(given, dict) else {"input": given}
    policy = active.turn.tools[tool.name]
    run = _raising_after_write(run) if policy.is_effect else run
    call = ToolCall(tool.name, arguments, call_id, lambda: run(config))
    try:
        await approve(call, policy)
        if policy.delegates or current_call.get():
            result = await active.turn.call_tool(call, is_approved=True)
        else:
            result = await _until_answered(active, call, run, config)
    except HandledToolError as error:
        result = from_json_value(error.message)
    except ToolRefusedError as refusal:
        # A node that calls a tool by itself would take a text for its result.
        if call_id is None:
            raise ToolException(str(refusal)) from None
        result = _as_message(tool.name, call_id, str(refusal), "error")
    if call_id:
        active.tool_results[call_id] = result
    return result


def _accepts(tool: BaseTool, given: str | Json, options: Json) -> bool:
    """Arguments that the tool refuses need no approval and no effect. The model is told, and tries again."""
    try:
        tool._to_args_and_kwargs(
            dict(given) if isinstance(given, dict) else given, options.get("tool_call_id")
        )
    except ValidationError:
        return False
    return True


@functools.cache
def wrap_tools() -> None:
    plain_arun, plain_run = BaseTool.arun, BaseTool.run

    async def arun(tool: BaseTool, tool_input: str | Json, *more: Any, **options: Any) -> Any:
        if not (active := hosted.get()) or not _accepts(tool, tool_input, options):
            return await plain_arun(tool, tool_input, *more, **options)

        def run(config: RunnableConfig) -> Awaitable[object]:
            return plain_arun(tool, tool_input, *more, **{**options, "config": config})

        return await _call(active, tool, tool_input, options, run)

    def run(tool: BaseTool, tool_input: str | Json, *more: Any, **options: Any) -> Any:
        if not (active := hosted.get()) or not _accepts(tool, tool_input, options):
            return plain_run(tool, tool_input, *more, **options)
        if active.turn.is_on_loop:
            policy = active.turn.tools[tool.name]
            if not policy.is_read_only or policy.approval:
                problem = f"an async function calls the tool {tool.name} with invoke, which cannot wait"
                raise DurableError(f"At {callers_place()}, {problem} for the journal. Await its ainvoke.")
            return plain_run(tool, tool_input, *more, **options)

        def in_thread(config: RunnableConfig) -> Awaitable[object]:
            return in_own_thread(lambda: plain_run(tool, tool_input, *more, **{**options, "config": config}))

        return active.turn.wait_for(_call(active, tool, tool_input, options, in_thread))

    setattr(BaseTool, "arun", functools.wraps(plain_arun)(arun))  # noqa: B010
    setattr(BaseTool, "run", functools.wraps(plain_run)(run))  # noqa: B010
    for kind in (StructuredTool, Tool):
        _keep_off_threads(kind)


def _keep_off_threads(kind: Any) -> None:
    """These classes call a plain function's `invoke` in a thread, which would wait there for the journal."""
    plain = kind.ainvoke

    @functools.wraps(plain)
    async def ainvoke(tool: BaseTool, *arguments: Any, **options: Any) -> Any:
        return await (BaseTool.ainvoke if hosted.get() else plain)(tool, *arguments, **options)

    kind.ainvoke = ainvoke
