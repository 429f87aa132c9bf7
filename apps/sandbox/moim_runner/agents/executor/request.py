"""Makes the `RequestContext` of a turn."""

import json
from dataclasses import dataclass
from decimal import Decimal

from a2a.auth.user import User
from a2a.server.agent_execution import RequestContext
from a2a.server.context import ServerCallContext
from a2a.types import SendMessageRequest, Task
from google.protobuf.json_format import ParseDict

from ...frames import Json, to_json
from .open_task import OpenTask


@dataclass(frozen=True)
class _VerifiedUser(User):
    name: str

    @property
    def is_authenticated(self) -> bool:
        return True

    @property
    def user_name(self) -> str:
        return self.name


def _user_of(data: Json) -> User:
    """Frameworks keep state by this name. One caller may speak for many people, and so gets several."""
    if customer := data["a2a"].get("user"):
        return _VerifiedUser(f"customer:{customer['issuer']}:{customer['subject']}")
    return _VerifiedUser(f"conversation:{data['chatId']}")


def _is_inexact(value: object) -> bool:
    if isinstance(value, dict | list):
        return any(map(_is_inexact, value.values() if isinstance(value, dict) else value))
    return isinstance(value, Decimal) or (isinstance(value, int) and abs(value) > 2**53)


def inexact_number_in(parts: list[Json]) -> bool:
    """The SDK holds every number as a double, which would turn a long account number into another."""
    return any(_is_inexact(part.get("data")) for part in parts)


def _with_floats(value: Json) -> Json:
    return dict(json.loads(to_json(value)))


def request_context(data: Json, task: OpenTask) -> RequestContext:
    # Callers choose `contextId`, and executors key their sessions by it. `chatId` is one caller's alone.
    a2a, context_id = data["a2a"], data["chatId"]
    ids = {"taskId": a2a["taskId"], "contextId": context_id}
    said = {key: a2a[key] for key in ("messageId", "parts", "referenceTaskIds", "extensions")}
    metadata = {"metadata": a2a["metadata"]} if a2a["metadata"] else {}
    request = {
        "message": {**ids, **said, **metadata, "role": "ROLE_USER"},
        "configuration": {"acceptedOutputModes": a2a["acceptedOutputModes"]},
        **metadata,
    }
    current = None
    if a2a["turn"] > 1:
        history = [{**message, **ids} for message in a2a["history"]]
        question = {"message": history[-1]} if history and history[-1]["role"] == "ROLE_AGENT" else {}
        stored = {
            "id": a2a["taskId"],
            "contextId": context_id,
            "status": {"state": f"TASK_STATE_{task.state.replace('-', '_').upper()}", **question},
            "history": history,
            "artifacts": list(task.artifacts.values()),
            "metadata": task.metadata,
        }
        current = ParseDict(_with_floats(stored), Task(), ignore_unknown_fields=True)
    return RequestContext(
        call_context=ServerCallContext(
            user=_user_of(data),
            state={key: a2a.get(key) for key in ("caller", "user", "chain")},
            requested_extensions=set(a2a["extensions"]),
        ),
        request=ParseDict(_with_floats(request), SendMessageRequest(), ignore_unknown_fields=True),
        task_id=a2a["taskId"],
        context_id=context_id,
        task=current,
    )
