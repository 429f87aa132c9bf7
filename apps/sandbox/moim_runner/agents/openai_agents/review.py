"""Refuses what Moim cannot make safe: at deploy, and later for agents and tools that a run makes."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from agents import (
    Agent,
    CodeInterpreterTool,
    FileSearchTool,
    FunctionTool,
    Handoff,
    ImageGenerationTool,
    Tool,
    ToolSearchTool,
    WebSearchTool,
)
from agents.sandbox import SandboxAgent
from agents.tool import ToolOriginType, get_function_tool_origin

from ..errors import UnsupportedError
from ..tools import Tools

#: The provider runs these within a model call, and they change nothing outside it.
_HARMLESS = (CodeInterpreterTool, FileSearchTool, ImageGenerationTool, ToolSearchTool, WebSearchTool)


def _is_from(tool: FunctionTool, kind: ToolOriginType) -> bool:
    origin = get_function_tool_origin(tool)
    return origin is not None and origin.type is kind


def is_agent_tool(tool: FunctionTool) -> bool:
    return _is_from(tool, ToolOriginType.AGENT_AS_TOOL)


def is_mcp_tool(tool: FunctionTool) -> bool:
    return _is_from(tool, ToolOriginType.MCP)


def check_tool(tool: Tool) -> None:
    if not isinstance(tool, (FunctionTool, *_HARMLESS)):
        problem = f"uses a {type(tool).__name__}, whose calls Moim cannot keep from running twice"
        raise UnsupportedError(f"{problem}. Use a function tool, or a server in mcp_servers")


def check_agent(agent: object) -> Agent[Any]:
    if not isinstance(agent, Agent) or isinstance(agent, SandboxAgent):
        raise UnsupportedError(f"is or uses a {type(agent).__name__}, which Moim cannot host. Use an Agent")
    for server in agent.mcp_servers:
        if getattr(server, "max_retry_attempts", 0):
            problem = "uses an MCP server with max_retry_attempts, which could send a payment twice"
            raise UnsupportedError(f"{problem}. Remove that option")
    for tool in agent.tools:
        check_tool(tool)
    return agent


def _function_tools(agents: list[Agent[Any]]) -> list[FunctionTool]:
    return [tool for agent in agents for tool in agent.tools if isinstance(tool, FunctionTool)]


def _next_to(agent: Agent[Any]) -> Iterator[object]:
    """Gives None for a handoff whose agent is only known once it is called."""
    for each in agent.handoffs:
        yield (each._agent_ref and each._agent_ref()) if isinstance(each, Handoff) else each
    yield from (tool._agent_instance for tool in _function_tools([agent]) if is_agent_tool(tool))


def _global_agents() -> Iterator[Agent[Any]]:
    """Those of the workflow's own modules. A guardrail or a tool may run one of them."""
    folder = f"{Path.cwd()}{os.sep}"
    for module in list(sys.modules.values()):
        names = getattr(module, "__dict__", {})
        file = str(names.get("__file__"))
        if file.startswith(folder) and "site-packages" not in file:
            yield from (each for each in names.values() if isinstance(each, Agent))


def review(first: object, tools: Tools) -> Agent[Any]:
    agents, is_open = [check_agent(first)], False
    # The list grows while it is walked.
    for agent in agents:
        is_open |= bool(agent.mcp_servers)
        for other in _next_to(agent):
            is_open |= other is None
            if other is not None and not any(other is each for each in agents):
                agents.append(check_agent(other))
    for tool in _function_tools(agents):
        policy = tools[tool.qualified_name]
        is_open |= policy.delegates and not is_agent_tool(tool)
        if is_agent_tool(tool) and (policy.check or policy.is_read_only):
            problem = (
                f"uses an agent as the tool {tool.qualified_name}, whose own tools are journaled one by one"
            )
            raise UnsupportedError(f'{problem}. In moim.yaml, give "check" and "readOnly" to those')
    names = {tool.qualified_name for tool in _function_tools([*agents, *_global_agents()])}
    tools.check_names(names, may_have_more=is_open)
    return agents[0]
