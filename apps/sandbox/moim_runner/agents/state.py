"""The conversation's state: lists of items that an adapter keeps between tasks, such as the messages.

A task reads one version of it on every replay, and saves only how its own view differs from that version.
"""

import asyncio
import collections
import contextvars
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import NamedTuple

import httpx

from moim import CallError
from moim._gateway import PASSING_STATUSES, PassingError, Patience, connect

from ..durable.errors import LostError
from ..durable.run import Run
from ..frames import Json
from ..steps.outputs import describe_size

#: What an item costs besides its texts, as the platform counts it.
_OVERHEAD = 100
#: The worker has this limit too, in `sandbox-turns/output-schema.ts`.
_MOST_ITEMS = 100_000


class Item(NamedTuple):
    id: str
    key: str
    #: A JSON text.
    content: str


async def _read_page(client: httpx.AsyncClient, state_pass: str, after: str) -> Json:
    patience = Patience()
    while True:
        try:
            response = await client.get(f"/sandbox/state?after={after}", headers={"Moim-State": state_pass})
            if response.status_code in PASSING_STATUSES:
                raise PassingError(f"HTTP status {response.status_code}")
            page: Json = response.raise_for_status().json()
            return page
        except (PassingError, httpx.TransportError) as error:
            await patience.wait(error)


async def _read_pages(state_pass: str) -> list[Item]:
    items: list[Item] = []
    after: str | None = "0"
    async with connect() as client:
        while after:
            page = await _read_page(client, state_pass, after)
            items.extend(Item(**each) for each in page["items"])
            after = page.get("next")
    return items


async def _from_gateway(run: Run) -> list[Item]:
    # In an empty context, the requests are not traced as the agent's.
    reading = asyncio.Task(_read_pages(run.terms["state"]["pass"]), context=contextvars.Context())
    try:
        with run.standstill.busy():
            return await reading
    except (CallError, httpx.HTTPStatusError) as error:
        run.abort(LostError(f"The conversation's state could not be read. {error}"))
        await run.park()


#: `moim.testing` puts its own here.
reader: contextvars.ContextVar[Callable[[Run], Awaitable[list[Item]]]] = contextvars.ContextVar(
    "reader", default=_from_gateway
)


def _size_of(key: str, content: str) -> int:
    return _OVERHEAD + len(key.encode()) + len(content.encode())


def _difference(stored: Sequence[Item], wanted: Sequence[str]) -> tuple[list[Item], Sequence[str]]:
    """What to drop, and what to add at the end, so that the stored list becomes the wanted one."""
    dropped: list[Item] = []
    kept = 0
    for item in stored:
        if kept < len(wanted) and item.content == wanted[kept]:
            kept += 1
        else:
            dropped.append(item)
    return dropped, wanted[kept:]


class ConversationState:
    def __init__(self, items: Sequence[Item], limit: int) -> None:
        #: The adapter sets this. It is called whenever the attempt ends, also at a question or a failure, and
        #: gives each list as it is by then. A key that it leaves out stays as it is.
        self.view: Callable[[], Mapping[str, Sequence[str]]] | None = None
        self._limit = limit
        self._size = sum(_size_of(item.key, item.content) for item in items)
        self._stored: dict[str, list[Item]] = collections.defaultdict(list)
        for item in items:
            self._stored[item.key].append(item)

    @property
    def keys(self) -> list[str]:
        return list(self._stored)

    def items(self, key: str) -> list[str]:
        """As the task has found them."""
        return [item.content for item in self._stored.get(key, ())]

    def to_save(self) -> tuple[Json, str | None]:
        """The fields for the turn's ending, and the cause if the state cannot be saved."""
        if self.view is None:
            return {}, None
        drop: list[Item] = []
        add: list[tuple[str, str]] = []
        try:
            for key, wanted in self.view().items():
                dropped, added = _difference(self._stored.get(key, ()), wanted)
                drop.extend(dropped)
                add.extend((key, content) for content in added)
        except Exception as error:
            return {}, f"The conversation's state could not be saved: {type(error).__name__}: {error}"
        growth = sum(_size_of(*each) for each in add) - sum(_size_of(each.key, each.content) for each in drop)
        # A state can be past a limit that has been lowered. It may then stay as large as it is.
        if growth > max(0, self._limit - self._size) or len(add) > _MOST_ITEMS:
            problem = f"The conversation's state would pass its limit of {describe_size(self._limit)}"
            return {}, f"{problem}. Begin a new conversation, or let the agent trim its history."
        return {"agentState": {"drop": [item.id for item in drop], "add": add}}, None
