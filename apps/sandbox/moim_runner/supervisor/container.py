"""What is different when the sandbox is a pod's container."""

import os
import re
import signal
import sys
from pathlib import Path

#: Under cgroup v2 and v1.
_MEMORY_EVENTS = [Path("/sys/fs/cgroup/memory.events"), Path("/sys/fs/cgroup/memory/memory.oom_control")]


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


def count_memory_kills() -> int:
    """How many processes the kernel has killed at this container's memory limit."""
    events = "".join(path.read_text() for path in _MEMORY_EVENTS if path.exists())
    return sum(map(int, re.findall(r"^oom_kill (\d+)$", events, re.MULTILINE)))
