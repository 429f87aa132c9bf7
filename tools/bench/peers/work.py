"""What the workflows do between their durable calls. Moim and its peers share this file."""

import httpx

_client = httpx.AsyncClient(timeout=None, trust_env=False, limits=httpx.Limits(max_connections=None))

#: Its `id`, the URL of its `bank`, and the `guard` that it has against paying twice.
type Transfer = dict[str, str]


async def append(text: str, number: int) -> str:
    return f"{text} {number}"


async def reach(transfer: Transfer, moment: str) -> None:
    """The bank does not answer if the process is to be killed here."""
    (await _client.get(f"{transfer['bank']}/{transfer['id']}/{moment}")).raise_for_status()


async def book(transfer: Transfer, side: str, key: str) -> bool:
    headers = {"idempotency-key": key} if transfer["guard"] == "keys" else {}
    (await _client.post(f"{transfer['bank']}/{transfer['id']}/{side}", headers=headers)).raise_for_status()
    return True


async def is_booked(transfer: Transfer, side: str) -> bool:
    return int((await _client.get(f"{transfer['bank']}/{transfer['id']}/{side}")).text) > 0
