"""Streams a model's answer, and lets it call sub-agents as tools."""

from collections import defaultdict
from collections.abc import AsyncIterator
from typing import Any

from model import MODEL, client
from tools import TOOLS, ToolCall

import moim

PROMPT = "You are a bank's assistant. Use the tools for every fact about the customer's money. Be brief."
MOST_ROUNDS = 5

type Output = str | dict[str, Any]


async def ask_model(messages: list[Any]) -> AsyncIterator[str | ToolCall]:
    """Yields its text as it comes and then its tool calls, and adds its answer to `messages`."""
    text, calls = "", defaultdict[int, ToolCall](ToolCall)
    stream = await client.chat.completions.create(model=MODEL, messages=messages, tools=TOOLS, stream=True)
    async with stream:
        async for chunk in stream:
            for choice in chunk.choices:
                if choice.delta.content:
                    text += choice.delta.content
                    yield choice.delta.content
                for piece in choice.delta.tool_calls or []:
                    call = calls[piece.index]
                    call.id = piece.id or call.id
                    if piece.function:
                        call.name += piece.function.name or ""
                        call.arguments += piece.function.arguments or ""

    made = [
        {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
        for call in calls.values()
    ]
    messages.append({"role": "assistant", "content": text, "tool_calls": made})
    for call in calls.values():
        yield call


def pass_on(data: dict[str, Any], agent: str, answer: moim.Result) -> Output:
    if answer.state == "input-required":
        data["memory"][data["a2a"]["taskId"]] = {"agent": agent, "taskId": answer.task_id}
    state = "failed" if answer.state == "canceled" else answer.state
    artifacts = [each for each in answer.artifacts if each["artifactId"] != "response"]
    return {"event": "result", "data": {"text": answer.text, "a2a_status": state, "a2a_artifacts": artifacts}}


async def run(data: dict[str, Any]) -> AsyncIterator[Output]:
    # A sub-agent's question and the customer's answer go past the model, which must never confirm a payment.
    if asked := data["memory"].pop(data["a2a"]["taskId"], None):
        reply = await moim.call(asked["agent"], data["question"], task_id=asked["taskId"])
        yield pass_on(data, asked["agent"], reply)
        return

    messages: list[Any] = [{"role": "system", "content": PROMPT}]
    for said in data["a2a"]["conversation"]:
        messages.append({"role": "user" if said["role"] == "user" else "assistant", "content": said["text"]})

    for _ in range(MOST_ROUNDS):
        calls = []
        async for output in ask_model(messages):
            if isinstance(output, str):
                yield output
            else:
                calls.append(output)
        if not calls:
            return

        yield {"event": "status", "data": f"Asking {', '.join(call.name for call in calls)}"}
        # One by one, because the first question ends the turn, and a second would never reach the customer.
        for call in calls:
            answer = await call.run()
            if not isinstance(answer, str) and answer.state == "input-required":
                yield pass_on(data, call.name, answer)
                return
            content = answer if isinstance(answer, str) else f"{answer.state}: {answer.text}"
            messages.append({"role": "tool", "tool_call_id": call.id, "content": content})
    raise RuntimeError(f"The model has not answered after {MOST_ROUNDS} rounds of tools.")
