"""Keeps a replay from sending the events that its caller has seen already."""

import collections
import hashlib
from dataclasses import dataclass, field

from ..frames import Json
from ..steps.outputs import checked_json


@dataclass
class _Artifact:
    #: Of its stored chunks that the replay has not come to yet.
    marks: collections.deque[str] = field(default_factory=collections.deque)
    #: What the replay has made of it so far, and has not sent.
    withheld: list[Json] = field(default_factory=list)


def _mark_of(output: Json) -> str:
    return hashlib.sha256(checked_json("An event", output)).hexdigest()[:16]


class Shown:
    """The events of the current turn that earlier attempts have committed."""

    def __init__(self, stored: Json | None) -> None:
        self._response: str = stored["response"] if stored else ""
        #: How much of that text the replay has repeated.
        self._repeated = 0
        self._progress: collections.Counter[str] = collections.Counter()
        self._artifacts: dict[str, _Artifact] = collections.defaultdict(_Artifact)
        for artifact_id, mark in stored["marks"] if stored else ():
            if artifact_id is None:
                self._progress[mark] += 1
            else:
                self._artifacts[artifact_id].marks.append(mark)

    def news_in(self, output: Json, *, is_replaying: bool) -> list[Json]:
        """The outputs to send in place of this one. `is_replaying`: an earlier attempt has got further."""
        if output["kind"] == "chunk":
            return self._chunk(output)
        marked = {**output, "mark": _mark_of(output)}
        if output["kind"] == "artifact":
            return self._artifact(marked)
        is_known = self._progress[marked["mark"]] > 0
        self._progress[marked["mark"]] -= is_known
        return [] if is_known or is_replaying else [marked]

    def take_response(self) -> str:
        response, self._response = self._response, ""
        return response

    def at_end(self) -> list[Json]:
        """A response that has turned out shorter than the stored one replaces it."""
        return [self._replacement("")] if 0 < self._repeated < len(self._response) else []

    def _chunk(self, output: Json) -> list[Json]:
        if self._repeated >= len(self._response):
            return [output]
        text: str = output["text"]
        stored = self._response[self._repeated : self._repeated + len(text)]
        if not text.startswith(stored):
            return [self._replacement(text)]
        self._repeated += len(stored)
        rest = text.removeprefix(stored)
        return [{"kind": "chunk", "text": rest, "first": False}] if rest else []

    def _replacement(self, more: str) -> Json:
        text, self._response = self._response[: self._repeated] + more, ""
        return {"kind": "chunk", "text": text, "first": True}

    def _artifact(self, marked: Json) -> list[Json]:
        chunk = marked["artifact"]
        known = self._artifacts.get(str(chunk.get("artifactId"))) if isinstance(chunk, dict) else None
        if not known or not known.marks:
            return [marked]
        if not chunk.get("append"):
            known.withheld.clear()
        known.withheld.append(marked)
        if known.marks.popleft() == marked["mark"]:
            return []
        # It differs from the stored one, which its first chunk now replaces.
        known.marks.clear()
        return known.withheld
