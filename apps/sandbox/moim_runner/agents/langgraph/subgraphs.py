"""Decides how a graph inside a hosted graph keeps its checkpoints."""

import functools
from collections.abc import Callable
from typing import Any

from langgraph.pregel import Pregel

from ...steps.context import current_call
from .hosted import hosted


def _wrap(plain: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(plain)
    def start(graph: Pregel[Any, Any, Any, Any], *arguments: Any, **options: Any) -> Any:
        # Inside a tool, it is a part of that tool.
        if hosted.get() and not current_call.get():
            # A replay finds a node's calls only if the checkpoint before them is in the journal.
            options["durability"] = "sync"
            graph = graph.copy({"checkpointer": None}) if graph.checkpointer is False else graph
        return plain(graph, *arguments, **options)

    return start


@functools.cache
def wrap_subgraphs() -> None:
    for name in ("astream", "stream"):
        setattr(Pregel, name, _wrap(getattr(Pregel, name)))
