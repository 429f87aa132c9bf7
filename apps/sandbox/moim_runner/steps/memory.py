"""A conversation's memory. It is stored with each key and each value as a JSON text, and saved key by key."""

import hashlib
import itertools
import sys
from collections.abc import Iterable

from ..frames import Json, from_json, to_json
from .outputs import InvalidOutputError, checked_json, describe_size

type Stored = dict[str, str]
#: Changes by key, where None removes one.
type Patch = dict[str, str | None]


def load_memory(stored: Stored) -> Json:
    return {from_json(key): from_json(value) for key, value in sorted(stored.items())}


def _size(key: str, value: str | None) -> int:
    return 0 if value is None else len(key.encode()) + len(value.encode())


def _memory_patch(stored: Stored, memory: object, limit: int) -> tuple[Patch, str | None]:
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


def _digests_of(stored: Stored, keys: Iterable[str]) -> dict[str, str | None]:
    """With these the platform sees whether another turn has changed the keys meanwhile."""
    return {key: hashlib.sha256(stored[key].encode()).hexdigest() if key in stored else None for key in keys}


def patched(stored: Stored, patch: Patch) -> Stored:
    return {key: value for key, value in (stored | patch).items() if value is not None}


class TurnMemory:
    """The `memory` in a turn's `data`, and how it differs from the stored one."""

    def __init__(self, stored: Stored, data: Json, limit: int) -> None:
        self._stored = stored
        self._data = data
        self._limit = limit
        self._given = data["memory"] = load_memory(stored)
        self._frozen: tuple[Json, str | None] | None = None

    @property
    def is_frozen(self) -> bool:
        return self._frozen is not None

    def to_save(self) -> tuple[Json, str | None]:
        """The fields for the turn's ending, and the cause if some change cannot be saved."""
        if self._frozen:
            return self._frozen
        if not self._stored and self._values == {}:
            return {}, None
        try:
            patch, problem = _memory_patch(self._stored, self._values, self._limit)
        except Exception as error:
            patch, problem = {}, f"memory could not be read: {type(error).__name__}."
        return {"memory": patch, "memoryRead": _digests_of(self._stored, patch)}, problem

    def freeze(self) -> None:
        """Later changes are not saved."""
        self._frozen = self.to_save()

    def changes_to(self, newer: Stored) -> Patch:
        own = self._as_stored()
        return {key: newer.get(key) for key in sorted({*own, *newer}) if own.get(key) != newer.get(key)}

    def refresh(self, changes: Patch) -> None:
        """For a run that wakes. Its own changes have been saved, and these are the other turns'."""
        self._stored = patched(self._as_stored(), changes)
        if not isinstance(values := self._values, dict):
            return
        for key, value in changes.items():
            if value is None:
                values.pop(from_json(key), None)
            else:
                values[from_json(key)] = from_json(value)

    @property
    def _values(self) -> object:
        return self._data.get("memory", self._given)

    def _as_stored(self) -> Stored:
        return patched(self._stored, _memory_patch(self._stored, self._values, sys.maxsize)[0])
