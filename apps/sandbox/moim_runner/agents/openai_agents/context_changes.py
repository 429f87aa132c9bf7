"""Tools often write to the run's context, and later tools read that. A replay skips the tools.

So a call's result is stored together with the fields of the context that it has changed.
"""

import contextlib
import dataclasses
from collections.abc import Awaitable, Callable
from typing import Any

from ...durable.values import UnstorableError, encode
from ...frames import Json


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
        stored: Json = {"output": await perform()}
        self._has_run = True
        after, fields = _snapshot(self._context), _fields_of(self._context)
        if changed := {name: fields[name] for name, text in after.items() if before.get(name) != text}:
            stored["changed"] = changed
        if removed := [name for name in before if name not in fields]:
            stored["removed"] = removed
        return stored

    def restore(self, stored: Json) -> Any:
        """Returns the call's own result."""
        context, is_dict = self._context, isinstance(self._context, dict)
        if not self._has_run:
            for name, value in stored.get("changed", {}).items():
                (type(context).__setitem__ if is_dict else object.__setattr__)(context, name, value)
            for name in stored.get("removed", ()):
                (context if is_dict else vars(context)).pop(name, None)
        return stored["output"]
