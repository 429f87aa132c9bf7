"""Whether an effect is in doubt after its writes, with each HTTP client."""

import socket

import pytest
from http_servers import clients_but, each_client, fresh, other, traced, untrusted  # noqa: F401

from moim.testing import Workflow

STEPS = """
import moim
from http_clients import post

def pay(client, *urls):
    for url in urls:
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        post(client, url, b"grant_type=client_credentials", form, 0.05 if "silent" in url else 30)
    raise ValueError("refused")

async def run(data):
    try:
        await moim.effect("pay", pay, *data["question"].split(","))
    except Exception:
        return "not done"
"""


@pytest.fixture
def is_in_doubt(tmp_path):
    (tmp_path / "moim.yaml").write_text("name: a\ndurable: true")
    (tmp_path / "main.py").write_text(STEPS)
    workflow = Workflow(tmp_path)
    return lambda *words: workflow.send(",".join(words)).text != "not done"


@each_client
def test_a_write_that_never_left_leaves_no_doubt(is_in_doubt, client):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        assert not is_in_doubt(client, f"http://127.0.0.1:{unheard.getsockname()[1]}/")
    assert not is_in_doubt(client, untrusted.url)


# That client's timeout applies only to reading.
@clients_but("aiohttp streamed")
def test_a_timeout_while_connecting_leaves_no_doubt(is_in_doubt, client):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert not is_in_doubt(client, f"https://127.0.0.1:{silent.getsockname()[1]}/silent")


@each_client
def test_a_write_before_a_refused_one_leaves_a_doubt_unless_it_asked_for_a_token(is_in_doubt, client):
    assert is_in_doubt(client, f"{other.url}/pay", f"{other.url}/refused")
    assert not is_in_doubt(client, f"{other.url}/token", f"{other.url}/refused")
