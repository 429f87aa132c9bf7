"""Puts the spans that a step makes with OpenTelemetry into its turn's trace.

Moim keeps a span's times, its outcome and, if the workflow's files hold it, its name. It never becomes the
global provider, so a step can still set up an SDK, whose exporters get its spans whole.
"""

import asyncio
import functools
import importlib
import re
import sys
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary

from ..frames import Json
from .context import TurnContext, turn_in_force
from .outgoing.patching import patch_on_import, wrap
from .own_names import OTHER
from .spans import TurnSpans, end_span

#: Moim records these calls itself, from their HTTP requests.
_REPEATED_OPERATIONS = ("chat", "text_completion", "embeddings")
_REPEATED_ATTRIBUTES = ("http.request.method", "http.method")
_REPEATED_SCOPES = ("a2a-python-sdk", "mcp-python-sdk")


@dataclass(frozen=True)
class _Start:
    """What a tracer is told about a new span."""

    scope: str
    name: str
    context: Any
    attributes: Mapping[str, Any]
    time_ns: int | None

    @classmethod
    def of(cls, scope: str, arguments: tuple[Any, ...], options: dict[str, Any]) -> "_Start":
        names = ("name", "context", "kind", "attributes", "links", "start_time")
        given = dict(zip(names, arguments, strict=False)) | options
        name, attributes = str(given.get("name")), given.get("attributes") or {}
        return cls(scope, name, given.get("context"), attributes, given.get("start_time"))

    @property
    def repeats_a_request(self) -> bool:
        return (
            self.scope in _REPEATED_SCOPES
            or self.attributes.get("gen_ai.operation.name") in _REPEATED_OPERATIONS
            or any(name in self.attributes for name in _REPEATED_ATTRIBUTES)
        )


@dataclass(frozen=True)
class _Joined:
    spans: TurnSpans
    #: Its parent's, if it is left out.
    place: int | None
    record: Json | None


#: By OpenTelemetry's span.
_joined: WeakKeyDictionary[Any, _Joined] = WeakKeyDictionary()


def _place_of(trace: ModuleType, spans: TurnSpans, context: Any = None) -> int | None:
    span = trace.get_current_span(context)
    joined = _joined.get(span) if isinstance(span, Hashable) else None
    return joined.place if joined and joined.spans is spans else None


def _describe(start: _Start, turn: TurnContext) -> tuple[str, str]:
    """Its kind, and the name to show. A module's name cannot come from a customer."""

    def shown(name: object) -> str:
        return turn.names.shown(name) if isinstance(name, str) and re.search(r"[^\W\d]", name) else OTHER

    operation = start.attributes.get("gen_ai.operation.name")
    if operation == "execute_tool":
        return "tool", shown(start.attributes.get("gen_ai.tool.name"))
    if operation == "invoke_agent":
        return "own", f"invoke_agent {shown(start.attributes.get('gen_ai.agent.name'))}".removesuffix(
            f" {OTHER}"
        )
    name = shown(start.name)
    return "own", start.scope if name == OTHER and start.scope in sys.modules else name


def _join(trace: ModuleType, start: _Start, turn: TurnContext, is_wanted: bool) -> _Joined:
    spans = turn.spans
    parent = None if start.context is None else _place_of(trace, spans, start.context)
    parent = spans.innermost() if parent is None else parent
    if not is_wanted or start.repeats_a_request:
        return _Joined(spans, parent, None)
    kind, name = _describe(start, turn)
    facts = {"name": name, "parent": parent, **({"start": start.time_ns / 1e6} if start.time_ns else {})}
    # A library's flood of spans must not hide those that the step has named.
    budget = "unnamed" if kind == "own" and name != start.name else kind
    record, place = spans.begin(kind, budget, facts)
    return _Joined(spans, place, record)


