"""Tools often write to the run's context, and later tools read that. A replay skips the tools.

So a call's result or error is stored together with the fields of the context that it has changed.
"""

import contextlib
import dataclasses
from collections.abc import Awaitable, Callable
from typing import Any

from ..durable.values import UnstorableError, encode
from ..frames import Json

#: The attribute of an error that carries them. The journal stores it with the error.
_CHANGES = "moim_context_changes"


def _fields_of(context: Any) -> dict[Any, Any]:
    if dataclasses.is_dataclass(context):
        return {each.name: getattr(context, each.name, None) for each in dataclasses.fields(context)}
    return dict(context if isinstance(context, dict) else getattr(context, "__dict__", {}))


def _snapshot(context: object) -> dict[Any, str]:
    """It leaves out a field such as a client, and one that a tool in another thread is just changing."""
    encoded = {}
    for name, value in _fields_of(context).items():
        with contextlib.suppress(UnstorableError, RuntimeError):
            encoded[name] = encode(value)
    return encoded


class ContextChanges:
    """For one durable call."""

    def __init__(self, context: Any) -> None:
        self._context = context
        self._has_run = False

    async def capture(self, perform: Callable[[], Awaitable[object]]) -> Json:
        """Returns what the journal stores."""
        before = _snapshot(self._context)
        try:
            output = await perform()
        except Exception as error:
            vars(error)[_CHANGES] = self._since(before)
            raise
        return {"output": output, **self._since(before)}

    async def restore(self, call: Awaitable[Json]) -> Any:
        """`call` is the durable call around `capture`. Returns the function's own result."""
        try:
            stored = await call
        except Exception as error:
            self._apply(vars(error).pop(_CHANGES, {}))
            raise
        self._apply(stored)
        return stored["output"]

    def _since(self, before: dict[Any, str]) -> Json:
        self._has_run = True
        after, fields = _snapshot(self._context), _fields_of(self._context)
        changes: Json = {}
        if changed := {name: fields[name] for name, text in after.items() if before.get(name) != text}:
            changes["changed"] = changed
        if removed := [name for name in before if name not in fields]:
            changes["removed"] = removed
        return changes

    def _apply(self, changes: Json) -> None:
        if self._has_run:
            return
        context, is_dict = self._context, isinstance(self._context, dict)
        for name, value in changes.get("changed", {}).items():
            (type(context).__setitem__ if is_dict else object.__setattr__)(context, name, value)
        for name in changes.get("removed", ()):
            (context if is_dict else vars(context)).pop(name, None)
