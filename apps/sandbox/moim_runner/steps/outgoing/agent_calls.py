"""Recognises a call to an agent among a step's HTTP requests, and finds its ids and its outcome."""

import contextlib
import json
import re

from ...frames import Json
from .request import Request

_LONGEST_ID = 256
_MOST_REFERENCES = 32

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


def _at(value: object, *path: str) -> Json:
    """The object at the end of a path whose steps may each be missing. It is empty if there is none."""
    for name in path:
        value = value.get(name, value) if isinstance(value, dict) else value
    return value if isinstance(value, dict) else {}


def _texts(**values: object) -> Json:
    return {name: value[:_LONGEST_ID] for name, value in values.items() if isinstance(value, str)}


def _body_of(request: Request, marker: bytes) -> Json:
    with contextlib.suppress(ValueError, RecursionError):
        if marker in request.body:
            return _at(json.loads(request.body))
    return {}


def _route_of(request: Request, is_a2a: bool) -> str | None:
    routes = {**_PLAIN_ROUTES, **_OTHER_ROUTES} if is_a2a else _PLAIN_ROUTES
    line = f"{request.method} {request.path.rstrip('/')}"
    return next((name for route, name in routes.items() if re.fullmatch(route, line)), None)


def describe_call(request: Request, to_gateway: bool) -> Json:
    """Empty for any other request. The worker keeps only a method that it knows, and hashes the ids."""
    version = request.headers.get("a2a-version", "")[:3] or None
    route = _route_of(request, to_gateway or version is not None)
    body = _body_of(request, b'"message"' if route else b'"jsonrpc"')
    method = body.get("method") if "jsonrpc" in body else route
    if not isinstance(method, str):
        return {}
    params, message = _at(body, "params"), _at(body, "params", "message")
    references = message.get("referenceTaskIds")
    return {
        "binding": "JSONRPC" if "jsonrpc" in body or "/" in method else "HTTP+JSON",
        "references": [str(each)[:_LONGEST_ID] for each in references[:_MOST_REFERENCES]]
        if isinstance(references, list)
        else None,
        **_texts(
            method=method,
            version=version,
            messageId=message.get("messageId"),
            contextId=message.get("contextId") or params.get("contextId"),
            taskId=message.get("taskId") or params.get("id"),
        ),
    }


def describe_answer(tail: bytes) -> Json:
    """`tail` is the end of an answer or of a stream, where its outcome stands whatever the HTTP status."""
    facts: Json = {}
    with contextlib.suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        answer = json.loads((b"\n" + tail).rpartition(b"\ndata:")[2])
        if error := answer.get("error"):
            facts["code"] = error["code"] if type(error["code"]) is int and abs(error["code"]) < 2**31 else 0
            return facts | _texts(reason=(error.get("details") or error["data"])[0]["reason"])
        task = _at(answer, "result", "task", "statusUpdate")
        if state := _at(task, "status").get("state"):
            task_id = task.get("taskId") or task.get("id")
            return _texts(state=state, taskId=task_id, contextId=task.get("contextId"))
    return facts
