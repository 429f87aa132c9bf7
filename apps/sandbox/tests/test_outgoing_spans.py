"""What the runner records of a step's HTTP requests, with real clients and servers."""

import asyncio
import contextlib
import json
import socket

import pytest
from http_clients import CLIENTS, post
from http_servers import (
    ANSWERS,
    COMPRESSIONS,
    SEND,
    each_client,
    fresh,  # noqa: F401
    gateway,
    other,
    traced,  # noqa: F401
    untrusted,
)
from traced_turn import lettered_turn, spans_in

from moim_runner.steps.spans import MOST_SPANS


@each_client
@pytest.mark.parametrize("path", ANSWERS)
def test_a_call_to_the_gateway_has_the_pass_and_makes_one_span_without_content(client, path):
    with lettered_turn() as spans:
        assert post(client, gateway.url + path, SEND, {"A2A-Version": "1.0"}) == ANSWERS[path]
    [span] = spans_in(spans)
    assert gateway.seen("moim-turn") == ["a"]
    assert gateway.seen("traceparent") == [spans.headers(0)["traceparent"]]
    assert gateway.seen("tracestate") == ["bank=7"]
    assert {name: value for name, value in span.items() if name not in ("start", "end")} == {
        "kind": "request",
        "parent": None,
        "name": "POST",
        "toGateway": True,
        "peer": "a/b",
        "receipt": "r",
        "status": 200,
        "binding": "JSONRPC",
        "version": "1.0",
        "method": "SendMessage",
        "messageId": "m1",
        "references": ["t0"],
        "taskId": "t1",
        "contextId": "c1",
        "state": "completed",
    }


@each_client
@pytest.mark.parametrize("encoding", COMPRESSIONS)
def test_the_outcome_is_found_in_a_compressed_answer(client, encoding):
    with lettered_turn() as spans:
        post(client, f"{other.url}/{encoding}", SEND)
    assert [span["state"] for span in spans_in(spans)] == ["completed"]


@each_client
def test_a_refusal_is_recorded_with_its_reason(client):
    with lettered_turn() as spans:
        post(client, f"{gateway.url}/refused", SEND)
    assert [(span["status"], span["reason"]) for span in spans_in(spans)] == [(404, "TASK_NOT_FOUND")]


@each_client
def test_a_request_to_a_server_whose_certificate_is_refused_is_recorded_as_unsent(client):
    with lettered_turn() as spans, pytest.raises(Exception, match=r"(?i)certificate"):
        post(client, untrusted.url)
    assert [span.get("unsent") for span in spans_in(spans)] == [True]


@each_client
@pytest.mark.parametrize("path", ["/hung-up", "/cut", "/cut-chunk"])
def test_a_broken_answer_is_an_error_of_a_request_that_was_sent(client, path):
    with lettered_turn() as spans, contextlib.suppress(Exception):
        post(client, other.url + path)
    assert [("exception" in span, "unsent" in span) for span in spans_in(spans)] == [(True, False)]


@each_client
def test_a_request_that_reaches_nobody_is_recorded_as_unsent(client):
    with socket.socket() as unheard, lettered_turn() as spans:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(Exception, match=r"(?i)connect"):
            post(client, f"http://127.0.0.1:{unheard.getsockname()[1]}/")
    assert [span.get("unsent") for span in spans_in(spans)] == [True]


@each_client
@pytest.mark.parametrize("path", ["/silent", "/stalled"])
def test_a_timeout_is_recorded_as_one(client, path):
    with lettered_turn() as spans, pytest.raises(Exception):  # noqa: B017 - each client has its own
        post(client, other.url + path, timeout=0.05)
    [span] = spans_in(spans)
    assert span["exception"].endswith(("Timeout", "TimeoutError"))
    assert "unsent" not in span


@pytest.mark.parametrize("client", ["httpx async", "httpx2 async streamed", "aiohttp", "aiohttp streamed"])
@pytest.mark.parametrize("path", ["/silent", "/stalled"])
def test_a_cancelled_request_is_cut_off_and_no_error(client, path):
    async def cancel():
        sending = asyncio.create_task(CLIENTS[client](other.url + path, b"", {}, 30))
        while not other.received or (path == "/stalled" and "status" not in spans_in(spans)[0]):
            assert not sending.done()
            await asyncio.sleep(0.001)
        sending.cancel()
        await asyncio.wait([sending])

    with lettered_turn() as spans:
        asyncio.run(cancel())
    assert [(span["cutOff"], span.get("exception")) for span in spans_in(spans)] == [(True, None)]


def test_a_body_that_aiohttp_makes_from_json_is_recognised_as_a_call():
    import aiohttp

    async def send():
        async with aiohttp.request("POST", gateway.url, json=json.loads(SEND)) as response:
            await response.read()

    with lettered_turn() as spans:
        asyncio.run(send())
    assert [(span["method"], span["state"]) for span in spans_in(spans)] == [("SendMessage", "completed")]


def test_a_call_past_the_limit_of_spans_still_tells_the_metrics_that_it_was_unsent():
    with socket.socket() as unheard, lettered_turn() as spans:
        unheard.bind(("127.0.0.1", 0))
        for _ in range(MOST_SPANS + 1):
            with pytest.raises(ConnectionRefusedError):
                post("http.client", f"http://127.0.0.1:{unheard.getsockname()[1]}/", SEND)
    assert [call["unsent"] for call in spans.so_far()["furtherCalls"]] == [True]


def test_a_client_that_is_built_on_another_makes_one_span():
    import httpx
    import requests

    def through_requests(request):
        answer = requests.post(str(request.url), data=request.content, headers=dict(request.headers))
        return httpx.Response(answer.status_code, content=answer.content)

    with lettered_turn() as spans, httpx.Client(transport=httpx.MockTransport(through_requests)) as client:
        client.post(f"{gateway.url}/307/to/{other.url}/whole", content=SEND)
    assert (gateway.seen("moim-turn"), other.seen("moim-turn")) == (["a"], [""])
    assert [span["state"] for span in spans_in(spans)] == ["completed"]
