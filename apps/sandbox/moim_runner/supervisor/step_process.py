"""A process that runs steps, seen from outside: it is timed, and replaced when a step will not stop."""

import asyncio
import math
import secrets
import shutil
import socket
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..environment.layout import Layout, StartError
from ..frames import Frame, Json, about_turn
from ..processes import MARK, kill_started
from .children import Child, Children
from .held_turns import ending
from .link import Link
from .logs import Logs
from .printed import Printed
from .read_pacer import ReadPacer
from .turn_clocks import Block, TurnClock, TurnClocks

#: How long a step that has timed out gets to unwind.
_GRACE_SECONDS = 1
#: A turn that could not even start in this time sits behind something that is stuck.
_WAIT_SECONDS = 30
#: How long turns wait behind a call that blocks the event loop, unless the workflow's limits are shorter.
_PATIENCE_SECONDS = 3
_LOOK_SECONDS = 0.25
#: Its watchdog speaks four times a second, unless a call holds the interpreter's lock.
_SILENT_LOOKS_BEFORE_NUDGE = 3
#: How long a retired process gets to learn that it must start no more turns.
_NOTICE_SECONDS = 1


@dataclass
class Observer:
    logs: Logs
    on_output: Callable[[str, bytes, bool], None]
    #: A call at this place blocks the event loop, and keeps other turns waiting.
    on_blocked: Callable[[str], None]
    #: Whether the sandbox may have one more process, to take the turns that wait in this one.
    has_room: Callable[[], bool]


