"""Swaps each agent that is run for a durable copy. So an agent that a tool runs is journaled too."""

import copy
import dataclasses
import weakref
from typing import Any

from agents import (
    Agent,
    FunctionTool,
    Handoff,
    Model,
    RunConfig,
    RunContextWrapper,
    RunResult,
    RunResultStreaming,
    Tool,
)
from agents.run import AgentRunner

from ...durable.errors import DurableError
from ...steps.context import current_call
from .callbacks import recorded, recorded_guardrail, recorded_rule
from .models import RecordedModel, RecordedProvider
from .review import check_agent
from .scope import AgentRun, current_attempt, current_call_id, current_run
from .tools import journaled


def _durable_handoff(handoff: Handoff[Any, Any]) -> Handoff[Any, Any]:
    async def invoke(context: RunContextWrapper[Any], arguments: str) -> Agent[Any]:
        return _copy_of(await handoff.on_invoke_handoff(context, arguments))

    durable = copy.copy(handoff)
    durable.on_invoke_handoff = invoke
    durable.is_enabled = recorded_rule(f"is_enabled {handoff.tool_name}", handoff.is_enabled)
    # A run that goes on after an approval looks for its agent along these references.
    if handoff._agent_ref and isinstance(target := handoff._agent_ref(), Agent):
        durable._agent_ref = weakref.ref(_copy_of(target))
    return durable


def _copy_of(agent: Agent[Any]) -> Agent[Any]:
    """Tasks share the agent, so it is never changed. Unlike `clone`, this keeps a subclass's attributes."""
    attempt = current_attempt.get()
    if known := attempt.copies.get(id(agent)):
        return known[1]
    check_agent(agent)
    durable = copy.copy(agent)
    attempt.copies[id(agent)] = attempt.copies[id(durable)] = agent, durable

    async def get_mcp_tools(context: RunContextWrapper[Any]) -> list[Tool]:
        return await attempt.connections.list_tools(durable, context, attempt.turn.run)

    async def get_all_tools(context: RunContextWrapper[Any]) -> list[Tool]:
        # An MCP server, a hook or a subclass may have added some.
        tools = await type(agent).get_all_tools(durable, context)
        attempt.offered.update(tool.qualified_name for tool in tools if isinstance(tool, FunctionTool))
        return [journaled(tool) for tool in tools]

    async def get_system_prompt(context: RunContextWrapper[Any]) -> str | None:
        # The SDK asks for it before each model call, and does not tell the model whose call that is.
        current_run.get().agent = agent
        if not callable(agent.instructions):
            return await agent.get_system_prompt(context)
        prompt: str | None = await recorded("instructions", context, lambda: agent.get_system_prompt(context))
        return prompt

    vars(durable).update(
        get_mcp_tools=get_mcp_tools,
        get_all_tools=get_all_tools,
        get_system_prompt=get_system_prompt,
        model=RecordedModel.of(agent.model) if isinstance(agent.model, Model) else agent.model,
        tools=[journaled(tool) for tool in agent.tools],
        handoffs=[_copy_of(to) if isinstance(to, Agent) else _durable_handoff(to) for to in agent.handoffs],
        input_guardrails=[recorded_guardrail(each) for each in agent.input_guardrails],
        output_guardrails=[recorded_guardrail(each) for each in agent.output_guardrails],
    )
    if agent.model_settings.timeout or agent.model_settings.retry:
        # `RecordedModel` applies them inside its record, so that a replay does not wait for them again.
        durable.model_settings = dataclasses.replace(agent.model_settings, timeout=None, retry=None)
    return durable


def _durable_config(given: RunConfig | dict[str, Any] | None) -> RunConfig:
    if not isinstance(given, RunConfig):
        given = RunConfig(**{"model_provider": current_attempt.get().provider, **(given or {})})
    config = copy.copy(given)
    if not isinstance(config.model_provider, RecordedProvider):
        config.model_provider = RecordedProvider(config.model_provider)
    if isinstance(config.model, Model):
        config.model = RecordedModel.of(config.model)
    return config


def _begin(agent: Agent[Any], given: object, options: dict[str, Any]) -> AgentRun:
    """Changes the options in place."""
    attempt, session = current_attempt.get(), options.get("session")
    is_outermost = session is attempt.history
    if session is not None and not is_outermost and not current_call.get():
        problem = f"The agent {agent.name!r} is run with a session, which a replay would add to again"
        error = DurableError(f"{problem}. Remove the session.")
        attempt.turn.run.abort(error)
        raise error
    options["run_config"] = _durable_config(options.get("run_config"))
    prompt = given if isinstance(given, str | list) else None
    return AgentRun(is_outermost, None if is_outermost else [current_call_id.get(), prompt], agent)


class DurableRunner(AgentRunner):
    """Outside a task, as in a test that runs the agent by itself, it is the SDK's own runner."""

    async def run(self, starting_agent: Agent[Any], input: Any, **options: Any) -> RunResult:
        if current_attempt.get(None) is None:
            return await super().run(starting_agent, input, **options)
        token = current_run.set(_begin(starting_agent, input, options))
        try:
            return await super().run(_copy_of(starting_agent), input, **options)
        finally:
            current_run.reset(token)

    def run_streamed(self, starting_agent: Agent[Any], input: Any, **options: Any) -> RunResultStreaming:
        if current_attempt.get(None) is None:
            return super().run_streamed(starting_agent, input, **options)
        token = current_run.set(_begin(starting_agent, input, options))
        try:
            return super().run_streamed(_copy_of(starting_agent), input, **options)
        finally:
            current_run.reset(token)
