"""Runs steps of every kind, one after another, over one `data`."""

import abc
import asyncio
import contextlib
import contextvars
import inspect
from collections.abc import AsyncGenerator, Callable, Generator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

from ..frames import Json
from .loading import Step
from .outputs import InvalidOutputError, Outputs, checked_json, current_outputs
from .spans import TurnSpans

_A2A_KEYS = ("a2a_status", "a2a_artifacts", "a2a_parts", "a2a_metadata", "a2a_reply")
#: What the platform gives to the steps or takes from them. None of it is part of an answer.
_RESERVED_KEYS = frozenset(("a2a", "chatId", "memory", "text", *_A2A_KEYS))


class StepResult(abc.ABC):
    """Something that a step may return in place of the dict that it stands for."""

    @abc.abstractmethod
    def as_step_result(self) -> Json: ...


@dataclass(frozen=True)
class DataAnswer:
    """A hosted agent's structured output. It is the answer as it is, also if it has a key such as `text`."""

    data: Json


class Execution:
    def __init__(self, data: Json, outputs: Outputs, threads: Executor, spans: TurnSpans) -> None:
        #: Set from any thread. The steps stop at the next place where they can.
        self.stopping = False
        #: While true, the coroutine must not be cancelled: nobody would hear the thread's result.
        self.in_thread = False
        self.step_file: str | None = None
        self._data = data
        self._outputs = outputs
        self._threads = threads
        self._spans = spans
        self._result: object = None

    async def run(self, steps: Sequence[Step]) -> Json:
        """Returns the turn's ending."""
        current_outputs.set(self._outputs)
        data = self._data
        answer: Json = {}
        for step in steps:
            if self.stopping:
                raise asyncio.CancelledError
            self.step_file = step.file
            chunks_before, text_before = self._outputs.chunk_count, data.get("text")
            with self._spans.around("step", step.file):
                returned = await self._call(step)
                if isinstance(returned, DataAnswer):
                    return {**self._outputs.result({}, returned.data), "data": returned.data}
                result = self._as_dict(step, returned)
            if step is steps[-1] and result is not data:
                self._check_carriable(result)
                answer = self._answer_in(result)
            data.update(result)
            self._check_a2a_keys(step)
            # A step that gives `data` back has not said the earlier step's text again.
            own_text = None if result is data and data.get("text") is text_before else result.get("text")
            if self._outputs.chunk_count > chunks_before and self._outputs.chunks and own_text is None:
                data["text"] = "".join(self._outputs.chunks)
            if data.get("a2a_status") not in (None, "completed"):
                break
        return self._outputs.result(data, answer)

    async def _call(self, step: Step) -> object:
        self._result = None
        returned = (
            step.run(self._data) if step.is_async else await self._in_thread(lambda: step.run(self._data))
        )
        # A decorator can hide what kind of function it wraps, so what comes back decides.
        if inspect.isawaitable(returned):
            returned = await returned
        if isinstance(returned, AsyncGenerator):
            return await self._drain_async(returned)
        if isinstance(returned, Generator):
            return await self._in_thread(lambda: self._drain(returned))
        return returned

    async def _in_thread(self, work: Callable[[], object]) -> object:
        def attempt() -> tuple[object, BaseException | None]:
            # A future cannot carry every exception: StopIteration, for one.
            try:
                return work(), None
            except BaseException as error:
                return None, error

        self.in_thread = True
        try:
            loop = asyncio.get_running_loop()
            value, error = await loop.run_in_executor(self._threads, contextvars.copy_context().run, attempt)
        finally:
            self.in_thread = False
        if error is not None:
            raise error
        return value

    async def _drain_async(self, generator: AsyncGenerator[object]) -> object:
        async with contextlib.aclosing(generator):
            async for item in generator:
                self._take(item)
                if self._result is None:
                    # A generator that never awaits would otherwise keep every other turn waiting.
                    await asyncio.sleep(0)
        return self._result

    def _drain(self, generator: Generator[object, None, object]) -> object:
        with contextlib.closing(generator):
            while True:
                try:
                    self._take(next(generator))
                except StopIteration as stop:
                    return self._result if stop.value is None else stop.value

    def _take(self, item: object) -> None:
        event, content = (item.get("event"), item.get("data")) if isinstance(item, dict) else ("token", item)
        if event == "result":
            self._result = content
        else:
            self._outputs.add(event, content)
        # A step that has given its result has done its work, and is left to finish.
        if self.stopping and self._result is None:
            raise asyncio.CancelledError

    @staticmethod
    def _as_dict(step: Step, result: object) -> Json:
        if isinstance(result, StepResult):
            return result.as_step_result()
        if isinstance(result, dict):
            return result
        if result is None or isinstance(result, str):
            return {} if result is None else {"text": result}
        raise InvalidOutputError(f"{step.file} must return a dict or a string, not {type(result).__name__}.")

    def _answer_in(self, result: Json) -> Json:
        """Of `{**data, "approved": True}`, only what is new. The rest may be for the steps' eyes alone."""
        is_copy = "a2a" in result
        return {
            key: value
            for key, value in result.items()
            if key not in _RESERVED_KEYS and not (is_copy and key in self._data and self._data[key] is value)
        }

    def _check_a2a_keys(self, step: Step) -> None:
        for key in self._data:
            if isinstance(key, str) and key.startswith("a2a_") and key not in _A2A_KEYS:
                raise InvalidOutputError(
                    f"{step.file} gave the unknown key {key[:100]!r}. The keys are {', '.join(_A2A_KEYS)}."
                )

    def _check_carriable(self, result: Json) -> None:
        """Steps may hand each other any object, but what the last one adds is an answer."""
        for key, value in result.items():
            if not isinstance(value, str) and value is not self._data.get(key):
                checked_json(f"The result's {key!r}", value)
