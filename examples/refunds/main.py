"""Runs the graph for one turn. Its interrupt becomes the task's question."""

from typing import Any

from checkpoints import THREAD, pack, unpack
from graph import Refund, builder
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command


async def run(data: dict[str, Any]) -> dict[str, Any]:
    task_id, text = data["a2a"]["taskId"], data["question"]
    paused = data["memory"].pop(task_id, None)
    saver = unpack(paused) if paused else InMemorySaver()
    given: Refund | Command[Any] = Command(resume={"text": text}) if paused else Refund(request=text)
    state = await builder.compile(checkpointer=saver).ainvoke(given, THREAD)

    if "__interrupt__" in state:
        data["memory"][task_id] = pack(saver)
        return {"text": state["__interrupt__"][0].value, "a2a_status": "input-required"}
    if "paid" not in state:
        return {"text": state["answer"]}
    receipt = {"name": "receipt", "parts": [{"data": {"order": state["order"], "amount": state["paid"]}}]}
    return {"text": state["answer"], "a2a_artifacts": [receipt]}
