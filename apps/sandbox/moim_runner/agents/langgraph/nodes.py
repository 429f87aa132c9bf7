"""Keeps track of which node has made which durable call, until that node has finished."""

import threading
from dataclasses import dataclass, field

from langgraph.runtime import ExecutionInfo, get_runtime

from ...durable.journal import Entry
from ...durable.run import Run


@dataclass
class NodeRun:
    """What LangGraph calls a task: one node in one step of a graph."""

    #: It has the ids of the tasks above it too, if its graph is a subgraph.
    path: str
    #: The checkpoint that its step began with.
    checkpoint_id: str
    attempt: int = 1
    #: The attempt for which its subgraphs have last been numbered.
    numbered_in: int = 1
    #: It makes these again if it runs again.
    calls: list[Entry] = field(default_factory=list)
    #: Asked for it, outside the graph.
    questions: list[Entry] = field(default_factory=list)


class Nodes:
    def __init__(self, run: Run) -> None:
        #: The node for which a question is being asked.
        self.asking: NodeRun | None = None
        self._run = run
        self._open: dict[str, NodeRun] = {}
        self._lock = threading.Lock()
        run.matching.collector = self._collector

    def of(self, task_id: str, path: str, checkpoint_id: str) -> NodeRun:
        with self._lock:
            return self._open.setdefault(task_id, NodeRun(path, checkpoint_id))

    def finish(self, task_id: str) -> list[str]:
        """Returns the keys of its entries, and of those of the nodes inside it. No replay will reach them."""
        with self._lock:
            inside = [each for each, node in self._open.items() if each == task_id or task_id in node.path]
            nodes = [self._open.pop(each) for each in inside]
        return [entry.key for node in nodes for entry in (*node.calls, *node.questions)]

    def finish_step(self, checkpoint_id: str | None) -> list[str]:
        """For a node that has failed, and whose graph goes on all the same."""
        begun = [each for each, node in self._open.copy().items() if node.checkpoint_id == checkpoint_id]
        return [key for task_id in begun for key in self.finish(task_id)]

    def rewind(self) -> None:
        """After an interrupt, LangGraph runs each open node again from its top."""
        for node in self._open.values():
            self._run.give_back(node.calls)
            node.calls, node.attempt, node.numbered_in = [], 1, 1

    def _collector(self) -> list[Entry] | None:
        try:
            about = get_runtime().execution_info
        except RuntimeError:
            return self.asking.questions if self.asking else None
        if about is None:
            return None
        self.note_attempt(about)
        return self.of(about.task_id, about.checkpoint_ns, about.checkpoint_id).calls

    def note_attempt(self, about: ExecutionInfo) -> None:
        """A retry also runs the open nodes of the node's subgraphs again."""
        node = self.of(about.task_id, about.checkpoint_ns, about.checkpoint_id)
        if about.node_attempt == node.attempt:
            return
        for each in self._open.copy().values():
            if each is node or about.task_id in each.path:
                each.attempt = about.node_attempt if each is node else 1
                self._prepare_retry(each)

    def _prepare_retry(self, node: NodeRun) -> None:
        """A retry gets what the node had got up to its last effect, and so pays nothing again."""
        effects = [
            index
            for index, entry in enumerate(node.calls)
            if entry.kind in ("effect", "call") and not entry.latest("failed")
        ]
        repeated = [
            entry for entry in node.calls[: max(effects, default=-1) + 1] if not entry.latest("failed")
        ]
        self._run.give_back(repeated)
        node.questions.extend(entry for entry in node.calls if entry not in repeated)
        node.calls = []
