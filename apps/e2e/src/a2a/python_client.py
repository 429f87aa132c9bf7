"""Drives an agent with the official Python client, and prints what it saw: URL KEY BINDING."""

import asyncio
import json
import sys
import uuid

import grpc
import httpx
from a2a import types
from a2a.client import ClientCallContext, ClientConfig, ClientFactory
from a2a.utils.errors import A2AError
from google.protobuf.json_format import MessageToDict


async def main(url, key, binding):
    config = ClientConfig(
        httpx_client=httpx.AsyncClient(trust_env=False, timeout=60),
        grpc_channel_factory=lambda at: grpc.aio.insecure_channel(at, [("grpc.enable_http_proxy", 0)]),
        supported_protocol_bindings=[binding],
    )
    client = await ClientFactory(config).create_from_url(url)
    context = ClientCallContext(service_parameters={"authorization": f"Bearer {key}"})

    async def say(text, task_id=None):
        message = types.Message(
            message_id=str(uuid.uuid4()), role="ROLE_USER", parts=[types.Part(text=text)], task_id=task_id
        )
        stream = client.send_message(types.SendMessageRequest(message=message), context=context)
        return [MessageToDict(event) async for event in stream]

    events = await say("input-required")
    task_id = events[0]["task"]["id"]
    await say("안녕 👋🏽", task_id)
    task = await client.get_task(types.GetTaskRequest(id=task_id), context=context)
    page = await client.list_tasks(types.ListTasksRequest(), context=context)
    card = await client.get_extended_agent_card(types.GetExtendedAgentCardRequest(), context=context)
    refusal = None
    try:
        await client.cancel_task(types.CancelTaskRequest(id=task_id), context=context)
    except A2AError as error:
        refusal = type(error).__name__
    await client.close()
    return {
        "events": events,
        "task": MessageToDict(task),
        "listed": [each.id for each in page.tasks],
        "refusal": refusal,
        "skills": [skill.id for skill in card.skills],
    }


print(json.dumps(asyncio.run(main(*sys.argv[1:]))))
