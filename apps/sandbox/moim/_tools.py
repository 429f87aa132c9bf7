import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from moim_runner.steps.context import turn_in_force

_log = logging.getLogger("moim")


@contextmanager
def tool(name: str) -> Iterator[None]:
    """Times the block as a call of the tool `name`, in the task's trace and in the workflow's logs.

    The trace shows the name only if it stands in the workflow's own code or manifest.
    """
    turn = turn_in_force()
    began, verb = time.perf_counter(), "failed after"
    try:
        with turn.spans.around("tool", turn.names.shown(str(name))) if turn else nullcontext():
            yield
        verb = "took"
    finally:
        _log.info("The tool %s %s %.0f ms.", name, verb, (time.perf_counter() - began) * 1000)
