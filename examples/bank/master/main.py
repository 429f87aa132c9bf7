"""The bank's front desk. It routes each message to the sub-agents whose skills it needs."""

import asyncio
import re
from collections.abc import AsyncIterator
from typing import Any

import sub_agents

# By skill, in place of a model's choice of tool.
INTENTS = {
    "get_balance": r"잔액|잔고|얼마 ?(있|남)|balance|how much (money )?(do i have|is (in|left))",
    "advice": r"조언|추천|상담|투자|재테크|저축(?! ?계좌)|advi[cs]e|recommend|invest|\bsav(e|ing)\b",
    "transfer": r"이체|송금|보내|transfer|\b(send|pay|wire)\b",
}
HELP = "잔액 조회, 이체, 재무 상담을 도와드립니다. I can tell your balance, make a transfer, or give advice."


def open_transfer(data: dict[str, Any]) -> str | None:
    """The pending transfer's task, if its question is the last thing that the customer was told.

    Otherwise a "yes" may mean something else, or the customer has canceled the task that asked.
    """
    pending = data["memory"].pop("pending", None)
    told = [each["text"] for each in data["a2a"]["conversation"] if each["role"] == "agent"]
    return pending["taskId"] if pending and told and told[-1].endswith(pending["question"]) else None


async def run(data: dict[str, Any]) -> AsyncIterator[str | dict[str, Any]]:
    skills = [skill for skill, words in INTENTS.items() if re.search(words, data["question"], re.I)]
    transfer_task = open_transfer(data)
    if transfer_task and "transfer" not in skills:
        # The transfer agent hears every message until it has its yes or no, and asks again otherwise.
        skills.append("transfer")

    if skills == ["advice"]:
        async for chunk in sub_agents.stream("advice", data):
            yield chunk
        return

    calls = (sub_agents.ask(skill, data, transfer_task if skill == "transfer" else None) for skill in skills)
    answers = await asyncio.gather(*calls)
    result = {
        "text": "\n".join(answer.text for answer in answers) or HELP,
        "a2a_artifacts": [artifact for answer in answers for artifact in answer.artifacts],
    }
    if answers and answers[-1].asks:
        data["memory"]["pending"] = {"taskId": answers[-1].task_id, "question": answers[-1].text}
        result["a2a_status"] = "input-required"
    yield {"event": "result", "data": result}
