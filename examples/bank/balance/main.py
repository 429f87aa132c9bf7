"""Team A's agent. It tells the signed-in customer's balance, or else that of the demo account."""

import re
from typing import Any

import moim

KOREAN_NAMES = {"checking": "입출금 계좌", "savings": "저축 계좌"}
DEMO_BALANCES = {"checking": 1_250_000, "savings": 8_400_000}


async def balances_of_customer() -> Any:
    """The message names nobody. Moim passes the customer on."""
    answer = await moim.call("team-b/transfer", "balances")
    if answer.state != "completed":
        raise RuntimeError(f"The books did not answer: {answer.text}")
    return answer.data


async def run(data: dict[str, Any]) -> str:
    question = data["question"]
    account = data.get("account") or (
        "savings" if re.search("저축 ?계좌|savings account", question, re.I) else "checking"
    )
    won = (await balances_of_customer() if data["a2a"]["user"] else DEMO_BALANCES)[account]
    if re.search("[가-힣]", question):
        return f"{KOREAN_NAMES[account]} 잔액은 {won:,}원입니다."
    return f"Your {account} account balance is {won:,} won."