class StepProcess:
    def __init__(self, child: Child, link: Link, reports: Link, plan: Json, observer: Observer) -> None:
        reports.hear = self._hear
        self._loop = asyncio.get_running_loop()
        #: Resolves when the steps have been imported, to the problem if they could not be.
        self.imported: asyncio.Future[Json | None] = self._loop.create_future()
        #: Set when it takes no more turns, because it is stuck or dead.
        self.spent = asyncio.Event()
        self.has_had_turns = False
        self.has_durable_agent = False
        #: The step that it imports or imported last, as the place of a problem.
        self.place: Json = {}
        self._child = child
        self._link = link
        self._reports = reports
        self._pacer = ReadPacer()
        self._heard_all = False
        self._mark: str = plan["mark"]
        self._turn_files = Layout(Path(plan["folder"])).turn_files(self._mark)
        shortest_ms = min(plan["timeoutMs"], plan.get("queueTimeoutMs", math.inf))
        self._patience = min(_PATIENCE_SECONDS, shortest_ms / 2000)
        self._observer = observer
        self._printed = Printed(observer.logs)
        self._turns = TurnClocks(plan["timeoutMs"] / 1000, self._time_out)
        self._has_had_last_turn = False
        self._may_kill = False
        self._is_winding_down = False
        self._looking: asyncio.TimerHandle | None = None
        self._silent_looks = 0
        self.finished = asyncio.create_task(self._serve())

    @classmethod
    async def start(
        cls, children: Children, name: str, env: dict[str, str], plan: Json, observer: Observer
    ) -> "StepProcess":
        plan = {**plan, "mark": secrets.token_hex(8)}
        # One socket each way, so that a failed write to a dead process cannot cost what it wrote before.
        (commands, their_commands), (reports, their_reports) = socket.socketpair(), socket.socketpair()
        with their_commands, their_reports:
            theirs = [their_commands.fileno(), their_reports.fileno()]
            command = [
                str(Layout(Path(plan["folder"])).python),
                "-u",
                "-B",
                "-m",
                "moim_runner.steps",
                *map(str, theirs),
                f"--name={name}",
            ]
            child = await children.start(
                command, Path(__file__).parents[2], {**env, MARK: plan["mark"]}, theirs
            )
        connect = asyncio.get_running_loop().create_unix_connection
        [(_, link), (_, back)] = [await connect(Link, sock=end) for end in (commands, reports)]
        # The process says nothing before it has the plan.
        link.send(plan)
        return cls(child, link, back, plan, observer)

    async def wait_until_imported(self) -> None:
        try:
            if problem := await asyncio.shield(self.imported):
                raise StartError(**problem)
        except BaseException:
            self._child.kill()
            raise

    def submit(self, key: str, request: bytes, *, is_last: bool = False) -> None:
        self.has_had_turns = True
        self._has_had_last_turn = is_last
        self._turns[key] = TurnClock(time.monotonic())
        self._looking = self._looking or self._loop.call_later(_LOOK_SECONDS, self._look)
        self._link.send(about_turn(b"start", key), request)

    def cancel(self, key: str) -> None:
        if key in self._turns:
            self._link.send({"type": "cancel", "key": key})

    def acknowledge(self, key: str, outputs: int) -> None:
        if key in self._turns:
            self._link.send({"type": "committed", "key": key, "outputs": outputs})

    async def stop_work(self, task_id: str) -> None:
        """Returns once the work that the task's turns have left here has stopped. It is timed like a turn."""
        key = f"{task_id}/stop"
        if key not in self._turns and not self.finished.done():
            self._turns[key] = TurnClock(time.monotonic(), ended=asyncio.Event())
            self._turns.start(key)
            self._link.send({"type": "stop", "key": key, "taskId": task_id})
        if (clock := self._turns.get(key)) and clock.ended:
            await clock.ended.wait()

    def make_room(self) -> None:
        """Ends it if it stays only for background work."""
        if self._may_kill and not self._turns.any_may_finish:
            self._kill()

    async def _serve(self) -> str:
        """Returns how the process ended."""
        printing = asyncio.create_task(self._printed.read(self._child.output))
        listening = asyncio.create_task(self._listen())
        how = await self._child.how_it_ended()
        self.spent.set()
        await asyncio.to_thread(kill_started, self._mark)
        # What it wrote before it died tells which turns had started, so that is read first.
        await asyncio.wait([listening, printing], timeout=2)
        self._printed.close()
        self._link.close()
        self._reports.close()
        if not self.imported.done():
            self.imported.set_result({"message": f"Python {how} while it imported the steps", **self.place})
        was_shared = sum(clock.started_at is not None for clock in self._turns.values()) > 1
        lost = ending("lost", message=f"The step's process {how}.", wasShared=was_shared)
        for key, clock in list(self._turns.items()):
            is_unstarted = self._heard_all and clock.started_at is None
            self._end(key, ending("declined") if is_unstarted else clock.last_resort or lost)
        await asyncio.to_thread(shutil.rmtree, self._turn_files, ignore_errors=True)
        return how

    async def _listen(self) -> None:
        # Only a step that writes to the runner's own socket can garble it. Nothing after that is trusted.
        self._heard_all = await self._reports.ended
        self.spent.set()
        if self._heard_all:
            await asyncio.wait([self._child.exited], timeout=_GRACE_SECONDS)
        self._child.kill()

    def _hear(self, frame: Frame) -> None:
        header, self._silent_looks = frame.header, 0
        match header["type"]:
            case "started":
                self._turns.start(header["key"])
            case "output":
                self._observer.on_output(header["key"], frame.body, False)
                if seconds := self._pacer.rest_after(header["key"], frame.body):
                    self._reports.rest(seconds)
            case "end":
                self._end(header["key"], frame.body)
            case "last-resort" if clock := self._turns.get(header["key"]):
                clock.last_resort = frame.body
            case "stuck":
                self._abandon(header["key"], "The turn has left a thread, or a library's work, running")
            case "over-budget" if header["key"] in self._turns:
                self._abandon(header["key"], "The step goes on calling a model after its tokenBudget")
            case "spoiled":
                self._replace(header["key"], "The turn's end has stopped work that later turns may need")
            case "blocked":
                self._note_block(
                    Block(header["key"], header["place"][:500], time.monotonic() - header["seconds"])
                )
            case "unblocked":
                self._turns.unblock()
            case "log":
                self._printed.hear(header, frame.body.decode())
            case "importing":
                self.place = {"file": header["file"]}
            case "imported":
                self.has_durable_agent = header.get("hasDurableAgent") is True
                self.imported.set_result(header["problem"])

    def _log(self, level: str, key: str | None, text: str) -> None:
        self._observer.logs.add(level, text, key and key.partition("/")[0])

    def _note_block(self, block: Block) -> None:
        self._turns.block = block
        advice = "Await it, move it to asyncio.to_thread, or make the step a plain def."
        self._log(
            "warning",
            block.key,
            f"A call at {block.place} blocks the event loop, and with it every other turn. {advice}",
        )

    def _look(self) -> None:
        """Runs while the process has turns."""
        self._looking = self._loop.call_later(_LOOK_SECONDS, self._look) if self._turns else None
        self._silent_looks += 1
        if self._turns and self._silent_looks >= _SILENT_LOOKS_BEFORE_NUDGE:
            self._child.nudge()
        waiting_since, block, now = self._turns.waiting_since, self._turns.block, time.monotonic()
        if block and self._turns.keys() - {block.key}:
            self._observer.on_blocked(block.place)
        if waiting_since is None or not self._observer.has_room():
            return
        if block and now - block.since >= self._patience:
            self._replace(block.key, f"Turns wait behind the call at {block.place}")
        elif now - waiting_since >= _WAIT_SECONDS:
            self._replace(None, f"A turn could not start for {_WAIT_SECONDS} s")

    def _time_out(self, key: str) -> None:
        clock, block = self._turns[key], self._turns.block
        timeout: Json = {"outcome": "timeout", "blockedAt": block and block.place}
        if block and block.key != key:
            cause = f"Another turn's call at {block.place} blocked the event loop, so this one was given up."
            timeout = {"outcome": "lost", "message": cause, "wasShared": True}
        clock.last_resort = clock.last_resort or ending(**timeout)
        self._link.send({"type": "timeout", "key": key, "ending": timeout})
        self._turns.deadlines.set(
            key, _GRACE_SECONDS, lambda _: self._abandon(key, "The step ran on after its timeout")
        )

    def _abandon(self, key: str, why: str) -> None:
        """The turn ends only once its process is dead, so nothing of it runs after that."""
        self._turns[key].is_abandoned = True
        self._turns.deadlines.clear(key)
        self._log("error", key, f"{why}, so its process is replaced.")
        self._retire()
        self._kill_if_done()

    def _replace(self, key: str | None, why: str) -> None:
        if not self.spent.is_set():
            self._log("warning", key, f"{why}, so new turns go to a new process.")
            self._retire()

    def _end(self, key: str, output: bytes) -> None:
        if clock := self._turns.pop(key, None):
            if clock.ended:
                clock.ended.set()
            self._turns.deadlines.clear(key)
            self._observer.on_output(key, output, True)
            if self._has_had_last_turn:
                self._retire()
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
        if not self._may_kill or self._turns.any_may_finish:
            return
        if self._turns:
            self._kill()
        elif not self._is_winding_down:
            # Completed turns may have left work, which gets as long as a turn.
            self._is_winding_down = True
            self._link.send({"type": "wind-down"})
            self._loop.call_later(self._turns.timeout, self._kill)

    def _kill(self) -> None:
        """It first gets a moment to send its turns' memory, and to end itself."""
        if not self._child.exited.done():
            self._link.send({"type": "die"})
            self._child.nudge()
            killing = self._loop.call_later(_NOTICE_SECONDS, self._child.kill)
            self._child.exited.add_done_callback(lambda _: killing.cancel())
