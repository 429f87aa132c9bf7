"""Google's ADK as a client and as an agent, Microsoft's agent-framework as a client, and plain httpx."""

import asyncio
from collections.abc import AsyncGenerator
from typing import Any

import httpx
from a2a.client import A2ACardResolver, ClientConfig, ClientFactory
from agent_framework_a2a import A2AAgent
from google.adk.a2a.utils.agent_to_a2a import to_a2a
from google.adk.agents import LlmAgent
from google.adk.agents.remote_a2a_agent import RemoteA2aAgent
from google.adk.models import BaseLlm, LlmRequest, LlmResponse
from google.adk.runners import InMemoryRunner
from google.adk.tools import FunctionTool
from google.genai import types
from serving import serve

payments: list[int] = []


def pay(amount: int) -> dict[str, int]:
    """Pays."""
    payments.append(amount)
    return {"paid": amount}


class Scripted(BaseLlm):
    """It stands in for a model, and makes no request."""

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse]:
        last = llm_request.contents[-1].parts[-1]
        if last.function_response:
            parts = [types.Part(text="Paid.")]
        elif last.text == "pay":
            parts = [types.Part.from_function_call(name="pay", args={"amount": 500})]
        else:
            parts = [types.Part(text="They may be overdrawn.", thought=True), types.Part(text="You have 7.")]
        yield LlmResponse(content=types.Content(role="model", parts=parts))


def with_key(key: str) -> httpx.AsyncClient:
    return httpx.AsyncClient(headers={"Authorization": f"Bearer {key}"}, timeout=60, trust_env=False)


async def adk(url: str, key: str, text: str, streams: bool = True) -> list[dict[str, Any]]:
    """Says `text`, and confirms once if it is asked to. Returns what each of these turns has brought."""
    async with with_key(key) as http:
        factory = ClientFactory(ClientConfig(httpx_client=http, streaming=streams))
        card = f"{url}.well-known/agent-card.json"
        runner = InMemoryRunner(RemoteA2aAgent("remote", card, a2a_client_factory=factory))
        session = await runner.session_service.create_session(app_name=runner.app_name, user_id="u")

        async def turn(part: types.Part) -> dict[str, Any]:
            message = types.Content(role="user", parts=[part])
            events = [
                e async for e in runner.run_async(user_id="u", session_id=session.id, new_message=message)
            ]
            parts = [(e, p) for e in events for p in (e.content and e.content.parts) or [] if p.text]
            calls = [(e, call) for e in events for call in e.get_function_calls()]
            return {
                "errors": [e.error_message for e in events if e.error_message],
                "chunks": [p.text for e, p in parts if e.partial and not p.thought],
                "said": [p.text for e, p in parts if not e.partial and not p.thought],
                "asked": list(
                    {c.id: c.name for e, c in calls if c.id in (e.long_running_tool_ids or ())}.items()
                ),
            }

        turns = [await turn(types.Part(text=text))]
        for call_id, name in turns[0]["asked"][-1:]:
            answer = types.FunctionResponse(id=call_id, name=name, response={"confirmed": True})
            turns.append(await turn(types.Part(function_response=answer)))
        return turns


async def agent_framework(url: str, key: str, text: str) -> dict[str, str]:
    async with with_key(key) as http:
        agent = A2AAgent(agent_card=await A2ACardResolver(http, url).get_agent_card(), http_client=http)
        stream = agent.run(text, stream=True)
        return {
            "streamed": "".join([update.text async for update in stream]),
            "final": (await stream.get_final_response()).text,
            "blocking": (await agent.run(text)).text,
        }


async def lines(url: str, key: str, body: dict[str, Any], headers: dict[str, str]) -> list[str]:
    def read() -> list[str]:
        sent = {**headers, "Authorization": f"Bearer {key}"}
        with httpx.stream("POST", url, json=body, headers=sent, trust_env=False, timeout=60) as response:
            return list(response.iter_lines())

    return await asyncio.to_thread(read)


async def take_payments() -> list[int]:
    made, payments[:] = list(payments), []
    return made


teller = LlmAgent(
    name="teller", model=Scripted(model="scripted"), tools=[FunctionTool(pay, require_confirmation=True)]
)
serve(lambda port: to_a2a(teller, host="127.0.0.1", port=port), adk, agent_framework, lines, take_payments)
