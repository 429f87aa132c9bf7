"""A turn whose requests are watched, for the tests of requests, model calls and a step's own spans."""

import contextlib
import tempfile
from pathlib import Path

from moim_runner.steps.context import TurnContext, current_turn
from moim_runner.steps.outgoing import watch_outgoing_calls
from moim_runner.steps.own_names import OwnNames
from moim_runner.steps.spans import TurnSpans
from moim_runner.steps.usage import TurnUsage

TRACE_ID = "a" * 32


class NotedUsage(TurnUsage):
    """Keeps what it is told, and refuses calls once it has a `refusal`."""

    def __init__(self):
        super().__init__()
        self.asked = 0
        self.added = []
        self.refusal = None

    def before_call(self):
        self.asked += 1
        if self.refusal:
            raise self.refusal

    def add(self, usage):
        counts = usage.input_tokens, usage.cache_read_tokens, usage.cache_write_tokens, usage.output_tokens
        self.added.append((usage.model, *counts))


@contextlib.contextmanager
def traced_turn(code="small", flags="01"):
    """`code` is the text of the workflow's files. Without `flags` it has no trace, as in `moim.testing`."""
    watch_outgoing_calls()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "main.py").write_text(code)
        names = OwnNames(Path(folder))
    spans = TurnSpans({"traceparent": f"00-{TRACE_ID}-{'1' * 16}-{flags}"} if flags else {})
    turn = TurnContext("task", 1, "chat", "pass", spans, names, NotedUsage())
    token = current_turn.set(turn)
    try:
        yield turn
    finally:
        current_turn.reset(token)


def recorded(turn):
    return turn.spans.so_far()["spans"]


@contextlib.contextmanager
def lettered_turn(letter="a"):
    """Its pass is the letter, and its trace id is made of it."""
    spans = TurnSpans({"traceparent": f"00-{letter * 32}-{'1' * 16}-01", "tracestate": "bank=7"})
    token = current_turn.set(TurnContext("task", 1, "chat", letter, spans))
    try:
        yield spans
    finally:
        current_turn.reset(token)


def spans_in(spans):
    return spans.so_far()["spans"]
