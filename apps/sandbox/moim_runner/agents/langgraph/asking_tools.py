"""Lets a tool call `interrupt`. It then runs again from its top with the answers, as another effect."""

import dataclasses
import itertools
import sys
from types import FrameType
from typing import NamedTuple

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.serde.types import RESUME
from langgraph.types import interrupt

from ...durable.writes import has_sent
from ...steps.context import current_call
from .values import as_json

SEND = "__pregel_send"
_SCRATCHPAD = "__pregel_scratchpad"
#: For a graph that the tool runs.
_NO_CHECKPOINTS = {"__pregel_checkpointer": None, "__pregel_durability": "async"}


class Answered(NamedTuple):
    #: The interrupt's value, from `as_json`.
    question: object
    answer: object


def _question_being_asked() -> object:
    """LangGraph hands out answers by their order alone, and tells nobody the value."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code is not interrupt.__code__:
        frame = frame.f_back
    return frame and as_json(frame.f_locals["value"])


def apart_from_node(config: RunnableConfig, answers: list[Answered], sent: list[object]) -> RunnableConfig:
    """A replay skips the tool, so it must leave no mark on its node. What it writes there goes to `sent`."""
    given, left = config.get("configurable", {}), list(answers)
    if _SCRATCHPAD not in given:
        return config

    def take_answer(_takes: bool = False) -> object:
        """A question that has changed gets none, and so is asked."""
        question = _question_being_asked()
        found = next((each for each in left if each.question == question), None)
        return left.pop(left.index(found)).answer if found else None

    def send(writes: list[tuple[str, object]]) -> None:
        sent.extend([channel, value] for channel, value in writes if channel != RESUME)

    scratchpad = dataclasses.replace(
        given[_SCRATCHPAD],
        resume=[],
        interrupt_counter=itertools.count().__next__,
        subgraph_counter=itertools.count().__next__,
        get_null_resume=take_answer,
    )
    return {**config, "configurable": {**given, **_NO_CHECKPOINTS, _SCRATCHPAD: scratchpad, SEND: send}}


def objection_to_rerun(has_run_graph: bool) -> str | None:
    """Inside a tool that has just been interrupted. It completes the sentence "The tool …"."""
    if has_run_graph:
        return 'runs a graph and asks, and would run it anew. Give it "delegates: true" in moim.yaml'
    inside = current_call.get()
    if inside is None or not inside.is_effect:
        return None
    if inside.messages or has_sent(inside.writes):
        return "has sent a write before its interrupt, and would send it again. Ask first"
    return None
