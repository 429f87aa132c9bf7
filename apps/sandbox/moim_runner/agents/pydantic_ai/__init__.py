"""Hosts a Pydantic AI agent. Moim is a durable engine for it, which is added to each run as a capability."""

import contextlib
import functools
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

import pydantic_ai
from pydantic_ai import Agent, capture_run_messages
from pydantic_ai.agent import WrapperAgent
from pydantic_ai.durable_exec import BaseDurabilityCapability
from pydantic_core import to_jsonable_python

from ..errors import UnsupportedError
from ..tools import Tools
from ..turn import AgentTurn
from . import history, inspection
from .asking import Questions
from .engine import AddedToolsets, Engine
from .hosted import Hosted, current


@functools.cache
def _join_every_run() -> None:
    """A tool or a hook may run any other agent, and Pydantic AI has no way to give all of them a capability.

    Every way to run an agent ends in `Agent.iter`. Outside a hosted task, it works as before.
    """
    plain: Callable[..., Any] = Agent.iter

    @contextlib.asynccontextmanager
    async def iterate(agent: Agent[Any, Any], user_prompt: Any = None, **options: Any) -> AsyncIterator[Any]:
        if hosted := current.get(None):
            options["run_id"] = options.get("run_id") or hosted.new_run_id(user_prompt)
            added: list[object] = [AddedToolsets(agent), Questions()]
            if Engine.from_agent(agent) is None:
                added.append(Engine(streams=hosted.streams and options["run_id"] == hosted.run_id))
            options["capabilities"] = [*(options.get("capabilities") or ()), *added]
        async with plain(agent, user_prompt, **options) as run:
            yield run

    Agent.iter = functools.wraps(plain)(iterate)  # type: ignore[method-assign, assignment]


def _checked(given: object, tools: Tools) -> Agent[Any, Any]:
    agent = given
    while isinstance(agent, WrapperAgent) and not type(agent).__module__.startswith("pydantic_ai.durable"):
        agent = agent.wrapped
    if not isinstance(agent, Agent):
        raise UnsupportedError(f"is of the type {type(agent).__name__}. Name a plain pydantic_ai.Agent")
    engine = BaseDurabilityCapability.from_agent(agent)
    if engine and not isinstance(engine, Engine):
        raise UnsupportedError(f"uses {type(engine).__name__}. Remove that, because Moim is its engine")
    if problem := inspection.unsafe_native_tool(agent.root_capability.get_native_tools()):
        raise UnsupportedError(problem)
    names = inspection.ToolNames(agent, tools)
    tools.check_names(names.known, may_have_more=names.may_have_more)
    return agent


def host(agent: Any, tools: Tools) -> Callable[[AgentTurn], Awaitable[object]]:
    streams = inspection.may_stream(_checked(agent, tools))
    # Its banner would be printed to the log, and it asks its makers' server for a newer version.
    pydantic_ai.BANNER_ENABLED = False
    os.environ.setdefault("PYDANTIC_AI_NO_VERSION_CHECK", "1")
    _join_every_run()

    async def run(turn: AgentTurn) -> object:
        hosted = Hosted(turn, streams)
        current.set(hosted)
        earlier = history.load(turn.state)
        prompts = history.with_dynamic_prompts(earlier)
        with capture_run_messages() as messages:
            turn.state.view = lambda: history.view(messages, hosted.results, prompts)
            result = await agent.run(
                turn.prompt,
                message_history=earlier,
                deps=turn.context,
                run_id=hosted.run_id,
                conversation_id=turn.data["chatId"],
                infer_name=False,
            )
        return to_jsonable_python(result.output, bytes_mode="base64")

    return run
