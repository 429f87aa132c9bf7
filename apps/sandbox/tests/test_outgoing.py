"""What the runner adds to a step's HTTP requests and records of them, with real clients and servers."""

import asyncio
import contextlib
import http.client
import json
import os
import socket
import subprocess
import sys
import textwrap
import urllib.request
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import trustme
from http_clients import CLIENTS, post
from http_servers import ANSWERS, COMPRESSIONS, Server

from moim_runner.steps.context import TurnContext, current_turn
from moim_runner.steps.outgoing import trace_outgoing_calls
from moim_runner.steps.spans import MOST_SPANS, TurnSpans

MESSAGE = {"messageId": "m1", "referenceTaskIds": ["t0"], "parts": [{"text": "private"}]}
SEND = json.dumps({"jsonrpc": "2.0", "method": "SendMessage", "params": {"message": MESSAGE}}).encode()

gateway, other, proxy, untrusted = Server(), Server(), Server(), Server(trustme.CA())


@pytest.fixture(scope="module", autouse=True)
def traced(tmp_path_factory):
    code = tmp_path_factory.mktemp("code")
    with contextlib.chdir(code):
        trace_outgoing_calls(gateway.url)
    # Loading the usual certificates for each client would take most of these tests' time.
    trustme.CA().cert_pem.write_to_path(code / "ca.pem")
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("SSL_CERT_FILE", str(code / "ca.pem"))
        yield


