"""Recognises a call to a model among a step's HTTP requests."""

import contextlib
import json
import re
from dataclasses import dataclass

from ....frames import Json
from ..request import Request

#: By the end of the path, the API and the operation as OpenTelemetry names them. The first match counts.
_ROUTES = {
    "/chat/completions": ("openai", "chat"),
    "/responses": ("openai", "chat"),
    "/responses/compact": ("openai", "chat"),
    "/completions": ("openai", "text_completion"),
    "/embeddings": ("openai", "embeddings"),
    "/messages": ("anthropic", "chat"),
}
_USUAL_PATH = re.compile(
    r"(/chat/completions|/v1/messages"
    r"|(^|/v1|/openai|/deployments/[^/]+)/(responses(/compact)?|completions|embeddings))/?$"
)
#: Azure names the model here.
_DEPLOYMENT = re.compile(r"/deployments/([^/]+)/")
_PROMPTS = frozenset(("messages", "input", "prompt"))


@dataclass(frozen=True)
class ModelRequest:
    api: str
    operation: str
    #: As the step has given it, so it may be anything.
    model: str
    #: Empty if the body is streamed, or is not JSON.
    fields: Json
    #: It is one of those streams that report their tokens only if they are asked to, and it does not ask.
    omits_usage: bool

    @property
    def has_prompt(self) -> bool:
        return not _PROMPTS.isdisjoint(self.fields)


def is_model_request(method: str, path: str) -> bool:
    """Whether a model's API has this method and path. Another API may too: `/v1/messages` can send an SMS."""
    return method.upper() == "POST" and _USUAL_PATH.search(path.partition("?")[0]) is not None


def object_in(text: bytes | bytearray) -> Json:
    """Empty for anything but a JSON object."""
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(value := json.loads(text), dict):
            return value
    return {}


def _omits_usage(route: str, fields: Json) -> bool:
    options = fields.get("stream_options") or {}
    is_stream = route.endswith("/completions") and fields.get("stream") is True
    return is_stream and isinstance(options, dict) and not options.get("include_usage")


def recognise(request: Request) -> ModelRequest | None:
    """At an unusual path it takes both a model and a prompt in the body. At a usual one, either will do."""
    path = request.path.rstrip("/")
    route = next((each for each in _ROUTES if path.endswith(each)), None)
    if route is None or request.method.upper() != "POST":
        return None
    fields = object_in(request.body)
    model = fields.get("model")
    signs = [isinstance(model, str), not _PROMPTS.isdisjoint(fields)]
    if not (all(signs) or (is_model_request(request.method, path) and (any(signs) or not fields))):
        return None
    if not isinstance(model, str):
        model = deployment[1] if (deployment := _DEPLOYMENT.search(path)) else ""
    return ModelRequest(*_ROUTES[route], model, fields, _omits_usage(route, fields))
