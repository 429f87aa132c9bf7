"""The one place that every request passes, whichever library sends it."""

from ...durable.writes import watch_request
from ..context import turn_in_force
from .agent_calls import describe_call
from .call import Call
from .request import Origin, Request

TURN_HEADER = "Moim-Turn"


class Outgoing:
    #: None under `moim.testing`, which has no platform.
    gateway: Origin | None = None

    def skips_proxies(self, origin: Origin) -> bool:
        """A proxy could read the pass in plain HTTP, and every sandbox reaches the gateway without one."""
        return origin == self.gateway and origin.scheme == "http"

    def begin(self, request: Request) -> Call:
        """Called before anything of the request is sent.

        A request that already has a `traceparent` gets no span. Either the step traces it, or it has come
        through here before, from a library that is built on this one. The pass is decided anew each time,
        so the library that is nearest to the wire has the last word.
        """
        turn = turn_in_force()
        write = watch_request(turn.run, request.method) if turn and turn.run else None
        to_gateway = request.origin == self.gateway
        headers: dict[str, str | None] = {}
        if not to_gateway or request.is_open_to_proxy:
            headers[TURN_HEADER] = None
        elif turn:
            headers[TURN_HEADER] = turn.turn_pass
        if turn is None or "traceparent" in request.headers:
            return Call(headers, write=write)

        call = describe_call(request, to_gateway)
        peer = None if to_gateway else turn.names.shown(request.origin.host)
        budget = "http" if call.get("method", "GetAgentCard") == "GetAgentCard" else "call"
        facts = {"name": request.method[:16], "peer": peer, "toGateway": to_gateway, **call}
        span, place = turn.spans.begin("request", budget, facts)
        return Call({**headers, **turn.spans.headers(place)}, span, write)
