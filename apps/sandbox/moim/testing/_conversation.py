"""What the platform keeps between turns, held in memory."""

import uuid
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from moim_runner.frames import Json, from_json, to_json
from moim_runner.steps.context import TurnContext, current_turn
from moim_runner.steps.execution import Execution
from moim_runner.steps.loading import Step
from moim_runner.steps.memory import Stored, TurnMemory, join_memory, load_memory, patched, split_memory
from moim_runner.steps.outputs import InvalidOutputError, Outputs

from .._results import Result, TaskView, text_of
from ._approvals import ApprovalRequest, open_requests
from ._customers import Call, passed_on
from ._state import StoredState
from ._stored_run import MEMORY_BYTES, OUTPUT_BYTES, Clock, CrashError, StoredRun
from ._usage import TaskUsage, Tokens

#: The platform's default.
CONVERSATION_LENGTH = 20
_SILENT: Json = {"text": None, "a2a_artifacts": []}
_CANCELED = {**_SILENT, "state": "canceled", "text": "The task was canceled."}


class Reply(Result):
    """A turn's result, with what the step streamed on the way."""

    @property
    def chunks(self) -> list[str]:
        return list(self["chunks"])

    @property
    def progress(self) -> list[str]:
        """The texts of its `status` events."""
        return list(self["progress"])

    @property
    def doubts(self) -> list[str]:
        """The names of the effects whose run or undo waits for a person."""
        return list(self["doubts"])

    @property
    def approvals(self) -> list[ApprovalRequest]:
        """The requests that wait for people."""
        return list(self["approvals"])

    @property
    def tokens(self) -> Tokens:
        """What the task's own model calls have used so far, in all its turns."""
        tokens: Tokens = self["tokens"]
        return tokens


@dataclass
class _Task:
    usage: TaskUsage
    view: TaskView = field(default_factory=TaskView)
    history: list[Json] = field(default_factory=list)
    turns: int = 0
    #: What its latest turn was given, without memory.
    data: Json = field(default_factory=dict)
    #: What its calls to other agents carry.
    onward: Call = field(default_factory=Call)
    run: StoredRun | None = None
    reply: Reply = field(default_factory=Reply)