def _end(span: Any, has_failed: bool, time_ns: int | None) -> None:
    joined = _joined.get(span)
    if joined is None or joined.record is None or "end" in joined.record:
        return
    if time_ns:
        joined.record["end"] = time_ns / 1e6
    # A `with` block ends its span while the exception is on its way out.
    error = sys.exception()
    if has_failed:
        end_span(joined.record, error or Exception())
    else:
        end_span(joined.record, error if isinstance(error, asyncio.CancelledError) else None)


def _span_context(trace: ModuleType, spans: TurnSpans, place: int | None) -> Any:
    _, trace_id, span_id, flags = spans.headers(place)["traceparent"].split("-")
    return trace.SpanContext(int(trace_id, 16), int(span_id, 16), False, trace.TraceFlags(int(flags, 16)))


def _traced_turn() -> TurnContext | None:
    turn = turn_in_force()
    return turn if turn and turn.spans.trace_id else None


def _patch_api(trace: ModuleType) -> None:
    """Until a provider is set, each tracer hands its work to one that does nothing. This replaces that."""
    non_recording: Any = trace.NonRecordingSpan
    no_op: Any = trace.NoOpTracer

    class Span(non_recording):  # type: ignore[misc]
        is_open = True
        has_failed = False

        def is_recording(self) -> bool:
            return self.is_open

        def set_status(self, status: Any, description: str | None = None) -> None:
            self.has_failed = getattr(status, "status_code", status) is trace.StatusCode.ERROR

        def end(self, end_time: int | None = None) -> None:
            self.is_open = False
            _end(self, self.has_failed, end_time)

    class Tracer(no_op):  # type: ignore[misc]
        def __init__(self, scope: str) -> None:
            self._scope = scope

        def start_span(self, *arguments: Any, **options: Any) -> Any:
            if (turn := _traced_turn()) is None:
                return super().start_span(*arguments, **options)
            joined = _join(trace, _Start.of(self._scope, arguments, options), turn, is_wanted=True)
            span = (Span if joined.record else non_recording)(_span_context(trace, turn.spans, joined.place))
            _joined[span] = joined
            return span

    def make_proxy(plain: Callable[..., Any], proxy: Any, *arguments: Any, **options: Any) -> None:
        plain(proxy, *arguments, **options)
        proxy._noop_tracer = Tracer(str(getattr(proxy, "_instrumenting_module_name", "")))

    wrap(trace.ProxyTracer, "__init__", make_proxy)
    TurnSpans.find_own_span = functools.partial(_place_of, trace)


def _patch_sdk(sdk: ModuleType) -> None:
    trace = importlib.import_module("opentelemetry.trace")

    def start_span(plain: Callable[..., Any], tracer: Any, *arguments: Any, **options: Any) -> Any:
        if (turn := _traced_turn()) is None:
            return plain(tracer, *arguments, **options)
        scope = getattr(getattr(tracer, "_instrumentation_scope", None), "name", "")
        start = _Start.of(scope, arguments, options)
        if not trace.get_current_span(start.context).get_span_context().is_valid:
            parent = trace.NonRecordingSpan(_span_context(trace, turn.spans, turn.spans.innermost()))
            context = trace.set_span_in_context(parent, start.context)
            if len(arguments) > 1:
                arguments = (arguments[0], context, *arguments[2:])
            else:
                options["context"] = context
        span = plain(tracer, *arguments, **options)
        _joined[span] = _join(trace, start, turn, span.is_recording())
        return span

    def end(plain: Callable[..., Any], span: Any, end_time: int | None = None) -> None:
        _end(span, span.status.status_code is trace.StatusCode.ERROR, end_time)
        plain(span, end_time)

    wrap(sdk.Tracer, "start_span", start_span)
    wrap(sdk.Span, "end", end)


@functools.cache
def join_own_spans() -> None:
    patches = {"opentelemetry.trace": _patch_api, "opentelemetry.sdk.trace": _patch_sdk}
    patch_on_import(patches, "The spans that a step makes with it may be missing from the task's trace.")
