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


def take_pending_transfer(data: dict[str, Any]) -> dict[str, str] | None:
    """It counts only while its question is the last thing that the customer was told.

    Otherwise a "yes" may mean something else, or the customer has canceled the task that asked.
    """
    pending: dict[str, str] | None = data["memory"].pop("pending", None)
    told = [each["text"] for each in data["a2a"]["conversation"] if each["role"] == "agent"]
    return pending if pending and told and told[-1].endswith(pending["question"]) else None


def checked(agent: str, answer: moim.Result) -> moim.Result:
    if answer.state not in ("completed", "input-required"):
        raise RuntimeError(f"The {agent} agent did not finish: {answer.text}")
    return answer


async def ask(agent: str, question: str, task_id: str | None) -> moim.Result:
    return checked(agent, await moim.call(agent, question, task_id=task_id))


async def run(data: dict[str, Any]) -> AsyncIterator[str | dict[str, Any]]:
    question, pending = data["question"], take_pending_transfer(data)
    agents = [agent for agent, words in INTENTS.items() if re.search(words, question, re.I)]
    # Any message may call the pending transfer off, also one that asks for something else.
    if pending and "transfer" not in agents:
        agents.append("transfer")

    if agents == ["advice"]:
        advice = moim.stream("advice", question)
        async for chunk in advice:
            yield chunk
        checked("advice", advice.result)
        return

    open_tasks = {"transfer": pending["taskId"]} if pending else {}
    answers = await asyncio.gather(*(ask(agent, question, open_tasks.get(agent)) for agent in agents))
    lines = [answer.text for answer in answers]
    if "transfer" in agents:
        asks = answers[-1].state == "input-required"
        pending = {"taskId": answers[-1].task_id, "question": lines[-1]} if asks else None

    if pending:
        data["memory"]["pending"] = pending
    artifacts = [each for answer in answers for each in answer.artifacts if each.get("name") != "response"]
    result = {
        "text": "\n".join(lines) or HELP,
        "a2a_status": "input-required" if pending else "completed",
        "a2a_artifacts": artifacts,
    }
    yield {"event": "result", "data": result}
