"""Decides how a graph inside a hosted graph keeps its checkpoints."""

import functools
import itertools
from collections.abc import Callable
from typing import Any

from langchain_core.runnables import RunnableConfig, ensure_config
from langgraph.graph.state import CompiledStateGraph
from langgraph.pregel import Pregel

from ...durable.errors import DurableError, callers_place
from ...steps.context import current_call
from .hosted import Hosted, graphs_of_tool, hosted
from .replies import wrap_state_class
from .shapes import Graph


def _resume_on_retry(active: Hosted, given: RunnableConfig | None) -> None:
    """LangGraph numbers a node's subgraphs on through its retries, so a retry would begin them anew."""
    config = ensure_config(given)["configurable"]
    if (about := getattr(config.get("__pregel_runtime"), "execution_info", None)) is None:
        return
    active.nodes.note_attempt(about)
    node = active.nodes.of(about.task_id, about.checkpoint_ns, about.checkpoint_id)
    if node.numbered_in != node.attempt:
        node.numbered_in = node.attempt
        object.__setattr__(config["__pregel_scratchpad"], "subgraph_counter", itertools.count().__next__)


def _wrap(plain: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(plain)
    def start(graph: Graph, input: object, config: RunnableConfig | None = None, **options: Any) -> Any:
        if (active := hosted.get()) is None:
            return plain(graph, input, config, **options)
        for schema in graph.builder.schemas if isinstance(graph, CompiledStateGraph) else ():
            wrap_state_class(schema)
        is_nested = graph.checkpointer is not active.saver
        if is_nested and (graph.interrupt_before_nodes or graph.interrupt_after_nodes):
            raise DurableError(f"At {callers_place()}, a subgraph has a breakpoint. Call interrupt() there.")
        if current_call.get():
            if (graphs := graphs_of_tool.get()) is not None:
                graphs.append(graph)
            return plain(graph, input, config, **options)
        if is_nested:
            _resume_on_retry(active, config)
        graph = graph.copy({"checkpointer": None}) if graph.checkpointer is False else graph
        # A replay finds a node's calls only if the checkpoint before them is in the journal.
        return plain(graph, input, config, **{**options, "durability": "sync"})

    return start


@functools.cache
def wrap_subgraphs() -> None:
    for name in ("astream", "stream"):
        setattr(Pregel, name, _wrap(getattr(Pregel, name)))
