"""A refunds agent in Pydantic AI."""

import os

import httpx
from pydantic_ai import Agent, ModelRetry
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

BANK_URL = os.environ["BANK_URL"]
ORDERS = {"A-1001": 32_000, "A-1002": 480_000}

provider = OpenAIProvider(
    base_url=os.environ["OPENAI_BASE_URL"], api_key=os.environ.get("OPENAI_API_KEY", "none")
)
agent = Agent(
    OpenAIChatModel(os.environ["OPENAI_MODEL"], provider=provider),
    instructions="You look up and refund orders. Answer briefly.",
)


def price_of(order: str) -> int:
    if order not in ORDERS:
        raise ModelRetry(f"There is no order {order}.")
    return ORDERS[order]


@agent.tool_plain
def look_up_order(order: str) -> str:
    """Says what an order has cost."""
    return f"Order {order} cost {price_of(order):,} won."


@agent.tool_plain(requires_approval=True)
async def refund(order: str) -> str:
    """Pays an order's price back."""
    payment = {"order": order, "won": price_of(order)}
    async with httpx.AsyncClient() as client:
        response = await client.post(f"{BANK_URL}/refunds", json=payment)
    return f"Refunded, with the receipt {response.raise_for_status().json()['receipt']}."


async def find_refund(order: str) -> str:
    """Asks the bank whether a refund that was cut off has happened."""
    async with httpx.AsyncClient() as client:
        response = await client.get(f"{BANK_URL}/refunds/{order}")
    if response.status_code == 404:
        return "NOT_DONE"
    return f"Refunded, with the receipt {response.raise_for_status().json()['receipt']}."
