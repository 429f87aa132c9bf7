"""Counts the tokens of a turn's model calls."""

from dataclasses import dataclass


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


class TurnUsage:
    def __init__(self) -> None:
        self.calls: list[ModelUsage] = []

    def before_call(self) -> None:
        """Called from any thread, before a request to a model is sent. It raises to refuse that."""

    def add(self, usage: ModelUsage) -> None:
        """Called from any thread, once for each call that has got an answer."""
        self.calls.append(usage)
