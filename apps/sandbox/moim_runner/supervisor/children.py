"""Starts and reaps processes. The supervisor is a sandbox's process 1, so orphans become its children too."""

import asyncio
import contextlib
import os
import signal
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..processes import NUDGE
from .container import count_memory_kills


@dataclass
class Child:
    process: subprocess.Popen[bytes]
    #: Its stdout and stderr together.
    output: asyncio.StreamReader
    exited: asyncio.Future[int]
    _earlier_memory_kills: int = field(default_factory=count_memory_kills)

    async def how_it_ended(self) -> str:
        status = await self.exited
        if status == -signal.SIGKILL and count_memory_kills() > self._earlier_memory_kills:
            return "was killed for using more memory than sandbox.memory allows"
        return f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"

    def nudge(self) -> None:
        if not self.exited.done():
            os.kill(self.process.pid, NUDGE)

    def kill(self) -> None:
        """Also ends whatever it has started."""
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)


class Children:
    def __init__(self) -> None:
        self._running: dict[int, Child] = {}
        asyncio.get_running_loop().add_signal_handler(signal.SIGCHLD, self._reap)

    async def start(
        self, command: Sequence[str], folder: Path, env: Mapping[str, str], pass_fds: Sequence[int] = ()
    ) -> Child:
        loop = asyncio.get_running_loop()
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=env,
            pass_fds=pass_fds,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        child = self._running[process.pid] = Child(process, asyncio.StreamReader(), loop.create_future())
        await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(child.output), process.stdout)
        return child

    def kill_all(self) -> None:
        for child in self._running.values():
            child.kill()

    def _reap(self) -> None:
        with contextlib.suppress(ChildProcessError):
            while (reaped := os.waitpid(-1, os.WNOHANG))[0]:
                if child := self._running.pop(reaped[0], None):
                    child.process.returncode = os.waitstatus_to_exitcode(reaped[1])
                    child.kill()
                    if not child.exited.done():
                        child.exited.set_result(child.process.returncode)
