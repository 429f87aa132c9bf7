import re
import ssl
import sys
import textwrap
from pathlib import Path

import pytest

from moim.testing import Workflow

sys.path.append(str(Path(__file__).parents[1]))
from model_server import ModelServer, ToolCall
from world import Bank

EXAMPLES = Path(__file__).parents[4] / "examples"

PYDANTIC_AI = """
import asyncio, os, time
from typing import Annotated
import httpx
from pydantic import AfterValidator, BaseModel
from pydantic_ai import *
from pydantic_ai.capabilities import *
from pydantic_ai.models.openai import OpenAIChatModel

def model():
    return OpenAIChatModel("m")

BANK = httpx.Client(base_url=os.environ["BANK_URL"], verify=False)

def refund(order: str) -> str:
    return BANK.post("/refunds", json={"order": order}).json()["receipt"]

def find(order):
    return BANK.get(f"/refunds/{order}").json().get("receipt", "NOT_DONE")
"""

OPENAI_AGENTS = """
import asyncio, dataclasses, os, sys
import httpx
from agents import *
from openai import AsyncOpenAI

client = AsyncOpenAI(base_url=os.environ["OPENAI_BASE_URL"], max_retries=0)
chat = OpenAIChatCompletionsModel("m", client)
bank = httpx.AsyncClient(base_url=os.environ["BANK_URL"])

async def refund(order: str) -> str:
    return (await bank.post("/refunds", json={"order": order})).json()["receipt"]

async def find(order):
    found = await bank.get(f"/refunds/{order}")
    return "NOT_DONE" if found.status_code == 404 else found.json()["receipt"]

pay = function_tool(refund)
ask_and_pay = function_tool(refund, needs_approval=True)
"""


def refund_each_order(messages):
    """It refunds the orders that the user names, all at once, and then repeats what the tools have said."""
    last = max(index for index, each in enumerate(messages) if each["role"] == "user")
    if results := [each["text"] for each in messages[last:] if each["role"] == "tool"]:
        return ["Done", ": ", " ".join(results)]
    orders = re.findall(r"A-\d+", messages[last]["text"])
    return [ToolCall("refund", {"order": order}) for order in orders] or ["Hello", " there"]


@pytest.fixture
def bank():
    with Bank() as server:
        yield server
        server.shutdown()


@pytest.fixture
def model():
    """A test may set `model.script`, which is then called in place of `refund_each_order`."""
    with ModelServer(lambda messages: server.script(messages)) as server:
        server.script = refund_each_order
        yield server


@pytest.fixture
def secrets(bank, model):
    return {"OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": "none", "OPENAI_MODEL": "m", "BANK_URL": bank.url}


@pytest.fixture
def example(secrets):
    return lambda name: Workflow(EXAMPLES / name, secrets=secrets)


@pytest.fixture
def hosted(tmp_path, secrets):
    """Loads code that defines `agent`. `manifest` has further keys."""

    def load(code, manifest=""):
        (tmp_path / "moim.yaml").write_text(f"name: a\nagent: app.py:agent\n{textwrap.dedent(manifest)}")
        (tmp_path / "app.py").write_text(textwrap.dedent(code), encoding="utf-8")
        return Workflow(tmp_path, secrets=secrets)

    return load


@pytest.fixture
def app(hosted):
    """Like `hosted`, for Pydantic AI."""
    return lambda code, manifest="": hosted(PYDANTIC_AI + textwrap.dedent(code), manifest)


@pytest.fixture
def load(hosted):
    """Like `hosted`, for the OpenAI Agents SDK."""
    return lambda code, manifest="": hosted(OPENAI_AGENTS + textwrap.dedent(code), manifest)


@pytest.fixture
def fast_clients(monkeypatch):
    """A client reads the system's certificates when it is made, and these tests make hundreds."""
    monkeypatch.setattr(ssl.SSLContext, "load_verify_locations", lambda *_, **__: None)
    monkeypatch.setattr(ssl.SSLContext, "set_default_verify_paths", lambda *_: None)
