"""The SDK's `Session`, kept in the conversation's state with one item for each of the SDK's."""

import json
from typing import Any

from agents import ItemHelpers, ModelResponse, SessionSettings, TResponseInputItem
from openai.types.responses import ResponseFunctionToolCall
from pydantic_core import to_jsonable_python

from ...frames import Json, to_json
from ..turn import UNFINISHED, AgentTurn

_KEY = "messages"


def _ids_of(items: list[Json], kind: str) -> list[str]:
    return [item["call_id"] for item in items if item.get("type") == kind]


class History:
    session_settings: SessionSettings | None = None

    def __init__(self, turn: AgentTurn) -> None:
        self.session_id: str = turn.data["chatId"]
        self._earlier = turn.state.items(_KEY)
        self._added: list[Json] = []
        #: The SDK saves a response only once all its tools have run. One of them may have paid long before.
        self._latest: ModelResponse | None = None
        self._outputs: dict[str, object] = {}
        turn.state.view = self._view

    async def get_items(self, limit: int | None = None) -> list[TResponseInputItem]:
        items: list[Any] = [*map(json.loads, self._earlier), *self._added]
        return items if limit is None else items[max(0, len(items) - limit) :]

    async def add_items(self, items: list[TResponseInputItem]) -> None:
        self._added.extend(to_jsonable_python(items, exclude_none=True))

    async def pop_item(self) -> Any:
        return self._added.pop() if self._added else None

    async def clear_session(self) -> None:
        self._earlier, self._added, self._latest = [], [], None

    def note_response(self, response: ModelResponse) -> None:
        self._latest, self._outputs = response, {}

    def note_output(self, call_id: str, output: object) -> None:
        self._outputs[call_id] = output

    def forget_refused_input(self) -> None:
        """The next task would show it to the model. An inner agent's guardrail trips later, if at all."""
        if self._latest is None:
            self._added = []

    def _unsaved(self) -> list[Json]:
        """What is missing of the latest response, if it has called tools, and a result for each call."""
        output = self._latest.output if self._latest else []
        calls = [each for each in output if isinstance(each, ResponseFunctionToolCall)]
        if not (self._latest and calls):
            return []
        saved, answered = _ids_of(self._added, "function_call"), _ids_of(self._added, "function_call_output")
        items: list[Json] = to_jsonable_python(self._latest.to_input_items())
        if any(call.call_id in saved for call in calls):
            items = [
                each for each in items if each.get("type") == "function_call" and each["call_id"] not in saved
            ]
        for call in calls:
            if call.call_id not in answered:
                result = self._outputs.get(call.call_id, UNFINISHED)
                items.append(dict(ItemHelpers.tool_call_output_item(call, result)))
        return items

    def _view(self) -> dict[str, list[str]]:
        added = [to_json(item).decode() for item in (*self._added, *self._unsaved())]
        return {_KEY: [*self._earlier, *added]}
