"""Team B's agent. It asks before it pays.

It pays once because Moim starts each turn at most once, and takes no message for a task that has ended.
"""

import re
from typing import Any

from amounts import read_amount
from wording import PHRASES, changes_the_order, read_answer, read_recipient


def pay(task_id: str, order: dict[str, Any]) -> dict[str, Any]:
    """Stands in for the bank's ledger. A real one should take the task's id as its idempotency key."""
    print(f"paid {order['amount']} won")
    return {"receiptId": task_id, "amount": order["amount"], "recipient": order["recipient"]}


async def run(data: dict[str, Any]) -> dict[str, Any]:
    text, memory, task_id = data["question"], data["memory"], data["a2a"]["taskId"]
    # Kept by task, so that two transfers in one conversation cannot confirm each other.
    order = memory.pop(task_id, None)
    answer = read_answer(text) if order else None
    is_request = not order or changes_the_order(text)
    order = order or {
        "language": "ko" if re.search("[가-힣]", text) else "en",
        "amount": None,
        "recipient": None,
    }
    phrases = PHRASES[order["language"]]

    if answer == "no":
        return {"text": phrases["declined"]}
    if answer == "yes" and order["amount"]:
        receipt = {"name": "receipt", "parts": [{"data": pay(task_id, order)}]}
        return {"text": phrases["paid"].format(**order), "a2a_artifacts": [receipt]}

    if is_request:
        order["amount"] = read_amount(text) or order["amount"]
        order["recipient"] = read_recipient(text) or order["recipient"] or phrases["own account"]
    memory[task_id] = order
    question = phrases["confirm" if order["amount"] else "how much"]
    return {"text": question.format(**order), "a2a_status": "input-required"}
