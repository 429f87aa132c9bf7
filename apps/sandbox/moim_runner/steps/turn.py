"""One turn in the step process, from its start to the one output that ends it."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

from ..frames import Json, about_turn, from_json, to_json
from ..masking import Masker
from .capture import finish_lines, write_log
from .channel import Channel
from .context import TurnContext, current_turn
from .execution import Execution
from .loading import Step, format_traceback
from .memory import load_memory, memory_patch
from .outputs import InvalidOutputError, Outputs
from .own_names import OwnNames
from .spans import TurnSpans


@dataclass(frozen=True)
class Workflow:
    steps: Sequence[Step]
    channel: Channel
    masker: Masker
    names: OwnNames
    threads: Executor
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
        self._workflow = workflow
        self._key = key
        self._request = request
        self._loop = loop
        self._on_end = on_end
        #: Whoever takes it decides whether the turn starts or ends unstarted. It is never given back.
        self._undecided = threading.Lock()
        self._interruption: str | None = None
        self._execution: Execution | None = None
        self._spans: TurnSpans | None = None
        self._task: asyncio.Task[None] | None = None

    def begin(self) -> None:
        self._task = self._loop.create_task(self._run())

    def end_if_unstarted(self, outcome: str) -> bool:
        unstarted = self._undecided.acquire(blocking=False)
        if unstarted:
            self._end({"outcome": outcome, "started": False})
        return unstarted

    def interrupt(self, why: str) -> None:
        """Called from the listening thread, with "canceled" or "timeout"."""
        if not self.end_if_unstarted("canceled"):
            self._interruption = "timeout" if self._interruption == "timeout" else why
            if self._execution is not None:
                self._execution.stopping = True
            self._loop.call_soon_threadsafe(self._cancel_coroutine)
            if why == "timeout" and self._spans:
                # If the step will not stop, they show where it is stuck.
                self._workflow.channel.send({"type": "timings", "key": self._key, **self._spans.so_far()})

    def _cancel_coroutine(self) -> None:
        if self._task is not None and self._execution is not None:
            self._execution.stopping = True
            if not self._execution.in_thread:
                self._task.cancel()

    async def _run(self) -> None:
        if not self._undecided.acquire(blocking=False):
            return
        workflow = self._workflow
        workflow.channel.send(about_turn(b"started", self._key))
        request = from_json(self._request)
        self._request = b""
        a2a, chat_id = request["data"]["a2a"], request["data"]["chatId"]
        task_id = a2a["taskId"]
        spans = self._spans = TurnSpans(request["trace"])
        context = TurnContext(task_id, a2a["turn"], chat_id, request["pass"], spans, workflow.names)
        current_turn.set(context)
        memory = load_memory(request["memory"])
        data = {**request["data"], "memory": memory}

        ending = await self._run_steps(data, spans)
        try:
            patch = memory_patch(request["memory"], data.get("memory", memory), workflow.memory_bytes)
        except Exception as error:
            patch, failure = {}, self._failure(error)
            ending = failure if ending["outcome"] == "result" else ending
        if self._interruption == "timeout":
            ending = {"outcome": "timeout"}
        finish_lines(task_id)
        context.end()
        self._end({**ending, "memory": patch, "timings": spans.close()})

    async def _run_steps(self, data: Json, spans: TurnSpans) -> Json:
        workflow = self._workflow
        header = about_turn(b"output", self._key)
        outputs = Outputs(
            lambda output: workflow.channel.send(header, output), workflow.output_bytes, data["a2a"]
        )
        self._execution = Execution(data, outputs, workflow.threads, spans)
        try:
            await self._execution.run(workflow.steps)
            return self._review(outputs.result(data))
        except BaseException as error:
            if isinstance(error, asyncio.CancelledError) and self._interruption:
                if self._interruption == "timeout":
                    write_log(
                        workflow.channel, "error", f"The turn timed out here:\n{format_traceback(error)}"
                    )
                return {"outcome": "canceled", "started": True}
            return self._failure(error)

    def _review(self, result: Json) -> Json:
        if result["text"] is None and not result["a2a_artifacts"]:
            write_log(
                self._workflow.channel,
                "warning",
                'The steps returned no "text", so the caller is told nothing.',
            )
        elif result["state"] == "failed" and result["text"]:
            # It is often an exception's message.
            result["text"] = self._workflow.masker.mask(result["text"], self._workflow.output_bytes)
        return result

    def _failure(self, error: BaseException) -> Json:
        invalid = isinstance(error, InvalidOutputError)
        write_log(self._workflow.channel, "error", str(error) if invalid else format_traceback(error))
        message = self._workflow.masker.mask(_message_of(error), 2000)
        return {
            "outcome": "error",
            "cause": "invalid-output" if invalid else "step-failed",
            "message": message,
        }

    def _end(self, ending: Json) -> None:
        self._workflow.channel.send(about_turn(b"end", self._key), to_json({"kind": "end", **ending}))
        self._on_end()
