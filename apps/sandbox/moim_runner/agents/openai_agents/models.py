"""Records each model call whole, and streams its text while it is first made."""

import contextlib
import dataclasses
import uuid
from collections.abc import AsyncIterator, Callable
from typing import Any

from agents import Model, ModelBehaviorError, ModelProvider, ModelResponse, ModelSettings, Usage
from agents.items import TResponseStreamEvent
from agents.run_internal.model_retry import get_response_with_retry
from openai.types.responses import Response, ResponseCompletedEvent, ResponseFunctionToolCall, ResponseUsage

from ...frames import Json
from .scope import current_attempt, current_call_id, current_run

#: Of `Model.get_response`, in their order.
_PARAMETERS = (
    "system_instructions",
    "input",
    "model_settings",
    "tools",
    "output_schema",
    "handoffs",
    "tracing",
)
_COUNTS = ("input_tokens", "output_tokens", "total_tokens", "input_tokens_details", "output_tokens_details")


async def _streamed(model: Model, request: Json, say: Callable[[str], None]) -> ModelResponse:
    settings: ModelSettings = request["model_settings"]
    if settings.include_usage is None:
        # The SDK asks only OpenAI's own servers to count a stream's tokens.
        request = {**request, "model_settings": dataclasses.replace(settings, include_usage=True)}
    items, completed = [], None
    async for event in model.stream_response(**request):
        if event.type == "response.output_text.delta":
            say(event.delta)
        elif event.type == "response.output_item.done":
            items.append(event.item)
        elif event.type == "response.completed":
            completed = event
    control = getattr(completed, "_agents_control", None)
    if completed is None or (control and control.rejected):
        raise ModelBehaviorError("The model's stream has ended without a complete response.")
    response = completed.response
    usage = Usage(1, **{name: getattr(response.usage, name) for name in _COUNTS if response.usage})
    return ModelResponse(response.output or items, usage, response.id, end_turn=control and control.end_turn)


def _note_calls(response: ModelResponse) -> ModelResponse:
    for each in response.output:
        if isinstance(each, ResponseFunctionToolCall):
            current_attempt.get().calls[each.call_id] = current_call_id.get(), each.name, each.arguments
    return response


def _with_unused_ids(response: ModelResponse, given: str | list[Json]) -> ModelResponse:
    """Some servers begin each response with `call_0`. The SDK and Moim tell calls apart by their ids.

    The SDK knows a call that is only sent again, and does not run it twice. So that one keeps its id.
    """
    calls = current_attempt.get().calls
    fresh: dict[str, str] = {}
    used = {*calls, *(item.get("call_id") for item in given if isinstance(item, dict))}
    output = list(response.output)
    for index, each in enumerate(output):
        if not isinstance(each, ResponseFunctionToolCall) or each.call_id not in used:
            continue
        if calls.get(each.call_id) != (current_call_id.get(), each.name, each.arguments):
            call_id = fresh.setdefault(each.call_id, f"call_{uuid.uuid4().hex[:24]}")
            output[index] = each.model_copy(update={"call_id": call_id})
    response.output = output
    return _note_calls(response)


def _stored(response: ModelResponse) -> Json:
    if response.checkpoint_reason:
        raise ModelBehaviorError("The model has paused at a checkpoint, from which Moim cannot resume it.")
    return {
        "output": response.output,
        "usage": response.usage,
        "response_id": response.response_id,
        "end_turn": response.end_turn,
    }


async def _nothing_to_rewind() -> None:
    """Moim sends the whole conversation with each call."""


class RecordedModel(Model):
    def __init__(self, model: Model) -> None:
        self._model = model

    @classmethod
    def of(cls, model: Model) -> Model:
        return model if isinstance(model, cls) else cls(model)

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "_model"), name)

    def get_default_model_settings(self) -> ModelSettings | None:
        return self._model.get_default_model_settings()

    def _get_request_settings(self, settings: ModelSettings, **about: Any) -> ModelSettings:
        return self._model._get_request_settings(settings, **about)

    async def get_response(self, *arguments: Any, **options: Any) -> ModelResponse:
        request = {**dict(zip(_PARAMETERS, arguments, strict=False)), **options}
        attempt, run = current_attempt.get(), current_run.get()
        # A guardrail may yet refuse the text, and a chunk cannot be taken back.
        may_stream = run.is_outermost and not (run.agent.output_guardrails or request["output_schema"])

        async def try_once() -> ModelResponse:
            if may_stream:
                with attempt.turn.response.message() as say, contextlib.suppress(NotImplementedError):
                    return await _streamed(self._model, request, say)
            return await self._model.get_response(**request)

        async def perform() -> Json:
            response = await get_response_with_retry(
                get_response=try_once,
                rewind=_nothing_to_rewind,
                retry_settings=run.agent.model_settings.retry,
                get_retry_advice=self._model.get_retry_advice,
                previous_response_id=request["previous_response_id"],
                conversation_id=request["conversation_id"],
                timeout=run.agent.model_settings.timeout,
            )
            return _stored(_with_unused_ids(response, request["input"]))

        if not run.is_outermost:
            likeness = [run.likeness, run.agent.name, len(request["input"])]
            stored = await attempt.turn.call_model(perform, "inner model", likeness)
            return _note_calls(ModelResponse(**stored))
        response = _note_calls(ModelResponse(**await attempt.turn.call_model(perform)))
        attempt.history.note_response(response)
        return response

    async def stream_response(self, *arguments: Any, **options: Any) -> AsyncIterator[TResponseStreamEvent]:
        """For an inner run that is streamed. It gets the whole response at once, as its replay would."""
        whole = await self.get_response(*arguments, **options)
        usage = ResponseUsage.model_construct(**{name: getattr(whole.usage, name) for name in _COUNTS})
        response = Response.model_construct(id=whole.response_id, output=whole.output, usage=usage)
        event = ResponseCompletedEvent(type="response.completed", response=response, sequence_number=0)
        yield self.with_turn_decision(event, end_turn=whole.end_turn)


class RecordedProvider(ModelProvider):
    def __init__(self, provider: ModelProvider) -> None:
        self._provider = provider

    def get_model(self, model_name: str | None) -> Model:
        return RecordedModel.of(self._provider.get_model(model_name))
