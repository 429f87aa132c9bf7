"""One turn in the step process, from its start to the one output that ends it."""

import asyncio
import contextlib
import functools
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path

from ..durable.courses import attempt
from ..durable.inputs import input_of
from ..durable.run import Run
from ..frames import Json, about_turn, from_json, to_json
from ..masking import Masker
from ..transfers import FileError
from .background import Background, stop_work
from .capture import finish_lines, write_log
from .channel import Channel
from .context import TurnContext, current_turn
from .execution import Execution
from .files import MARK, restore_inline_bytes
from .hosting import host_for
from .loading import Step, format_traceback
from .memory import TurnMemory
from .outputs import InvalidOutputError, Outputs
from .own_code import OwnCode
from .own_names import OwnNames
from .spans import TurnSpans
from .work import in_background

_FILE_MARK = MARK.encode()


@dataclass(frozen=True)
class Workflow:
    steps: Sequence[Step]
    channel: Channel
    masker: Masker
    names: OwnNames
    code: OwnCode
    threads: Executor
    background: Background
    turn_files: Path
    output_bytes: int
    memory_bytes: int


def _message_of(error: BaseException) -> str:
    if isinstance(error, BaseExceptionGroup):
        return _message_of(error.exceptions[0])
    if isinstance(error, SystemExit):
        return f"The step called exit({error.code!r})."
    try:
        message = str(error)
    except Exception:
        message = ""
    # A KeyError's message is only the key.
    return (
        message
        if message and not isinstance(error, KeyError)
        else f"{type(error).__name__} {message}".strip()
    )


