"""What surrounds a hosted agent: a bank for its tools, its manifest's keys, and scripts for its model."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from model_server import ToolCall

from moim.testing import crash_everywhere

CHECKED = "tools: { refund: { check: app.py:find } }"
APPROVED = "tools: { refund: { approval: { by: 'group:managers' } } }"
#: For the fixture `load`.
PLAIN = 'agent = Agent("a", model=chat, tools=[pay])'


class Bank(ThreadingHTTPServer):
    """`POST /refunds` pays, and `GET /refunds/ORDER` finds the payment. `POST /notices` is refused."""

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
        if self.path == "/notices":
            self.answer(400, {})
            return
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


def calling(*calls):
    """A script: these calls at once, and then what the tools have said."""

    def script(messages):
        if messages[-1]["role"] != "tool":
            return [ToolCall(*each) for each in calls]
        return " ".join(each["text"] for each in messages if each["role"] == "tool")

    return script


def delegating(model, tool, arguments):
    """The agent whose instructions are "boss" calls that tool. The others refund."""
    refunding = model.script

    def script(messages):
        is_boss = messages[0]["text"] == "boss" and messages[-1]["role"] == "user"
        return [ToolCall(tool, each) for each in arguments] if is_boss else refunding(messages)

    model.script = script


def said(model, role):
    return [each["content"] for each in model.requests[-1]["messages"] if each["role"] == role]


def told(model):
    """The results of tools in the model's last request."""
    return said(model, "tool")


def everywhere(scenario, bank, model):
    def afresh():
        bank.paid.clear()
        model.requests.clear()
        scenario()

    assert crash_everywhere(afresh) > 0
