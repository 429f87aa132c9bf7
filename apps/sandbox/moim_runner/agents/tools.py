"""What `tools` in moim.yaml says of each tool. One that it does not name is an effect."""

import difflib
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from ..durable.errors import DurableError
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
        #: Names with an approval, whose tools the deploy has not seen.
        self._unseen: set[str] = set()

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
            if self._policies[name].approval:
                self._unseen.add(name)

    def check_call(self, name: str, offered: Collection[str]) -> None:
        """For a tool that the agent has found while it runs. `offered` has all that it has found so far."""
        if name in self._policies:
            return
        for listed in sorted(self._unseen.difference(offered)):
            if name.endswith(f"_{listed}") or difflib.get_close_matches(listed, [name], cutoff=0.8):
                problem = f"moim.yaml has an approval for {listed!r}, but the agent's tool is called {name!r}"
                raise DurableError(f"{problem}. Correct the name, or list that tool too.")
