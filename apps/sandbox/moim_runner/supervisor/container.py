"""What is different when the sandbox is a pod's container."""

import contextlib
import ctypes
import os
import re
import signal
import sys
from collections.abc import Iterator
from pathlib import Path

#: Under cgroup v2 and v1.
_MEMORY_EVENTS = [Path("/sys/fs/cgroup/memory.events"), Path("/sys/fs/cgroup/memory/memory.oom_control")]
_PR_SET_DUMPABLE = 4


def prepare(folder: Path) -> None:
    try:
        folder.mkdir()
    except FileExistsError:
        _wait_to_be_replaced()
    if operators := os.environ.pop("MOIM_CA_BUNDLE", None):
        _also_trust(Path(operators), folder / "ca-bundle.pem")


def hear_sigterm() -> None:
    """Call it once there is a handler.

    Without one, the kernel drops a signal to a container's first process, so the image starts it blocked.
    """
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])


def _wait_to_be_replaced() -> None:
    """The kubelet has restarted a dead sandbox, and a worker is about to delete its pod.

    It must take no turn until then. Nor may it exit, which would overwrite the record of how it died.
    """
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    hear_sigterm()
    while True:
        signal.pause()


def _also_trust(operators: Path, combined: Path) -> None:
    """These variables replace the public authorities, so they name a file that has both."""
    import certifi

    combined.write_bytes(Path(certifi.where()).read_bytes() + b"\n" + operators.read_bytes())
    os.environ["SSL_CERT_FILE"] = os.environ["REQUESTS_CA_BUNDLE"] = str(combined)


@contextlib.contextmanager
def nothing_left_behind() -> Iterator[None]:
    """For a build, which runs a tenant's code while the package index is open.

    That code cannot debug this process, and none of it runs on afterwards. So it can neither fake the probe
    that follows, nor keep a connection to the index.
    """
    prctl = ctypes.CDLL(None).prctl
    prctl(_PR_SET_DUMPABLE, ctypes.c_ulong(0))
    try:
        yield
    finally:
        # As the container's first process, this reaches the container's other processes and no more.
        if os.getpid() == 1:
            with contextlib.suppress(ProcessLookupError):
                os.kill(-1, signal.SIGKILL)
        prctl(_PR_SET_DUMPABLE, ctypes.c_ulong(1))


def count_memory_kills() -> int:
    """How many processes the kernel has killed at this container's memory limit."""
    events = "".join(path.read_text() for path in _MEMORY_EVENTS if path.exists())
    return sum(map(int, re.findall(r"^oom_kill (\d+)$", events, re.MULTILINE)))
