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
            if (budget := self._turn.usage.budget) and id(self._span) in self._turn.spans.open_calls:
                budget.open_calls[id(self._span)] = self._tokens_so_far
        return self._answer

    def _counts(self, answer: Answer) -> bool:
        """If the request names no model, only the answer's `usage` shows that it has gone to one."""
        if answer.usage:
            return True
        has_failed_at_once = answer.has_failed and answer.first_token_at is None
        return bool(self._request.model) and not has_failed_at_once

    def _tokens_so_far(self) -> int:
        if self._answer is None or not self._counts(self._answer):
            return 0
        usage = usage_of(self._span["model"], self._request, self._answer)
        return usage.input_tokens + usage.output_tokens

    def end(self) -> None:
        answer, span = self._answer, self._span
        if budget := self._turn.usage.budget:
            budget.open_calls.pop(id(span), None)
        # Of the step's thread and the turn's end, only the first goes on.
        if self._turn.spans.open_calls.pop(id(span), None) is None or answer is None:
            return
        answer.end()
        if answer.first_token_at is not None:
            span["firstTokenMs"] = (answer.first_token_at - self._began_at) * 1000
        if answer.has_failed:
            span["failed"] = True
        if not self._counts(answer):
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
