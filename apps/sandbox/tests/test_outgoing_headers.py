"""The turn's pass reaches only the gateway, and its trace every host, with real clients and servers."""

import asyncio
import contextlib
import http.client
import urllib.request
from urllib.parse import urlsplit

import pytest
import trustme
from http_clients import CLIENTS, post
from http_servers import (
    ANSWERS,
    SEND,
    Server,
    clients_but,
    each_client,
    fresh,  # noqa: F401
    gateway,
    other,
    proxy,
    run_in_new_process,
    traced,  # noqa: F401
)
from traced_turn import lettered_turn, spans_in


@each_client
def test_another_host_gets_the_trace_and_never_a_pass(client):
    with lettered_turn() as spans:
        post(client, f"{other.url}/whole", headers={"moim-turn": "a"})
    assert other.seen("moim-turn") == [""]
    assert other.seen("traceparent") == [spans.headers(0)["traceparent"]]
    assert [(span["toGateway"], span["peer"]) for span in spans_in(spans)] == [(False, "_OTHER")]


@clients_but("http.client")
def test_a_redirect_takes_the_pass_only_to_the_gateway(client):
    with lettered_turn() as spans:
        post(client, f"{gateway.url}/302/to/{other.url}/302/to/{gateway.url}/whole")
    assert (gateway.seen("moim-turn"), other.seen("moim-turn")) == (["a", "a"], [""])
    hops = [(span["status"], span["toGateway"], "cutOff" in span) for span in spans_in(spans)]
    assert hops == [(302, True, False), (302, False, False), (200, True, False)]


@clients_but("http.client")
def test_a_call_to_the_gateway_goes_past_a_proxy_which_gets_the_others(client, monkeypatch):
    monkeypatch.setenv("http_proxy", proxy.url)
    with lettered_turn() as spans:
        assert post(client, f"{gateway.url}/events", SEND) == ANSWERS["/events"]
        post(client, f"{gateway.url}/302/to/{other.url}/whole")
        post(client, f"{other.url}/302/to/{gateway.url}/whole")
    assert (gateway.seen("moim-turn"), proxy.seen("moim-turn")) == (["a"] * 3, [""] * 2)
    assert [span["toGateway"] for span in spans_in(spans)] == [True, True, False, False, True]


def test_a_call_to_the_gateway_goes_past_a_socks_proxy():
    import requests

    with lettered_turn():
        requests.get(gateway.url, proxies={"http": proxy.url.replace("http", "socks5")}, timeout=5)
    assert gateway.seen("moim-turn") == ["a"]


@pytest.mark.parametrize("tunnels", [False, True])
def test_a_connection_that_the_step_opens_to_a_proxy_carries_no_pass(tunnels):
    with (
        lettered_turn(),
        contextlib.closing(http.client.HTTPConnection(urlsplit(proxy.url).netloc)) as connection,
    ):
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
def test_a_traceparent_of_the_steps_own_is_kept_and_the_pass_still_added(client):
    own = f"00-{'e' * 32}-{'e' * 16}-01"
    with lettered_turn() as spans:
        post(client, f"{gateway.url}/whole", headers={"Traceparent": own, "MOIM-TURN": "old"})
    assert (gateway.seen("traceparent"), gateway.seen("moim-turn"), spans_in(spans)) == ([own], ["a"], [])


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
            with lettered_turn(letter) as spans:
                send_twice()
            assert len(spans_in(spans)) == 2
        send_twice()
    assert gateway.seen("moim-turn") == ["a", "a", "b", "b", "", ""]
    assert [each[3:4] for each in gateway.seen("traceparent")] == ["a", "a", "b", "b", "", ""]


def test_a_transport_that_sends_a_request_elsewhere_takes_no_pass_there():
    import httpx

    class Elsewhere(httpx.HTTPTransport):
        def handle_request(self, request):
            request.url = httpx.URL(other.url)
            return super().handle_request(request)

    with lettered_turn(), httpx.Client(transport=Elsewhere()) as client:
        client.get(gateway.url)
    assert other.seen("moim-turn") == [""]


def test_a_pool_that_is_redirected_to_the_gateway_shows_its_own_host_no_pass():
    import urllib3

    with lettered_turn(), urllib3.connection_from_url(other.url) as pool:
        pool.urlopen("GET", f"/302/to/{gateway.url}/whole", assert_same_host=False)
    assert other.seen("moim-turn") == ["", ""]
