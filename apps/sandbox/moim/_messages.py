"""The message of a call to a sub-agent, and the id that makes it safe to send again."""

import hashlib
import json
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from moim_runner.frames import Json
from moim_runner.steps.context import TurnContext, current_call

type Reference = Mapping[str, Any] | str

#: As many as the gateway records.
MOST_SOURCES = 64


@dataclass(frozen=True)
class Resumption:
    """An earlier attempt of a durable run has sent the message already."""

    task_id: str
    #: The task's events are sent again from this one on. Without it, they begin with the task as it is now.
    after_event: int | None


@dataclass(frozen=True)
class Draft:
    text: str | None
    task_id: str | None
    context_id: str | None
    parts: Sequence[Json]
    metadata: Json | None
    references: Sequence[Reference]
    #: The event that asked the question which it answers. The message is refused for any other.
    answers: int | None = None
    message_id: str | None = None
    resumption: Resumption | None = None
    #: The call lasts through the sub-task's waits for approvals. Only a run that can be suspended may.
    outlasts_approvals: bool = False

    def content(self, turn: TurnContext | None) -> Json:
        """The message without its id. A task implies its own context."""
        default_context = turn.chat_id if turn and not self.task_id else None
        message = {
            "role": "ROLE_USER",
            "parts": [*([] if self.text is None else [{"text": self.text}]), *self.parts],
            "taskId": self.task_id,
            "contextId": self.context_id or default_context,
            "metadata": self.metadata,
            "referenceTaskIds": [
                each if isinstance(each, str) else each["task_id"] for each in self.references
            ],
        }
        return {name: value for name, value in message.items() if value}

    def lineage(self) -> str:
        """The artifacts that feed this message. Their ids are a step's own text, so only digests are sent."""
        sources = [
            f"{each['task_id']}/{_artifact_digest(artifact['artifactId'])}"
            for each in self.references
            if not isinstance(each, str)
            for artifact in each["artifacts"]
        ]
        return ",".join(sources[:MOST_SOURCES])


def _artifact_digest(artifact_id: str) -> str:
    """As the worker makes it for the turn that wrote the artifact."""
    return hashlib.sha256(artifact_id.encode(errors="replace")).hexdigest()[:16]


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()


def message_id(turn: TurnContext | None, card_id: int, content: Json) -> str:
    """The same on a rerun of the turn, and different for a second call that is meant to be alike."""
    if turn is None:
        return str(uuid.uuid4())
    if (inside := current_call.get()) and inside.effect_key:
        call = _digest([inside.effect_key, inside.scope, card_id, content])
        inside.messages[call] += 1
        return f"{call[:32]}-{inside.messages[call]}"
    call = _digest([turn.task_id, turn.number, card_id, content])
    return f"{call[:32]}-{turn.count(call)}"
