"""Servers that stand for the gateway, another host and a proxy, and keep the headers that they get.

A test file that imports the fixtures `traced` and `fresh` has them in each of its tests.
"""

import contextlib
import gzip
import json
import os
import select
import socket
import ssl
import subprocess
import sys
import textwrap
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import brotli
import pytest
import trustme
from backports import zstd
from http_clients import CLIENTS

from moim_runner.steps.outgoing import trace_outgoing_calls

MESSAGE = {"messageId": "m1", "referenceTaskIds": ["t0"], "parts": [{"text": "private"}]}
SEND = json.dumps({"jsonrpc": "2.0", "method": "SendMessage", "params": {"message": MESSAGE}}).encode()


def task(state):
    status = {"state": state, "message": {"parts": [{"text": "private"}]}}
    return json.dumps({"result": {"task": {"id": "t1", "contextId": "c1", "status": status}}}).encode()


EVENTS = b"".join(b"data: %b\n\n" % task(state) for state in ("working", "completed"))
ANSWERS = {"/whole": task("completed"), "/events": EVENTS}
COMPRESSIONS = {"gzip": gzip.compress, "deflate": zlib.compress, "br": brotli.compress, "zstd": zstd.compress}
CHUNKED = {"Transfer-Encoding": "chunked"}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        self.rfile.read(int(self.headers.get("content-length", 0)))
        self.server.received.append(self.headers)
        # As a proxy, it answers in the place of the host that the request names.
        target = self.path if self.path.startswith("/") else "/" + self.path.split("/", 3)[3]
        path, _, location = target.partition("/to/")
        if location:
            self.answer(int(path[1:]), {"Location": location})
        elif path == "/events":
            pieces = [EVENTS[start : start + 50] for start in range(0, len(EVENTS), 50)]
            self.answer(
                200, CHUNKED, b"".join(b"%x\r\n%b\r\n" % (len(each), each) for each in [*pieces, b""])
            )
        elif compress := COMPRESSIONS.get(path[1:]):
            self.answer(200, {"Content-Encoding": path[1:]}, compress(task("completed")))
        elif path == "/refused":
            self.answer(404, {}, b'{"error": {"code": 404, "details": [{"reason": "TASK_NOT_FOUND"}]}}')
        elif path in ("/silent", "/stalled", "/hung-up", "/cut", "/cut-chunk"):
            self.break_off(path)
        else:
            self.answer(200, {}, task("completed"))

    def do_GET(self):
        self.do_POST()

    def do_CONNECT(self):
        self.server.received.append(self.headers)
        self.close_connection = True
        host, port = self.path.split(":")
        with socket.create_connection((host, int(port))) as far, contextlib.suppress(ConnectionError):
            self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            opposite = {far: self.connection, self.connection: far}
            while data := (ready := select.select([*opposite], [], [])[0][0]).recv(65536):
                opposite[ready].sendall(data)

    def break_off(self, path):
        self.close_connection = True
        if path in ("/stalled", "/cut-chunk"):
            self.answer(200, CHUNKED, b"1\r\n\n\r\n")
        elif path == "/cut":
            self.answer(200, {"Content-Length": 100}, b"{")
        if path in ("/silent", "/stalled"):
            self.rfile.read()

    def answer(self, status, headers, body=b""):
        self.send_response(status)
        length = {} if "Transfer-Encoding" in headers else {"Content-Length": len(body)}
        for name, value in {"Moim-Workflow": "a/b", "Moim-Receipt": "r", **length, **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    def __init__(self, authority=None):
        """With a `trustme` authority, it speaks TLS."""
        super().__init__(("127.0.0.1", 0), Handler)
        if authority:
            context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            authority.issue_cert("127.0.0.1").configure_cert(context)
            self.socket = context.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if authority else 'http'}://127.0.0.1:{self.server_port}"
        self.received = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def seen(self, header):
        return [", ".join(headers.get_all(header, [])) for headers in self.received]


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


each_client = pytest.mark.parametrize("client", CLIENTS)


def clients_but(*prefixes):
    return pytest.mark.parametrize("client", [name for name in CLIENTS if not name.startswith(prefixes)])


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
