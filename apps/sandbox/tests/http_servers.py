"""A server that stands for the gateway, another host or a proxy, and keeps the headers that it gets."""

import contextlib
import gzip
import json
import select
import socket
import ssl
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import brotli
from backports import zstd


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
