"""A refunds agent on the OpenAI Agents SDK. The customer confirms each refund."""

import os

import httpx
from agents import Agent, OpenAIChatCompletionsModel, function_tool
from openai import AsyncOpenAI

ORDERS = {"A-1001": 32_000, "A-1002": 480_000}

bank = httpx.AsyncClient(base_url=os.environ["BANK_URL"])
client = AsyncOpenAI(base_url=os.environ["OPENAI_BASE_URL"], api_key=os.environ.get("OPENAI_API_KEY", "none"))


@function_tool
def look_up_order(order: str) -> str:
    """Finds what an order has cost.

    Args:
        order: Its number, such as A-1001.
    """
    return f"{order} cost {ORDERS[order]:,} won." if order in ORDERS else f"There is no order {order}."


@function_tool(needs_approval=True)
async def refund(order: str) -> str:
    """Pays back the whole of an order.

    Args:
        order: Its number, such as A-1001.
    """
    if order not in ORDERS:
        return f"There is no order {order}."
    response = await bank.post("/refunds", json={"order": order, "won": ORDERS[order]})
    return f"Refunded, with the receipt {response.raise_for_status().json()['receipt']}."


async def find_refund(order: str) -> str:
    """Says whether a refund that was cut off has reached the bank."""
    if order not in ORDERS or (response := await bank.get(f"/refunds/{order}")).status_code == 404:
        return "NOT_DONE"
    return f"Refunded, with the receipt {response.raise_for_status().json()['receipt']}."


agent = Agent(
    name="Refunds",
    instructions="You look up orders and refund them. Use the tools, and answer in one sentence.",
    model=OpenAIChatCompletionsModel(os.environ["OPENAI_MODEL"], client),
    tools=[look_up_order, refund],
)
