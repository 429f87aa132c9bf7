"""A conversation's memory. It is stored with each key and each value as a JSON text, and saved key by key."""

import hashlib
from collections.abc import Iterable

from ..frames import Json, from_json
from .outputs import InvalidOutputError, checked_json, describe_size

type Stored = dict[str, str]


def load_memory(stored: Stored) -> Json:
    return {from_json(key): from_json(value) for key, value in sorted(stored.items())}


def _size(stored: Stored) -> int:
    return sum(len(key.encode()) + len(value.encode()) for key, value in stored.items())


def memory_patch(stored: Stored, memory: object, limit: int) -> dict[str, str | None]:
    """Only what this turn changed, so that parallel turns keep each other's keys. None removes a key."""
    if not isinstance(memory, dict) or not all(isinstance(key, str) for key in memory):
        raise InvalidOutputError("memory must be a dict whose keys are strings.")
    now = {
        checked_json("memory", key).decode(): checked_json("memory", value).decode()
        for key, value in memory.copy().items()
    }
    changed = {key: value for key, value in now.items() if stored.get(key) != value}
    # Memory can be past a limit that has been lowered. It may then stay as large as it is.
    if changed and (size := _size(now)) > limit and size > _size(stored):
        raise InvalidOutputError(f"memory is larger than the limit of {describe_size(limit)}.")
    return {**dict.fromkeys(stored.keys() - now.keys()), **changed}


def digests_of(stored: Stored, keys: Iterable[str]) -> dict[str, str | None]:
    """With these the platform sees whether another turn has changed the keys meanwhile."""
    return {key: hashlib.sha256(stored[key].encode()).hexdigest() if key in stored else None for key in keys}
