import textwrap
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from outside_world import world

from moim.testing import Workflow

PREAMBLE = "import asyncio, datetime, httpx, moim; from outside_world import world\n"


@pytest.fixture
def durable(tmp_path):
    def load(code, manifest="durable: true", **options):
        world.reset()
        (tmp_path / "moim.yaml").write_text(f"name: a\n{manifest}")
        (tmp_path / "main.py").write_text(PREAMBLE + textwrap.dedent(code).lstrip("\n"), encoding="utf-8")
        return Workflow(tmp_path, **options)

    return load


@pytest.fixture
def bank():
    """Its path says how it answers a POST: `/402`, and also `/402/token`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers.get("content-length", 0)))
            world.log.append(self.path)
            if self.path != "/hang-up":
                self.send_response(int(self.path.split("/")[1]))
                self.end_headers()

        def do_GET(self):
            self.send_response(200)
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
