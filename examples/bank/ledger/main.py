"""Stands in for the bank's core system.

Like many real ones, it posts whatever it is sent, and does not notice a payment that comes twice.

No request names an account's owner. Moim gives a turn only the memory of its own customer, so nothing that a
caller sends can reach another's books. Without a customer, each conversation has books of its own.
"""

from typing import Any

OPENING_BALANCES = {"checking": 1_250_000, "savings": 8_400_000}
CLOSED_ACCOUNT = "000-00-0000"


def balance_of(account: str, entries: list[dict[str, Any]]) -> int:
    return OPENING_BALANCES[account] + sum(each["won"] for each in entries if each["account"] == account)


def refusal_of(entry: dict[str, Any], entries: list[dict[str, Any]]) -> str | None:
    account = entry["account"]
    if account == CLOSED_ACCOUNT:
        return "closed account"
    is_overdrawn = account in OPENING_BALANCES and balance_of(account, entries) + entry["won"] < 0
    return "not enough money" if is_overdrawn else None


async def run(data: dict[str, Any]) -> dict[str, Any]:
    """Takes `{"post": {"key": …, "account": …, "won": …}}`, `{"find": key}` or `{"balances": true}`."""
    a2a = data["a2a"]
    books = a2a.get("userMemory", data["memory"])  # Only a customer has the first.
    request, entries = a2a["parts"][0].get("data", {}), books.setdefault("entries", [])
    if "balances" in request:
        return {account: balance_of(account, entries) for account in OPENING_BALANCES}
    if "find" in request:
        return {"entry": next((each for each in entries if each["key"] == request["find"]), None)}
    if "post" not in request:
        return {"text": 'Send a data part with "post", "find" or "balances".', "a2a_status": "rejected"}

    entry = request["post"]
    if refusal := refusal_of(entry, entries):
        return {"refusal": refusal}
    entries.append(entry)
    print(f"entry {len(entries)}: {entry['won']:+,} won")
    return {"entry": entry}
