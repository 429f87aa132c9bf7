"""Signals a step process, and ends what it has started, even if that has left its parent or its group."""

import contextlib
import signal
import time
from collections.abc import Collection

#: Holds a path such as `<step process>/<turn>`. A process inherits it, and is found by it.
MARK = "MOIM_STARTED_BY"
#: Makes a step process run Python for a moment, even in a long call. Programs ignore it by default.
NUDGE = signal.SIGURG


def kill_started(mark: str, pids: Collection[int] = ()) -> None:
    """Kills those that have the mark or one below it, those in `pids`, and their descendants.

    It blocks until all are dead.
    """
    # It is slow to import, and most sandboxes never get here.
    import psutil

    def is_wanted(process: psutil.Process) -> bool:
        return process.pid in pids or f"{process.environ().get(MARK)}/".startswith(f"{mark}/")

    def is_alive(process: psutil.Process) -> bool:
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.Error:
            return False

    found: set[psutil.Process] = set()
    while True:
        for pid in psutil.pids():
            with contextlib.suppress(psutil.Error):
                if is_wanted(process := psutil.Process(pid)):
                    found.update([process, *process.children(recursive=True)])
        found = set(filter(is_alive, found))
        if not found:
            return
        # The oldest first, so that a shell cannot go on to its next command when its child has died.
        for process in sorted(found, key=lambda each: (each.create_time(), each.pid)):
            with contextlib.suppress(psutil.Error):
                process.kill()
        time.sleep(0.005)
