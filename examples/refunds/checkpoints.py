"""Carries a paused graph in Moim's `memory`, so that it survives restarts with no database of its own."""

import base64

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver

#: Each turn has a saver of its own, so one thread is enough.
THREAD: RunnableConfig = {"configurable": {"thread_id": "task", "checkpoint_ns": ""}}


def pack(saver: InMemorySaver) -> list[str]:
    latest = next(saver.list(THREAD))
    kind, content = saver.serde.dumps_typed([latest.checkpoint, latest.metadata])
    return [kind, base64.b64encode(content).decode()]


def unpack(packed: list[str]) -> InMemorySaver:
    saver = InMemorySaver()
    checkpoint, metadata = saver.serde.loads_typed((packed[0], base64.b64decode(packed[1])))
    saver.put(THREAD, checkpoint, metadata, checkpoint["channel_versions"])
    return saver
