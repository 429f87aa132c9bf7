"""What Moim reads off an agent at its deploy."""

import inspect
import types
import typing
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic_ai import (
    AbstractToolset,
    Agent,
    CombinedToolset,
    ExternalToolset,
    FunctionToolset,
    PrefixedToolset,
    RenamedToolset,
    TextOutput,
    ToolOutput,
    WrapperToolset,
)
from pydantic_ai.capabilities import (
    AbstractCapability,
    DynamicCapability,
    Hooks,
    ProcessEventStream,
    WrapperCapability,
)
from pydantic_ai.models import Model
from pydantic_ai.native_tools import AbstractNativeTool

from ..tools import Tools

#: These change nothing outside the provider. For the last two, the provider only asks a tool of the agent's.
_SAFE_NATIVE_TOOLS = {
    *("advisor", "code_execution", "file_search", "image_generation", "tool_search"),
    *("web_fetch", "web_search", "x_search", "computer", "memory"),
}
#: A capability that has one of these hooks may refuse or change the model's text.
_GUARDING_HOOKS = {
    *("after_model_request", "after_node_run", "after_run"),
    *("wrap_model_request", "wrap_node_run", "wrap_run", "wrap_run_event_stream"),
    *(f"{when}_output_{what}" for when in ("before", "after", "wrap") for what in ("validate", "process")),
}


def unsafe_native_tool(tools: Iterable[object]) -> str | None:
    for tool in tools:
        if isinstance(tool, AbstractNativeTool) and tool.kind not in _SAFE_NATIVE_TOOLS:
            problem = f"uses {type(tool).__name__}, whose calls the provider makes, so they could repeat"
            return f"{problem}. Let the agent make them, as with an MCPToolset"
    return None


def _outputs_in(spec: object) -> Iterator[object]:
    is_union = typing.get_origin(spec) in (typing.Union, types.UnionType)
    if not (is_union or isinstance(spec, list | tuple)):
        yield spec
        return
    for each in spec if isinstance(spec, list | tuple) else typing.get_args(spec):
        yield from _outputs_in(each)


def _leaves_of(capability: AbstractCapability[Any]) -> list[AbstractCapability[Any]]:
    leaves: list[AbstractCapability[Any]] = []
    capability.apply(leaves.append)
    return leaves


def _guards(capability: AbstractCapability[Any]) -> bool:
    if isinstance(capability, DynamicCapability | ProcessEventStream):
        return True
    if isinstance(capability, WrapperCapability) and any(map(_guards, _leaves_of(capability.wrapped))):
        return True
    hooks = set(getattr(capability, "_registry", _GUARDING_HOOKS)) if isinstance(capability, Hooks) else set()
    for kind in type(capability).__mro__:
        if not kind.__module__.startswith("pydantic_ai."):
            hooks.update(vars(kind))
    return not _GUARDING_HOOKS.isdisjoint(hooks)


def may_stream(agent: Agent[Any, Any]) -> bool:
    """Only text that is final as the model says it.

    Output validators and the hooks of `Hooks` have no public list. If theirs is renamed, nothing streams.
    """
    model = agent.model
    if isinstance(model, Model) and (
        type(model).request_stream is Model.request_stream or getattr(model, "stream_function", True) is None
    ):
        return False
    return (
        str in _outputs_in(agent.output_type)
        and not getattr(agent, "_output_validators", True)
        and not any(map(_guards, _leaves_of(agent.root_capability)))
    )


class ToolNames:
    """The tools of an agent as its model knows them, and those of the agents that its tools' code names."""

    def __init__(self, agent: Agent[Any, Any], tools: Tools) -> None:
        self.known: set[str] = set()
        self.may_have_more = False
        self._seen: set[int] = set()
        self._add(agent)
        self.may_have_more |= any(tools[name].delegates for name in self.known)

    def _add(self, agent: Agent[Any, Any]) -> None:
        if id(agent) in self._seen:
            return
        self._seen.add(id(agent))
        toolset: AbstractToolset[Any] = CombinedToolset(agent.toolsets)
        self.known.update(self._names_in(agent.root_capability.get_wrapper_toolset(toolset) or toolset))
        for output in _outputs_in(agent.output_type):
            function = output.output if isinstance(output, ToolOutput) else output
            function = function.output_function if isinstance(function, TextOutput) else function
            if inspect.isroutine(function):
                self.known.add(function.__name__)
                self._add_agents_of(function)

    def _add_agents_of(self, function: object) -> None:
        if inspect.isfunction(function):
            used = inspect.getclosurevars(function)
            for each in (*used.globals.values(), *used.nonlocals.values()):
                if isinstance(each, Agent):
                    self._add(each)

    def _names_in(self, toolset: AbstractToolset[Any]) -> list[str]:
        match toolset:
            case PrefixedToolset():
                return [f"{toolset.prefix}_{name}" for name in self._names_in(toolset.wrapped)]
            case RenamedToolset():
                renamed = {old: new for new, old in toolset.name_map.items()}
                return [renamed.get(name, name) for name in self._names_in(toolset.wrapped)]
            case WrapperToolset():
                return self._names_in(toolset.wrapped)
            case CombinedToolset():
                return [name for each in toolset.toolsets for name in self._names_in(each)]
            case ExternalToolset():
                return [each.name for each in toolset.tool_defs]
            case FunctionToolset():
                for tool in toolset.tools.values():
                    self._add_agents_of(tool.function)
                return list(toolset.tools)
        self.may_have_more = True
        return []