@pytest.fixture(autouse=True)
def fresh(caplog, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    for server in (gateway, other, proxy):
        server.received.clear()
    yield
    assert [record.message for record in caplog.get_records("call") if record.name == "moim"] == []


@contextlib.contextmanager
def turn(letter="a"):
    """Its pass is the letter, and its trace id is made of it."""
    spans = TurnSpans({"traceparent": f"00-{letter * 32}-{'1' * 16}-01", "tracestate": "bank=7"})
    token = current_turn.set(TurnContext("task", 1, "chat", letter, spans))
    try:
        yield spans
    finally:
        current_turn.reset(token)


def recorded(spans):
    return spans.so_far()["spans"]


each_client = pytest.mark.parametrize("client", CLIENTS)


def clients_but(*prefixes):
    return pytest.mark.parametrize("client", [name for name in CLIENTS if not name.startswith(prefixes)])


@each_client
@pytest.mark.parametrize("path", ANSWERS)
def test_a_call_to_the_gateway_has_the_pass_and_makes_one_span_without_content(client, path):
    with turn() as spans:
        assert post(client, gateway.url + path, SEND, {"A2A-Version": "1.0"}) == ANSWERS[path]
    [span] = recorded(spans)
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
    with turn() as spans:
        post(client, f"{other.url}/{encoding}", SEND)
    assert [span["state"] for span in recorded(spans)] == ["completed"]


@each_client
def test_a_refusal_is_recorded_with_its_reason(client):
    with turn() as spans:
        post(client, f"{gateway.url}/refused", SEND)
    assert [(span["status"], span["reason"]) for span in recorded(spans)] == [(404, "TASK_NOT_FOUND")]


@each_client
def test_another_host_gets_the_trace_and_never_a_pass(client):
    with turn() as spans:
        post(client, f"{other.url}/whole", headers={"moim-turn": "a"})
    assert other.seen("moim-turn") == [""]
    assert other.seen("traceparent") == [spans.headers(0)["traceparent"]]
    assert [(span["toGateway"], span["peer"]) for span in recorded(spans)] == [(False, "_OTHER")]


@clients_but("http.client")
def test_a_redirect_takes_the_pass_only_to_the_gateway(client):
    with turn() as spans:
        post(client, f"{gateway.url}/302/to/{other.url}/302/to/{gateway.url}/whole")
    assert (gateway.seen("moim-turn"), other.seen("moim-turn")) == (["a", "a"], [""])
    hops = [(span["status"], span["toGateway"], "cutOff" in span) for span in recorded(spans)]
    assert hops == [(302, True, False), (302, False, False), (200, True, False)]


@clients_but("http.client")
def test_a_call_to_the_gateway_goes_past_a_proxy_which_gets_the_others(client, monkeypatch):
    monkeypatch.setenv("http_proxy", proxy.url)
    with turn() as spans:
        assert post(client, f"{gateway.url}/events", SEND) == ANSWERS["/events"]
        post(client, f"{gateway.url}/302/to/{other.url}/whole")
        post(client, f"{other.url}/302/to/{gateway.url}/whole")
    assert (gateway.seen("moim-turn"), proxy.seen("moim-turn")) == (["a"] * 3, [""] * 2)
    assert [span["toGateway"] for span in recorded(spans)] == [True, True, False, False, True]


def test_a_call_to_the_gateway_goes_past_a_socks_proxy():
    import requests

    with turn():
        requests.get(gateway.url, proxies={"http": proxy.url.replace("http", "socks5")}, timeout=5)
    assert gateway.seen("moim-turn") == ["a"]


@pytest.mark.parametrize("tunnels", [False, True])
def test_a_connection_that_the_step_opens_to_a_proxy_carries_no_pass(tunnels):
    with turn(), contextlib.closing(http.client.HTTPConnection(urlsplit(proxy.url).netloc)) as connection:
        if tunnels:
            connection.set_tunnel(urlsplit(gateway.url).netloc)
        connection.request("GET", "/" if tunnels else f"{gateway.url}/", headers={"Moim-Turn": "a"})
        connection.getresponse().read()
    assert (proxy.seen("moim-turn"), gateway.seen("moim-turn")) == ([""], [""] if tunnels else [])


def test_a_gateway_with_tls_gets_the_pass_through_a_tunnel_and_the_proxy_does_not(tmp_path, monkeypatch):
    authority = trustme.CA()
    secure = Server(authority)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    for name in ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"):
        monkeypatch.setenv(name, str(tmp_path / "ca.pem"))
    monkeypatch.setenv("https_proxy", proxy.url)
    code = f"""
        from http_clients import CLIENTS, post
        for client in CLIENTS:
            post(client, "{secure.url}/whole")
    """
    run_in_new_process(tmp_path, code, gateway_url=secure.url)
    assert secure.seen("moim-turn") == ["a"] * len(CLIENTS)
    assert proxy.seen("moim-turn") == [""] * (len(CLIENTS) - 1)


@each_client
def test_a_request_to_a_server_whose_certificate_is_refused_is_recorded_as_unsent(client):
    with turn() as spans, pytest.raises(Exception, match=r"(?i)certificate"):
        post(client, untrusted.url)
    assert [span.get("unsent") for span in recorded(spans)] == [True]


@each_client
@pytest.mark.parametrize("path", ["/hung-up", "/cut", "/cut-chunk"])
def test_a_broken_answer_is_an_error_of_a_request_that_was_sent(client, path):
    with turn() as spans, contextlib.suppress(Exception):
        post(client, other.url + path)
    assert [("exception" in span, "unsent" in span) for span in recorded(spans)] == [(True, False)]


@each_client
def test_a_traceparent_of_the_steps_own_is_kept_and_the_pass_still_added(client):
    own = f"00-{'e' * 32}-{'e' * 16}-01"
    with turn() as spans:
        post(client, f"{gateway.url}/whole", headers={"Traceparent": own, "MOIM-TURN": "old"})
    assert (gateway.seen("traceparent"), gateway.seen("moim-turn"), recorded(spans)) == ([own], ["a"], [])


@each_client
def test_a_request_that_reaches_nobody_is_recorded_as_unsent(client):
    with socket.socket() as unheard, turn() as spans:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(Exception, match=r"(?i)connect"):
            post(client, f"http://127.0.0.1:{unheard.getsockname()[1]}/")
    assert [span.get("unsent") for span in recorded(spans)] == [True]


@each_client
@pytest.mark.parametrize("path", ["/silent", "/stalled"])
def test_a_timeout_is_recorded_as_one(client, path):
    with turn() as spans, pytest.raises(Exception):  # noqa: B017 - each client has its own
        post(client, other.url + path, timeout=0.05)
    [span] = recorded(spans)
    assert span["exception"].endswith(("Timeout", "TimeoutError"))
    assert "unsent" not in span


@pytest.mark.parametrize("client", ["httpx async", "httpx2 async streamed", "aiohttp", "aiohttp streamed"])
@pytest.mark.parametrize("path", ["/silent", "/stalled"])
def test_a_cancelled_request_is_cut_off_and_no_error(client, path):
    async def cancel():
        sending = asyncio.create_task(CLIENTS[client](other.url + path, b"", {}, 30))
        while not other.received or (path == "/stalled" and "status" not in recorded(spans)[0]):
            assert not sending.done()
            await asyncio.sleep(0.001)
        sending.cancel()
        await asyncio.wait([sending])

    with turn() as spans:
        asyncio.run(cancel())
    assert [(span["cutOff"], span.get("exception")) for span in recorded(spans)] == [(True, None)]


def reused_httpx(name, url):
    client = __import__(name).Client()
    request = client.build_request("GET", url)
    with client:
        yield lambda: client.send(client.send(request).request)


def reused_requests(url):
    import requests

    with requests.Session() as session:
        request = session.prepare_request(requests.Request("GET", url))
        yield lambda: session.send(session.send(request).request)


def reused_urllib3(url):
    import urllib3

    with urllib3.connection_from_url(url, headers={"Accept": "*/*"}) as pool:
        yield lambda: [pool.urlopen("GET", "/") for _ in range(2)]


def reused_urllib_request(url):
    request = urllib.request.Request(url)
    yield lambda: [urllib.request.urlopen(request).read() for _ in range(2)]


def reused_http_client(url):
    with contextlib.closing(http.client.HTTPConnection(urlsplit(url).netloc)) as connection:
        yield lambda: [connection.request("GET", "/") or connection.getresponse().read() for _ in range(2)]


def reused_aiohttp(url):
    import aiohttp

    async def open_session():
        return aiohttp.ClientSession()

    async def twice():
        async with session.get(url) as first, session.get(url, headers=first.request_info.headers):
            pass

    with contextlib.closing(asyncio.new_event_loop()) as loop:
        session = loop.run_until_complete(open_session())
        yield lambda: loop.run_until_complete(twice())
        loop.run_until_complete(session.close())


@pytest.mark.parametrize(
    "reused",
    [
        pytest.param(lambda url: reused_httpx("httpx", url), id="reused_httpx"),
        pytest.param(lambda url: reused_httpx("httpx2", url), id="reused_httpx2"),
        reused_requests,
        reused_urllib3,
        reused_urllib_request,
        reused_http_client,
        reused_aiohttp,
    ],
)
def test_a_session_or_a_request_that_is_used_again_keeps_nothing_of_an_earlier_turn(reused):
    with contextlib.contextmanager(reused)(f"{gateway.url}/") as send_twice:
        for letter in "ab":
            with turn(letter) as spans:
                send_twice()
            assert len(recorded(spans)) == 2
        send_twice()
    assert gateway.seen("moim-turn") == ["a", "a", "b", "b", "", ""]
    assert [each[3:4] for each in gateway.seen("traceparent")] == ["a", "a", "b", "b", "", ""]


def test_a_body_that_aiohttp_makes_from_json_is_recognised_as_a_call():
    import aiohttp

    async def send():
        async with aiohttp.request("POST", gateway.url, json=json.loads(SEND)) as response:
            await response.read()

    with turn() as spans:
        asyncio.run(send())
    assert [(span["method"], span["state"]) for span in recorded(spans)] == [("SendMessage", "completed")]


def test_a_call_past_the_limit_of_spans_still_tells_the_metrics_that_it_was_unsent():
    with socket.socket() as unheard, turn() as spans:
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

    with turn() as spans, httpx.Client(transport=httpx.MockTransport(through_requests)) as client:
        client.post(f"{gateway.url}/307/to/{other.url}/whole", content=SEND)
    assert (gateway.seen("moim-turn"), other.seen("moim-turn")) == (["a"], [""])
    assert [span["state"] for span in recorded(spans)] == ["completed"]


def test_a_transport_that_sends_a_request_elsewhere_takes_no_pass_there():
    import httpx

    class Elsewhere(httpx.HTTPTransport):
        def handle_request(self, request):
            request.url = httpx.URL(other.url)
            return super().handle_request(request)

    with turn(), httpx.Client(transport=Elsewhere()) as client:
        client.get(gateway.url)
    assert other.seen("moim-turn") == [""]


def test_a_pool_that_is_redirected_to_the_gateway_shows_its_own_host_no_pass():
    import urllib3

    with turn(), urllib3.connection_from_url(other.url) as pool:
        pool.urlopen("GET", f"/302/to/{gateway.url}/whole", assert_same_host=False)
    assert other.seen("moim-turn") == ["", ""]


def run_in_new_process(folder, code, files=None, gateway_url=gateway.url):
    for name, text in (files or {}).items():
        (folder / name).write_text(textwrap.dedent(text))
    start = f"""
        import sys
        from moim_runner.steps.context import TurnContext, current_turn
        from moim_runner.steps.outgoing import trace_outgoing_calls
        trace_outgoing_calls("{gateway_url}")
        sys.path.insert(0, "{folder}")
        current_turn.set(TurnContext("task", 1, "chat", "a"))
    """
    command = [sys.executable, "-B", "-P", "-c", textwrap.dedent(start) + textwrap.dedent(code)]
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, Path(__file__).parents[:2]))}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


