"""Stands in for the bank's core system. Each conversation is one customer, whose books are its `memory`.

Like many real ones, it posts whatever it is sent, and does not notice a payment that comes twice.
"""

from typing import Any

OPENING_BALANCE = 1_250_000
CLOSED_ACCOUNT = "000-00-0000"


def refusal_of(entry: dict[str, Any], entries: list[dict[str, Any]]) -> str | None:
    if entry["account"] == CLOSED_ACCOUNT:
        return "closed account"
    balance = OPENING_BALANCE + sum(each["won"] for each in entries if each["account"] == "checking")
    return "not enough money" if entry["account"] == "checking" and balance + entry["won"] < 0 else None


async def run(data: dict[str, Any]) -> dict[str, Any]:
    """Takes `{"post": {"key": …, "account": …, "won": …}}` or `{"find": key}` as a data part."""
    request, entries = data["a2a"]["parts"][0].get("data", {}), data["memory"].setdefault("entries", [])
    if "find" in request:
        return {"entry": next((each for each in entries if each["key"] == request["find"]), None)}
    if "post" not in request:
        return {"text": 'Send a data part with "post" or "find".', "a2a_status": "rejected"}

    entry = request["post"]
    if refusal := refusal_of(entry, entries):
        return {"refusal": refusal}
    entries.append(entry)
    print(f"entry {len(entries)}: {entry['won']:+,} won")
    return {"entry": entry}
