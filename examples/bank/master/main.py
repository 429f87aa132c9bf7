"""The bank's front desk. It routes each message to the sub-agents that it needs."""

import asyncio
import re
from collections.abc import AsyncIterator
from typing import Any

import moim

# By sub-agent, in place of a model's choice of tool.
INTENTS = {
    "balance": r"잔액|잔고|얼마 ?(있|남)|balance|how much (money )?(do i have|is (in|left))",
    "advice": r"조언|추천|상담|투자|재테크|저축(?! ?계좌)|advi[cs]e|recommend|invest|\bsav(e|ing)\b",
    "transfer": r"이체|송금|보내|transfer|\b(send|pay|wire)\b",
}
HELP = "잔액 조회, 이체, 재무 상담을 도와드립니다. I can tell your balance, make a transfer, or give advice."


async def answer_of(agent: str, question: str) -> str:
    answer = await moim.call(agent, question)
    if answer.state != "completed":
        raise RuntimeError(f"The {agent} agent did not finish: {answer.text}")
    return answer.text


async def run(data: dict[str, Any]) -> AsyncIterator[str | dict[str, Any]]:
    question = data["question"]
    agents = [agent for agent, words in INTENTS.items() if re.search(words, question, re.I)]
    # The customer talks to one agent at a time: the only one, or the one that has questions.
    relayed = agents.pop() if len(agents) == 1 or "transfer" in agents else None
    text = "\n".join(await asyncio.gather(*(answer_of(agent, question) for agent in agents)))

    if relayed is None:
        yield {"event": "result", "data": {"text": text or HELP}}
        return
    if text:
        yield f"{text}\n"
    yield {"event": "result", "data": await moim.relay(relayed, question)}
