"""A conversation's memory. It is stored with each key and each value as a JSON text, and saved key by key."""

import hashlib
import itertools
from collections.abc import Iterable

from ..frames import Json, from_json, to_json
from .outputs import InvalidOutputError, checked_json, describe_size

type Stored = dict[str, str]


def load_memory(stored: Stored) -> Json:
    return {from_json(key): from_json(value) for key, value in sorted(stored.items())}


def _size(key: str, value: str | None) -> int:
    return 0 if value is None else len(key.encode()) + len(value.encode())


def memory_patch(stored: Stored, memory: object, limit: int) -> tuple[dict[str, str | None], str | None]:
    """What this turn has changed, where None removes a key, and the cause if some change cannot be saved.

    The other changes are saved even then, because one of them may note a payment.
    """
    if not isinstance(memory, dict):
        return {}, "memory must be a dict whose keys are strings."
    patch: dict[str, str | None] = dict.fromkeys(stored)
    problem = None
    for name, value in memory.copy().items():
        if not isinstance(name, str):
            problem = "memory must be a dict whose keys are strings."
            continue
        key = to_json(name).decode()
        patch.pop(key, None)
        try:
            if (text := checked_json("memory", value).decode()) != stored.get(key):
                patch[key] = text
        except InvalidOutputError as error:
            problem = f"{error} The key {name[:100]!r} was not saved."

    growth = {key: _size(key, value) - _size(key, stored.get(key)) for key, value in patch.items()}
    if (excess := sum(growth.values())) > 0:
        # Memory can be past a limit that has been lowered. It may then stay as large as it is.
        excess -= max(0, limit - sum(itertools.starmap(_size, stored.items())))
    for key in sorted(growth, key=growth.__getitem__, reverse=True):
        if excess <= 0:
            break
        excess -= growth[key]
        del patch[key]
        problem = (
            f"memory is larger than the limit of {describe_size(limit)}. The key {key[:100]} was not saved."
        )
    return patch, problem


def digests_of(stored: Stored, keys: Iterable[str]) -> dict[str, str | None]:
    """With these the platform sees whether another turn has changed the keys meanwhile."""
    return {key: hashlib.sha256(stored[key].encode()).hexdigest() if key in stored else None for key in keys}
