"""Where a graph takes the caller's message, and where it leaves its answer."""

import dataclasses
from collections.abc import Collection
from typing import Any

from langchain_core.messages import BaseMessage, HumanMessage, convert_to_messages
from langgraph.graph.state import CompiledStateGraph
from langgraph.pregel import Pregel
from pydantic_core import to_jsonable_python

from ...frames import Json
from ..errors import UnsupportedError
from ..turn import AgentTurn

type Graph = Pregel[Any, Any, Any, Any]

_INPUTS = ("messages", "question", "input", "query", "request")
_OUTPUTS = ("structured_response", "answer", "output", "response", "result", "messages")


def _first_of(names: Collection[str], keys: Collection[str]) -> str | None:
    return next((name for name in names if name in keys), None)


class Shape:
    """A graph of the functional API has no keys. It gets the text, and its return value is the answer."""

    def __init__(self, graph: Graph) -> None:
        self._input_key: str | None = None
        #: The keys that a data part may set. Without an input schema it could set any, such as `approved`.
        self._open_keys: set[str] = set()
        self._has_state = isinstance(graph, CompiledStateGraph)
        if not isinstance(graph, CompiledStateGraph):
            return
        builder = graph.builder
        inputs, outputs = builder.schemas[builder.input_schema], builder.schemas[builder.output_schema]
        self._input_key = _first_of(inputs if len(inputs) == 1 else _INPUTS, inputs)
        if self._input_key is None:
            raise UnsupportedError(f"has no key for the message. Give its state one of {', '.join(_INPUTS)}")
        if builder.input_schema is not builder.state_schema and "messages" not in inputs:
            self._open_keys = set(inputs)
        # The rest of a state may be for the graph's eyes alone.
        if builder.output_schema is builder.state_schema and not _first_of(_OUTPUTS, outputs):
            remedy = f"Give it an output_schema, or give its state one of {', '.join(_OUTPUTS)}"
            raise UnsupportedError(f"has no key for the answer. {remedy}")
        self._is_output_public = builder.output_schema is not builder.state_schema

    def input_of(self, turn: AgentTurn) -> object:
        if self._input_key is None:
            return turn.prompt
        if self._input_key == "messages":
            return {"messages": [HumanMessage(turn.prompt, id=turn.data["a2a"]["taskId"])]}
        data = [part["data"] for part in turn.data["a2a"]["parts"] if isinstance(part.get("data"), dict)]
        given: Json = {key: value for each in data for key, value in each.items()}
        if given and given.keys() <= self._open_keys:
            return {self._input_key: turn.data["question"], **given}
        return {self._input_key: turn.prompt}

    def answer_in(self, output: Any, written: Collection[str]) -> object:
        """`written` has the keys that this task has written. Another may hold an earlier task's answer."""
        if not self._has_state:
            return _as_answer(output)
        values = dict(vars(output) if dataclasses.is_dataclass(output) else output or {})
        fresh = {key: value for key, value in values.items() if key in written and value is not None}
        key = _first_of(_OUTPUTS, fresh)
        if key == "messages":
            last = convert_to_messages(fresh[key][-1:])
            return "".join(each.text for each in last if each.type not in ("human", "system"))
        if self._is_output_public and len(values) > 1 and "messages" not in values:
            return _as_answer(fresh)
        key = key or (next(iter(fresh), None) if self._is_output_public else None)
        return _as_answer(fresh[key]) if key else None


def _as_answer(value: object) -> object:
    return str(value.text) if isinstance(value, BaseMessage) else to_jsonable_python(value)
