"""The Python SDK for A2A 0.3, as a client and as an agent."""

import uuid
from typing import Any

import httpx
from a2a import types
from a2a.client import ClientConfig, ClientFactory
from a2a.client.errors import A2AClientError, A2AClientJSONRPCError
from a2a.server.agent_execution import AgentExecutor, RequestContext
from a2a.server.apps import A2AStarletteApplication
from a2a.server.events import EventQueue
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.utils import new_agent_text_message, new_task
from serving import serve
from starlette.applications import Starlette


class Teller(AgentExecutor):
    """It reports each piece of the message, between bars, in a `working` status. At `raise` it raises."""

    async def execute(self, context: RequestContext, event_queue: EventQueue) -> None:
        await event_queue.enqueue_event(task := new_task(context.message))
        updater = TaskUpdater(event_queue, task.id, task.context_id)
        for piece in context.get_user_input().split("|"):
            if piece == "raise":
                # The SDK drops the events that it has not sent yet.
                await event_queue.queue.join()
                raise RuntimeError("The ledger is away.")
            await updater.update_status(types.TaskState.working, new_agent_text_message(piece))
        await updater.complete()

    async def cancel(self, context: RequestContext, event_queue: EventQueue) -> None:
        await TaskUpdater(event_queue, context.task_id, context.context_id).cancel()


def agent_at(port: int) -> Starlette:
    def card(streams: bool) -> types.AgentCard:
        return types.AgentCard(
            name="teller",
            description="Tells",
            version="1",
            url=f"http://127.0.0.1:{port}/",
            capabilities=types.AgentCapabilities(streaming=streams),
            default_input_modes=["text/plain"],
            default_output_modes=["text/plain"],
            skills=[],
        )

    handler = DefaultRequestHandler(Teller(), InMemoryTaskStore())
    app = A2AStarletteApplication(card(True), handler).build()
    A2AStarletteApplication(card(False), handler).add_routes_to_app(app, agent_card_url="/polled.json")
    return app


async def stream(url: str, key: str, task_id: str, text: str | None = None) -> Any:
    """Sends the text to the task, or else resubscribes. Returns the last state, or the error's code."""
    async with httpx.AsyncClient(
        headers={"Authorization": f"Bearer {key}"}, trust_env=False, timeout=60
    ) as http:
        client = await ClientFactory.connect(url, ClientConfig(httpx_client=http))
        if text is None:
            events = client.resubscribe(types.TaskIdParams(id=task_id))
        else:
            parts = [types.Part(types.TextPart(text=text))]
            events = client.send_message(
                types.Message(message_id=str(uuid.uuid4()), role="user", parts=parts, task_id=task_id)
            )
        try:
            return [task.status.state.value async for task, _ in events][-1]
        except A2AClientJSONRPCError as error:
            return error.error.code
        except (A2AClientError, ValueError) as error:
            return str(error)


serve(agent_at, stream)
