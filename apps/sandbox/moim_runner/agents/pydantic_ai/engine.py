"""The durable engine. Pydantic AI cuts a run into operations, and this gives each to Moim's journal."""

from collections.abc import AsyncIterable, Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

from pydantic_ai import AbstractToolset, AgentStreamEvent, RunContext, UserError
from pydantic_ai.agent import AbstractAgent, WrapperAgent
from pydantic_ai.capabilities import AbstractCapability, CapabilityOrdering
from pydantic_ai.durable_exec import (
    JSON_CODEC,
    BaseDurabilityCapability,
    BoundDurableOperation,
    CapabilityOperationId,
    DurabilityEngineSpec,
    DurableOperation,
    DurableOperationId,
    EventStreamHandlerId,
    JournalCallableOperationBackend,
    ModelRequestId,
    RoleBasedOperationConfig,
    ToolsetCallToolId,
    conversation_id_from_run_id,
)
from pydantic_ai.messages import PartDeltaEvent, PartStartEvent, TextPart, TextPartDelta
from pydantic_ai.models import ModelRequestContext
from pydantic_ai.output import OutputContext

import moim

from ...steps.context import current_call
from . import calls
from .asking import CallbackWaiter
from .hosted import Called, called, current
from .inspection import unsafe_native_tool
from .toolsets import stand_in_for


class _Parameters:
    """As an operation's cache identity, it hands `execute` the parameters themselves."""

    def project(self, params: object) -> tuple[object, ...]:
        return (params,)


def _likeness(params: Any, ctx: RunContext[Any] | None) -> object:
    """Tells apart records that run side by side. It holds no messages, whose times differ on a replay."""
    given = getattr(params, "arguments", {})
    simple = {name: each for name, each in given.items() if isinstance(each, str | int | float)}
    return ctx and [ctx.run_id, ctx.run_step, ctx.tool_call_id, simple]


class _Backend(JournalCallableOperationBackend[dict[str, Any]]):
    def __init__(self) -> None:
        config = RoleBasedOperationConfig[dict[str, Any]](model={}, event={}, capability={}, tool={})
        super().__init__(agent_name="agent", config=config)

    def bind[P, W, R](self, operation: DurableOperation[P, W, R]) -> BoundDurableOperation[P, W, R]:
        return super().bind(replace(operation, cache_identity=_Parameters()))

    async def execute(
        self,
        *,
        operation_id: DurableOperationId,
        name: str,
        body: Callable[[], Awaitable[object]],
        cache_key: tuple[Any, ...],
        config: object,
    ) -> object:
        hosted, [params] = current.get(), cache_key
        if isinstance(operation_id, EventStreamHandlerId):
            # Only a model's tokens are streamed, and those reach the handler inside the model's operation.
            return None
        if isinstance(operation_id, ToolsetCallToolId):
            return await calls.call_tool(params.name, params.tool_args, params.ctx, body)
        ctx = getattr(params, "run_context", None) or getattr(params, "ctx", None)
        if isinstance(operation_id, ModelRequestId):
            name = "model"
            if ctx:
                hosted.forget_calls(ctx.run_id)
        elif isinstance(operation_id, CapabilityOperationId):
            name = f"{operation_id.capability_id}.{operation_id.operation}"
        else:
            name = name.rpartition("__")[2]
        return await hosted.turn.call_model(body, name[:200], _likeness(params, ctx))


async def _stream_text(_: RunContext[Any], events: AsyncIterable[AgentStreamEvent]) -> None:
    with current.get().turn.response.message() as say:
        async for event in events:
            if isinstance(event, PartStartEvent) and isinstance(event.part, TextPart):
                say(event.part.content)
            elif isinstance(event, PartDeltaEvent) and isinstance(event.delta, TextPartDelta):
                say(event.delta.content_delta)


class _Outline(WrapperAgent[Any, Any]):
    """The agent as an engine is bound to it: with these toolsets only, and perhaps with no model yet."""

    def __init__(self, agent: AbstractAgent[Any, Any], toolsets: Sequence[AbstractToolset[Any]]) -> None:
        super().__init__(agent)
        self._shown = toolsets

    @property
    def toolsets(self) -> Sequence[AbstractToolset[Any]]:
        return self._shown

    @property
    def model(self) -> Any:
        return self.wrapped.model or "unset"


