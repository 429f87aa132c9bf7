"""Finds a sub-agent among those whose keys the workflow holds."""

import asyncio
import os
import re
import time
import unicodedata
from dataclasses import dataclass
from urllib.parse import unquote

import httpx

from ._errors import CallError
from ._gateway import check

#: As long as a card may be cached.
FRESH_SECONDS = 30


@dataclass(frozen=True)
class Agent:
    card_id: int
    name: str
    #: `tenant/name`
    workflow: str
    streams: bool
    read_at: float

    @property
    def key(self) -> str:
        return _keys()[self.card_id]

    def answers_to(self, name: str) -> bool:
        return name in (
            unicodedata.normalize("NFC", self.name),
            self.workflow,
            self.workflow.partition("/")[2],
        )


_known: dict[int, Agent] = {}


def _keys() -> dict[int, str]:
    found = ((re.fullmatch(r"A2A_AUTH_KEY_(\d+)", name), key) for name, key in os.environ.items())
    return {int(match[1]): key for match, key in found if match}


async def _read(client: httpx.AsyncClient, card_id: int) -> Agent | None:
    known = _known.get(card_id)
    if known and time.monotonic() - known.read_at < FRESH_SECONDS:
        return known
    response = await client.get(f"/a2a/{card_id}/.well-known/agent-card.json")
    if response.status_code == 404:
        return None
    await check(response)
    card = response.json()
    workflow = unquote(response.headers["moim-workflow"])
    _known[card_id] = Agent(
        card_id, card["name"], workflow, card["capabilities"]["streaming"], time.monotonic()
    )
    return _known[card_id]


async def find_agent(client: httpx.AsyncClient, wanted: int | str) -> Agent:
    name, keys = unicodedata.normalize("NFC", str(wanted)), _keys()
    by_id = name.isdecimal() and int(name) in keys
    read = await asyncio.gather(
        *(_read(client, card_id) for card_id in ([int(name)] if by_id else sorted(keys)))
    )
    held = [agent for agent in read if agent]
    matches = [agent for agent in held if by_id or agent.answers_to(name)]
    if len(matches) == 1:
        return matches[0]

    listed = ", ".join(f"{agent.workflow} (card {agent.card_id})" for agent in matches or held)
    if matches:
        raise CallError(f"{wanted!r} is ambiguous: it names {listed}.", reason="AGENT_AMBIGUOUS")
    others = f" It has keys for {listed}." if held else ""
    advice = (
        "The deployed revision must name it under calls in moim.yaml, and its tenant must grant that."
        ' "moim grants" and the Access page show which of these is missing.'
    )
    problem = f"This workflow has no key for an agent {wanted!r}.{others} {advice}"
    raise CallError(problem, reason="AGENT_NOT_FOUND")
