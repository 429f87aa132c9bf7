"""Calls sub-agents through the gateway, with plain httpx and A2A 1.0."""

import json
import os
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any

import httpx

KEY_PREFIX = "A2A_AUTH_KEY_"
KEYS = {
    int(name.removeprefix(KEY_PREFIX)): key for name, key in os.environ.items() if name.startswith(KEY_PREFIX)
}

gateway = httpx.AsyncClient(
    base_url=os.environ["MOIM_GATEWAY_URL"], headers={"A2A-Version": "1.0"}, timeout=120
)
cards_by_skill: dict[str, int] = {}


@dataclass
class Answer:
    task_id: str
    text: str
    artifacts: list[dict[str, Any]]
    #: The sub-agent waits for the customer's reply.
    asks: bool


async def find_card(skill: str) -> int:
    if skill not in cards_by_skill:
        for card_id in KEYS:
            card = (await gateway.get(f"/a2a/{card_id}/.well-known/agent-card.json")).json()
            cards_by_skill.update({each["id"]: card_id for each in card.get("skills", [])})
    if skill not in cards_by_skill:
        raise LookupError(f"No {KEY_PREFIX}<card id> secret leads to an agent with the skill {skill}.")
    return cards_by_skill[skill]


async def build_call(
    method: str, skill: str, data: dict[str, Any], task_id: str | None = None
) -> httpx.Request:
    card_id = await find_card(skill)
    message = {
        # The same for any repeat of this call, so the sub-agent runs it once.
        "messageId": f"{data['a2a']['taskId']}/{data['a2a']['turn']}/{skill}",
        "role": "ROLE_USER",
        "parts": [{"text": data["question"]}],
        "contextId": data["chatId"],
        "taskId": task_id,
    }
    body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": {"message": message}}
    return gateway.build_request(
        "POST", f"/a2a/{card_id}/", json=body, headers={"Authorization": f"Bearer {KEYS[card_id]}"}
    )


def read_result(skill: str, body: str) -> Any:
    envelope = json.loads(body)
    if "error" in envelope:
        raise RuntimeError(f"The {skill} agent refused the call: {envelope['error']['message']}")
    return envelope["result"]


def read_status(skill: str, status: dict[str, Any]) -> str:
    text = "".join(part["text"] for part in status.get("message", {}).get("parts", []))
    if status["state"] in ("TASK_STATE_FAILED", "TASK_STATE_REJECTED", "TASK_STATE_CANCELED"):
        raise RuntimeError(f"The {skill} agent did not finish: {text}")
    return text


async def ask(skill: str, data: dict[str, Any], task_id: str | None) -> Answer:
    response = await gateway.send(await build_call("SendMessage", skill, data, task_id))
    task = read_result(skill, response.text)["task"]
    artifacts = [each for each in task.get("artifacts", []) if each.get("name") != "response"]
    asks = task["status"]["state"] == "TASK_STATE_INPUT_REQUIRED"
    return Answer(task["id"], read_status(skill, task["status"]), artifacts, asks)


async def stream(skill: str, data: dict[str, Any]) -> AsyncIterator[str]:
    response = await gateway.send(await build_call("SendStreamingMessage", skill, data), stream=True)
    try:
        async for line in response.aiter_lines():
            # A refusal is one JSON body, with no event around it.
            if line.startswith(("data:", "{")):
                event = read_result(skill, line.removeprefix("data:"))
                if "statusUpdate" in event:
                    read_status(skill, event["statusUpdate"]["status"])
                for part in event.get("artifactUpdate", {}).get("artifact", {}).get("parts", []):
                    yield part["text"]
    finally:
        await response.aclose()
