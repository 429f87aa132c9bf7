"""The one place that every request passes, whichever library sends it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ...durable.writes import watch_request
from ..context import TurnContext, Write, turn_in_force
from .agent_calls import describe_call
from .call import Call
from .harmless import is_harmless
from .models.model_call import ModelCall
from .models.model_request import ModelRequest, is_model_request, recognise
from .models.usage_option import UsageOption
from .refusals import past_model_clients
from .request import Origin, Request

TURN_HEADER = "Moim-Turn"

type _Headers = dict[str, str | None]

#: The request that a client is handing to its transport, which may be built on another client.
_handed_down: ContextVar[tuple[Request, Call] | None] = ContextVar("handed_down", default=None)


@contextmanager
def handing_down(request: Request, call: Call) -> Iterator[None]:
    earlier = _handed_down.get()
    _handed_down.set((request, call))
    try:
        yield
    finally:
        _handed_down.set(earlier)


def _trace_from_above(request: Request, turn: TurnContext) -> dict[str, str] | None:
    """None unless the request has come through here before. An instrumentor may have changed its headers."""
    given = request.headers.get("traceparent")
    if above := _handed_down.get():
        earlier, call = above
        is_same = (earlier.method, earlier.path) == (request.method, request.path)
        if is_same or (given and given == call.trace.get("traceparent")):
            return call.trace
    return {} if given and turn.spans.is_of_a_request(given) else None


def _is_in_another_trace(request: Request, turn: TurnContext) -> bool:
    given = request.headers.get("traceparent")
    return given is not None and given[3:35] != turn.spans.trace_id


def _asks_model(request: Request, model: ModelRequest | None, from_above: object) -> bool:
    """The path alone proves nothing, as `/v1/messages` may send an SMS. A library above has read the body."""
    if from_above is not None:
        return is_model_request(request.method, request.path)
    return bool(model and model.model)


class Outgoing:
    #: None under `moim.testing`, which has no platform.
    gateway: Origin | None = None

    def skips_proxies(self, origin: Origin) -> bool:
        """A proxy could read the pass in plain HTTP, and every sandbox reaches the gateway without one."""
        return origin == self.gateway and origin.scheme == "http"

    def begin(self, request: Request) -> Call:
        """Called before anything of the request is sent.

        A request gets one span, however many libraries it passes. The pass is decided anew each time, so the
        library that is nearest to the wire has the last word.

        A `traceparent` in the turn's own trace comes from the step's OpenTelemetry, and names a span that
        Moim may not have, so it is replaced. One in another trace is left alone.
        """
        turn = turn_in_force()
        to_gateway = request.origin == self.gateway
        headers: _Headers = {}
        if not to_gateway or request.is_open_to_proxy:
            headers[TURN_HEADER] = None
        elif turn:
            headers[TURN_HEADER] = turn.turn_pass
        if turn is None:
            return Call(headers)

        from_above = _trace_from_above(request, turn)
        model = recognise(request) if from_above is None and not to_gateway else None
        with past_model_clients():
            # First, because a write that is noted and never answered would put an effect in doubt.
            # A request that names no model may be an SMS, which the budget must not stop.
            if model and model.model:
                turn.usage.before_call()
            is_watched = turn.run and not (turn.run.hosts_agent and _asks_model(request, model, from_above))
            write = watch_request(turn.run, request.method) if turn.run and is_watched else None
        if write:
            write.is_harmless = is_harmless(request)
        if model:
            return self._call_model(request, model, turn, headers, write)
        if from_above is not None or _is_in_another_trace(request, turn):
            return Call(headers, from_above, write=write)

        call = describe_call(request, to_gateway)
        peer = None if to_gateway else turn.names.shown(request.origin.host)
        budget = "http" if call.get("method", "GetAgentCard") == "GetAgentCard" else "call"
        facts = {"name": request.method[:16], "peer": peer, "toGateway": to_gateway, **call}
        span, trace = turn.spans.begin_request("request", budget, facts)
        return Call(headers, trace, span, write)

    def _call_model(
        self, request: Request, model: ModelRequest, turn: TurnContext, headers: _Headers, write: Write | None
    ) -> Call:
        name, peer = turn.names.shown_model(model.model), turn.names.shown(request.origin.host)
        facts = {"api": model.api, "operation": model.operation, "model": name, "peer": peer}
        span, trace = turn.spans.begin_request("model", "model", facts)
        trace = {} if _is_in_another_trace(request, turn) else trace
        call = Call(headers, trace, span, write, ModelCall(model, span, turn))
        call.usage_option = UsageOption.of(request.origin, name, model)
        turn.spans.open_calls[id(span)] = call.cut_off
        return call
