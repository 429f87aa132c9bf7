"""Code that the tests' graphs share."""

import textwrap

import httpx

PREAMBLE = '''
import asyncio, operator, os, uuid, httpx, moim
from typing import Annotated, TypedDict
from langchain.agents import create_agent
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph.types import Command, RetryPolicy, Send, interrupt
from graphs import http, ran

model = ChatOpenAI(model="m", base_url=os.environ["OPENAI_BASE_URL"], max_retries=0)

def pay(order):
    return http.post(os.environ["BANK_URL"] + "/refunds", json={"order": order}).json()["receipt"]

def find(order):
    return http.get(os.environ["BANK_URL"] + "/refunds/" + order).json().get("receipt", "NOT_DONE")

@tool
def refund(order: str) -> str:
    """Pays."""
    return pay(order)

class State(TypedDict, total=False):
    question: str
    answer: str
    notes: Annotated[list, operator.add]

def chain(*nodes, state=State, **options):
    return StateGraph(state).add_sequence(nodes).add_edge(START, nodes[0].__name__).compile(**options)
'''

http = httpx.Client()
#: What the graphs' nodes note. It outlives their crashes.
ran = []


def graph(code):
    ran.clear()
    return PREAMBLE + textwrap.dedent(code)
