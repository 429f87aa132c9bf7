"""A conversation's memory. It is stored with each key and each value as a JSON text, and saved key by key."""

from ..frames import Json, from_json
from .outputs import InvalidOutputError, checked_json, describe_size

type Stored = dict[str, str]


def load_memory(stored: Stored) -> Json:
    return {from_json(key): from_json(value) for key, value in sorted(stored.items())}


def memory_patch(stored: Stored, memory: object, limit: int) -> dict[str, str | None]:
    """Only what this turn changed, so that concurrent turns keep each other's keys. None removes a key."""
    if not isinstance(memory, dict) or not all(isinstance(key, str) for key in memory):
        raise InvalidOutputError("memory must be a dict whose keys are strings.")
    encoded = {checked_json("memory", key): checked_json("memory", value) for key, value in memory.items()}
    now = {key.decode(): value.decode() for key, value in encoded.items()}
    changed = {key: value for key, value in now.items() if stored.get(key) != value}
    if changed and sum(len(key) + len(value) for key, value in encoded.items()) > limit:
        raise InvalidOutputError(f"memory is larger than the limit of {describe_size(limit)}.")
    return {**dict.fromkeys(stored.keys() - now.keys()), **changed}
