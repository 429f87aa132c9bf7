"""Turns what one step process prints into log lines, including those that it has flushed and not ended."""

import asyncio
import codecs
from collections.abc import Callable

from ..frames import Json
from ..masking import TOKEN_START
from .logs import Logs

#: Flushes are gathered for this long, so that a model's stream does not become one line for each token.
GATHER_SECONDS = 1.0
#: The step process drops what lies beyond this in a piece, so what follows may begin inside a secret.
_LONGEST_PIECE = 128 * 1024


class _OpenLine:
    """A line that is logged in pieces. Each piece is masked by itself, so none may end inside a secret."""

    def __init__(self, logs: Logs, log: Callable[[str], None]) -> None:
        self._logs = logs
        self._log = log
        self._waiting = ""
        self._end_of_shown = ""
        self._is_cut_off = False
        self._timer: asyncio.TimerHandle | None = None

    def add(self, text: str) -> None:
        self._append(text)
        if self._waiting:
            self._timer = self._timer or asyncio.get_running_loop().call_later(GATHER_SECONDS, self.show)

    def end(self, text: str) -> None:
        self._append(text)
        self._stop_timer()
        if self._waiting:
            self._log(self._waiting)

    def show(self) -> None:
        """Logs all but an end that may be the start of a secret."""
        self._stop_timer()
        cut = self._logs.masker.safe_cut(self._waiting)
        shown, self._waiting = self._waiting[:cut], self._waiting[cut:]
        if shown:
            self._log(f"{shown}…" if self._waiting else shown)
            self._end_of_shown = (self._end_of_shown + shown)[1 - len(TOKEN_START) :]

    def _append(self, text: str) -> None:
        if self._is_cut_off:
            return
        self._waiting += text
        # How tokens begin is no secret, so an "e" is not held back. But the masker needs that start.
        joined = self._end_of_shown + self._waiting[: len(TOKEN_START)]
        if 0 <= (start := joined.find(TOKEN_START)) < len(self._end_of_shown):
            self._waiting, self._end_of_shown = self._end_of_shown[start:] + self._waiting, ""
        if len(self._waiting) >= _LONGEST_PIECE:
            self.show()
            self._waiting, self._is_cut_off = "", True

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None


class Printed:
    def __init__(self, logs: Logs) -> None:
        self._logs = logs
        #: By task and level, which tells stdout from stderr.
        self._open: dict[tuple[str | None, str], _OpenLine] = {}

    def hear(self, header: Json, text: str) -> None:
        level, task_id, trace_id, part = (
            header["level"],
            header["taskId"],
            header["traceId"],
            header.get("part"),
        )
        if part is None:
            self._logs.add(level, text, task_id, trace_id)
            return
        line = self._open.pop((task_id, level), None) or self._begin(level, task_id, trace_id)
        if part == "last":
            line.end(text)
        else:
            self._open[task_id, level] = line
            line.add(text)

    async def read(self, stream: asyncio.StreamReader) -> None:
        """For what bypasses `print`: C libraries and child processes."""
        decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        line: _OpenLine | None = None
        while data := await stream.read(65536):
            *ended, rest = decoder.decode(data).split("\n")
            for text in ended:
                if line:
                    line.end(text)
                else:
                    self._logs.add("info", text)
                line = None
            if rest:
                line = line or self._begin("info")
                line.add(rest)
        if line:
            line.show()

    def close(self) -> None:
        """The process has ended, perhaps in the middle of a secret."""
        while self._open:
            self._open.popitem()[1].show()

    def _begin(self, level: str, task_id: str | None = None, trace_id: str | None = None) -> _OpenLine:
        return _OpenLine(self._logs, lambda text: self._logs.add(level, text, task_id, trace_id))
