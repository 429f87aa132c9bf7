import asyncio
import base64
import json
import socket
import textwrap

import pytest

import moim
from moim import _gateway
from moim.testing import Workflow
from moim_runner.durable.writes import leaves_doubt
from moim_runner.steps.context import TurnContext, current_turn

STEPS = """
    import moim

    async def run(data):
        return await moim.token(data["question"])
"""


@pytest.fixture
def transfer(tmp_path):
    (tmp_path / "moim.yaml").write_text("name: transfer\ndurable: true\nusers: {issuers: [bank]}")
    (tmp_path / "main.py").write_text(textwrap.dedent(STEPS))
    return Workflow(tmp_path, audiences=["ledger"])


def send_for_alice(workflow, text):
    return workflow.for_customer("bank", "alice").send(text)


def test_a_test_gets_the_claims_of_a_real_token_without_a_signature(transfer):
    _, payload, signature = send_for_alice(transfer, "ledger").text.split(".")
    claims = json.loads(base64.urlsafe_b64decode(f"{payload}=="))
    assert [claims[name] for name in ("iss", "aud", "sub")] == ["moim.testing", "ledger", "alice"]
    assert claims["act"] == {"sub": "default/transfer"}
    assert signature == "unsigned"


def test_a_test_is_refused_as_on_the_platform(transfer):
    with pytest.raises(moim.TokenError) as without_customer:
        transfer.send("ledger")
    with pytest.raises(moim.TokenError) as elsewhere:
        send_for_alice(transfer, "payroll")
    assert (without_customer.value.reason, elsewhere.value.reason) == ("NO_CUSTOMER", "AUDIENCE_NOT_ALLOWED")
    with pytest.raises(ValueError, match="no spaces"):
        send_for_alice(transfer, "the ledger")


def test_a_silent_gateway_leaves_no_effect_in_doubt(monkeypatch):
    async def ask():
        current_turn.set(TurnContext("task", 1, "chat"))
        await moim.token("ledger")

    monkeypatch.setattr(_gateway, "SILENCE_SECONDS", 0.05)
    monkeypatch.setattr(_gateway, "PATIENCE_SECONDS", 0)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("MOIM_GATEWAY_URL", f"http://127.0.0.1:{silent.getsockname()[1]}")
        with pytest.raises(moim.TokenError, match="ReadTimeout") as refused:
            asyncio.run(ask())
    assert refused.value.reason == "UNAVAILABLE"
    assert not leaves_doubt(refused.value, [])
