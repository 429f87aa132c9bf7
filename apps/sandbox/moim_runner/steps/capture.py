"""Sends `print` and `logging` to the workflow's logs, tagged with the task."""

import io
import logging
import os
import sys
from typing import Any, Literal

from .channel import Channel
from .context import turn_in_force

# More than the supervisor keeps, so that it masks a secret whole before it cuts the line.
_LONGEST_LINE = 128 * 1024


def write_log(channel: Channel, level: str, text: str, part: Literal["open", "last"] | None = None) -> None:
    """With `part`, the text is a piece of a line. The supervisor joins the pieces before it masks them."""
    line = text[:_LONGEST_LINE].encode(errors="backslashreplace")
    if not channel.is_open:
        os.write(2, line + b"\n")
        return
    turn = turn_in_force()
    ids = {"taskId": turn and turn.task_id, "traceId": turn and turn.spans.trace_id}
    channel.send({"type": "log", "level": level, "part": part, **ids}, line)


class _Lines(io.TextIOWrapper):
    """A standard stream. Each task has its own unfinished line, so that concurrent prints do not mix."""

    def __init__(self, channel: Channel, level: str, descriptor: int) -> None:
        super().__init__(io.FileIO(descriptor, "w", closefd=False), encoding="utf-8")
        self._channel = channel
        self._level = level
        self._unfinished: dict[str | None, str] = {}
        #: The tasks whose unfinished line has a start that was flushed.
        self._flushed: set[str | None] = set()

    def write(self, text: str) -> int:
        turn = turn_in_force()
        task_id = turn.task_id if turn else None
        *lines, rest = (self._unfinished.pop(task_id, "") + text).split("\n")
        if rest:
            self._unfinished[task_id] = rest[:_LONGEST_LINE]
        for line in lines:
            write_log(self._channel, self._level, line, "last" if task_id in self._flushed else None)
            self._flushed.discard(task_id)
        return len(text)

    def flush(self) -> None:
        super().flush()
        turn = turn_in_force()
        task_id = turn.task_id if turn else None
        # Forked children share one descriptor, where another's output could land in the middle of a secret.
        if self._channel.is_open and (piece := self._unfinished.pop(task_id, "")):
            self._flushed.add(task_id)
            write_log(self._channel, self._level, piece, "open")

    def finish_line(self, task_id: str) -> None:
        if task_id in self._unfinished or task_id in self._flushed:
            self.write("\n")


class _Handler(logging.Handler):
    def __init__(self, channel: Channel) -> None:
        super().__init__()
        self._channel = channel

    def emit(self, record: logging.LogRecord) -> None:
        levels = [(logging.ERROR, "error"), (logging.WARNING, "warning"), (logging.INFO, "info")]
        level = next((name for number, name in levels if record.levelno >= number), "debug")
        try:
            write_log(self._channel, level, self.format(record))
        except Exception:
            self.handleError(record)


_streams: list[_Lines] = []


def _set_level(**options: Any) -> None:
    logging.getLogger().setLevel(options.get("level") or logging.INFO)


def capture_output(channel: Channel) -> None:
    _streams[:] = [_Lines(channel, "info", 1), _Lines(channel, "warning", 2)]
    sys.stdout, sys.stderr = _streams
    logging.basicConfig(level=logging.INFO, format="%(message)s", handlers=[_Handler(channel)])
    # It does nothing once there is a handler, but a step that calls it still means the level.
    logging.basicConfig = _set_level
    # httpx would log the URL of every call.
    logging.getLogger("httpx").setLevel(logging.WARNING)
    logging.getLogger("httpx2").setLevel(logging.WARNING)


def finish_lines(task_id: str) -> None:
    for stream in _streams:
        stream.finish_line(task_id)
