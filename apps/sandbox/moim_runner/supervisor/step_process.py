"""A process that runs steps, seen from outside: it is timed, and replaced when a step will not stop."""

import asyncio
import socket
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..frames import Frame, Json, about_turn
from .children import Child, Children
from .deadlines import Deadlines
from .held_turns import ending
from .install import StartError
from .link import Link
from .logs import Logs

#: How long a step that has timed out gets to unwind.
_GRACE_SECONDS = 1
#: A turn that could not even start within its timeout and this much more sits behind something that is stuck.
_WAIT_SECONDS = 30
#: How long a retired process gets to learn that it must start no more turns.
_NOTICE_SECONDS = 1


@dataclass
class _Run:
    started: bool = False
    #: What its steps had timed by its timeout.
    timings: Json | None = None


@dataclass
class Observer:
    logs: Logs
    on_output: Callable[[str, bytes, bool], None]


class StepProcess:
    def __init__(self, child: Child, link: Link, reports: Link, timeout: float, observer: Observer) -> None:
        reports.hear = self._hear
        self._loop = asyncio.get_running_loop()
        #: Resolves when the steps have been imported, to the problem if they could not be.
        self.imported: asyncio.Future[Json | None] = self._loop.create_future()
        #: Set when it takes no more turns, because it is stuck or dead.
        self.spent = asyncio.Event()
        self.has_had_turns = False
        #: The step that it imports or imported last, as the place of a problem.
        self.place: Json = {}
        self._child = child
        self._link = link
        self._reports = reports
        self._heard_all = False
        self._timeout = timeout
        self._observer = observer
        self._runs: dict[str, _Run] = {}
        self._deadlines = Deadlines()
        self._may_kill = False
        self.finished = asyncio.create_task(self._serve())

    @classmethod
    async def start(
        cls, children: Children, name: str, env: dict[str, str], plan: Json, observer: Observer
    ) -> "StepProcess":
        # One socket each way, so that a failed write to a dead process cannot cost what it wrote before.
        (commands, their_commands), (reports, their_reports) = socket.socketpair(), socket.socketpair()
        with their_commands, their_reports:
            theirs = [their_commands.fileno(), their_reports.fileno()]
            command = [
                sys.executable,
                "-u",
                "-B",
                "-m",
                "moim_runner.steps",
                *map(str, theirs),
                f"--name={name}",
            ]
            child = await children.start(command, Path(__file__).parents[2], env, theirs)
        connect = asyncio.get_running_loop().create_unix_connection
        [(_, link), (_, back)] = [await connect(Link, sock=end) for end in (commands, reports)]
        # The process says nothing before it has the plan.
        link.send(plan)
        return cls(child, link, back, plan["timeoutMs"] / 1000, observer)

    async def wait_until_imported(self) -> None:
        try:
            if problem := await asyncio.shield(self.imported):
                raise StartError(**problem)
        except BaseException:
            self._child.kill()
            raise

    def submit(self, key: str, request: bytes) -> None:
        self.has_had_turns = True
        self._runs[key] = _Run()
        self._deadlines.set(key, self._timeout + _WAIT_SECONDS, lambda _: self._retire())
        self._link.send(about_turn(b"start", key), request)

    def cancel(self, key: str) -> None:
        if key in self._runs:
            self._link.send({"type": "interrupt", "key": key, "why": "canceled"})

    async def _serve(self) -> str:
        """Returns how the process ended."""
        printing = asyncio.create_task(self._observer.logs.add_stream(self._child.output))
        listening = asyncio.create_task(self._listen())
        how = await self._child.how_it_ended()
        self.spent.set()
        # What it wrote before it died tells which turns had started, so that is read first.
        await asyncio.wait([listening, printing], timeout=2)
        self._link.close()
        self._reports.close()
        if not self.imported.done():
            self.imported.set_result({"message": f"Python {how} while it imported the steps", **self.place})
        for key, run in list(self._runs.items()):
            lost = ending("lost", message=f"The step's process {how}.")
            self._end(key, ending("declined") if self._heard_all and not run.started else lost)
        return how

    async def _listen(self) -> None:
        # Only a step that writes to the runner's own socket can garble it. Nothing after that is trusted.
        self._heard_all = await self._reports.ended
        self.spent.set()
        if self._heard_all:
            await asyncio.wait([self._child.exited], timeout=_GRACE_SECONDS)
        self._child.kill()

    def _hear(self, frame: Frame) -> None:
        header = frame.header
        match header["type"]:
            case "started":
                self._runs[header["key"]].started = True
                self._deadlines.set(header["key"], self._timeout, self._time_out)
            case "output":
                self._observer.on_output(header["key"], frame.body, False)
            case "end":
                self._end(header["key"], frame.body)
            case "timings" if run := self._runs.get(header["key"]):
                run.timings = header
            case "log":
                self._observer.logs.add(
                    header["level"], frame.body.decode(), header["taskId"], header["traceId"]
                )
            case "importing":
                self.place = {"file": header["file"]}
            case "imported":
                self.imported.set_result(header["problem"])

    def _time_out(self, key: str) -> None:
        self._link.send({"type": "interrupt", "key": key, "why": "timeout"})
        self._deadlines.set(key, _GRACE_SECONDS, self._abandon)

    def _abandon(self, key: str) -> None:
        task_id = key.partition("/")[0]
        self._observer.logs.add(
            "error", "The step ran on after its timeout, so its process is replaced.", task_id
        )
        self._retire()
        self._end(key, ending("timeout", timings=self._runs[key].timings))

    def _end(self, key: str, output: bytes) -> None:
        if self._runs.pop(key, None):
            self._deadlines.clear(key)
            self._observer.on_output(key, output, True)
            self._kill_if_done()

    def _retire(self) -> None:
        """Turns that have started here may finish. The others are declined, and go elsewhere."""
        if not self.spent.is_set():
            self.spent.set()
            self._link.send({"type": "retire"})
            self._loop.call_later(_NOTICE_SECONDS, self._allow_kill)

    def _allow_kill(self) -> None:
        self._may_kill = True
        self._kill_if_done()

    def _kill_if_done(self) -> None:
        if self._may_kill and not any(run.started for run in self._runs.values()):
            self._child.kill()
