import os
import sys
from types import FrameType


class DurableError(Exception):
    """The steps have broken a rule of durable runs. The message names the line and the remedy."""


class DivergenceError(DurableError):
    """A replay has not done what the journal says that the run did before."""


class EffectError(Exception):
    """An effect has not happened, and is not tried again. A person or its `check` has said so."""


class LostError(Exception):
    """The platform has failed the attempt. The run is not undone for that, but resumed as after a crash."""


def callers_place() -> str:
    """The innermost line of the workflow's own code that is running, as `main.py:12`."""
    folder = os.getcwd() + os.sep  # noqa: PTH109 (every durable call comes here, and a Path is slow to make)
    frame: FrameType | None = sys._getframe(1)
    while frame:
        path = frame.f_code.co_filename
        if path.startswith(folder) and "site-packages" not in path:
            return f"{path.removeprefix(folder)}:{frame.f_lineno}"
        frame = frame.f_back
    return "a library's code"
