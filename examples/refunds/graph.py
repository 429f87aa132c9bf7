"""An ordinary LangGraph graph. It knows nothing of Moim."""

import os

import httpx
from langchain_core.messages import SystemMessage
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph.types import interrupt

#: In place of an order system. Amounts are in won.
ORDERS = {"A-1001": 32_000, "A-1002": 480_000}
MOST_UNCONFIRMED = 50_000
INSTRUCTIONS = SystemMessage("You refund a shop's orders, with your tools. Answer in one sentence.")

bank = httpx.Client(base_url=os.environ["BANK_URL"])


@tool
def look_up_order(order: str) -> str:
    """Says what an order such as A-1001 has cost."""
    return f"{ORDERS[order]:,} won" if order in ORDERS else "There is no such order."


@tool
def refund(order: str) -> str:
    """Pays an order such as A-1001 back."""
    if (won := ORDERS.get(order)) is None:
        return "There is no such order."
    question = f"Refund {won:,} won for order {order}? Say yes or no."
    if won > MOST_UNCONFIRMED and not interrupt(question, response_schema=bool):
        return "The customer said no, so nothing was refunded."
    paid = bank.post("/refunds", json={"order": order, "won": won}).raise_for_status()
    return f"Refunded, with the receipt {paid.json()['receipt']}."


def find_refund(order: str) -> str:
    """Asks the bank whether a refund has been paid."""
    found = bank.get(f"/refunds/{order}")
    if found.status_code == 404:
        return "NOT_DONE"
    return f"Refunded, with the receipt {found.raise_for_status().json()['receipt']}."


tools = [look_up_order, refund]
model = ChatOpenAI(
    base_url=os.environ["OPENAI_BASE_URL"],
    model=os.environ["OPENAI_MODEL"],
    api_key=lambda: os.environ.get("OPENAI_API_KEY", "none"),
).bind_tools(tools)


async def think(state: MessagesState) -> MessagesState:
    return {"messages": [await model.ainvoke([INSTRUCTIONS, *state["messages"]])]}


builder = StateGraph(MessagesState).add_node(think).add_node("tools", ToolNode(tools))
builder.add_edge(START, "think").add_conditional_edges("think", tools_condition).add_edge("tools", "think")
graph = builder.compile()
