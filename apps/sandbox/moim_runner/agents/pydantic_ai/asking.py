"""Pydantic AI's ways to wait for someone: approvals, deferred calls, and events from outside."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any

from pydantic_ai import DeferredToolRequests, DeferredToolResults, RunContext, ToolDenied, ToolFailed
from pydantic_ai.capabilities import AbstractCapability, CapabilityOrdering
from pydantic_ai.external_events import ExternalEventError, ExternalEventWaiter
from pydantic_ai.messages import ToolCallPart
from pydantic_core import to_json

import moim

from ...frames import Json
from ...steps.context import current_call
from ..questions import confirm, data_in
from ..tool_calls import ToolCall, ToolRefusedError, approve
from .calls import failed, returned
from .hosted import as_json, current


def _arguments_of(call: ToolCallPart, requests: DeferredToolRequests) -> Json:
    return dict(as_json(requests.validated_args.get(call.tool_call_id, call.args_as_dict())))


async def _result_from_caller(
    ctx: RunContext[Any], call: ToolCallPart, requests: DeferredToolRequests
) -> Any:
    hosted, name, arguments = current.get(), call.tool_name, _arguments_of(call, requests)
    about = {"tool": name, "arguments": arguments}
    if metadata := requests.metadata.get(call.tool_call_id):
        about["metadata"] = as_json(metadata)

    async def ask() -> object:
        text = f"What is the result of {name} with {to_json(arguments).decode()}?"
        answer = await moim.ask(text, parts=[{"data": about}])
        return next(iter(data_in(answer)), answer.text)

    try:
        if hosted.approved.pop((ctx.run_id, call.tool_call_id), None) is None:
            await approve(ToolCall(name, arguments, call.tool_call_id, ask), hosted.turn.tools[name])
    except ToolRefusedError as refusal:
        hosted.note(ctx, call.tool_call_id, failed(str(refusal)))
        return ToolFailed(str(refusal))
    result = await ask()
    hosted.note(ctx, call.tool_call_id, returned(result))
    return result


class Questions(AbstractCapability[Any]):
    """Asks the caller about each deferred call that the agent's own handlers have left, one at a time."""

    def get_ordering(self) -> CapabilityOrdering:
        return CapabilityOrdering(position="innermost")

    async def handle_deferred_tool_calls(
        self, ctx: RunContext[Any], *, requests: DeferredToolRequests
    ) -> DeferredToolResults:
        if current_call.get():
            name = [*requests.approvals, *requests.calls][0].tool_name
            problem = f"The tool {name} has a question, but is called inside another tool, which cannot wait"
            raise moim.DurableError(f'{problem}. Give the outer tool "delegates: true" in moim.yaml.')
        approvals: dict[str, bool | ToolDenied] = {}
        for call in requests.approvals:
            verdict = await confirm(call.tool_name, _arguments_of(call, requests))
            approvals[call.tool_call_id] = verdict.is_approved or ToolDenied(verdict.reason)
            if not verdict.is_approved:
                current.get().note(ctx, call.tool_call_id, failed(verdict.reason))
        results = {
            call.tool_call_id: await _result_from_caller(ctx, call, requests) for call in requests.calls
        }
        return requests.build_results(approvals=approvals, calls=results)


class CallbackWaiter(ExternalEventWaiter):
    """A resume token is the URL of a callback."""

    async def wait(
        self, name: str, *, ask: Callable[[str], Awaitable[Any]], timeout: timedelta | None
    ) -> Any:
        callback = moim.callback(name)

        async def hand_over() -> Any:
            return await ask(callback.url)

        if (answer := await moim.record(name, hand_over)) is not None:
            return answer
        try:
            return await callback.wait(timeout)
        except TimeoutError:
            raise ExternalEventError(f"No answer has come within {timeout}.") from None
