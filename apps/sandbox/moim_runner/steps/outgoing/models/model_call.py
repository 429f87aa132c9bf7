"""Reports one call to a model to its span, and to its turn's count of tokens."""

import time
from typing import Any

from ....frames import Json
from ...context import TurnContext
from .answer import Answer
from .model_request import ModelRequest
from .tokens import usage_of


class ModelCall:
    def __init__(self, request: ModelRequest, span: Json, turn: TurnContext) -> None:
        self._request = request
        self._span = span
        self._turn = turn
        self._began_at = time.monotonic()
        self._answer: Answer | None = None

    def answered(self, status: int, headers: Any) -> Answer | None:
        """Returns what reads the body. A refusal has used no tokens."""
        if 200 <= status < 300:
            content_type = headers.get("content-type", "").lower()
            was_asked_to_stream = self._request.fields.get("stream") is True and "json" not in content_type
            self._answer = Answer("event-stream" in content_type or was_asked_to_stream)
        return self._answer

    def end(self) -> None:
        answer, span = self._answer, self._span
        # Of the step's thread and the turn's end, only the first goes on.
        if self._turn.spans.open_calls.pop(id(span), None) is None or answer is None:
            return
        answer.end()
        if answer.first_token_at is not None:
            span["firstTokenMs"] = (answer.first_token_at - self._began_at) * 1000
        if answer.has_failed:
            span["failed"] = True
            if not answer.usage and answer.first_token_at is None:
                return
        usage = usage_of(span["model"], self._request, answer)
        span["tokens"] = {
            "input": usage.input_tokens,
            "cacheRead": usage.cache_read_tokens,
            "cacheWrite": usage.cache_write_tokens,
            "output": usage.output_tokens,
            "estimated": not answer.has_final_usage,
        }
        self._turn.usage.add(usage)
