"""A sandbox's life: empty → installing → installed → launching → ready, or failed."""

import asyncio
import contextlib
import os
import secrets
import time
from collections.abc import Coroutine
from pathlib import Path
from typing import NoReturn

from ..egress import proxy_variables
from ..environment.layout import Layout, StartError, platform_name
from ..frames import Json
from ..masking import Masker
from .children import Children
from .container import nothing_left_behind
from .held_turns import HeldTurns, clock_ms, ending
from .install import install
from .link import Link
from .logs import Logs
from .probe import probe
from .step_process import Observer, StepProcess

_MOST_ORPHANS = 500
_FAREWELL_SECONDS = 0.2
_IDLE_LOOK_SECONDS = 30
_DRAINING_LOOK_SECONDS = 0.2
#: With this many step processes, new turns wait for one to end. Each costs memory.
_MOST_PROCESSES = 4
#: How long the status names a call that has blocked the event loop.
_BLOCK_SHOWN_MS = 10 * 60 * 1000


class Sandbox:
    def __init__(self, name: str, folder: Path, uv: str, children: Children, *, in_container: bool) -> None:
        self.turns = HeldTurns(self._submit, self._cancel)
        self._name = name
        self._layout = Layout(folder)
        self._uv = uv
        self._children = children
        self._in_container = in_container
        self._boot_id = secrets.token_hex(16)
        self._phase = "empty"
        self._entered_at = clock_ms()
        self._lock: str | None = None
        self._problem: Json | None = None
        self._blocked_at: str | None = None
        self._block_shown_until = 0.0
        #: It takes no new turn. Only after SIGTERM does it also exit when it has none.
        self._draining = False
        self._terminating = asyncio.Event()
        self._retired = False
        self._probes: set[asyncio.Task[None]] = set()
        self._work: asyncio.Task[None] | None = None
        #: The last one takes new turns. The others are finishing theirs.
        self._processes: list[StepProcess] = []
        #: By key, the turns whose own process is importing the steps.
        self._starting_alone: dict[str, asyncio.Task[None]] = {}
        self._launch_order: Json = {}
        #: The last one was heard from last.
        self._workers: list[Link] = []
        self._logs = Logs(lambda: next((each for each in reversed(self._workers) if not each.closed), None))

    def probe(self, worker: Link, order: Json) -> None:
        async def answer() -> None:
            finding = await probe(order["host"], order["allowed"], order["forbidden"])
            worker.send({"type": "probed", "phase": order["phase"], "finding": finding})

        task = asyncio.create_task(answer())
        self._probes.add(task)
        task.add_done_callback(self._probes.discard)

    def install(self, order: Json, files: bytes) -> None:
        # A worker of the previous release sends no gateway. Its successor will order again.
        if self._phase == "empty" and "gatewayUrl" in order:
            self._begin("installing", self._install(order, files))

    def launch(self, order: Json) -> None:
        if self._phase == "installed":
            self._logs.masker = Masker(order["secrets"])
            self._launch_order = order
            self._begin("launching", self._keep_launched())

    def _submit(self, key: str, request: bytes, alone: bool) -> bool:
        """`alone`: a process has died with this turn in it, so it gets one of its own if there is room."""
        if self._phase != "ready" or self._draining or self._processes[-1].spent.is_set():
            return False
        if alone and self._has_room():
            self._starting_alone[key] = asyncio.create_task(self._run_alone(key, request))
        else:
            self._processes[-1].submit(key, request)
        return True

    async def _run_alone(self, key: str, request: bytes) -> None:
        try:
            process = await self._start_process()
        except (StartError, OSError):
            self.turns.add_output(key, ending("lost", message="The step's process did not start."), last=True)
        else:
            self._processes.insert(0, process)
            process.submit(key, request, is_last=True)
        finally:
            del self._starting_alone[key]

    def _cancel(self, key: str) -> None:
        if starting := self._starting_alone.get(key):
            starting.add_done_callback(lambda _: self._cancel(key))
        for process in self._processes:
            process.cancel(key)

    def acknowledge(self, key: str, outputs: int) -> None:
        for process in self._processes:
            process.acknowledge(key, outputs)

    def stop_work(self, worker: Link, task_id: str) -> None:
        """Answers once the work that the task's turns have left in the background has stopped."""
        stopping = asyncio.gather(*(process.stop_work(task_id) for process in self._processes))
        stopping.add_done_callback(lambda _: worker.send({"type": "stopped", "taskId": task_id}))

    async def _wait_for_room(self) -> None:
        if not self._has_room():
            for process in self._processes:
                process.make_room()
            running = [process.finished for process in self._processes if not process.finished.done()]
            await asyncio.wait(
                [*running, *self._starting_alone.values()], return_when=asyncio.FIRST_COMPLETED
            )

    def _note_block(self, place: str) -> None:
        self._blocked_at, self._block_shown_until = place, clock_ms() + _BLOCK_SHOWN_MS

    def _has_room(self) -> bool:
        running = sum(not process.finished.done() for process in self._processes)
        return running + len(self._starting_alone) < _MOST_PROCESSES

    def answer_ping(self, worker: Link, sent_at: float) -> None:
        self._workers = [*(each for each in self._workers if each is not worker and not each.closed), worker]
        self._logs.flush()
        worker.send(
            {**self._status(), "pingSentAt": sent_at, "orphans": self.turns.orphans()[:_MOST_ORPHANS]}
        )

    def is_ready(self) -> bool:
        """A retired one counts too. Its long turns would otherwise keep the others from being evicted."""
        return self._phase == "ready" and not self._terminating.is_set()

    def retire(self) -> None:
        """It stays when its turns are done, because the kubelet would only start it again."""
        self._draining = self._retired = True
        self._enter(self._phase)

    def drain(self) -> None:
        self._draining = True
        self._terminating.set()
        self._enter(self._phase)

    def end(self) -> NoReturn:
        self._children.kill_all()
        # Closing politely would wait for workers that may be paused.
        os._exit(0)

    async def wait_until_unneeded(self, patience: float) -> None:
        """Until it has drained and all is committed, or it has had no worker for `patience` seconds."""
        needed_at = time.monotonic()
        look = min(patience / 10, _IDLE_LOOK_SECONDS)
        # A worker may have stayed until just before the next look.
        while time.monotonic() - needed_at < patience + look:
            if not self._terminating.is_set():
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._terminating.wait(), look)
            elif len(self.turns) > 0:
                await asyncio.sleep(_DRAINING_LOOK_SECONDS)
            else:
                break
            if any(not worker.closed for worker in self._workers):
                needed_at = time.monotonic()
        if self._draining:
            # From this last status, workers know that a turn which they have only just sent never started.
            self._enter(self._phase)
            await asyncio.sleep(_FAREWELL_SECONDS)

    def _status(self) -> Json:
        return {
            "type": "status",
            "bootId": self._boot_id,
            "clock": clock_ms(),
            "phase": "draining" if self._draining else self._phase,
            "retired": self._retired,
            "canProbe": True,
            "hasDurableAgent": any(process.has_durable_agent for process in self._processes),
            "turns": len(self.turns),
            "idleMs": 0 if self.turns else clock_ms() - max(self._entered_at, self.turns.last_held_at),
            "platform": platform_name() if self._phase == "empty" else None,
            "lock": self._lock if self._phase == "installed" else None,
            "problem": self._problem,
            "blockedAt": self._blocked_at if clock_ms() < self._block_shown_until else None,
        }

    def _enter(self, phase: str) -> None:
        self._phase, self._entered_at = phase, clock_ms()
        self._logs.flush()
        for worker in self._workers:
            worker.send(self._status())

    def _begin(self, phase: str, work: Coroutine[None, None, None]) -> None:
        self._enter(phase)
        self._work = asyncio.create_task(self._report_failure(work))

    async def _report_failure(self, work: Coroutine[None, None, None]) -> None:
        try:
            await work
            return
        except StartError as error:
            self._problem = error.problem
        except TimeoutError:
            doing = (
                "installing the files and packages" if self._phase == "installing" else "importing the steps"
            )
            self._problem = {"message": f"{doing} took longer than MOIM_SANDBOX_START_TIMEOUT allows"}
        except OSError as error:
            self._problem = {"message": f"the sandbox could not be prepared: {error.strerror}"}
        self._enter("failed")

    async def _install(self, order: Json, files: bytes) -> None:
        async with asyncio.timeout(order["startTimeoutMs"] / 1000):
            with nothing_left_behind() if self._in_container else contextlib.nullcontext():
                self._lock = await install(self._children, self._uv, self._layout, order, files)
        self._enter("installed")

    async def _start_process(self) -> StepProcess:
        order = self._launch_order
        path = os.pathsep.join([str(self._layout.python.parent), os.environ["PATH"]])
        proxies = proxy_variables(order["env"].get("MOIM_EGRESS_ACCOUNT"))
        env = {**os.environ, **proxies, "PATH": path, "VIRTUAL_ENV": str(self._layout.venv), **order["env"]}
        plan = {**order["plan"], "folder": str(self._layout.folder), "secrets": order["secrets"]}
        observer = Observer(self._logs, self.turns.add_output, self._note_block, self._has_room)
        process = await StepProcess.start(self._children, self._name, env, plan, observer)
        async with asyncio.timeout(order["startTimeoutMs"] / 1000):
            await process.wait_until_imported()
        return process

    async def _keep_launched(self) -> None:
        while True:
            await self._wait_for_room()
            process = await self._start_process()
            self._processes = [*(each for each in self._processes if not each.finished.done()), process]
            self._enter("ready")
            await process.spent.wait()
            self._enter("launching")
            if not process.has_had_turns:
                raise StartError(f"Python {await process.finished} before its first turn")
