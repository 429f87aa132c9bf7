"""An ordinary LangGraph graph. It knows nothing of Moim."""

import re
from typing import Literal, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

#: In place of an order system. Amounts are in won.
ORDERS = {"A-1001": 32_000, "A-1002": 480_000}
MOST_UNCONFIRMED = 50_000


class Refund(TypedDict, total=False):
    request: str
    order: str
    answer: str
    paid: int


def look_up(state: Refund) -> Command[Literal["confirm", "pay", "__end__"]]:
    named = re.search(r"A-\d+", state["request"].upper())
    if not named or named[0] not in ORDERS:
        return Command(update={"answer": "I know no such order. Name one, such as A-1001."}, goto="__end__")
    return Command(
        update={"order": named[0]}, goto="confirm" if ORDERS[named[0]] > MOST_UNCONFIRMED else "pay"
    )


def confirm(state: Refund) -> Command[Literal["confirm", "pay", "__end__"]]:
    """LangGraph runs a node again from its top when it resumes, so this one has no effect."""
    reply = interrupt(f"Refund {ORDERS[state['order']]:,} won for order {state['order']}? Say yes or no.")
    match reply["text"].strip(" .!\n").lower():
        case "yes":
            return Command(goto="pay")
        case "no":
            return Command(update={"answer": "Nothing was refunded."}, goto="__end__")
        case _:
            return Command(goto="confirm")


def pay(state: Refund) -> Refund:
    amount = ORDERS[state["order"]]
    return {"paid": amount, "answer": f"Refunded {amount:,} won for order {state['order']}."}


builder = StateGraph(Refund).add_node(look_up).add_node(confirm).add_node(pay).add_edge(START, "look_up")
