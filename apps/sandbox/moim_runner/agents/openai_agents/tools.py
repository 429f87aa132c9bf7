"""Sends each call of a function tool through the journal."""

import copy
import functools
import json
from collections.abc import Awaitable, Callable
from typing import Any, NoReturn

from agents import FunctionTool, ModelBehaviorError, Tool
from agents.tool import _FailureHandlingFunctionToolInvoker, invoke_function_tool
from agents.tool_context import ToolContext

from ...durable.errors import DurableError
from ...durable.values import is_storable
from ...frames import Json
from ...steps.context import current_call
from ..context_changes import ContextChanges
from ..tool_calls import ToolCall, ToolRefusedError, approve, run_tool
from ..tools import Policy
from .callbacks import recorded_guardrail, recorded_rule
from .review import check_tool, is_agent_tool, is_mcp_tool
from .scope import current_attempt, current_call_id, current_run

type Invoke = Callable[[ToolContext[Any], str], Awaitable[Any]]

_MARK = "moim_is_journaled"
_UNCHECKED = "This call has been made. Its result had not passed the tool's guardrails when the task stopped."


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


def arguments_in(text: str | None) -> Json:
    """A model may send what is no JSON object. The tool says so, once it is called."""
    try:
        arguments = json.loads(text or "{}", parse_constant=_refuse_constant)
    except ValueError:
        arguments = None
    return arguments if isinstance(arguments, dict) else {"input": text}


async def _write_by_mcp(tool: FunctionTool, context: ToolContext[Any], text: str) -> Any:
    """Moim sees neither a pipe nor the requests of a shared connection. So any failure leaves a doubt."""
    if missing := set(tool.params_json_schema.get("required", ())) - arguments_in(text).keys():
        raise ModelBehaviorError(f"The call of {tool.name} lacks {', '.join(sorted(missing))}.")
    try:
        return await tool.on_invoke_tool(context, text)
    except ModelBehaviorError:
        raise
    except Exception as error:
        current_attempt.get().connections.doubt()
        raise ConnectionError(f"The MCP server has not answered the call of {tool.name}: {error}") from error


class _JournaledCalls:
    def __init__(self, tool: FunctionTool, invoke: Invoke) -> None:
        self._attempt = current_attempt.get()
        self._policy = self._attempt.turn.tools[tool.qualified_name]
        self._bare = copy.copy(tool)
        self._bare.on_invoke_tool = invoke
        if not self._policy.is_read_only or is_agent_tool(tool):
            # After a timeout the payment may still be under way, and the model would make it again.
            self._bare.timeout_seconds = None
        self._approved: set[tuple[str, str]] = set()

    async def invoke(self, context: ToolContext[Any], text: str) -> Any:
        tool, run = self._bare, self._attempt.turn.run
        token = current_call_id.set(context.tool_call_id)
        try:
            output = await self._call(context, text)
        except ToolRefusedError as refusal:
            if tool.output_json_schema:
                raise
            output = str(refusal)
        except DurableError as error:
            # It is for the agent's author. The SDK would only tell the model that the tool has failed.
            run.loop.call_soon_threadsafe(run.abort, error)
            raise
        finally:
            current_call_id.reset(token)
        # An agent tool also returns None when it has stopped for an approval.
        if current_run.get().is_outermost and not (is_agent_tool(tool) and output is None):
            shown = _UNCHECKED if tool.tool_output_guardrails else output
            self._attempt.history.note_output(context.tool_call_id, shown)
        return output

    async def _call(self, context: ToolContext[Any], text: str) -> Any:
        turn, changes = self._attempt.turn, ContextChanges(context.context)

        async def perform() -> Any:
            if is_mcp_tool(self._bare) and self._policy.is_effect:
                return await _write_by_mcp(self._bare, context, text)
            return await invoke_function_tool(function_tool=self._bare, context=context, arguments=text)

        async def storable() -> object:
            output = await perform()
            # The model gets the same text either way.
            return output if is_storable(output) else str(output)

        name, arguments, call_id = self._bare.qualified_name, arguments_in(text), context.tool_call_id
        turn.tools.check_call(name, self._attempt.offered)
        if not is_agent_tool(self._bare):
            if self._policy.is_effect and current_call.get():
                # Also inside an effect. The inner model would be told of a lost answer, and would pay again.
                problem = (
                    f"The tool {name} is called inside a tool or a guardrail, where Moim cannot journal it"
                )
                raise DurableError(
                    f'{problem}. Give the outer tool "delegates: true", or this one "readOnly: true".'
                )
            call = ToolCall(
                name, arguments, call_id, lambda: changes.capture(storable), lambda found: {"output": found}
            )
            return await changes.restore(turn.call_tool(call))
        # The SDK calls an agent tool again after each approval inside it. That is still the one call.
        call = ToolCall(name, arguments, call_id, perform)
        if (call_id, text) not in self._approved:
            await approve(call, self._policy)
            self._approved.add((call_id, text))
        return await run_tool(call, Policy(delegates=True), turn.context)


def journaled(tool: Tool) -> Tool:
    check_tool(tool)
    if not isinstance(tool, FunctionTool) or getattr(tool, _MARK, False):
        return tool
    durable = copy.copy(tool)
    invoker = durable.on_invoke_tool
    if isinstance(invoker, _FailureHandlingFunctionToolInvoker):
        # The copy has an invoker of its own, which turns exceptions into text. The journal must be below it.
        plain = invoker._invoke_tool_impl
        invoker._invoke_tool_impl = functools.wraps(plain)(
            functools.partial(_JournaledCalls(tool, plain).invoke)
        )
    else:
        durable.on_invoke_tool = _JournaledCalls(tool, invoker).invoke
    durable.timeout_seconds = None
    durable.needs_approval = recorded_rule(f"needs_approval {tool.qualified_name}", tool.needs_approval)
    durable.is_enabled = recorded_rule(f"is_enabled {tool.qualified_name}", tool.is_enabled)
    durable.tool_input_guardrails = [recorded_guardrail(each) for each in tool.tool_input_guardrails or ()]
    durable.tool_output_guardrails = [recorded_guardrail(each) for each in tool.tool_output_guardrails or ()]
    setattr(durable, _MARK, True)
    return durable
