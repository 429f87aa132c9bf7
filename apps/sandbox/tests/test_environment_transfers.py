"""During an upgrade, a starting sandbox may reach a gateway that has no routes for environments."""

import hashlib
import sys
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from moim_runner.environment import archive
from moim_runner.environment.__main__ import prepare
from moim_runner.environment.layout import Layout
from moim_runner.transfers import FileError, Gateway

CONTENT = b"rates"
DIGEST = hashlib.sha256(CONTENT).hexdigest()

#: The statuses that the gateway has yet to answer with.
statuses: list[int] = []


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(statuses.pop(0))
        self.end_headers()
        self.wfile.write(CONTENT)

    def do_PUT(self) -> None:
        while self.rfile.readline() != b"0\r\n":
            pass
        self.rfile.readline()
        self.do_GET()


@pytest.fixture(scope="module")
def url() -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_sandbox_uses_what_it_has_built_if_the_gateway_cannot_store_it(url: str, tmp_path: Path) -> None:
    statuses[:] = [404]
    assert (archive.store(Gateway(url, 0), "pass", tmp_path), statuses) == (None, [])


def test_any_other_refusal_to_store_it_fails_the_start(url: str, tmp_path: Path) -> None:
    statuses[:] = [413]
    with pytest.raises(FileError, match="413"):
        archive.store(Gateway(url, 0), "pass", tmp_path)


def test_a_starting_sandbox_asks_again_until_a_gateway_has_the_route(url: str, tmp_path: Path) -> None:
    statuses[:] = [404, 404, 200]
    layout, file = Layout(tmp_path), {"path": "large.txt", "pass": "pass", "sha256": DIGEST}
    layout.code.mkdir()
    order = {"gatewayUrl": url, "files": [file], "environment": None, "isProject": False, "build": None}
    prepare(order, layout, sys.executable)
    assert (layout.code / "large.txt").read_bytes() == CONTENT


def test_a_step_hears_at_once_that_a_file_is_missing(url: str, tmp_path: Path) -> None:
    statuses[:] = [404, 200]
    with pytest.raises(FileError, match="404"):
        Gateway(url, 20).download("/files/1", {}, DIGEST, lambda: (tmp_path / "file").open("wb"))
