"""Recognises a call to an agent among a step's HTTP requests, and an error in its answer."""

import contextlib
import json
import re
from typing import TYPE_CHECKING

from ..frames import Json

if TYPE_CHECKING:
    import httpx

#: An error is no longer than this.
ERROR_BYTES = 16 * 1024

_CONFIGS = r"/tasks/[^/]+/pushNotificationConfigs"
#: By "VERB path". These can be nothing but A2A.
_PLAIN_ROUTES = {
    r"GET .*/\.well-known/agent(-card)?\.json": "GetAgentCard",
    r"POST .*/message:send": "SendMessage",
    r"POST .*/message:stream": "SendStreamingMessage",
}
#: These count only at the gateway, or with an A2A-Version header.
_OTHER_ROUTES = {
    r"GET .*/a2a/\d+": "GetAgentCard",
    r"GET .*/a2a/agents": "ListAgents",
    r"POST .*/a2a/\d+/stream": "tasks/sendSubscribe",
    r"POST .*/tasks/[^/]+:cancel": "CancelTask",
    r"\w+ .*/tasks/[^/]+:subscribe": "SubscribeToTask",
    r"GET .*/tasks": "ListTasks",
    r"GET .*/tasks/[^/]+": "GetTask",
    rf"POST .*{_CONFIGS}": "CreateTaskPushNotificationConfig",
    rf"GET .*{_CONFIGS}": "ListTaskPushNotificationConfigs",
    rf"GET .*{_CONFIGS}/[^/]+": "GetTaskPushNotificationConfig",
    rf"DELETE .*{_CONFIGS}/[^/]+": "DeleteTaskPushNotificationConfig",
    r"GET .*/extendedAgentCard": "GetExtendedAgentCard",
}


def _rpc_method(request: "httpx.Request") -> str | None:
    # A body that is streamed raises a RuntimeError.
    with contextlib.suppress(RuntimeError, ValueError, LookupError, TypeError):
        if b'"jsonrpc"' in request.content:
            return str(json.loads(request.content)["method"])[:64]
    return None


def describe_call(request: "httpx.Request", to_gateway: bool) -> Json | None:
    """The method is as its dialect spells it. The worker keeps only one that it knows."""
    version = request.headers.get("a2a-version", "")[:3] or None
    if method := _rpc_method(request):
        return {"method": method, "binding": "JSONRPC", "version": version}
    routes = {**_PLAIN_ROUTES, **_OTHER_ROUTES} if to_gateway or version else _PLAIN_ROUTES
    line = f"{request.method} {request.url.path.rstrip('/')}"
    method = next((name for route, name in routes.items() if re.fullmatch(route, line)), None)
    if method is None:
        return None
    return {"method": method, "binding": "JSONRPC" if "/" in method else "HTTP+JSON", "version": version}


def describe_error(tail: bytes) -> Json:
    """`tail` is the end of an answer or of a stream, where an error stands whatever the HTTP status."""
    facts: Json = {}
    with contextlib.suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if b'"error"' in tail:
            error = json.loads((b"\n" + tail).rpartition(b"\ndata:")[2])["error"]
            facts["code"] = error["code"] if isinstance(error["code"], int) else 0
            facts["reason"] = str((error.get("details") or error["data"])[0]["reason"])[:64]
    return facts
