"""Turns and their outputs, held until a worker has committed them. This is why a turn outlives its worker."""

import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field

from ..frames import Json, to_json
from .link import Link


@dataclass
class _Turn:
    fence: int
    worker: Link | None
    outputs: list[bytes] = field(default_factory=list)
    ended: bool = False


def clock_ms() -> float:
    return time.monotonic() * 1000


def ending(outcome: str, **details: object) -> bytes:
    return to_json({"kind": "end", "outcome": outcome, **details})


class HeldTurns:
    """A key names one attempt at one turn. Whatever workers send, a key starts at most once."""

    def __init__(self, submit: Callable[[str, bytes, bool], bool], cancel: Callable[[str], None]) -> None:
        self.cancel = cancel
        self._submit = submit
        self._held: dict[str, _Turn] = {}
        self._forgotten_at: OrderedDict[str, float] = OrderedDict()
        self._remember_ms = 0.0
        self.last_held_at = 0.0

    def __len__(self) -> int:
        return len(self._held)

    def start_or_attach(self, worker: Link, command: Json, request: bytes) -> None:
        key, fence = command["key"], command["fence"]
        turn = self._held.get(key)
        if turn is None and key not in self._forgotten_at and command["from"] == 0:
            self._start(worker, command, request)
        elif turn is None or fence < turn.fence:
            worker.send(
                {"type": "refused", "fence": fence, "reason": "forgotten" if turn is None else "stale"}
            )
        else:
            turn.fence, turn.worker = fence, worker
            for index in range(command["from"], len(turn.outputs)):
                self._send(turn, index)
            if command["cancel"]:
                self.cancel(key)

    def add_output(self, key: str, output: bytes, last: bool) -> None:
        turn = self._held.get(key)
        if turn is not None and not turn.ended:
            turn.ended = last
            turn.outputs.append(output)
            self._send(turn, len(turn.outputs) - 1)

    def detach(self, key: str, fence: int) -> None:
        turn = self._held.get(key)
        if turn is not None and turn.fence == fence:
            turn.worker = None

    def forget(self, key: str) -> None:
        turn = self._held.pop(key, None)
        if turn is not None and not turn.ended:
            self.cancel(key)
        now = self._forgotten_at[key] = self.last_held_at = clock_ms()
        # A start that comes later than this is past its lease, and is declined for that.
        while next(iter(self._forgotten_at.values())) < now - self._remember_ms:
            self._forgotten_at.popitem(last=False)

    def orphans(self) -> list[str]:
        """Ended turns whose worker left, perhaps between its commit and its word to forget them."""
        return [
            key for key, turn in self._held.items() if turn.ended and (not turn.worker or turn.worker.closed)
        ]

    def _start(self, worker: Link, command: Json, request: bytes) -> None:
        key = command["key"]
        self._remember_ms = max(self._remember_ms, 2 * command["leaseMs"])
        self._held[key] = _Turn(command["fence"], worker)
        if command["cancel"]:
            self.add_output(key, ending("canceled", started=False), last=True)
        elif clock_ms() > command["notAfter"] or not self._submit(key, request, "alone" in command):
            self.add_output(key, ending("declined"), last=True)

    @staticmethod
    def _send(turn: _Turn, index: int) -> None:
        if turn.worker is not None:
            header = b'{"type":"output","fence":%d,"index":%d}' % (turn.fence, index)
            turn.worker.send(header, turn.outputs[index])
