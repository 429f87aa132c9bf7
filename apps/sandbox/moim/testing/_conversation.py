"""What the platform keeps between turns, held in memory."""

import uuid
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from moim_runner.frames import Json, from_json, to_json
from moim_runner.steps.context import TurnContext, current_turn
from moim_runner.steps.execution import Execution
from moim_runner.steps.loading import Step
from moim_runner.steps.memory import Stored, load_memory, memory_patch
from moim_runner.steps.outputs import InvalidOutputError, Outputs

from .._results import Result, TaskView, text_of

#: The platform's defaults.
OUTPUT_BYTES, MEMORY_BYTES, CONVERSATION_LENGTH = 32 * 1024**2, 1024**2, 20


class Reply(Result):
    """A turn's result, with what the step streamed on the way."""

    @property
    def chunks(self) -> list[str]:
        return list(self["chunks"])

    @property
    def progress(self) -> list[str]:
        """The texts of its `status` events."""
        return list(self["progress"])


@dataclass
class _Task:
    view: TaskView = field(default_factory=TaskView)
    history: list[Json] = field(default_factory=list)
    turns: int = 0


class Conversation:
    def __init__(self, steps: Sequence[Step], context_id: str) -> None:
        self.tasks: dict[str, _Task] = {}
        self._steps = steps
        self._context_id = context_id
        self._chat_id = str(uuid.uuid4())
        self._stored: Stored = {}
        self._said: list[Json] = []

    @property
    def memory(self) -> Json:
        return load_memory(self._stored)

    async def take_turn(self, message: Json, arguments: Json, about: Json) -> Reply:
        task_id = message.get("taskId") or str(uuid.uuid4())
        task = self.tasks.setdefault(task_id, _Task())
        if task.turns and task.view.state not in ("input-required", "auth-required"):
            raise ValueError(f"The task is {task.view.state}, so it takes no message.")
        task.turns += 1
        task.view.id, task.view.context_id, task.view.state = task_id, self._context_id, "failed"

        message = {
            **message,
            "messageId": str(uuid.uuid4()),
            "taskId": task_id,
            "contextId": self._context_id,
        }
        data = self._data(task, message, arguments, about)
        sent: list[Json] = []
        outputs = Outputs(lambda output: sent.append(from_json(output)), OUTPUT_BYTES, data["a2a"])
        memory = data["memory"]
        turn = TurnContext(task_id, task.turns, self._chat_id)
        token = current_turn.set(turn)
        try:
            with ThreadPoolExecutor(1) as threads:
                ending = await Execution(data, outputs, threads, turn.spans).run(self._steps)
        finally:
            current_turn.reset(token)
            patch, problem = memory_patch(self._stored, data.get("memory", memory), MEMORY_BYTES)
            self._stored = {key: value for key, value in (self._stored | patch).items() if value is not None}
        if problem:
            raise InvalidOutputError(problem)

        self._settle(task, sent, from_json(to_json(ending)), "".join(outputs.chunks))
        progress = [output["text"] for output in sent if output["kind"] == "progress"]
        return Reply(task.view.result(), chunks=outputs.chunks, progress=progress)

    def _data(self, task: _Task, message: Json, arguments: Json, about: Json) -> Json:
        earlier = list(task.history)
        self._record(task, message)
        a2a = {
            **{name: message[name] for name in ("taskId", "contextId", "messageId", "parts")},
            "turn": task.turns,
            "history": earlier,
            "metadata": message.get("metadata", {}),
            "referenceTaskIds": message.get("referenceTaskIds", []),
            "acceptedOutputModes": [],
            "extensions": [],
            "caller": "key:test",
            "conversation": self._said[-CONVERSATION_LENGTH:],
            **about,
        }
        data = {"question": text_of(message["parts"]), **arguments, "chatId": self._chat_id, "a2a": a2a}
        # Through JSON, as on the platform, so that a step changes nothing of the test's.
        return {**from_json(to_json(data)), "memory": self.memory}

    def _settle(self, task: _Task, sent: list[Json], ending: Json, streamed: str) -> None:
        text, state = ending["text"], ending["state"]
        chunks = [output["artifact"] for output in sent if output["kind"] == "artifact"]
        task.view.artifacts.pop("response", None)
        if streamed or "data" in ending or (state == "completed" and text is not None):
            part = {"data": ending["data"]} if "data" in ending else {"text": streamed or text}
            chunks.append({"artifactId": "response", "name": "response", "parts": [part]})
        for artifact in [*chunks, *ending["a2a_artifacts"]]:
            append, _ = artifact.pop("append", False), artifact.pop("lastChunk", None)
            task.view.apply({"artifactUpdate": {"artifact": artifact, "append": append}})

        message = {"messageId": str(uuid.uuid4()), "role": "ROLE_AGENT", "parts": [{"text": text or ""}]}
        task.view.apply({"statusUpdate": {"status": {"state": state, "message": message}}})
        if text is not None:
            self._record(task, message)

    def _record(self, task: _Task, message: Json) -> None:
        task.history.append(message)
        role = "user" if message["role"] == "ROLE_USER" else "agent"
        self._said.append({"role": role, "text": text_of(message["parts"])})
