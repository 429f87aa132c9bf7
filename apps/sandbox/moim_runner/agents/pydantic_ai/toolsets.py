"""Stand-ins for the agent's toolsets, of the two kinds that an engine can wrap, and each with an id.

So no toolset needs an id of its own, and none is left out of the journal for being of another kind.
"""

import math
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic_ai import (
    AbstractToolset,
    ApprovalRequired,
    ExternalToolset,
    FunctionToolset,
    RunContext,
    WrapperToolset,
)
from pydantic_ai.toolsets import DynamicToolset, ToolsetTool

from ...durable.writes import has_sent
from ...steps.context import InsideCall, current_call

_NO_ID = "toolset"


@dataclass
class Watch:
    """Of one try of a tool."""

    #: A timeout tells the model to try again, while the first try may still pay.
    may_time_out: bool
    #: As the tool has raised them. Pydantic AI turns some into a result, before an engine sees them.
    errors: list[Exception] = field(default_factory=list)
    #: It has sent a write and then asked for an approval, after which it would run again from its top.
    asks_too_late: bool = False


watch: ContextVar[Watch] = ContextVar("watch")


class _Watched(WrapperToolset[Any]):
    async def get_tools(self, ctx: RunContext[Any]) -> dict[str, ToolsetTool[Any]]:
        """Only moim.yaml says which tool may repeat, so `durable=False` counts for nothing."""
        return {
            name: replace(tool, tool_def=replace(tool.tool_def, durable=None))
            for name, tool in (await super().get_tools(ctx)).items()
        }

    async def call_tool(
        self, name: str, tool_args: dict[str, Any], ctx: RunContext[Any], tool: ToolsetTool[Any]
    ) -> Any:
        watching = watch.get()
        if not watching.may_time_out:
            tool = replace(tool, tool_def=replace(tool.tool_def, timeout=math.inf))
        inside = current_call.get() or InsideCall()
        # Connecting to an MCP server has taken some requests already.
        writes, messages = len(inside.writes), inside.messages.total()
        try:
            return await super().call_tool(name, tool_args, ctx, tool)
        except Exception as error:
            if isinstance(error, ApprovalRequired):
                watching.asks_too_late = (
                    has_sent(inside.writes[writes:]) or inside.messages.total() > messages
                )
            watching.errors.append(error)
            raise


class _Functions(_Watched, FunctionToolset[Any]):  # type: ignore[misc]
    """An engine takes it for a `FunctionToolset`, and so does not journal its list of tools."""

    @property
    def id(self) -> str:
        return self.wrapped.id or _NO_ID

    def visit_and_replace(
        self, visitor: Callable[[AbstractToolset[Any]], AbstractToolset[Any]]
    ) -> AbstractToolset[Any]:
        return visitor(self)


def stand_in_for(leaf: AbstractToolset[Any]) -> AbstractToolset[Any] | None:
    """None for tools that the caller runs."""
    if isinstance(leaf, ExternalToolset):
        return None
    if isinstance(leaf, FunctionToolset):
        return _Functions(leaf)
    # Such a toolset is connected to and listed inside the journal's calls, as an MCP server must be.
    return DynamicToolset(lambda _: _Watched(leaf), per_run_step=False, id=leaf.id or _NO_ID)
