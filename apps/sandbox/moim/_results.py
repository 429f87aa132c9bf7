from typing import Any

from moim_runner.frames import Json
from moim_runner.steps.outputs import PLATFORM_PREFIX, is_thought

RUNNING = ("submitted", "working")


class Result(dict[str, Any]):
    """A task that has ended or asks for input. It is a dict too, so `memory` can keep it for a later turn."""

    @property
    def task_id(self) -> str:
        """Pass it as `task_id` to answer a question."""
        return str(self["task_id"])

    @property
    def context_id(self) -> str:
        return str(self["context_id"])

    @property
    def state(self) -> str:
        """`completed`, `input-required`, `auth-required`, `rejected`, `failed` or `canceled`."""
        return str(self["state"])

    @property
    def awaits_approval(self) -> bool:
        """It is `auth-required` until other people have decided, and then goes on by itself."""
        return bool(self.get("awaits_approval"))

    @property
    def text(self) -> str:
        """The agent's answer, its question, or why it failed."""
        return str(self["text"])

    @property
    def parts(self) -> list[Json]:
        """Of the agent's last message, as A2A 1.0 JSON, with the text among them."""
        return list(self.get("parts", [{"text": self.text}] if self.text else []))

    @property
    def metadata(self) -> Json:
        """Of the agent's last message."""
        return dict(self.get("metadata", {}))

    @property
    def data(self) -> Any:
        """The answer of an agent that has returned a dict and no text. Otherwise None."""
        parts = [part for each in self.artifacts if is_response(each) for part in each["parts"]]
        return next((part["data"] for part in parts if "data" in part), None)

    @property
    def artifacts(self) -> list[Json]:
        """As A2A 1.0 JSON. The one named `response` repeats the answer."""
        return list(self["artifacts"])


def text_of(parts: list[Json], separator: str = "\n") -> str:
    return separator.join(part["text"] for part in parts if "text" in part)


def spoken_text_of(parts: list[Json], separator: str = "\n") -> str:
    """Without the parts that an agent has marked as its reasoning."""
    return text_of([part for part in parts if not is_thought(part)], separator)


def split_text(parts: list[Json]) -> tuple[str, list[Json]]:
    """A message's opening plain text, and its further parts."""
    return (parts[0]["text"], parts[1:]) if parts and parts[0].keys() == {"text"} else ("", parts)


def _append(parts: list[Json], part: Json, continues: bool | None) -> None:
    """Streamed text makes one part, and so do the slices of a large part."""
    last, content = parts[-1], "text" if "text" in part else "raw"
    if continues or (continues is None and last.keys() == part.keys() == {"text"}):
        parts[-1] = {**last, content: last[content] + part[content]}
    else:
        parts.append(part)


def is_response(artifact: Json) -> bool:
    """An external agent names its artifacts as it likes, so the platform marks the one with its answer."""
    return artifact["artifactId"] == "response" or "moim/response" in artifact.get("metadata", {})


def is_approval_notice(message: Json | None) -> bool:
    return message is not None and message.get("metadata", {}).get("moim/waitsFor") == "approval"


class TaskView:
    """A task as the events of its A2A 1.0 stream have made it so far."""

    def __init__(self) -> None:
        self.id: str | None = None
        self.context_id = ""
        self.state = "submitted"
        self.artifacts: dict[str, Json] = {}
        self.message: Json | None = None
        #: A response has begun since the view was opened.
        self.has_responded = False
        self.last_event: Json = {}
        #: Its number in the task. An agent that does not stream gives none.
        self.event_id: int | None = None
        #: The event at which it waits for an approval now. A stream also tells of waits that are over.
        self.parked_at: int | None = None

    @property
    def is_settled(self) -> bool:
        return self.state not in RUNNING

    @property
    def awaits_approval(self) -> bool:
        return self.state == "auth-required" and is_approval_notice(self.message)

    @property
    def response(self) -> str:
        latest = next(filter(is_response, reversed(self.artifacts.values())), None)
        return spoken_text_of(latest["parts"], "") if latest else ""

    def apply(self, event: Json) -> None:
        self.last_event, self.parked_at = event, None
        if task := event.get("task"):
            self.id, self.context_id = task["id"], task["contextId"]
            self.artifacts = {each["artifactId"]: each for each in task.get("artifacts", [])}
            self._set_status(task["status"])
        elif update := event.get("statusUpdate"):
            self._set_status(update["status"])
        elif update := event.get("artifactUpdate"):
            self._add_chunk(update)

    def result(self) -> Result:
        message = self.message or {"parts": []}
        given = message.get("metadata", {})
        metadata = {key: each for key, each in given.items() if not key.startswith(PLATFORM_PREFIX)}
        return Result(
            task_id=self.id,
            context_id=self.context_id,
            state=self.state,
            text=spoken_text_of(message["parts"]),
            artifacts=list(self.artifacts.values()),
            **({"parts": message["parts"]} if split_text(message["parts"])[1] else {}),
            **({"metadata": metadata} if metadata else {}),
            **({"awaits_approval": True} if self.awaits_approval else {}),
        )

    def _set_status(self, status: Json) -> None:
        self.state = status["state"].removeprefix("TASK_STATE_").lower().replace("_", "-")
        self.message = status.get("message")

    def _add_chunk(self, update: Json) -> None:
        chunk, about = update["artifact"], update.get("metadata", {})
        if is_response(chunk) and not update.get("append") and not about.get("ofSnapshot"):
            self.has_responded = True
        known = self.artifacts.get(chunk["artifactId"])
        if known is None or not update.get("append"):
            self.artifacts[chunk["artifactId"]] = {**chunk, "parts": list(chunk["parts"])}
        else:
            for part in chunk["parts"]:
                _append(known["parts"], part, about.get("continuesPart"))
