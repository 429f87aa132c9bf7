"""What steps print: masked, bounded, and passed on to one worker in batches."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

from ..frames import Json, to_json
from ..masking import Masker
from .link import Link

_LONGEST_LINE = 8192
_LINES_PER_SECOND = 500
_BURST = 2000
_LINE_BYTES = 512
_BATCH = 250
_FLUSH_SECONDS = 0.05


class _Allowance:
    def __init__(self) -> None:
        self._left = float(_BURST)
        self._at = time.monotonic()

    def spend(self, text: str) -> bool:
        now = time.monotonic()
        self._left = min(_BURST, self._left + (now - self._at) * _LINES_PER_SECOND)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1 + min(len(text), _LONGEST_LINE) // _LINE_BYTES
        return True


class Logs:
    def __init__(self, reader: Callable[[], Link | None]) -> None:
        self.masker = Masker()
        self._reader = reader
        self._lines: deque[Json] = deque(maxlen=2 * _BURST)
        # Errors have an allowance of their own, so that a flood of prints hides no traceback.
        self._errors, self._others = _Allowance(), _Allowance()
        self._dropped = 0
        self._timer: asyncio.TimerHandle | None = None

    def add(self, level: str, text: str, task_id: str | None = None, trace_id: str | None = None) -> None:
        if (self._errors if level == "error" else self._others).spend(text):
            masked = self.masker.mask(text, _LONGEST_LINE)
            self._lines.append({"taskId": task_id, "traceId": trace_id, "level": level, "text": masked})
        else:
            self._dropped += 1
        self._timer = self._timer or asyncio.get_running_loop().call_later(_FLUSH_SECONDS, self.flush)

    def flush(self) -> None:
        self._timer = None
        worker = self._reader()
        if worker is None or worker.unsent_bytes > 1024 * 1024:
            return
        if self._dropped:
            text = f"Moim dropped {self._dropped} lines: the limit is {_LINES_PER_SECOND} a second."
            self._lines.append({"taskId": None, "level": "warning", "text": text})
            self._dropped = 0
        while self._lines:
            batch = [self._lines.popleft() for _ in range(min(_BATCH, len(self._lines)))]
            worker.send({"type": "logs"}, to_json(batch))
