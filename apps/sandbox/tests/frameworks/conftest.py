import re
import sys
import textwrap
from pathlib import Path

import pytest
from world import Bank

from moim.testing import Workflow

sys.path.append(str(Path(__file__).parents[1]))
from model_server import ModelServer, ToolCall

EXAMPLES = Path(__file__).parents[4] / "examples"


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
