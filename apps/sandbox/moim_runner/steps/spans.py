"""Times a turn's steps, tools and calls. The worker gets them with its last output, and makes spans."""

import hashlib
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ..frames import Json

#: Of each kind, so that a flood of tools hides no call to an agent.
MOST_SPANS = 128

#: The place in its turn's list of the step or tool that is running.
_enclosing: ContextVar[int | None] = ContextVar("enclosing_span", default=None)


def _now() -> float:
    return time.time() * 1000


def end_span(span: Json, error: BaseException | None = None) -> None:
    """A cancellation is no error. An exception's text is never kept, nor a class's name that was made up."""
    span.setdefault("end", _now())
    if isinstance(error, Exception):
        kind = type(error)
        is_declared = getattr(sys.modules.get(kind.__module__), kind.__name__, None) is kind
        span["exception"] = kind.__name__[:64] if is_declared else "Exception"


class TurnSpans:
    def __init__(self, context: dict[str, str]) -> None:
        self._context = context
        self._spans: list[Json] = []
        self._counts = Counter[str]()
        self._dropped = 0
        self._is_closed = False
        self._lock = threading.Lock()

    def begin(self, kind: str, **facts: object) -> tuple[Json, int | None]:
        """Returns the span and its place. One that is not kept has its parent's, so that it leaves no orphan."""
        parent = _enclosing.get()
        span = {"kind": kind, "parent": parent, "start": _now(), **facts}
        with self._lock:
            if self._is_closed or self._counts[kind] >= MOST_SPANS:
                self._dropped += 1
                return span, parent
            self._counts[kind] += 1
            self._spans.append(span)
            return span, len(self._spans) - 1

    @contextmanager
    def around(self, kind: str, name: str) -> Iterator[None]:
        span, place = self.begin(kind, name=name)
        _enclosing.set(place)
        try:
            yield
        except BaseException as error:
            end_span(span, error)
            raise
        finally:
            end_span(span)
            # Not with a token, because a generator may be closed in another context than it began in.
            if _enclosing.get() == place:
                _enclosing.set(span["parent"])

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

    def close(self) -> Json:
        with self._lock:
            self._is_closed = True
        return self.so_far()

    def so_far(self) -> Json:
        """What is still open ends now. Call it from any thread."""
        now = _now()
        return {"spans": [{"end": now, **span} for span in self._spans.copy()], "dropped": self._dropped}
