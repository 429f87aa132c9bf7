"""Hosts a LangGraph graph.

Its checkpoints go into the run's journal, so a replay goes on from the latest one, and a node that has
finished never runs again. A node that has not finished is replayed: its model calls and tools return what
the journal holds.
"""

from .graph_run import host

__all__ = ["host"]
