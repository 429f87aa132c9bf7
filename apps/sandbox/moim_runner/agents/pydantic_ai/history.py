"""The conversation's messages in Moim's state, one item for each."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pydantic import TypeAdapter
from pydantic_ai import ModelMessagesTypeAdapter
from pydantic_ai.durable_exec import CallToolResult
from pydantic_ai.messages import (
    ModelMessage,
    ModelRequest,
    ModelResponse,
    SystemPromptPart,
    ToolCallPart,
    ToolReturn,
    ToolReturnPart,
)

from ...frames import Json
from ..state import ConversationState
from ..turn import UNFINISHED

_KEY = "messages"
_OUTCOME: TypeAdapter[object] = TypeAdapter(CallToolResult)


def load(state: ConversationState) -> list[ModelMessage]:
    return ModelMessagesTypeAdapter.validate_json(f"[{','.join(state.items(_KEY))}]")


def _closing(call: ToolCallPart, outcome: Json | None) -> ToolReturnPart:
    name, call_id = call.tool_name, call.tool_call_id
    if outcome is None:
        return ToolReturnPart(name, UNFINISHED, call_id, outcome="interrupted")
    if "result" not in outcome:
        return ToolReturnPart(
            name, outcome.get("message") or outcome.get("errors"), call_id, outcome="failed"
        )
    result = vars(_OUTCOME.validate_python(outcome))["result"]
    return ToolReturnPart(name, result.return_value if isinstance(result, ToolReturn) else result, call_id)


def _closed(messages: Sequence[ModelMessage], results: Mapping[str, Json]) -> list[ModelMessage]:
    """With a result for each call of the last response. Earlier responses have had theirs."""
    answered: set[str | None] = set()
    for index, message in reversed(list(enumerate(messages))):
        if isinstance(message, ModelResponse):
            open_calls = [each for each in message.tool_calls if each.tool_call_id not in answered]
            parts = [_closing(each, results.get(each.tool_call_id)) for each in open_calls]
            closing = [ModelRequest(parts)] if parts else []
            return [*messages[: index + 1], *closing, *messages[index + 1 :]]
        answered.update(getattr(part, "tool_call_id", None) for part in message.parts)
    return list(messages)


def _text_of(message: ModelMessage) -> str:
    return ModelMessagesTypeAdapter.dump_json([message])[1:-1].decode()


def _apart_from_dynamic_prompts(message: ModelMessage) -> str | None:
    """None if it has none."""
    if not isinstance(message, ModelRequest):
        return None
    rest = [each for each in message.parts if not (isinstance(each, SystemPromptPart) and each.dynamic_ref)]
    return _text_of(replace(message, parts=rest)) if len(rest) < len(message.parts) else None


def with_dynamic_prompts(messages: Sequence[ModelMessage]) -> dict[str | None, str]:
    """Each run writes those prompts anew. If that were stored, so would every message after them be."""
    return {rest: _text_of(each) for each in messages if (rest := _apart_from_dynamic_prompts(each))}


def view(
    messages: Sequence[ModelMessage], results: Mapping[str, Json], as_stored: Mapping[str | None, str]
) -> dict[str, list[str]]:
    """A run that has no messages yet leaves the stored ones as they are."""
    closed = _closed(messages, results)
    texts = [as_stored.get(_apart_from_dynamic_prompts(each)) or _text_of(each) for each in closed]
    return {_KEY: texts} if texts else {}
