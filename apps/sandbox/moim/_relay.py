"""`moim.relay`: a durable master hands the conversation to a sub-agent."""

import dataclasses
import re
from collections.abc import Coroutine, Sequence
from typing import Any

from moim_runner.durable import waiting
from moim_runner.durable.run import Run
from moim_runner.frames import Json
from moim_runner.steps.execution import StepResult

from ._durable import current_run
from ._errors import CallError
from ._journaled_call import JournaledCall
from ._messages import Draft
from ._results import Result, TaskView, is_response, split_text

_MASTERS_KEYS = r"a2a|a2a_.*|chatId|memory|question|text"


class Relayed(Result, StepResult):
    """A step that returns it ends as the sub-task has ended."""

    def as_step_result(self) -> Json:
        state = self.state if self.state in ("completed", "rejected") else "failed"
        text, parts = split_text(self.parts)
        ending = {"a2a_status": state, "a2a_parts": parts, "a2a_metadata": self.metadata}
        if isinstance(self.data, dict) and not self.parts:
            # It is another tenant's, and must not set the master's memory or its other keys.
            own = {key: each for key, each in self.data.items() if not re.fullmatch(_MASTERS_KEYS, key, re.S)}
            return {**own, **ending}
        return {"text": text, **ending}


class _Upward:
    """Passes a sub-task's progress and artifacts to the master's caller."""

    def __init__(self, run: Run) -> None:
        self._outputs = run.outputs
        #: The sub-task's artifacts of earlier turns, which have been passed on already.
        self.known: list[Json] = []

    def __call__(self, task: TaskView) -> None:
        event = task.last_event
        if update := event.get("artifactUpdate"):
            self._pass(
                update["artifact"],
                append=update.get("append", False),
                lastChunk=update.get("lastChunk", False),
            )
        elif "task" in event:
            for artifact in task.artifacts.values():
                if artifact not in self.known:
                    self._pass(artifact)
        if task.state == "working" and "artifactUpdate" not in event and (text := task.result().text):
            self._outputs.add("status", text)

    def _pass(self, artifact: Json, **chunk: bool) -> None:
        if not is_response(artifact):
            self._outputs.add("artifact", {**artifact, **chunk})


async def _follow(run: Run, agent: int | str, draft: Draft, upward: _Upward, place: str) -> Json:
    call = JournaledCall(run, agent, draft, place)
    call.on_change, call.streams_questions = upward, False
    async for chunk in call.chunks():
        run.outputs.add("token", chunk)
    upward.known = call.ending["result"]["artifacts"]
    return call.ending


def _question_of(result: Result, asked: list[Json]) -> Json:
    """A journal may hold a result without its parts. The question must then keep the digest that it had."""
    text, parts = split_text(result.parts)
    question = {"state": result.state, "text": text, "parts": parts}
    if "parts" not in result:
        question["parts"] = [part for part in asked if "text" not in part]
    return {**question, "metadata": result.metadata} if result.metadata else question


async def _relay(run: Run, agent: int | str, draft: Draft, place: str) -> Result:
    upward = _Upward(run)
    ending = await _follow(run, agent, draft, upward, place)
    while question := ending["question"]:
        result = Result(ending["result"])
        answer = await waiting.ask(run, _question_of(result, question["parts"]), None, place)
        sent = dataclasses.replace(draft, message_id=ending["messageId"])
        draft = Draft(
            None, result.task_id, None, answer["parts"], answer["metadata"], [], answers=question["eventId"]
        )
        try:
            ending = await _follow(run, agent, draft, upward, place)
        except CallError as error:
            if error.reason != "UNSUPPORTED_OPERATION":
                raise
            # The sub-task has moved on from that question. Repeating its last message shows where it is now.
            draft = sent
            ending = await _follow(run, agent, draft, upward, place)
    return Relayed(ending["result"])


def relay(
    agent: int | str,
    text: str | None = None,
    *,
    context_id: str | None = None,
    parts: Sequence[Json] | None = None,
    metadata: Json | None = None,
) -> Coroutine[Any, Any, Result]:
    """For a durable master: like `call`, but its caller talks to the sub-agent until that task has ended.

    The sub-task's chunks, progress, artifacts and questions pass up, and the caller's answers go down.
    A step that returns the result ends as the sub-task has.
    """
    run, place = current_run("relay")
    return _relay(run, agent, Draft(text, None, context_id, parts or [], metadata, []), place)
