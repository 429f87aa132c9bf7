"""Team A's agent. A plain function, which Moim runs in a thread, as blocking database code would need."""

import re
from typing import Any

# Stands in for the bank's ledger.
ACCOUNTS = {"checking": ("입출금 계좌", 1_250_000), "savings": ("저축 계좌", 8_400_000)}


def run(data: dict[str, Any]) -> str:
    question = data["question"]
    account = data.get("account") or (
        "savings" if re.search("저축 ?계좌|savings account", question, re.I) else "checking"
    )
    korean_name, won = ACCOUNTS[account]
    if re.search("[가-힣]", question):
        return f"{korean_name} 잔액은 {won:,}원입니다."
    return f"Your {account} account balance is {won:,} won."
