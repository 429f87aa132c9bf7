"""Counts the tokens of a turn's model calls."""

import contextlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..frames import to_json

if TYPE_CHECKING:
    from .budget import Budget

#: The worker fails a turn that reports anything past these two, which an odd answer of a model must not do.
_MOST_TOKENS = 100_000_000
_MODEL_NAME = re.compile(r"[\w@][\w.:/@+-]{0,127}", re.ASCII)


@dataclass(frozen=True)
class ModelUsage:
    """What one model call has used, as the provider's answer says."""

    #: As the request names it, or `_OTHER` if it may be a customer's text.
    model: str
    #: All of the prompt's tokens, with the next two among them.
    input_tokens: int
    cache_read_tokens: int
    cache_write_tokens: int
    output_tokens: int


def _within(tokens: int, most: int) -> int:
    return max(0, min(int(tokens), most))


def _bounded(usage: ModelUsage) -> ModelUsage:
    prompt = _within(usage.input_tokens, _MOST_TOKENS)
    read = _within(usage.cache_read_tokens, prompt)
    written = _within(usage.cache_write_tokens, prompt - read)
    model = usage.model if _MODEL_NAME.fullmatch(usage.model) else "_OTHER"
    return ModelUsage(model, prompt, read, written, _within(usage.output_tokens, _MOST_TOKENS))


class TurnUsage:
    def __init__(self) -> None:
        self.calls: list[ModelUsage] = []
        #: Passes an output to the worker.
        self.send: Callable[[bytes], object] | None = None
        self.budget: Budget | None = None

    def before_call(self) -> None:
        """Called from any thread, before a request to a model is sent. It raises to refuse that."""
        if budget := self.budget:
            budget.check_model_call()

    def add(self, usage: ModelUsage) -> None:
        """Called from any thread, once for each call that has got an answer.

        Each call is an output of its own, so the supervisor has it even if this process dies next.
        """
        usage = _bounded(usage)
        self.calls.append(usage)
        if budget := self.budget:
            budget.spend(usage.input_tokens + usage.output_tokens)
        if send := self.send:
            output = {
                "kind": "usage",
                "model": usage.model,
                "inputTokens": usage.input_tokens,
                "cacheReadTokens": usage.cache_read_tokens,
                "cacheWriteTokens": usage.cache_write_tokens,
                "outputTokens": usage.output_tokens,
            }
            # A forked child has no line to the supervisor.
            with contextlib.suppress(OSError):
                send(to_json(output))
