"""Team C's agent. A generator: each string that it yields reaches the caller at once."""

import asyncio
import re
from collections.abc import AsyncIterator
from typing import Any

KOREAN = "먼저 석 달치 생활비를 비상금으로 모으세요. 그다음 월급날마다 일정 금액을 저축 계좌로 옮기세요."
ENGLISH = "First set aside three months of expenses. Then move a fixed sum to savings on every payday."


async def run(data: dict[str, Any]) -> AsyncIterator[str]:
    advice = KOREAN if re.search("[가-힣]", data["question"]) else ENGLISH
    for word in re.findall(r"\S+\s*", advice):
        await asyncio.sleep(0.02)  # A model's pace.
        yield word
