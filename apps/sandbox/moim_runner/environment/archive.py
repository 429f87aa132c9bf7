"""An environment in the blob store: its folder as a tar archive, compressed with Zstandard."""

import contextlib
import hashlib
import subprocess
from collections.abc import Iterator
from pathlib import Path

import zstandard

from ..frames import Json
from ..transfers import PIECE_BYTES, Gateway, NotFoundError, Sink
from .layout import OWN_FILES, StartError

#: tar's own records have 10 KiB, and each is a system call.
_LARGE_RECORDS = ["-b", "1024", "-B"]


def bearer(pass_: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {pass_}"}


def _check(tar: subprocess.Popen[bytes], doing: str) -> None:
    if tar.wait() != 0:
        # What tar has to say goes to this process's own output.
        raise StartError(f"the environment could not be {doing}. Is the sandbox's disk full?")


def restore(gateway: Gateway, ticket: Json, venv: Path) -> None:
    @contextlib.contextmanager
    def unpacking() -> Iterator[Sink]:
        command = ["tar", "-x", *_LARGE_RECORDS, "--no-same-owner", "-f", "-", "-C", str(venv)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0, pipesize=PIECE_BYTES) as tar:
            assert tar.stdin is not None, "it was asked for"
            try:
                yield zstandard.ZstdDecompressor().stream_writer(tar.stdin, write_size=PIECE_BYTES)
            except BrokenPipeError:
                _check(tar, "unpacked")
                raise
        _check(tar, "unpacked")

    venv.mkdir(exist_ok=True)
    gateway.download("/sandbox/blob", bearer(ticket["pass"]), ticket["sha256"], unpacking)


def store(gateway: Gateway, pass_: str, venv: Path) -> Json | None:
    """Returns the ticket of another sandbox's that was stored first, or None if this one is to be used."""
    digests = []

    def pieces() -> Iterator[bytes]:
        command = [
            "tar",
            "-c",
            *_LARGE_RECORDS,
            *(f"--exclude=./{path}" for path in OWN_FILES),
            "-f",
            "-",
            ".",
        ]
        digests.append(hashlib.sha256())
        with subprocess.Popen(command, cwd=venv, stdout=subprocess.PIPE) as tar:
            assert tar.stdout is not None, "it was asked for"
            for piece in zstandard.ZstdCompressor().read_to_iter(tar.stdout, write_size=PIECE_BYTES):
                digests[-1].update(piece)
                yield piece
        _check(tar, "packed")

    try:
        ticket = gateway.upload("PUT", "/sandbox/environment", bearer(pass_), pieces)
    except NotFoundError:
        # A gateway of the previous release stores none. The next sandbox builds it again.
        return None
    return None if ticket["sha256"] == digests[-1].hexdigest() else ticket
