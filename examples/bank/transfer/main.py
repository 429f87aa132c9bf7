"""Team B's agent. It asks before it pays, and pays once at whichever line it crashes."""

import re
from typing import Any

from amounts import read_amount
from books import RefusedError, find, post, reverse
from wording import PHRASES, changes_the_order, read_answer, read_recipient

import moim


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


async def run(data: dict[str, Any]) -> dict[str, Any]:
    phrases = PHRASES["ko" if re.search("[가-힣]", data["question"]) else "en"]
    order = await confirmed_order(data["question"], phrases)
    if order is None:
        return {"text": phrases["declined"]}

    won = order["amount"]
    try:
        await moim.effect("debit", post, "checking", -won, check=find, undo=reverse, undo_check=find)
        await moim.effect("credit", post, order["recipient"], won, check=find)
    except RefusedError as refusal:
        # A run that fails is undone, so a debit whose credit was refused is given back.
        return {"text": phrases[str(refusal)], "a2a_status": "failed"}

    receipt = {"name": "receipt", "parts": [{"data": {"receiptId": data["a2a"]["taskId"], **order}}]}
    return {"text": phrases["paid"].format(**order), "a2a_artifacts": [receipt]}
