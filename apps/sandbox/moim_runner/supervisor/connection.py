"""A worker's connection: the handshake, and then its commands."""

import asyncio
import hmac
import secrets

from ..frames import Frame
from .link import Link
from .sandbox import Sandbox

PROTOCOL_VERSION = 1

_HANDSHAKE_SECONDS = 10
_HANDSHAKE_BYTES = 4096


class WorkerLink(Link):
    """First each side proves that it has this sandbox's credential, without showing it."""

    def __init__(self, sandbox: Sandbox, credential: str) -> None:
        super().__init__(self._hear_hello)
        self._sandbox = sandbox
        self._credential = credential
        self._nonce = secrets.token_hex(16)
        self._version: object = None
        self._full_limit, self.decoder.limit = self.decoder.limit, _HANDSHAKE_BYTES
        self._patience = asyncio.get_running_loop().call_later(_HANDSHAKE_SECONDS, self.close)

    def _proof(self, role: str, nonce: str) -> str:
        return hmac.new(self._credential.encode(), f"{role} {nonce}".encode(), "sha256").hexdigest()

    def _hear_hello(self, frame: Frame) -> None:
        proof = self._proof("runner", frame.header["nonce"])
        self.send({"type": "challenge", "version": PROTOCOL_VERSION, "nonce": self._nonce, "proof": proof})
        self._version, self.hear = frame.header["version"], self._hear_proof

    def _hear_proof(self, frame: Frame) -> None:
        proven = hmac.compare_digest(frame.header["proof"], self._proof("worker", self._nonce))
        if not proven or self._version != PROTOCOL_VERSION:
            raise ValueError("it is not a worker of this sandbox")
        self._patience.cancel()
        self.decoder.limit, self.hear = self._full_limit, self._obey

    def _obey(self, frame: Frame) -> None:
        sandbox, command = self._sandbox, frame.header
        match command["type"]:
            case "start":
                sandbox.turns.start_or_attach(self, command, frame.body)
            case "forget":
                sandbox.turns.forget(command["key"])
            case "cancel":
                sandbox.turns.cancel(command["key"])
            case "committed":
                sandbox.acknowledge(command["key"], command["outputs"])
            case "stop":
                sandbox.stop_work(self, command["taskId"])
            case "detach":
                sandbox.turns.detach(command["key"], command["fence"])
            case "ping":
                sandbox.answer_ping(self, command["sentAt"])
            case "probe":
                sandbox.probe(self, command)
            case "retire":
                sandbox.retire()
            case "install":
                sandbox.install(command, frame.body)
            case "launch":
                sandbox.launch(command)
            case "end":
                sandbox.end()
