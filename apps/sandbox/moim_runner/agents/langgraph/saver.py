"""LangGraph's own checkpointer in memory, with each change also written to the run's journal."""

import threading
from collections.abc import Sequence
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import ChannelVersions, Checkpoint, CheckpointMetadata
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.serde.types import ERROR, INTERRUPT, RESUME

from ...durable.notes import Notes
from ...frames import Json
from .nodes import NodeRun, Nodes
from .values import Pieces

_PLACE = ("thread_id", "checkpoint_ns", "checkpoint_id")
#: Beside an error, if another node is to handle that.
_HAS_HANDLER = "__error_source_node__"


def _place_in(config: RunnableConfig) -> RunnableConfig:
    return {
        "configurable": {key: config["configurable"][key] for key in _PLACE if key in config["configurable"]}
    }


class JournalSaver(InMemorySaver):
    def __init__(self, notes: Notes, pieces: Pieces, nodes: Nodes) -> None:
        super().__init__(serde=pieces)
        #: By an interrupt's id, the node that has raised it.
        self.interrupted: dict[str, NodeRun] = {}
        self._notes = notes
        self._pieces = pieces
        self._nodes = nodes
        # A plain node may run a subgraph in its thread.
        self._lock = threading.RLock()

    def seed(self, config: RunnableConfig, checkpoint: Checkpoint) -> None:
        """For the conversation's state, which each attempt reads anew."""
        metadata: CheckpointMetadata = {"source": "update", "step": -1, "parents": {}}
        super().put(config, checkpoint, metadata, checkpoint["channel_versions"])

    def restore_pieces(self) -> None:
        """Before anything is serialized, so that the pieces get the numbers that they had."""
        for note in self._notes.stored:
            self._pieces.restore(note["pieces"])

    def restore(self) -> None:
        for note in self._notes.stored:
            if "put" in note:
                super().put(**self._pieces.unpack(note["put"]))
            elif "writes" in note:
                given = self._pieces.unpack(note["writes"])
                writes = [(each["channel"], each["value"]) for each in given.pop("writes").values()]
                super().put_writes(writes=writes, **given)
            elif "delete" in note:
                super().delete_thread(note["delete"])

    def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        changed = {key: value for key, value in checkpoint["channel_values"].items() if key in new_versions}
        with self._lock:
            stored = super().put(config, checkpoint, metadata, new_versions)
            given = {
                "config": _place_in(config),
                "checkpoint": {**checkpoint, "channel_values": changed},
                # As it is stored, with what the config has added.
                "metadata": self._metadata_of(stored),
                "new_versions": new_versions,
            }
            finished = self._nodes.finish_step(config["configurable"].get("checkpoint_id"))
            self._note({"put": self._pieces.pack(given)}, finished)
        return stored

    def put_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        numbered = {str(index): {"channel": each[0], "value": each[1]} for index, each in enumerate(writes)}
        given = {"config": _place_in(config), "writes": numbered, "task_id": task_id, "task_path": task_path}
        with self._lock:
            super().put_writes(config, writes, task_id, task_path)
            passed = self._passed_by(dict(writes), task_id, config["configurable"])
            self._note({"writes": self._pieces.pack(given)}, passed)

    def _passed_by(self, writes: Json, task_id: str, place: Json) -> list[str]:
        """The keys of the entries that a replay does not reach, once it has these writes."""
        if INTERRUPT in writes:
            node = self._nodes.of(task_id, place.get("checkpoint_ns", ""), place["checkpoint_id"])
            # The innermost graph reports it first.
            for each in writes[INTERRUPT] if isinstance(writes[INTERRUPT], tuple | list) else ():
                self.interrupted.setdefault(each.id, node)
            # The node runs again. Its earlier answers are among the writes.
            return [entry.key for entry in node.questions]
        runs_again = ERROR in writes and _HAS_HANDLER not in writes
        return [] if runs_again or writes.keys() == {RESUME} else self._nodes.finish(task_id)

    def delete_thread(self, thread_id: str) -> None:
        with self._lock:
            super().delete_thread(thread_id)
            self._note({"delete": thread_id}, [])

    def pack(self, value: object) -> object:
        """For a tool's result that may hold the whole state. The pieces that it names are journaled first."""
        with self._lock:
            packed = self._pieces.pack(value)
            self._note({}, [])
        return packed

    def _metadata_of(self, stored: RunnableConfig) -> object:
        thread_id, namespace, checkpoint_id = (stored["configurable"][key] for key in _PLACE)
        return self.serde.loads_typed(self.storage[thread_id][namespace][checkpoint_id][1])

    def _note(self, change: Json, finished: list[str]) -> None:
        self._notes.add({**change, "pieces": self._pieces.take_new()}, finished)