class Turn:
    def __init__(
        self,
        workflow: Workflow,
        key: str,
        request: bytes,
        loop: asyncio.AbstractEventLoop,
        on_end: Callable[[], object],
    ) -> None:
        self.key = key
        self.context: TurnContext | None = None
        self._workflow = workflow
        self._request = request
        self._loop = loop
        self._on_end = on_end
        #: Whoever takes it decides whether the turn starts or ends unstarted. It is never given back.
        self._undecided = threading.Lock()
        self._is_interrupted = False
        self._execution: Execution | None = None
        self._task: asyncio.Task[None] | None = None
        self._memory: TurnMemory | None = None
        self._outputs_sent = 0
        self._sending = threading.Lock()
        self._timeout: Json | None = None
        #: Set once the steps are over.
        self._ending: Json | None = None

    @property
    def has_timed_out(self) -> bool:
        return self._timeout is not None

    @property
    def step_file(self) -> str | None:
        return self._execution.step_file if self._execution else None

    def begin(self) -> None:
        self._task = asyncio.Task(self._run(), loop=self._loop)

    def end_if_unstarted(self, outcome: str) -> bool:
        unstarted = self._undecided.acquire(blocking=False)
        if unstarted:
            self._send(b"end", {"outcome": outcome, "started": False})
            self._on_end()
        return unstarted

    def cancel(self) -> None:
        """Called from the listening thread."""
        if not self.end_if_unstarted("canceled"):
            self._interrupt()

    def time_out(self, ending: Json) -> None:
        """Called from the listening thread. Unless its steps are over already, the turn gets this ending."""
        if not self.context:
            return
        self.context.work.is_given_up = True
        self._timeout = ending
        self._interrupt()
        self.send_last_resort()
        if self.context.work.has_children:
            in_background(self.context.work.kill_children)

    def acknowledge(self, outputs: int) -> None:
        """This many of its outputs are committed."""
        if self.context and self.context.run:
            self.context.run.journal.acknowledge(outputs)

    def _interrupt(self) -> None:
        self._is_interrupted = True
        if self._execution is not None:
            self._execution.stopping = True
        self._loop.call_soon_threadsafe(self._cancel_coroutine)

    def _cancel_coroutine(self) -> None:
        if self._task is not None and self._execution is not None and self._ending is None:
            self._execution.stopping = True
            if not self._execution.in_thread:
                self._task.cancel()

    async def _run(self) -> None:
        if not self._undecided.acquire(blocking=False):
            return
        workflow = self._workflow
        request = from_json(self._request)
        has_files, self._request = _FILE_MARK in self._request, b""
        a2a, chat_id = request["data"]["a2a"], request["data"]["chatId"]
        spans = TurnSpans(request["trace"])
        context = TurnContext(a2a["taskId"], a2a["turn"], chat_id, request["pass"], spans, workflow.names)
        context.folders = workflow.turn_files
        current_turn.set(context)
        data, outputs = self._prepare(request, context)
        self.context = context
        workflow.channel.send(about_turn(b"started", self.key))

        ending = await self._run_steps(data, outputs, context, a2a if has_files else None)
        self._ending = ending = self._with_memory(self._timeout or ending)
        if not self._gives_up(ending):
            if workflow.background.adopt(context.task_id, context.work):
                ending["leavesWork"] = True
        elif context.work.needs_stopping:
            ending = await self._stop_work(context, ending)
        finish_lines(context.task_id)
        context.end()
        self._send(b"end", {**ending, "timings": spans.close()})
        self._on_end()

    def _prepare(self, request: Json, context: TurnContext) -> tuple[Json, Outputs]:
        """Returns the steps' `data`, and where their events go."""
        workflow = self._workflow
        header = about_turn(b"output", self.key)
        if "run" not in request:
            data = request["data"]
            self._memory = TurnMemory(request["memory"], data, workflow.memory_bytes)
            # It must not refer to the turn, or only the garbage collector could free the two.
            send_plainly = functools.partial(workflow.channel.send, header)
            return data, Outputs(send_plainly, workflow.output_bytes, data["a2a"])

        def send(output: bytes, write: Callable[[bytes, bytes], None] = workflow.channel.send) -> int:
            with self._sending:
                write(header, output)
                self._outputs_sent += 1
                return self._outputs_sent

        def on_shared() -> None:
            workflow.channel.send(about_turn(b"spoiled", self.key))

        given = input_of(request)
        data = dict(given.data)
        self._memory = TurnMemory(given.memory, data, workflow.memory_bytes)
        send_soon = functools.partial(send, write=workflow.channel.send_soon)
        host = host_for(context.work, workflow.code, workflow.masker, send, send_soon, on_shared)
        context.run = Run(request, given, self._memory, host, workflow.output_bytes)
        return data, context.run.outputs

    async def _run_steps(
        self, data: Json, outputs: Outputs, context: TurnContext, with_files: Json | None
    ) -> Json:
        workflow = self._workflow
        self._execution = Execution(data, outputs, workflow.threads, context.spans)
        steps = functools.partial(self._execution.run, workflow.steps)
        try:
            if with_files and (failure := await self._restore_files(with_files, context)):
                return failure
            ending = await (attempt(context.run, steps) if context.run else steps())
            return self._review(ending, outputs) if ending["outcome"] == "result" else ending
        except BaseException as error:
            if isinstance(error, asyncio.CancelledError) and self._is_interrupted:
                if self.has_timed_out:
                    write_log(
                        workflow.channel, "error", f"The turn timed out here:\n{format_traceback(error)}"
                    )
                return {"outcome": "canceled", "started": True}
            return self._failure(error)

    async def _restore_files(self, a2a: Json, context: TurnContext) -> Json | None:
        """A durable run is not undone because the blob store is away. It is resumed, as after a crash."""
        try:
            await restore_inline_bytes(a2a, context)
        except FileError as error:
            return {"outcome": "lost", "message": str(error)} if context.run else self._failure(error)
        return None

    def _gives_up(self, ending: Json) -> bool:
        """Whether the task will fail or be canceled. After a cancel, it cannot go on to a question."""
        state = ending.get("state", "working" if ending["outcome"] == "suspended" else "failed")
        return state == "failed" or (self._is_interrupted and state not in ("completed", "rejected"))

    async def _stop_work(self, context: TurnContext, ending: Json) -> Json:
        self.send_last_resort()
        # In a task of its own, because a cancellation may still be pending on this one.
        task = asyncio.Task(stop_work(context.work, self._workflow.channel, self.key), loop=self._loop)
        while not task.done():
            with contextlib.suppress(asyncio.CancelledError):
                await asyncio.wait([task])
        # A thread that has finished meanwhile may have noted that in memory.
        return self._with_memory(ending)

    def _with_memory(self, ending: Json) -> Json:
        fields, problem = self._memory.to_save() if self._memory else ({}, None)
        # A run that has had its effects is not undone for the sake of its memory.
        if problem and ending["outcome"] in ("result", "suspended") and not ending.get("hasEffects"):
            ending = self._failure(InvalidOutputError(problem))
        elif problem and problem not in ending.get("message", ""):
            ending = {**ending, "memoryProblem": self._workflow.masker.mask(problem, 2000)}
        return {**ending, **fields}

    def send_last_resort(self) -> None:
        """The supervisor ends the turn so if its process is killed. The timings show where it hung."""
        if self.context and (ending := self._ending or self._timeout):
            self._send(b"last-resort", {**self._with_memory(ending), "timings": self.context.spans.so_far()})

    def _review(self, result: Json, outputs: Outputs) -> Json:
        if result["text"] is None and not (
            result["a2a_artifacts"] or outputs.has_artifact or "data" in result or "parts" in result
        ):
            write_log(
                self._workflow.channel,
                "warning",
                'The steps returned no "text", so the caller is told nothing.',
            )
        elif result["state"] == "failed":
            # They often hold an exception's message.
            said = ("text", "data", "parts", "metadata")
            result.update({key: self._masked(result[key]) for key in said if key in result})
        return result

    def _masked(self, value: object) -> object:
        if isinstance(value, str):
            return self._workflow.masker.mask(value, self._workflow.output_bytes)
        if isinstance(value, dict):
            return {key: self._masked(each) for key, each in value.items()}
        return [self._masked(each) for each in value] if isinstance(value, list | tuple) else value

    def _failure(self, error: BaseException) -> Json:
        invalid = isinstance(error, InvalidOutputError)
        write_log(self._workflow.channel, "error", str(error) if invalid else format_traceback(error))
        message = self._workflow.masker.mask(_message_of(error), 2000)
        return {
            "outcome": "error",
            "cause": "invalid-output" if invalid else "step-failed",
            "message": message,
        }

    def _send(self, kind: bytes, ending: Json) -> None:
        self._workflow.channel.send(about_turn(kind, self.key), to_json({"kind": "end", **ending}))
