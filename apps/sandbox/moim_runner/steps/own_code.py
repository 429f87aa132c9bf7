"""Tells the workflow's own code from that of its libraries, by the stack."""

import os
import sys
from pathlib import Path
from types import FrameType


class OwnCode:
    def __init__(self, folder: Path) -> None:
        self._prefix = f"{folder}{os.sep}"

    def holds(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename.startswith(self._prefix)

    def place(self, frame: FrameType) -> str:
        """As `main.py:12`."""
        return f"{frame.f_code.co_filename.removeprefix(self._prefix)}:{frame.f_lineno}"

    def innermost_place(self, frame: FrameType | None) -> str | None:
        while frame and not self.holds(frame):
            frame = frame.f_back
        return self.place(frame) if frame else None

    def is_running_in(self, frame: FrameType | None) -> bool:
        """Whether the workflow's code has made this call. A frame that is being sent must stay whole."""
        while frame and not self.holds(frame):
            if frame.f_globals.get("__name__") == "moim_runner.steps.channel":
                return False
            frame = frame.f_back
        return frame is not None

    def caller(self) -> tuple[FrameType | None, str]:
        """The nearest frame outside Python and the runner, and the function of Python's that it calls.

        That name is empty if it calls the runner's stand-in directly.
        """
        frame: FrameType | None = sys._getframe(1)
        called = ""
        while frame and not self.holds(frame) and _is_plumbing(frame):
            called = called if _package_of(frame) == "moim_runner" else frame.f_code.co_name
            frame = frame.f_back
        return frame, called


def _package_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__package__") or frame.f_globals.get("__name__")).partition(".")[0]


def _is_plumbing(frame: FrameType) -> bool:
    package = _package_of(frame)
    return package == "moim_runner" or package in sys.stdlib_module_names
