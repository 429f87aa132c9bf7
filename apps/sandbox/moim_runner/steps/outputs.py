"""Turns what a step yields and returns into the outputs of its turn, within the turn's limit."""

import itertools
from collections.abc import Callable
from contextvars import ContextVar

from ..frames import Json, to_json

STATES = ("completed", "input-required", "auth-required", "rejected", "failed")

#: Of the keys in a message's metadata that say what the platform knows, such as that an approval is awaited.
PLATFORM_PREFIX = "moim/"

_CONTENTS = ("text", "raw", "url", "data")
#: What an output costs besides its bytes, so that a flood of tiny ones reaches the limit too.
_OVERHEAD = 256


class InvalidOutputError(Exception):
    """The step gave back something that the platform cannot take. The message is shown to the caller."""


def checked_json(what: str, value: object) -> bytes:
    try:
        return to_json(value)
    except (TypeError, ValueError, RecursionError) as error:
        raise InvalidOutputError(f"{what} holds what JSON cannot carry: {error}.") from None


def describe_size(size: int) -> str:
    return f"{size // 1024**2} MiB" if size % 1024**2 == 0 else f"{size} bytes"


def _text(what: str, value: object) -> str:
    if not isinstance(value, str):
        raise InvalidOutputError(f"{what} must be a string, not {type(value).__name__}.")
    return value


def beside_text(parts: object, metadata: object, names: tuple[str, str]) -> Json:
    """What the agent's message has besides its text. `names` are the two arguments' names, for errors."""
    parts, metadata = [] if parts is None else parts, {} if metadata is None else metadata
    if not isinstance(parts, list | tuple) or not all(isinstance(part, dict) for part in parts):
        raise InvalidOutputError(
            f'{names[0]} must be a list of parts, such as [{{"data": {{"amount": 5}}}}].'
        )
    for place, part in enumerate(parts):
        contents = sum(part.get(key) is not None for key in _CONTENTS)
        if contents > 1 or (contents == 0 and "data" not in part):
            raise InvalidOutputError(f"{names[0]}[{place}] needs exactly one of text, raw, url and data.")
    if not isinstance(metadata, dict):
        raise InvalidOutputError(f"{names[1]} must be a dict, not {type(metadata).__name__}.")
    for key in metadata:
        if isinstance(key, str) and key.startswith(PLATFORM_PREFIX):
            rule = f"Only the platform sets keys that begin with {PLATFORM_PREFIX}"
            raise InvalidOutputError(f"{names[1]} has the key {key[:100]!r}. {rule}.")
    given = {"parts": list(parts), "metadata": metadata}
    for name, value in zip(names, given.values(), strict=True):
        checked_json(name, value)
    return {key: value for key, value in given.items() if value}


def is_thought(part: Json) -> bool:
    """Whether an agent has marked the part as its reasoning."""
    marks = part.get("metadata")
    return isinstance(marks, dict) and any(marks.get(mark) is True for mark in ("adk_thought", "thought"))


def _spoken_texts(parts: list[Json]) -> list[object]:
    return [part["text"] for part in parts if part.get("text") is not None and not is_thought(part)]


class Outputs:
    def __init__(
        self,
        send: Callable[[bytes], object],
        limit: int,
        a2a: Json,
        news_in: Callable[[Json], list[Json]] = lambda output: [output],
    ) -> None:
        """`news_in` gives what is sent in place of an event. A replay leaves out what has been seen."""
        #: Of the response.
        self.chunks: list[str] = []
        #: Also counts those of a durable run's earlier turns.
        self.chunk_count = 0
        self._news_in = news_in
        # With the task's end, they differ from those of a sub-agent's artifacts that the step passes on.
        prefix = f"artifact-{a2a['taskId'][-12:]}-{a2a['turn']}"
        self._ids = (f"{prefix}-{place}" for place in itertools.count(1))
        self._send = send
        self._limit = limit
        self._spent = 0
        self.has_artifact = False

    def add(self, event: object, content: object) -> None:
        match event:
            case "token":
                if text := _text("A token", content):
                    self._emit("A token", {"kind": "chunk", "text": text, "first": not self.chunks})
                    self.chunks.append(text)
                    self.chunk_count += 1
            case "status":
                self._emit("A status", {"kind": "progress", "text": _text("A status", content)})
            case "artifact":
                self._emit("An artifact", {"kind": "artifact", "artifact": self._named(content)})
                self.has_artifact = True
            case _:
                raise InvalidOutputError(
                    'A step may yield strings, and the events "token", "status", "artifact" and "result".'
                )

    def add_progress(self, text: str, parts: object, metadata: object) -> None:
        more = beside_text(parts, metadata, ("The parts of a status", "The metadata of a status"))
        self._emit("A status", {"kind": "progress", "text": text, **more})

    def begin_turn(self) -> None:
        """A durable run has got an answer. Each turn has a response of its own."""
        self.chunks.clear()

    def result(self, data: Json, answer: Json) -> Json:
        """The ending of a turn whose steps have all returned. With nothing else to say, it gives `answer`."""
        state = data.get("a2a_status") or "completed"
        if state not in STATES:
            raise InvalidOutputError(f"a2a_status must be one of {', '.join(STATES)}.")
        text = None if data.get("text") is None else _text("text", data["text"])
        artifacts = data.get("a2a_artifacts") or []
        if isinstance(artifacts, list | tuple):
            artifacts = [self._named(artifact) for artifact in artifacts]
        # Text that was streamed has been paid for.
        repeats_chunks = text == "".join(self.chunks)
        self._spend(checked_json("a2a_artifacts", [artifacts, None if repeats_chunks else text]))
        more = beside_text(data.get("a2a_parts"), data.get("a2a_metadata"), ("a2a_parts", "a2a_metadata"))
        if more:
            self._spend(to_json(more))
        if not text and "parts" in more and state == "completed":
            # The parts are the whole message, as after a relay. An empty text would make an empty response.
            text, repeats_chunks = None, _spoken_texts(more["parts"]) == ["".join(self.chunks)]
        is_silent = text is None and not artifacts and not self.has_artifact and "parts" not in more
        if is_silent and answer:
            self._spend(checked_json("The result", answer))
        return {
            **({"data": answer} if is_silent and answer else {}),
            "outcome": "result",
            "state": state,
            "text": text,
            **more,
            "a2a_artifacts": artifacts,
            "streamed": bool(self.chunks),
            "repeatsChunks": repeats_chunks,
            "reply": data.get("a2a_reply") == "message",
        }

    def _named(self, artifact: object) -> object:
        """The id depends only on the turn and its order, so a retry replaces what an earlier attempt left."""
        if not isinstance(artifact, dict) or artifact.get("artifactId") or artifact.get("append"):
            return artifact
        return {**artifact, "artifactId": next(self._ids)}

    def _emit(self, what: str, output: Json) -> None:
        for each in self._news_in(output):
            self._send(self._spend(checked_json(what, each)))

    def _spend(self, encoded: bytes) -> bytes:
        self._spent += len(encoded) + _OVERHEAD
        if self._spent > self._limit:
            raise InvalidOutputError(
                f"The turn's output is larger than the limit of {describe_size(self._limit)}."
            )
        return encoded


#: Of the turn whose step is running, for a hosted agent that has no generator to yield its events from.
current_outputs: ContextVar[Outputs] = ContextVar("current_outputs")
