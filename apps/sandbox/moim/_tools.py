import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

_log = logging.getLogger("moim")


@contextmanager
def tool(name: str) -> Iterator[None]:
    """Times the block as a call of the tool `name`, and writes that to the workflow's logs."""
    began, verb = time.perf_counter(), "failed after"
    try:
        yield
        verb = "took"
    finally:
        _log.info("The tool %s %s %.0f ms.", name, verb, (time.perf_counter() - began) * 1000)
