"""The `EventQueue` of a turn. It passes each event on at once, in the place where it was said."""

import asyncio
import logging
from typing import Any

from a2a.server.events import Event, EventQueue
from a2a.types import Message, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent
from google.protobuf.json_format import MessageToDict

from ...frames import Json
from ...steps.outputs import InvalidOutputError, Outputs
from .open_task import OpenTask

_ASKING = ("input-required", "auth-required")
_TERMINAL = ("completed", "rejected", "failed", "canceled")
_UNEXPLAINED = {"failed": "The agent has reported a failure.", "canceled": "The agent has canceled the task."}
#: The id of the artifact that holds a task's answer.
_RESPONSE = "response"
#: An executor that asks and does not return, as for a sign-in elsewhere, has its question shown as progress.
_LINGERING_SECONDS = 1

_log = logging.getLogger("moim")


def _with_integers(value: Any) -> Any:
    """The SDK holds every number as a double. 32000 won must not become 32000.0."""
    if isinstance(value, dict):
        return {key: _with_integers(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_integers(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) <= 2**53 else value


def _split(message: Json) -> tuple[str | None, list[Json]]:
    """Its opening plain text, and its further parts."""
    parts = message.get("parts", [])
    return (parts[0]["text"], parts[1:]) if parts and parts[0].keys() == {"text"} else (None, parts)


class TurnQueue(EventQueue):
    def __init__(self, outputs: Outputs, task: OpenTask) -> None:
        self.state = "working"
        #: It resolves at a terminal state.
        self.ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        #: Then "canceled" is no news. `cancel` says it at once, while `execute` may yet finish its payment.
        self.is_canceling = False
        self._outputs = outputs
        self._task = task
        self._message: Json = {}
        self._is_bare = False
        self._last_progress: str | None = None
        self._has_begun_rest = False
        self._is_closed = False
        self._lingering: asyncio.TimerHandle | None = None

    @property
    def is_asking(self) -> bool:
        return self.state in _ASKING

    async def enqueue_event(self, event: Event) -> None:
        if self._is_closed or self.ended.done():
            _log.warning("The executor has sent a %s after its turn, which is dropped.", type(event).__name__)
            return
        if not isinstance(event, Message | Task | TaskStatusUpdateEvent | TaskArtifactUpdateEvent):
            raise InvalidOutputError(
                f"The executor has sent a {type(event).__name__}, which is no A2A event."
            )
        said = _with_integers(MessageToDict(event))
        if isinstance(event, Message):
            self._is_bare = True
            self._set_status({"state": "TASK_STATE_COMPLETED", "message": said})
        elif isinstance(event, TaskArtifactUpdateEvent):
            self._add_artifact(said.get("artifact", {}), event.append, event.last_chunk)
        else:
            self._task.metadata.update(said.get("metadata", {}))
            for artifact in said.get("artifacts", ()):
                if artifact != self._task.artifacts.get(artifact.get("artifactId")):
                    self._add_artifact(artifact, append=False, is_last=True)
            status = said.get("status", {})
            # An executor often sends `current_task` back unchanged, with the question that is answered.
            if not (isinstance(event, Task) and self._task.is_answered(status)):
                self._set_status(status)
        # An executor that never waits for anything else would keep every other turn waiting.
        await asyncio.sleep(0)

    def close_turn(self) -> None:
        self._is_closed = True
        if self._lingering:
            self._lingering.cancel()

    def result(self) -> Json:
        """What the step returns."""
        if not (self.is_asking or self.ended.done()):
            raise InvalidOutputError(
                "The executor has returned without a final state. "
                "It must send a Message, or a status such as completed or input-required."
            )
        text, parts = _split(self._message)
        if text is None and self.state != "completed":
            # Otherwise the chunks would be taken for the question, or for the cause of the failure.
            text = "" if parts else _UNEXPLAINED.get(self.state, "")
        elif text is None and not (parts or self._task.artifacts):
            text = self._last_progress
        return {
            "a2a_status": "failed" if self.state == "canceled" else self.state,
            "text": text,
            "a2a_parts": parts,
            "a2a_metadata": self._message.get("metadata"),
            "a2a_reply": "message" if self._is_bare else None,
        }

    def _set_status(self, status: Json) -> None:
        if self.is_canceling and status.get("state") == "TASK_STATE_CANCELED":
            return
        if self._lingering:
            self._lingering.cancel()
        self.state = status.get("state", "working").removeprefix("TASK_STATE_").lower().replace("_", "-")
        self._message = message = status.get("message", {})
        if self.state in _TERMINAL:
            self.ended.set_result(None)
        elif self.is_asking:
            self._lingering = self.ended.get_loop().call_later(_LINGERING_SECONDS, self._report, message)
        elif message.get("role") != "ROLE_USER":
            self._report(message)

    def _report(self, message: Json) -> None:
        text, parts = _split(message)
        if text or parts:
            self._outputs.add_progress(text or "", parts, message.get("metadata"))
            self._last_progress = text or self._last_progress

    def _add_artifact(self, artifact: Json, append: bool, is_last: bool) -> None:
        if not artifact.get("artifactId"):
            raise InvalidOutputError("The executor has sent an artifact without an artifact_id.")
        # A stream is often closed by a chunk that has nothing in it. Moim needs a part.
        artifact = {**artifact, "parts": artifact.get("parts") or [{"text": ""}]}
        self._task.add_artifact(artifact, append=append)
        if artifact["artifactId"] == _RESPONSE:
            self._add_to_response(artifact, append)
        else:
            self._outputs.add("artifact", {**artifact, "append": append, "lastChunk": is_last})

    def _add_to_response(self, artifact: Json, append: bool) -> None:
        """Moim's own artifact of that id is plain text. Any other part goes into one beside it."""
        if not append:
            self._outputs.chunks.clear()
            self._has_begun_rest = False
        for part in artifact["parts"]:
            if "text" in part and "metadata" not in part:
                self._outputs.add("token", part["text"])
            else:
                rest = {"artifactId": f"{_RESPONSE}-parts", "parts": [part], "append": self._has_begun_rest}
                self._outputs.add("artifact", {**artifact, **rest, "lastChunk": False})
                self._has_begun_rest = True
