"""Adds the turn's context to a step's plain `httpx` calls, with no change to the step."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from .context import turn_in_force

if TYPE_CHECKING:
    import httpx

TURN_HEADER = "Moim-Turn"


def _tag(request: "httpx.Request", gateway: "httpx.URL") -> None:
    turn = turn_in_force()
    if turn is None:
        return
    if "traceparent" not in request.headers:
        request.headers.update(turn.trace)
    if (request.url.scheme, request.url.netloc) == (gateway.scheme, gateway.netloc):
        request.headers[TURN_HEADER] = turn.turn_pass


def tag_outgoing_calls(gateway_url: str) -> None:
    # Imported only now, because the workflow's requirements may bring another version.
    import httpx

    gateway = httpx.URL(gateway_url)

    def tagging(send: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(send)
        def tagged_send(client: object, request: httpx.Request, **options: object) -> Any:
            _tag(request, gateway)
            return send(client, request, **options)

        return tagged_send

    client: Any
    for client in (httpx.Client, httpx.AsyncClient):
        client.send = tagging(client.send)
