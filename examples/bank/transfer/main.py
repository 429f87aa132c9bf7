"""Team B's agent. It asks first, has a large transfer approved, and pays once wherever it crashes."""

import re
from datetime import timedelta
from typing import Any

from amounts import read_amount
from books import Books, RefusedError
from wording import PHRASES, account_of, changes_the_order, read_answer, read_recipient

import moim

LARGE_WON = 1_000_000
APPROVERS = "group:bank-managers"
# The ledger keeps each caller's books apart, so balances are read here too. This caller can do nothing else.
READER = "workflow:team-a/balance"


async def confirmed_order(text: str, phrases: dict[str, str]) -> dict[str, Any] | None:
    """Asks until the customer says yes or no."""
    amount, recipient = read_amount(text), read_recipient(text) or phrases["own account"]
    while True:
        question = phrases["confirm" if amount else "how much"]
        text = (await moim.ask(question.format(amount=amount, recipient=recipient))).text
        answer = read_answer(text)
        if answer == "no":
            return None
        if answer == "yes" and amount:
            return {"amount": amount, "recipient": recipient}
        if changes_the_order(text):
            amount, recipient = read_amount(text) or amount, read_recipient(text) or recipient


async def is_approved(order: dict[str, Any], user: dict[str, Any] | None) -> bool:
    """The customer's own yes cannot decide this, and neither can any other message."""
    details = {"customer": user["subject"] if user else "the demo account", **order}
    decision = await moim.approval(
        "A large transfer", details=details, by=APPROVERS, timeout=timedelta(days=3)
    )
    return decision.approved


async def run(data: dict[str, Any]) -> Any:
    user = data["a2a"]["user"]
    books = Books(has_customer=user is not None)
    if data["a2a"]["caller"] == READER:
        return await books.balances()

    phrases = PHRASES["ko" if re.search("[가-힣]", data["question"]) else "en"]
    order = await confirmed_order(data["question"], phrases)
    if order is None:
        return {"text": phrases["declined"]}

    won = order["amount"]
    if won >= LARGE_WON:
        # Nobody is asked about a transfer that cannot be paid. The ledger checks again at the debit.
        if won > (await books.balances())["checking"]:
            return {"text": phrases["not enough money"], "a2a_status": "failed"}
        if not await is_approved(order, user):
            return {"text": phrases["not approved"], "a2a_status": "rejected"}

    post, find = books.post, books.find
    try:
        await moim.effect("debit", post, "checking", -won, check=find, undo=books.reverse, undo_check=find)
        await moim.effect("credit", post, account_of(order["recipient"]), won, check=find)
    except RefusedError as refusal:
        # A run that fails is undone, so a debit whose credit was refused is given back.
        return {"text": phrases[str(refusal)], "a2a_status": "failed"}

    receipt = {"name": "receipt", "parts": [{"data": {"receiptId": data["a2a"]["taskId"], **order}}]}
    return {"text": phrases["paid"].format(**order), "a2a_artifacts": [receipt]}
