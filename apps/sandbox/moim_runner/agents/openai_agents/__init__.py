"""Hosts an agent of the OpenAI Agents SDK as a durable run.

The SDK's own loop runs copies of the agents, whose models, tools and guardrails are durable calls.
"""

import os
from collections.abc import Awaitable, Callable
from typing import Any

from agents import Agent, InputGuardrailTripwireTriggered, MultiProvider, Runner, set_tracing_disabled
from agents.run import set_default_agent_runner
from pydantic_core import to_jsonable_python

from ..questions import confirm
from ..tools import Tools
from ..turn import AgentTurn
from .history import History
from .mcp import Connections
from .review import review
from .runner import DurableRunner
from .scope import Attempt, current_attempt
from .tools import arguments_in

#: Model calls in one task. The SDK's default is 10, and an agent has no field to raise that.
_MOST_TURNS = 50


async def _run(agent: Agent[Any], turn: AgentTurn, history: History) -> object:
    result = await Runner.run(
        agent, turn.prompt, context=turn.context, session=history, max_turns=_MOST_TURNS
    )
    while result.interruptions:
        state = result.to_state()
        for call in result.interruptions:
            verdict = await confirm(call.qualified_name or "", arguments_in(call.arguments))
            if verdict.is_approved:
                state.approve(call)
            else:
                state.reject(call, rejection_message=verdict.reason)
        result = await Runner.run(agent, state, session=history, max_turns=_MOST_TURNS)
    return to_jsonable_python(result.final_output, fallback=str)


def host(agent: object, tools: Tools) -> Callable[[AgentTurn], Awaitable[object]]:
    first = review(agent, tools)
    # By default the SDK sends every prompt and result to OpenAI's dashboard, whoever serves the model.
    if os.environ.get("OPENAI_AGENTS_DISABLE_TRACING", "").lower() not in ("0", "false"):
        set_tracing_disabled(True)
    set_default_agent_runner(DurableRunner())
    provider, connections = MultiProvider(), Connections()

    async def run_agent(turn: AgentTurn) -> object:
        history = History(turn)
        current_attempt.set(Attempt(turn, history, provider, connections))
        try:
            return await _run(first, turn, history)
        except InputGuardrailTripwireTriggered:
            history.forget_refused_input()
            raise

    return run_agent
