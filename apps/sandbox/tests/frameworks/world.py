"""A bank on the loopback interface, for the agents' tools."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Bank(ThreadingHTTPServer):
    """`POST /refunds` pays, and `GET /refunds/ORDER` finds the payment."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        #: The order of each payment.
        self.paid = []
        #: It hangs up on this many requests, after it has paid.
        self.answers_to_lose = 0
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        order = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["order"]
        self.server.paid.append(order)
        if self.server.answers_to_lose:
            self.server.answers_to_lose -= 1
        else:
            self.answer(200, {"receipt": f"R-{order}"})

    def do_GET(self):
        order = self.path.rpartition("/")[2]
        self.answer(*((200, {"receipt": f"R-{order}"}) if order in self.server.paid else (404, {})))

    def answer(self, status, body):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass
