"""Runs a graph for one task: from its message or checkpoint, through its interrupts, to its answer."""

import gc
import sys
from collections.abc import Awaitable, Callable, Iterator
from typing import Any

from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool
from langgraph.channels.transcript import TranscriptChannel
from langgraph.config import get_config
from langgraph.errors import is_invalid_resume
from langgraph.graph import StateGraph
from langgraph.pregel import Pregel
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command

import moim

from ...durable.notes import Notes
from ..errors import UnsupportedError
from ..questions import approves
from ..tools import Tools
from ..turn import AgentTurn
from . import thread
from .hosted import Hosted, hosted
from .interrupts import answer_to
from .models import Tokens, wrap_models
from .nodes import Nodes
from .replies import wrap_pydantic
from .saver import JournalSaver
from .shapes import Graph, Shape
from .store import MemoryStore
from .subgraphs import wrap_subgraphs
from .tools import wrap_tools
from .values import Pieces

_WRITE_REMEDY = (
    "Send it from a tool. If it is safe to repeat, list its node as readOnly under tools in moim.yaml."
)


def _graphs_in(graph: Graph) -> Iterator[Graph]:
    yield graph
    yield from (each for _, each in graph.get_subgraphs(recurse=True) if isinstance(each, Pregel))


def _names_of_tools() -> set[str]:
    """Of all that exist. A node may call any tool, so nothing in the graph lists them."""
    kinds: list[type] = [BaseTool]
    for kind in kinds:
        kinds.extend(kind.__subclasses__())
    return {each.name for each in gc.get_referrers(*kinds) if type(each) in kinds}


def _check(graph: Graph, tools: Tools) -> None:
    for each in _graphs_in(graph):
        if each.interrupt_after_nodes or (each is not graph and each.interrupt_before_nodes):
            raise UnsupportedError(
                "has interrupt_after, or a subgraph with a breakpoint. Call interrupt() there"
            )
        if any(isinstance(channel, TranscriptChannel) for channel in each.channels.values()):
            raise UnsupportedError(
                "has a TranscriptChannel. Use add_messages, of which Moim stores each once"
            )
    names = _names_of_tools()
    nodes = {name for each in _graphs_in(graph) for name in each.nodes if not name.startswith("__")}
    tools.check_names(names | nodes, may_have_more="langchain_mcp_adapters" in sys.modules)
    for name in nodes - names:
        if tools[name].check or tools[name].approval or tools[name].delegates:
            raise UnsupportedError(f"has a node {name!r}, and no such tool. A node can only be readOnly")


def _is_throwaway(store: object) -> bool:
    """One that starts empty and lives in the process, where all customers would share it."""
    return store is None or (type(store) is InMemoryStore and not store.index_config and not store._data)


class _GraphRun:
    def __init__(self, graph: Graph, turn: AgentTurn) -> None:
        self._turn = turn
        self._nodes = Nodes(turn.run)
        store = MemoryStore(turn) if _is_throwaway(graph.store) else graph.store
        self._notes = Notes(turn.run, "checkpoint")
        pieces = Pieces(text for items in thread.stored_items(turn).values() for text in items)
        self._saver = saver = JournalSaver(self._notes, pieces, self._nodes)
        saver.restore_pieces()
        thread.seed(saver, turn)
        saver.restore()
        self._graph = graph.copy({"checkpointer": saver, "store": store})
        self._config: RunnableConfig = {**thread.config_of(turn), "callbacks": [Tokens()]}
        self._confirmed: set[str] = set()

        active = Hosted(turn, saver, pieces, self._nodes)
        hosted.set(active)
        turn.state.view = lambda: thread.view(self._graph, saver, turn, active.tool_results)
        turn.run.may_repeat_writes, turn.run.write_remedy = self._is_in_read_only_node, _WRITE_REMEDY

    async def answer(self, shape: Shape) -> object:
        given = None if self._notes.stored else shape.input_of(self._turn)
        while True:
            if given is None and (refused := await self._refused_breakpoint()):
                return f"Stopped before {refused}."
            try:
                result = await self._graph.ainvoke(
                    given, self._config, context=self._turn.context, version="v2"
                )
            except Exception as error:
                if not (isinstance(given, Command) and is_invalid_resume(error)):
                    raise
                # The node meets its interrupt again, and so the caller is asked again.
                given = None
            else:
                if result.interrupts:
                    given = Command(resume={each.id: await self._ask(each) for each in result.interrupts})
                elif self._graph.interrupt_before_nodes and self._graph.get_state(self._config).next:
                    given = None
                else:
                    return shape.answer_in(result.value, self._written())
            self._nodes.rewind()

    async def _ask(self, interrupt: Any) -> object:
        self._nodes.asking = self._saver.interrupted[interrupt.id]
        return await answer_to(interrupt)

    async def _refused_breakpoint(self) -> str | None:
        """LangGraph passes a breakpoint whenever it is resumed, also after a crash. So this asks first."""
        if not (gates := self._graph.interrupt_before_nodes):
            return None
        state = self._graph.get_state(self._config)
        for task in state.tasks:
            is_open = task.name in state.next and not task.interrupts and task.id not in self._confirmed
            if is_open and (gates == "*" or task.name in gates):
                self._nodes.asking = self._nodes.of(
                    task.id, "", state.config["configurable"]["checkpoint_id"]
                )
                messages = state.values.get("messages") if isinstance(state.values, dict) else None
                calls = getattr(messages[-1], "tool_calls", ()) if messages else ()
                shown = "".join(f"\n{call['name']} with {call['args']}" for call in calls)
                if not approves(await moim.ask(f"Go on with {task.name}? Say yes or no.{shown}")):
                    return task.name
                self._confirmed.add(task.id)
        return None

    def _written(self) -> set[str]:
        latest = self._saver.get(self._config)
        versions = latest["channel_versions"] if latest else {}
        return {channel for channel, version in versions.items() if version != thread.SEED_VERSION}

    def _is_in_read_only_node(self) -> bool:
        try:
            return self._turn.tools[get_config()["metadata"]["langgraph_node"]].is_read_only
        except (RuntimeError, KeyError):
            return False


def host(agent: object, tools: Tools) -> Callable[[AgentTurn], Awaitable[object]]:
    graph = agent.compile() if isinstance(agent, StateGraph) else agent
    if not isinstance(graph, Pregel):
        raise UnsupportedError(f"is a {type(agent).__name__}. Name a graph, or its StateGraph")
    _check(graph, tools)
    shape = Shape(graph)
    wrap_models()
    wrap_pydantic()
    wrap_tools()
    wrap_subgraphs()
    return lambda turn: _GraphRun(graph, turn).answer(shape)
