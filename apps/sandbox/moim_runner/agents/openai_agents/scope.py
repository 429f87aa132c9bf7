"""Tells the code that the SDK calls which task, and which of its `Runner.run` calls, it works for."""

from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from agents import Agent, ModelProvider

from ..turn import AgentTurn
from .history import History
from .mcp import Connections


@dataclass
class Attempt:
    turn: AgentTurn
    history: History
    provider: ModelProvider
    connections: Connections
    #: By the `id` of an agent or of its copy: the agent, which keeps that id taken, and the copy.
    copies: dict[int, tuple[Agent[Any], Agent[Any]]] = field(default_factory=dict)
    #: The names of the tools that its models have been offered.
    offered: set[str] = field(default_factory=set)
    #: By id, each call that its models have made: the call around it, its tool and its arguments.
    calls: dict[str, tuple[str | None, str, str]] = field(default_factory=dict)


@dataclass
class AgentRun:
    """One call of `Runner.run`: the task's own, or one that a tool or a guardrail has made."""

    is_outermost: bool
    #: Tells its records from those of the runs beside it.
    likeness: object
    #: As its author wrote it. A handoff changes it.
    agent: Agent[Any]


current_attempt: ContextVar[Attempt] = ContextVar("current_attempt")
current_run: ContextVar[AgentRun] = ContextVar("current_run")
#: The model's id for the tool call that is running.
current_call_id: ContextVar[str | None] = ContextVar("current_call_id", default=None)