class Conversation:
    def __init__(
        self, steps: Sequence[Step], context_id: str, clock: Clock | None, of_user: Stored, budget: int | None
    ) -> None:
        """It is durable if it has a clock. `of_user` is shared with its customer's other conversations."""
        self.tasks: dict[str, _Task] = {}
        self.state = StoredState()
        self._steps = steps
        self._context_id = context_id
        self._clock = clock
        self._chat_id = str(uuid.uuid4())
        self._stored: Stored = {}
        self._of_user = of_user
        self._token_budget = budget
        self._said: list[Json] = []

    @property
    def memory(self) -> Json:
        return load_memory(self._stored)

    async def take_turn(self, message: Json, arguments: Json, about: Json, onward: Call) -> Reply:
        task_id = message.get("taskId") or str(uuid.uuid4())
        task = self.tasks.setdefault(task_id, _Task(TaskUsage(self._token_budget)))
        if task.turns and task.view.state not in ("input-required", "auth-required"):
            raise ValueError(f"The task is {task.view.state}, so it takes no message.")
        if task.view.awaits_approval:
            raise ValueError("The task waits for someone else's approval, so it takes no message.")
        task.turns += 1
        task.view.id, task.view.context_id, task.view.state = task_id, self._context_id, "failed"
        ids = {"messageId": str(uuid.uuid4()), "taskId": task_id, "contextId": self._context_id}
        task.data = self._data(task, {**message, **ids}, arguments, about)
        task.onward = onward
        if self._clock is None:
            return await self._run_plain(task)
        task.run = task.run or StoredRun(self._steps, self._clock)
        task.run.sent = []
        return await self.resume(task_id)

    async def cancel(self, task_id: str) -> Reply:
        task = self.tasks[task_id]
        if task.view.state not in ("working", "input-required", "auth-required"):
            raise ValueError(f"The task is already {task.view.state}.")
        if task.run is None:
            return self._settle(task, [], _CANCELED, "")
        task.run.failure = task.run.failure or _CANCELED
        return await self.resume(task_id)

    async def resume(self, task_id: str) -> Reply:
        """Runs a durable task until it ends, or waits for something other than time."""
        task = self.tasks[task_id]
        assert task.run and self._clock, "only a task with an open run is resumed"
        run, task.view.state = task.run, "failed"
        passed_on.set(task.onward)
        while True:
            turn = TurnContext(task_id, task.turns, self._chat_id)
            task.usage.watch_run(turn, is_live=run.failure is None)
            stored = join_memory(self._stored, self._of_user)
            ending, memory = await run.attempt({"data": task.data, "memory": stored}, turn)
            if isinstance(ending, CrashError):
                continue
            if isinstance(ending, dict) and ending.get("state") == "completed":
                run.failure = None
            if run.failure is None:
                ending = self._save(task_id, memory) or ending
            if isinstance(ending, BaseException) or ending.get("state") == "failed":
                if run.failure:
                    raise AssertionError(f"The run could not be undone: {ending!r}")
                run.failure = ending
            elif ending["outcome"] != "suspended":
                task.run, last = None, run.failure or ending
                if isinstance(last, BaseException):
                    raise last
                return self._settle(task, run.sent, from_json(to_json(last)), run.response)
            elif isinstance(run.failure, BaseException) and "may-be-finished" in run.doubts.values():
                # The platform asks a person here. A test's author needs the error.
                task.run = None
                raise run.failure
            elif reply := self._suspend(task, run, ending):
                return reply

    def _suspend(self, task: _Task, run: StoredRun, ending: Json) -> Reply | None:
        """None if the run can go on at once."""
        run.waiting = ending
        run.journal.append([ending["key"], "suspended", {}, None])
        if run.resolve_truthfully():
            return None
        if self._clock and not ending["keys"] and not ending["question"]:
            self._clock.skip_to(ending["wakesAt"])
            return None
        status = ending["question"] or {"state": "working"}
        return self._settle(task, run.sent, {**_SILENT, **status}, run.response)

    async def _run_plain(self, task: _Task) -> Reply:
        data = task.data
        sent: list[Json] = []
        outputs = Outputs(lambda output: sent.append(from_json(output)), OUTPUT_BYTES, data["a2a"])
        memory = TurnMemory(join_memory(self._stored, self._of_user), data, MEMORY_BYTES)
        passed_on.set(task.onward)
        turn = TurnContext(data["a2a"]["taskId"], task.turns, self._chat_id)
        token = current_turn.set(turn)
        try:
            with ThreadPoolExecutor(1) as threads:
                execution = Execution(data, outputs, threads, turn.spans)
                ending = await task.usage.run_plain(turn, execution, execution.run(self._steps))
        finally:
            current_turn.reset(token)
            turn.spans.close()
            problem = self._save(turn.task_id, memory)
        if problem:
            raise problem
        return self._settle(task, sent, from_json(to_json(ending)), "".join(outputs.chunks))

    def _save(self, task_id: str, memory: TurnMemory) -> InvalidOutputError | None:
        fields, problem = memory.to_save()
        if "agentState" in fields:
            self.state.save(task_id, fields["agentState"])
        of_conversation, of_user = split_memory(fields.get("memory", {}))
        self._stored = patched(self._stored, of_conversation)
        now = patched(self._of_user, of_user)
        self._of_user.clear()
        self._of_user.update(now)
        return InvalidOutputError(problem) if problem else None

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
        return dict(from_json(to_json(data)))

    def _settle(self, task: _Task, sent: list[Json], ending: Json, streamed: str) -> Reply:
        text, state = ending["text"], ending["state"]
        chunks = [{**output["artifact"]} for output in sent if output["kind"] == "artifact"]
        task.view.artifacts.pop("response", None)
        if streamed or "data" in ending or (state == "completed" and text is not None):
            part = {"data": ending["data"]} if "data" in ending else {"text": streamed or text}
            chunks.append({"artifactId": "response", "name": "response", "parts": [part]})
        for artifact in [*chunks, *ending["a2a_artifacts"]]:
            append, _ = artifact.pop("append", False), artifact.pop("lastChunk", None)
            task.view.apply({"artifactUpdate": {"artifact": artifact, "append": append}})

        more = ending.get("parts", [])
        parts = [{"text": text or ""}, *more] if text or not more else more
        message: Json = {"messageId": str(uuid.uuid4()), "role": "ROLE_AGENT", "parts": parts}
        if "metadata" in ending:
            message["metadata"] = ending["metadata"]
        if ending.get("awaitsApproval"):
            message["metadata"] = {"moim/waitsFor": "approval"}
        task.view.apply({"statusUpdate": {"status": {"state": state, "message": message}}})
        if text is not None or more or "metadata" in ending:
            self._record(task, message)
        task.reply = Reply(
            task.view.result(),
            chunks=[output["text"] for output in sent if output["kind"] == "chunk"],
            progress=[output["text"] for output in sent if output["kind"] == "progress"],
            doubts=[key.split(" ", 2)[2] for key in task.run.doubts] if task.run else [],
            tokens=task.usage.tokens,
            approvals=list(open_requests(task.run).values()) if task.run else [],
        )
        return task.reply

    def _record(self, task: _Task, message: Json) -> None:
        task.history.append(message)
        role = "user" if message["role"] == "ROLE_USER" else "agent"
        self._said.append({"role": role, "text": text_of(message["parts"])})
