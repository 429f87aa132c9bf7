"""A run's input: stored when its journal begins, so that each replay starts with the same `data`."""

import secrets
from dataclasses import dataclass

from ..frames import Json, from_json, to_json
from ..steps.memory import Stored


def text_in(parts: list[Json]) -> str:
    return "\n".join(part["text"] for part in parts if "text" in part)


@dataclass
class RunInput:
    #: As the first step gets it, but without `memory`.
    data: Json
    memory: Stored
    #: The run's ids and callback URLs are derived from it.
    seed: str
    #: The output that stores all this. None if an earlier attempt has sent it.
    opening: bytes | None = None


def _begin(request: Json) -> RunInput:
    """The messages are left out, because the task has them already."""
    data, seed = request["data"], secrets.token_hex(32)
    a2a = {
        name: value for name, value in data["a2a"].items() if name not in ("parts", "history", "conversation")
    }
    kept = {**data, "a2a": a2a}
    if kept["question"] == text_in(data["a2a"]["parts"]):
        del kept["question"]
    own = {"data": kept, "earlierMessages": len(data["a2a"]["history"]), "seed": seed}
    context = {"conversation": data["a2a"]["conversation"], "memory": request["memory"]}
    opening = to_json({"kind": "run", "input": to_json(own).decode(), "context": to_json(context).decode()})
    return RunInput(data, request["memory"], seed, opening)


def _restore(request: Json, stored: Json) -> RunInput:
    own, now = from_json(stored["input"]), request["data"]["a2a"]
    # After an erasure, the run gets the memory that the conversation has now.
    erased = {"conversation": [], "memory": request["memory"]}
    context = erased if stored["context"] is None else from_json(stored["context"])
    history, later = now["history"][: own["earlierMessages"]], now["history"][own["earlierMessages"] :]
    parts = later[0]["parts"] if later else now["parts"]
    a2a = {**own["data"]["a2a"], "parts": parts, "history": history, "conversation": context["conversation"]}
    data = {"question": text_in(parts), **own["data"], "a2a": a2a}
    return RunInput(data, context["memory"], own["seed"])


def input_of(request: Json) -> RunInput:
    stored = request["run"]["stored"]
    return _restore(request, stored) if stored else _begin(request)