def test_no_client_is_imported_before_the_step_imports_it(tmp_path):
    code = f"""
        clients = {{"httpx", "httpx2", "requests", "urllib3", "aiohttp", "http.client"}}
        print(*clients & set(sys.modules))
        import urllib.request
        urllib.request.urlopen("{gateway.url}").read()
        print(*clients & set(sys.modules), type(sys.modules["http.client"].__loader__).__name__)
    """
    assert run_in_new_process(tmp_path, code).stdout == "\nhttp.client SourceFileLoader\n"
    assert gateway.seen("moim-turn") == ["a"]


def test_httpx_works_beside_a_file_that_is_named_like_a_module_which_it_needs(tmp_path):
    run_in_new_process(tmp_path, f"import httpx; httpx.get('{gateway.url}')", {"email.py": ""})
    assert gateway.seen("moim-turn") == ["a"]


def test_a_version_that_does_not_fit_still_imports_and_the_log_says_so(tmp_path):
    code = "import aiohttp, urllib3; print(aiohttp.NAME, urllib3.NAME)"
    done = run_in_new_process(tmp_path, code, {"aiohttp.py": "NAME = 'a'", "urllib3.py": "NAME = 'b'"})
    assert done.stdout == "a b\n"
    assert [line.split()[7] for line in done.stderr.splitlines()] == ["aiohttp", "urllib3"]
