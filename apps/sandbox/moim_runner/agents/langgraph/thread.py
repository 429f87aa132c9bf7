"""Carries a graph's values from one task to the next, in the conversation's state."""

import collections
from collections.abc import Iterator, Mapping
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.runnables import RunnableConfig
from langgraph.channels import EphemeralValue, UntrackedValue
from langgraph.checkpoint.base import empty_checkpoint
from langgraph.graph.state import CompiledStateGraph

from ...frames import Json
from ..turn import UNFINISHED, AgentTurn
from .saver import JournalSaver
from .shapes import Graph
from .values import read, write

#: It sorts before every id that LangGraph makes.
_SEED_ID = "00000000-0000-6000-8000-000000000000"
#: Of a value that this task has not written.
SEED_VERSION = f"{1:032}.0"
#: A list has one item for each element. Any other value is the one item of a key with this ending.
_WHOLE = " (value)"
#: Between the name of a subgraph that has a memory of its own, and its key. No node's name has it.
_IN = ":"


def config_of(turn: AgentTurn, namespace: str = "") -> RunnableConfig:
    return {"configurable": {"thread_id": turn.data["chatId"], "checkpoint_ns": namespace}}


def stored_items(turn: AgentTurn) -> dict[str, list[str]]:
    """After an erasure, the journal names items that are gone. It must not find others in their place."""
    return {} if turn.run.has_lost_context else {key: turn.state.items(key) for key in turn.state.keys}


def seed(saver: JournalSaver, turn: AgentTurn) -> None:
    values: dict[str, Json] = collections.defaultdict(dict)
    for key, items in stored_items(turn).items():
        namespace, _, channel = key.removesuffix(_WHOLE).rpartition(_IN)
        # Tasks that overlapped may each have left a value. The later one counts.
        value = read(items[-1]) if key.endswith(_WHOLE) else [read(item) for item in items]
        values[namespace][channel] = value
    for namespace, channels in values.items():
        checkpoint = empty_checkpoint()
        checkpoint["id"], checkpoint["channel_values"] = _SEED_ID, channels
        checkpoint["channel_versions"] = dict.fromkeys(channels, SEED_VERSION)
        saver.seed(config_of(turn, namespace), checkpoint)


def _with_calls_closed(values: list[Any], results: Mapping[str, object]) -> Iterator[object]:
    """A model refuses a conversation in which a tool call has no result."""
    answered = {each.tool_call_id for each in values if isinstance(each, ToolMessage)}
    for each in values:
        yield each
        for call in each.tool_calls if isinstance(each, AIMessage) else ():
            if (call_id := call["id"] or "") not in answered:
                result = results.get(call_id)
                content = result.content if isinstance(result, ToolMessage) else UNFINISHED
                yield ToolMessage(content, tool_call_id=call_id, name=call["name"], id=f"open-{call_id}")


def _with_open_subgraphs(
    messages: list[Any], task_ids: list[str], saver: JournalSaver, turn: AgentTurn
) -> list[object]:
    """A subgraph hands its messages up only at its end, and may have paid before that."""
    joined, ids = list(messages), {each.id for each in messages if isinstance(each, BaseMessage)}
    for namespace in list(saver.storage[turn.data["chatId"]]):
        latest = any(each in namespace for each in task_ids) and saver.get(config_of(turn, namespace))
        found = latest["channel_values"].get("messages") if latest else None
        inner = [each for each in found if isinstance(each, BaseMessage)] if isinstance(found, list) else []
        # One that shares no message with the graph has a conversation of its own.
        if any(each.id in ids for each in inner):
            joined.extend(each for each in inner if each.id not in ids)
            ids.update(each.id for each in inner)
    return joined


def _latest_values(graph: Graph, saver: JournalSaver, turn: AgentTurn) -> Iterator[tuple[str, Any]]:
    config = config_of(turn)
    if isinstance(graph, CompiledStateGraph):
        state = graph.get_state(config)
        for channel, value in state.values.items():
            if channel == "messages" and isinstance(value, list):
                value = _with_open_subgraphs(value, [task.id for task in state.tasks], saver, turn)
            if not isinstance(graph.channels[channel], EphemeralValue | UntrackedValue):
                yield channel, value
    elif (latest := saver.get(config)) and "__previous__" in latest["channel_values"]:
        yield "__previous__", latest["channel_values"]["__previous__"]
    # A subgraph that forgets between its calls has a task's id in its namespace, after a colon.
    for namespace in [each for each in saver.storage[turn.data["chatId"]] if each and _IN not in each]:
        latest = saver.get(config_of(turn, namespace))
        for channel, value in latest["channel_values"].items() if latest else ():
            if _IN not in channel and not channel.startswith("__"):
                yield f"{namespace}{_IN}{channel}", value


def view(
    graph: Graph, saver: JournalSaver, turn: AgentTurn, results: Mapping[str, object]
) -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {}
    for key, value in _latest_values(graph, saver, turn):
        is_list = type(value) is list and bool(value)
        lists[key] = [write(each) for each in _with_calls_closed(value, results)] if is_list else []
        lists[key + _WHOLE] = [] if is_list else [write(value)]
    return lists
