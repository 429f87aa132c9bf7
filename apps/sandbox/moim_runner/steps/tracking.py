"""Adds each task, timer, job, thread and child process to the work of the turn that starts it."""

import asyncio
import contextlib
import contextvars
import functools
import multiprocessing.pool
import multiprocessing.process
import os
import subprocess
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from typing import Any

from ..processes import MARK
from .context import current_call, current_turn
from .own_code import OwnCode
from .threads import in_this_turn
from .work import Activity, Work, shielded

type Function = Callable[..., Any]


def _current_work() -> Work | None:
    turn = current_turn.get()
    return turn.work if turn and not turn.work.is_closed else None


def _add(work: Work, activity: Activity) -> None:
    activity.is_inside_call = current_call.get() is not None
    work.add(activity)


def _is_running_child(pid: int) -> bool:
    """It leaves a dead child for its owner to reap."""
    try:
        return os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is None
    except ChildProcessError:
        return False


def _activity_of(task: asyncio.Task[Any], is_own: bool, may_be_shared: Callable[[], bool]) -> Activity:
    """A step may run a loop of its own in another thread. That loop may stop and never end the task."""
    loop = task.get_loop()

    def cancel() -> None:
        with contextlib.suppress(RuntimeError):
            loop.call_soon_threadsafe(task.cancel)

    will_end = is_own and threading.current_thread() is threading.main_thread()
    return Activity(
        lambda: not (task.done() or loop.is_closed()),
        will_end,
        cancel if is_own else None,
        may_be_shared,
        task,
    )


