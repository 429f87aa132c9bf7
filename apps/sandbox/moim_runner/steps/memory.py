"""A conversation's memory, and a customer's. Each key and each value is stored as a JSON text.

Both travel in one dict, in which the customer's keys have a prefix. Changes are saved key by key.
"""

import hashlib
import itertools
import sys
from collections.abc import Callable, Iterable

from ..frames import Json, from_json, to_json
from .outputs import InvalidOutputError, checked_json, describe_size

type Stored = dict[str, str]
#: Changes by key, where None removes one.
type Patch = dict[str, str | None]

_USER_PREFIX = "user:"


def load_memory(stored: Stored) -> Json:
    return {from_json(key): from_json(value) for key, value in sorted(stored.items())}


def _size(key: str, value: str | None) -> int:
    return 0 if value is None else len(key.encode()) + len(value.encode())


def _memory_patch(what: str, stored: Stored, memory: object, limit: int) -> tuple[Patch, str | None]:
    """What this turn has changed, where None removes a key, and the cause if some change cannot be saved.

    The other changes are saved even then, because one of them may note a payment.
    """
    if not isinstance(memory, dict):
        return {}, f"{what} must be a dict whose keys are strings."
    patch: dict[str, str | None] = dict.fromkeys(stored)
    problem = None
    for name, value in memory.copy().items():
        if not isinstance(name, str):
            problem = f"{what} must be a dict whose keys are strings."
            continue
        key = to_json(name).decode()
        patch.pop(key, None)
        try:
            if (text := checked_json(what, value).decode()) != stored.get(key):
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
            f"{what} is larger than the limit of {describe_size(limit)}. The key {key[:100]} was not saved."
        )
    return patch, problem


def _digests_of(stored: Stored, keys: Iterable[str]) -> dict[str, str | None]:
    """With these the platform sees whether another turn has changed the keys meanwhile."""
    return {key: hashlib.sha256(stored[key].encode()).hexdigest() if key in stored else None for key in keys}


def patched(stored: Stored, patch: Patch) -> Stored:
    return {key: value for key, value in (stored | patch).items() if value is not None}


def split_memory[Value](both: dict[str, Value]) -> tuple[dict[str, Value], dict[str, Value]]:
    """The conversation's keys, and the customer's without their prefix."""
    of_user = {key[len(_USER_PREFIX) :]: value for key, value in both.items() if key.startswith(_USER_PREFIX)}
    return {key: value for key, value in both.items() if not key.startswith(_USER_PREFIX)}, of_user


def join_memory[Value](of_conversation: dict[str, Value], of_user: dict[str, Value]) -> dict[str, Value]:
    return of_conversation | {_USER_PREFIX + key: value for key, value in of_user.items()}


class _Remembered:
    """One dict that the steps change, and how it differs from the stored one."""

    def __init__(self, name: str, stored: Stored, holder: Json, *, within: Json | None = None) -> None:
        """It is put into `holder`. If that is `within["a2a"]`, a step may replace it with a copy."""
        self._name = name
        self._stored = stored
        self._holder = holder
        self._within = within
        self._given = holder[name] = load_memory(stored)

    def to_save(self, limit: int) -> tuple[Patch, Patch, str | None]:
        """Its changes, the digests of what they replace, and the cause if some change cannot be saved."""
        if not self._stored and self._values == {}:
            return {}, {}, None
        try:
            patch, problem = _memory_patch(self._name, self._stored, self._values, limit)
        except Exception as error:
            patch, problem = {}, f"{self._name} could not be read: {type(error).__name__}."
        return patch, _digests_of(self._stored, patch), problem

    def changes_to(self, newer: Stored) -> Patch:
        own = self._as_stored()
        return {key: newer.get(key) for key in sorted({*own, *newer}) if own.get(key) != newer.get(key)}

    def refresh(self, changes: Patch) -> None:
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
        copy = self._within.get("a2a") if self._within else None
        if isinstance(copy, dict) and self._name in copy:
            return copy[self._name]
        return self._holder.get(self._name, self._given)

    def _as_stored(self) -> Stored:
        return patched(self._stored, _memory_patch(self._name, self._stored, self._values, sys.maxsize)[0])


class TurnMemory:
    """The `memory` in a turn's `data`, and with a customer the `userMemory` in its `a2a`."""

    def __init__(self, stored: Stored, data: Json, limit: int) -> None:
        of_conversation, of_user = split_memory(stored) if stored else ({}, {})
        a2a = data["a2a"]
        self._of_conversation = _Remembered("memory", of_conversation, data)
        self._of_user = _Remembered("userMemory", of_user, a2a, within=data) if a2a.get("user") else None
        #: A hosted agent sets this. It gives more fields for the ending, like `to_save`.
        self.save_state: Callable[[], tuple[Json, str | None]] | None = None
        self._limit = limit
        self._has_changed = False
        self._frozen: tuple[Json, str | None] | None = None

    @property
    def is_frozen(self) -> bool:
        return self._frozen is not None

    def to_save(self) -> tuple[Json, str | None]:
        """The fields for the turn's ending, and the cause if some change cannot be saved."""
        if self._frozen:
            return self._frozen
        patch, read, problem = self._of_conversation.to_save(self._limit)
        if self._of_user:
            user_patch, user_read, user_problem = self._of_user.to_save(self._limit)
            if user_patch:
                patch, read = join_memory(patch, user_patch), join_memory(read, user_read)
            problem = f"{problem} {user_problem}" if problem and user_problem else problem or user_problem
        # An ending may be given its memory twice, and must not keep changes that were taken back since.
        self._has_changed = self._has_changed or bool(patch)
        fields = {"memory": patch, "memoryRead": read} if self._has_changed else {}
        if self.save_state is None:
            return fields, problem
        state, state_problem = self.save_state()
        return {**fields, **state}, problem or state_problem

    def freeze(self) -> None:
        """Later changes are not saved."""
        self._frozen = self.to_save()

    def changes_to(self, newer: Stored) -> Patch:
        of_conversation, of_user = split_memory(newer)
        user_changes = self._of_user.changes_to(of_user) if self._of_user else {}
        return join_memory(self._of_conversation.changes_to(of_conversation), user_changes)

    def refresh(self, changes: Patch) -> None:
        """For a run that wakes. Its own changes have been saved, and these are the other turns'."""
        of_conversation, of_user = split_memory(changes)
        self._of_conversation.refresh(of_conversation)
        if self._of_user:
            self._of_user.refresh(of_user)
