"""Gives a call of a tool, or of an output function, to `AgentTurn.call_tool`.

A tool's outcome is Pydantic AI's `CallToolResult` as JSON, which has a `kind`.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from pydantic_ai import ApprovalRequired, CallDeferred, ModelRetry, RunContext, UserError
from pydantic_ai.output import OutputContext
from pydantic_core import to_jsonable_python

from ...durable.errors import DurableError
from ...frames import Json
from ..context_changes import ContextChanges
from ..tool_calls import ToolCall, ToolRefusedError
from .hosted import Called, as_json, called, current
from .toolsets import Watch, watch

#: With these errors of JSON-RPC, an MCP server says that it has not run the tool.
_MCP_REFUSALS = (-32700, -32600, -32601, -32602)
#: The kind of an outcome that fails the task, on each replay too.
_ASKS_TOO_LATE = "moim/asks_too_late"


class ToolError(Exception):
    """A tool has raised its `__cause__`. If that leaves no doubt, the model gets `outcome`."""

    outcome: Json


def returned(result: object) -> Json:
    return {"kind": "tool_return", "result": to_jsonable_python(result)}


def failed(message: str) -> Json:
    return {"kind": "tool_failed", "message": message}


def _has_lost_mcp_answer(error: BaseException | None) -> bool:
    """MCP's client has one class for all errors, also for a timeout and for a server that has died."""
    if error is None:
        return False
    if type(error).__name__.lower() == "mcperror":
        return getattr(getattr(error, "error", None), "code", None) not in _MCP_REFUSALS
    inner = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    return any(map(_has_lost_mcp_answer, (error.__cause__, *inner)))


async def _perform(body: Callable[[], Awaitable[Any]], watching: Watch, is_effect: bool) -> Json:
    token = watch.set(watching)
    try:
        outcome: Json = await body()
    finally:
        watch.reset(token)
        if is_effect and (lost := next(filter(_has_lost_mcp_answer, watching.errors), None)):
            raise ConnectionError(f"The MCP server has given no clear answer: {lost}") from lost
    raised = watching.errors.pop() if watching.errors else None
    if is_effect and watching.asks_too_late:
        return {"kind": _ASKS_TOO_LATE}
    if raised is None or isinstance(raised, ApprovalRequired | CallDeferred):
        return outcome
    error = ToolError(f"{type(raised).__name__}: {raised}")
    error.outcome = outcome
    raise error from raised


async def call_tool(
    name: str, validated: Json, ctx: RunContext[Any], body: Callable[[], Awaitable[Any]]
) -> Json:
    hosted, outer = current.get(), called.get()
    name = outer.name if outer and outer.id == ctx.tool_call_id else name
    policy, arguments, key = hosted.turn.tools[name], as_json(validated), (ctx.run_id, ctx.tool_call_id)
    changes = ContextChanges(ctx.deps)

    async def perform() -> Json:
        watching = Watch(may_time_out=policy.is_read_only)
        return await changes.capture(lambda: _perform(body, watching, policy.is_effect))

    call = ToolCall(name, arguments, ctx.tool_call_id, perform, lambda found: {"output": returned(found)})
    try:
        hosted.turn.tools.check_call(name, hosted.offered)
        is_approved = hosted.approved.pop(key, None) == (name, arguments)
        outcome: Json = await changes.restore(hosted.turn.call_tool(call, is_approved=is_approved))
        if outcome["kind"] == _ASKS_TOO_LATE:
            problem = f"The tool {name} has sent a write before its ApprovalRequired, and would send it again"
            raise DurableError(f"{problem}. Ask first.")
    except DurableError as error:
        # It is for the agent's author. A hook might only tell the model, which would try again.
        hosted.turn.run.loop.call_soon_threadsafe(hosted.turn.run.abort, error)
        raise
    except ToolError as error:
        outcome = error.outcome
    except ToolRefusedError as refusal:
        outcome = failed(str(refusal))
    if outcome["kind"] in ("approval_required", "call_deferred"):
        hosted.approved[key] = name, arguments
    else:
        hosted.note(ctx, ctx.tool_call_id, outcome)
    return outcome


def _output_arguments(about: OutputContext, output: object) -> Json:
    """A hook gets the value of a function's only parameter without its name."""
    names = list(about.object_def.json_schema.get("properties", ())) if about.object_def else ["text"]
    plain = as_json(output)
    return (
        plain
        if isinstance(plain, dict) and plain.keys() <= set(names)
        else {next(iter(names), "output"): plain}
    )


async def call_output_function(
    ctx: RunContext[Any], about: OutputContext, output: object, handler: Callable[[Any], Awaitable[Any]]
) -> Any:
    """To the model it is a tool like any other, and it may pay like one."""
    if about.function_name is None:
        raise UserError(
            "Moim cannot tell which output function the model has called. Give each a ToolOutput."
        )
    hosted, call_id = current.get(), about.tool_call.tool_call_id if about.tool_call else None
    call = ToolCall(about.function_name, _output_arguments(about, output), call_id, lambda: handler(output))
    token = called.set(Called(call_id or "", call.name))
    try:
        result = await hosted.turn.call_tool(call)
    except ToolRefusedError as refusal:
        raise ModelRetry(str(refusal)) from None
    finally:
        called.reset(token)
    hosted.note(ctx, call_id, returned(as_json(result)))
    return result