class _Tracker:
    """Each public method stands in for the function that it gets as `plain`."""

    def __init__(self, code: OwnCode) -> None:
        self._code = code
        #: For each line that has started something: the one turn that has run it, or None if several have.
        self._only_turn: dict[str, int | None] = {}

    def _origin(self, work: Work) -> tuple[bool, Callable[[], bool]]:
        """Whether the workflow's own code is calling, and whether what it starts may be shared.

        Something that is started once for all turns comes from a line that only one turn has run.
        """
        frame, called = self._code.caller()
        if frame is None or not self._code.holds(frame):
            return False, bool
        if called == "gather":
            return True, bool
        place = self._code.place(frame)
        if self._only_turn.setdefault(place, work.number) != work.number:
            self._only_turn[place] = None
        return True, lambda: self._only_turn[place] is not None

    def create_task(self, plain: Function, *arguments: Any, **options: Any) -> Any:
        task = plain(*arguments, **options)
        if (turn := task.get_context().get(current_turn)) and not turn.work.is_closed:
            is_own, may_be_shared = self._origin(turn.work)
            _add(turn.work, _activity_of(task, is_own, may_be_shared))
        return task

    def shield(self, plain: Function, awaitable: Any) -> Any:
        task = asyncio.ensure_future(awaitable)
        shielded.add(task)
        if not isinstance(task, asyncio.Task) and (work := _current_work()) and self._origin(work)[0]:
            # A gathering future is no task, and so has not been added yet.
            _add(work, Activity(lambda: not task.done(), True, task=task))
        return plain(task)

    def call_at(
        self, plain: Function, loop: object, when: float, callback: Function, *arguments: Any, **options: Any
    ) -> Any:
        """Only a timer that the workflow sets itself: the others wake a task or tidy a pool."""
        work = _current_work()
        frame, called = self._code.caller() if work else (None, "")
        if not work or not frame or not self._code.holds(frame) or called not in ("call_later", ""):
            return plain(loop, when, callback, *arguments, **options)
        has_fired = False

        def fire() -> None:
            nonlocal has_fired
            has_fired = True
            callback(*arguments)

        timer = plain(loop, when, fire, **options)
        _, may_be_shared = self._origin(work)
        _add(work, Activity(lambda: not (has_fired or timer.cancelled()), True, timer.cancel, may_be_shared))
        return timer

    def submit(self, plain: Function, pool: object, job: Function, /, *arguments: Any, **options: Any) -> Any:
        carried = in_this_turn(job) if isinstance(pool, ThreadPoolExecutor) else job
        # A thread or a process that the pool starts for this job stays for the jobs of other turns.
        future: Future[Any] = contextvars.Context().run(plain, pool, carried, *arguments, **options)
        if work := _current_work():
            is_own, _ = self._origin(work)
            _add(work, Activity(lambda: not future.done(), True, future.cancel if is_own else None))
        return future

    def run_sync(self, plain: Function, job: Function, *arguments: Any, **options: Any) -> Any:
        """anyio has a pool of its own, and gives no future."""
        if not (work := _current_work()):
            return plain(job, *arguments, **options)

        def tracked(*given: object) -> Any:
            ended = threading.Event()
            _add(work, Activity(lambda: not ended.is_set(), True))
            try:
                if work.is_closed and work.is_given_up:
                    raise asyncio.CancelledError
                return job(*given)
            finally:
                ended.set()

        return plain(tracked, *arguments, **options)

    def start_thread(self, plain: Function, thread: threading.Thread) -> None:
        is_carried = current_turn.get() is not None and not type(thread).__module__.startswith("anyio.")
        if is_carried:
            vars(thread)["run"] = in_this_turn(thread.run)
        plain(thread)
        if is_carried and (work := _current_work()):
            is_own, may_be_shared = self._origin(work)
            if is_own and isinstance(thread, threading.Timer):
                _add(work, Activity(thread.is_alive, False, thread.cancel, may_be_shared, is_own_thread=True))
            else:
                _add(work, Activity(thread.is_alive, False, is_own_thread=is_own))

    def open_process(
        self, plain: Function, process: subprocess.Popen[Any], *arguments: Any, **options: Any
    ) -> None:
        work = _current_work()
        env = options.get("env")
        if work and self._starts_own_child():
            options["env"] = {**(os.environ if env is None else env), MARK: work.mark}
        elif env is not None:
            options["env"] = {**env, MARK: os.environ.get(MARK, "")}
        plain(process, *arguments, **options)
        self._add_child(process.pid)

    def system(self, plain: Function, command: str | bytes) -> Any:
        if not (work := _current_work()):
            return plain(command)
        work.has_children = True
        return plain(f"export {MARK}={work.mark}\n{os.fsdecode(command)}")

    def spawn(self, plain: Function, path: object, arguments: object, env: Any, **options: Any) -> Any:
        if (work := _current_work()) and self._starts_own_child():
            env = {**(os.environ if env is None else env), MARK: work.mark}
        pid = plain(path, arguments, env, **options)
        self._add_child(pid)
        return pid

    def expect_result(
        self, plain: Function, result: multiprocessing.pool.ApplyResult[Any], *arguments: Any
    ) -> None:
        """It never comes if its pool is terminated."""
        plain(result, *arguments)
        if work := _current_work():
            _add(work, Activity(lambda: not result.ready(), False))

    def start_process(self, plain: Function, process: multiprocessing.process.BaseProcess) -> None:
        plain(process)
        self._add_child(process.pid)

    def fork(self, plain: Function) -> Any:
        pid = plain()
        self._add_child(pid)
        return pid

    def _starts_own_child(self) -> bool:
        """There is no caller in `asyncio.to_thread(subprocess.run, …)`."""
        frame, _ = self._code.caller()
        return frame is None or self._code.holds(frame)

    def _add_child(self, pid: int | None) -> None:
        if pid and (work := _current_work()):
            is_own, (_, may_be_shared) = self._starts_own_child(), self._origin(work)
            is_running = functools.partial(_is_running_child, pid)
            _add(work, Activity(is_running, is_own, None, may_be_shared, pid=pid if is_own else None))


def _replace(owner: object, name: str, stand_in: Function) -> None:
    plain = getattr(owner, name)

    @functools.wraps(plain)
    def replacement(*arguments: Any, **options: Any) -> Any:
        return stand_in(plain, *arguments, **options)

    setattr(owner, name, replacement)


def track_work(code: OwnCode) -> None:
    """Before the steps are imported, so that `from asyncio import shield` gets the stand-in too."""
    # Only now, so that it is the workflow's own version if it has one.
    import anyio.to_thread

    tracker = _Tracker(code)
    _replace(asyncio, "shield", tracker.shield)
    _replace(ThreadPoolExecutor, "submit", tracker.submit)
    _replace(ProcessPoolExecutor, "submit", tracker.submit)
    _replace(anyio.to_thread, "run_sync", tracker.run_sync)
    _replace(threading.Thread, "start", tracker.start_thread)
    _replace(subprocess.Popen, "__init__", tracker.open_process)
    _replace(multiprocessing.process.BaseProcess, "start", tracker.start_process)
    _replace(multiprocessing.pool.ApplyResult, "__init__", tracker.expect_result)
    _replace(os, "fork", tracker.fork)
    _replace(os, "system", tracker.system)
    _replace(os, "posix_spawn", tracker.spawn)
    _replace(os, "posix_spawnp", tracker.spawn)
    _replace(asyncio.BaseEventLoop, "create_task", tracker.create_task)
    _replace(asyncio.BaseEventLoop, "call_at", tracker.call_at)
