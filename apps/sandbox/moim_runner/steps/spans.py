"""Times a turn's steps, tools and requests. The worker gets them with its last output, and makes spans."""

import asyncio
import hashlib
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import ClassVar

from ..frames import Json

#: Of each budget, so that a flood of tools or of card fetches hides no message to an agent.
MOST_SPANS = 128
#: Calls to agents and models past that leave no span, but are still reported for the metrics.
MOST_FURTHER_CALLS = 4096
_FOR_METRICS = (
    "kind",
    "parent",
    "start",
    "end",
    "method",
    "peer",
    "exception",
    "unsent",
    "status",
    "code",
    "reason",
    "api",
    "operation",
    "model",
    "tokens",
    "firstTokenMs",
    "failed",
)

#: The place in its turn's list of the step or tool that is running.
enclosing_span: ContextVar[int | None] = ContextVar("enclosing_span", default=None)


def _now() -> float:
    return time.time() * 1000


def end_span(span: Json, error: BaseException | None = None) -> None:
    """A cancellation is no error. An exception's text is never kept, nor a class's name that was made up."""
    span.setdefault("end", _now())
    if isinstance(error, asyncio.CancelledError):
        span["cutOff"] = True
    elif isinstance(error, Exception):
        kind = type(error)
        is_declared = getattr(sys.modules.get(kind.__module__), kind.__name__, None) is kind
        span["exception"] = kind.__name__[:64] if is_declared else "Exception"


def _as_ended(span: Json) -> Json:
    return {**span} if "end" in span else {**span, "end": _now(), "cutOff": True}


class TurnSpans:
    #: Gives the place of the step's own OpenTelemetry span that is current. Set when that API is imported.
    find_own_span: ClassVar["Callable[[TurnSpans], int | None] | None"] = None

    def __init__(self, context: dict[str, str]) -> None:
        #: By the id of its span, what ends each call to a model that is still open.
        self.open_calls: dict[int, Callable[[], None]] = {}
        self._context = context
        self._spans: list[Json] = []
        self._further_calls: list[Json] = []
        self._of_requests: set[str] = set()
        self._counts: dict[str, int] = {}
        self._dropped = 0
        self._is_closed = False
        self._lock = threading.Lock()

    def innermost(self) -> int | None:
        """The place of the span that a new one lies in. Of two that are open, the inner has begun later."""
        place = enclosing_span.get()
        own = TurnSpans.find_own_span(self) if TurnSpans.find_own_span else None
        return place if own is None else max(own, place or 0)

    def begin(self, kind: str, budget: str, facts: Json) -> tuple[Json, int | None]:
        """Returns the span and its place. One that is not kept has its parent's, and so leaves no orphan."""
        span = {"kind": kind, "parent": self.innermost(), "start": _now(), **facts}
        with self._lock:
            if not self._is_closed and (count := self._counts.get(budget, 0)) < MOST_SPANS:
                self._counts[budget] = count + 1
                self._spans.append(span)
                return span, len(self._spans) - 1
            self._dropped += 1
            if ("method" in span or kind == "model") and len(self._further_calls) < MOST_FURTHER_CALLS:
                self._further_calls.append(span)
            return span, span["parent"]

    def begin_request(self, kind: str, budget: str, facts: Json) -> tuple[Json, dict[str, str]]:
        """Returns the span, and the headers that make it the parent of what the request causes."""
        span, place = self.begin(kind, budget, facts)
        headers = self.headers(place)
        if place != span["parent"] and "traceparent" in headers:
            self._of_requests.add(headers["traceparent"])
        return span, headers

    def is_of_a_request(self, traceparent: str) -> bool:
        return traceparent in self._of_requests

    @contextmanager
    def around(self, kind: str, name: str) -> Iterator[None]:
        span, place = self.begin(kind, kind, {"name": name})
        outer = enclosing_span.get()
        enclosing_span.set(place)
        try:
            yield
        except BaseException as error:
            end_span(span, error)
            raise
        finally:
            end_span(span)
            # Not with a token, because a generator may be closed in another context than it began in.
            if enclosing_span.get() == place:
                enclosing_span.set(outer)

    @property
    def trace_id(self) -> str | None:
        return self._context.get("traceparent", "")[3:35] or None

    def headers(self, place: int | None) -> dict[str, str]:
        """A span's id follows from its turn's and its place, so a sandbox cannot choose one."""
        if place is None or "traceparent" not in self._context:
            return self._context
        version, trace_id, turn_id, flags = self._context["traceparent"].split("-")
        span_id = hashlib.sha256(f"{turn_id}/{place}".encode()).hexdigest()[:16]
        return {**self._context, "traceparent": f"{version}-{trace_id}-{span_id}-{flags}"}

    def close(self) -> Json | None:
        """None for a turn that is not sampled, unless it has something for the metrics."""
        with self._lock:
            self._is_closed = True
        # A step may leave a model's stream without closing it. Its tokens count all the same.
        for cut_off in self.open_calls.copy().values():
            cut_off()
        is_unsampled = self._context.get("traceparent", "").endswith("-00")
        is_measured = "call" in self._counts or "model" in self._counts or self._dropped
        return None if is_unsampled and not is_measured else self.so_far()

    def so_far(self) -> Json:
        """What is still open is cut off now. Call it from any thread."""
        further = map(_as_ended, self._further_calls.copy())
        return {
            "spans": [_as_ended(span) for span in self._spans.copy()],
            "furtherCalls": [{key: call[key] for key in _FOR_METRICS if key in call} for call in further],
            "dropped": self._dropped,
        }
