"""What `tools` in moim.yaml says of each tool. One that it does not name is an effect."""

import difflib
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from ..frames import Json
from .errors import UnsupportedError


@dataclass(frozen=True)
class Policy:
    is_read_only: bool = False
    #: It only runs another agent, whose model calls and tools are durable calls themselves.
    delegates: bool = False
    check: Callable[..., Any] | None = None
    #: `by`, `count`, and `timeout` in milliseconds.
    approval: Json | None = None

    @property
    def is_effect(self) -> bool:
        return not (self.is_read_only or self.delegates)


class Tools:
    def __init__(self, listed: Json, find: Callable[[Json], Callable[..., Any]]) -> None:
        self._policies = {
            name: Policy(
                entry["readOnly"],
                entry["delegates"],
                find(entry["check"]) if entry.get("check") else None,
                entry.get("approval"),
            )
            for name, entry in listed.items()
        }

    def __getitem__(self, name: str) -> Policy:
        return self._policies.get(name, Policy())

    def check_names(self, known: Collection[str], *, may_have_more: bool = False) -> None:
        """A misspelt name would leave the real tool without its approval.

        With `may_have_more`, the agent finds further tools while it runs, as from an MCP server. Then only a
        name that is close to a known one is refused.
        """
        for name in self._policies.keys() - set(known):
            unlisted = [each for each in known if each not in self._policies]
            if not may_have_more or difflib.get_close_matches(name, unlisted, cutoff=0.85):
                has = f"It has {', '.join(sorted(known))}" if known else "It has none"
                raise UnsupportedError(f"has no tool {name!r}, which moim.yaml lists. {has}")