class _Durability(BaseDurabilityCapability[Any]):
    engine_spec = DurabilityEngineSpec(
        engine_name="Moim", durable_unit_noun="call", durable_container_noun="run", codec=JSON_CODEC
    )

    @property
    def in_durable_context(self) -> bool:
        return current.get(None) is not None

    def get_durable_operation_backend(self) -> _Backend:
        return _Backend()


def _journaled(agent: AbstractAgent[Any, Any], toolset: AbstractToolset[Any]) -> AbstractToolset[Any]:
    """An engine wraps only the toolsets that it was bound to. So one is bound to each that a run has."""

    def wrap(leaf: AbstractToolset[Any]) -> AbstractToolset[Any]:
        if (stand_in := stand_in_for(leaf)) is None:
            return leaf
        bound = _Durability(name="agent").for_agent(_Outline(agent, [stand_in]))
        wrapped = bound.get_wrapper_toolset(stand_in)
        assert wrapped and wrapped is not stand_in, "an engine wraps each kind of stand-in"
        return wrapped

    return toolset.visit_and_replace(wrap)


class Engine(_Durability):
    def __init__(self, *, streams: bool) -> None:
        super().__init__(name="agent", event_stream_handler=_stream_text if streams else None)

    def for_agent(self, agent: AbstractAgent[Any, Any]) -> AbstractCapability[Any]:
        return super().for_agent(_Outline(agent, []))

    def get_wrapper_toolset(self, toolset: AbstractToolset[Any]) -> AbstractToolset[Any]:
        assert self.agent, "a capability is bound before a run"
        return _journaled(self.agent, toolset)

    def get_default_conversation_id(self, run_id: str) -> str:
        return conversation_id_from_run_id(run_id)

    def external_event_waiter(self) -> CallbackWaiter:
        return CallbackWaiter()

    async def durable_sleep(self, seconds: float) -> None:
        await (super().durable_sleep(seconds) if current_call.get() else moim.sleep(seconds))

    def _admit(self, request: ModelRequestContext) -> None:
        """Operations run in this process, so a request may use any model object that it comes with."""
        self.register_model(f"model-{id(request.model)}", request.model)
        if hosted := current.get(None):
            hosted.offered.update(each.name for each in request.model_request_parameters.function_tools)
        if problem := unsafe_native_tool(request.model_request_parameters.native_tools):
            raise UserError(f"The agent {problem}.")

    async def wrap_model_request(
        self, ctx: RunContext[Any], *, request_context: ModelRequestContext, handler: Any
    ) -> Any:
        self._admit(request_context)
        return await super().wrap_model_request(ctx, request_context=request_context, handler=handler)

    async def before_model_request(self, ctx: RunContext[Any], request_context: ModelRequestContext) -> Any:
        self._admit(request_context)
        return await super().before_model_request(ctx, request_context)

    async def prepare_model_request(self, ctx: RunContext[Any], request_context: ModelRequestContext) -> Any:
        self._admit(request_context)
        return await super().prepare_model_request(ctx, request_context)

    async def wrap_tool_execute(self, ctx: RunContext[Any], **given: Any) -> Any:
        token = called.set(Called(given["call"].tool_call_id, given["tool_def"].name))
        try:
            return await super().wrap_tool_execute(ctx, **given)
        finally:
            called.reset(token)

    async def wrap_output_process(
        self, ctx: RunContext[Any], *, output_context: OutputContext, output: Any, handler: Any
    ) -> Any:
        if not output_context.has_function:
            return await handler(output)
        return await calls.call_output_function(ctx, output_context, output, handler)


class AddedToolsets(AbstractCapability[Any]):
    """The engine is the innermost capability. This one reaches the toolsets that the others add around it."""

    def __init__(self, agent: AbstractAgent[Any, Any]) -> None:
        self._agent = agent

    def get_ordering(self) -> CapabilityOrdering:
        return CapabilityOrdering(position="outermost", wraps=(AbstractCapability,))

    def get_wrapper_toolset(self, toolset: AbstractToolset[Any]) -> AbstractToolset[Any]:
        return _journaled(self._agent, toolset)
