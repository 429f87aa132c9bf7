"""A refunds agent on a2a-sdk. At a question, the task keeps the conversation, so any process can go on."""

import json
import os
from typing import Any

import httpx
from a2a.helpers import new_data_part, new_task_from_user_message, new_text_part
from a2a.server.agent_execution import AgentExecutor, RequestContext
from a2a.server.events import EventQueue
from a2a.server.tasks import TaskUpdater
from a2a.types import TaskState
from google.protobuf.json_format import MessageToDict
from openai import AsyncOpenAI
from openai.types.chat import ChatCompletionFunctionToolParam

ORDERS = {"A-1001": 32_000, "A-1002": 480_000}
INSTRUCTIONS = "You look up orders and refund them. Use the tools, and answer in one sentence."
MODEL = os.environ["OPENAI_MODEL"]
MOST_MODEL_CALLS = 10
ORDER = {"type": "object", "properties": {"order": {"type": "string"}}, "required": ["order"]}
TOOLS: list[ChatCompletionFunctionToolParam] = [
    {"type": "function", "function": {"name": name, "description": description, "parameters": dict(ORDER)}}
    for name, description in [
        ("look_up_order", "Finds what an order has cost."),
        ("refund", "Pays back the whole of an order."),
    ]
]

bank = httpx.AsyncClient(base_url=os.environ["BANK_URL"])
client = AsyncOpenAI(base_url=os.environ["OPENAI_BASE_URL"], api_key=os.environ.get("OPENAI_API_KEY", "none"))


def look_up_order(order: str) -> str:
    return f"{order} cost {ORDERS[order]:,} won." if order in ORDERS else f"There is no order {order}."


async def refund(order: str) -> str:
    response = await bank.post("/refunds", json={"order": order, "won": ORDERS[order]})
    return f"Refunded, with the receipt {response.raise_for_status().json()['receipt']}."


async def stream_answer(messages: list[Any], task: TaskUpdater) -> dict[str, Any]:
    """Returns the model's message. Its text goes to the caller as it comes."""
    async with client.chat.completions.stream(
        model=MODEL, messages=messages, tools=TOOLS, stream_options={"include_usage": True}
    ) as stream:
        has_begun = False
        async for event in stream:
            if event.type == "content.delta" and event.delta:
                await task.add_artifact([new_text_part(event.delta)], "response", append=has_begun)
                has_begun = True
        message = (await stream.get_final_completion()).choices[0].message
    calls = [
        {
            "id": call.id,
            "type": "function",
            "function": call.function.model_dump(include={"name", "arguments"}),
        }
        for call in message.tool_calls or []
    ]
    return {"role": "assistant", "content": message.content, **({"tool_calls": calls} if calls else {})}


class RefundExecutor(AgentExecutor):
    async def execute(self, context: RequestContext, event_queue: EventQueue) -> None:
        assert context.message and context.task_id and context.context_id
        task = TaskUpdater(event_queue, context.task_id, context.context_id)
        said = context.get_user_input()
        if context.current_task is None:
            await event_queue.enqueue_event(new_task_from_user_message(context.message))
            messages = [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": said}]
            await self.converse(task, messages, [])
            return
        kept = MessageToDict(context.current_task.metadata)
        call, *calls = kept["calls"]
        is_approved = said.strip().lower() == "yes"
        order = json.loads(call["function"]["arguments"])["order"]
        result = await refund(order) if is_approved else f"The user did not approve. They said: {said}"
        answered = {"role": "tool", "tool_call_id": call["id"], "content": result}
        await self.converse(task, [*kept["messages"], answered], calls)

    async def converse(self, task: TaskUpdater, messages: list[Any], calls: list[Any]) -> None:
        """`calls` are the model's tool calls that have no result yet."""
        for _ in range(MOST_MODEL_CALLS):
            for place, call in enumerate(calls):
                order = json.loads(call["function"]["arguments"])["order"]
                if call["function"]["name"] == "refund" and order in ORDERS:
                    await self.ask(task, order, {"messages": messages, "calls": calls[place:]})
                    return
                messages.append({"role": "tool", "tool_call_id": call["id"], "content": look_up_order(order)})
            messages.append(await stream_answer(messages, task))
            if not (calls := messages[-1].get("tool_calls", [])):
                await task.complete()
                return
        await task.failed(task.new_agent_message([new_text_part("The model has not come to an answer.")]))

    async def ask(self, task: TaskUpdater, order: str, kept: dict[str, Any]) -> None:
        text = new_text_part(f"May I refund {ORDERS[order]:,} won for {order}? Say yes or no.")
        question = task.new_agent_message([text, new_data_part({"order": order, "won": ORDERS[order]})])
        await task.update_status(TaskState.TASK_STATE_INPUT_REQUIRED, question, metadata=kept)

    async def cancel(self, context: RequestContext, event_queue: EventQueue) -> None:
        assert context.task_id and context.context_id
        await TaskUpdater(event_queue, context.task_id, context.context_id).cancel()
