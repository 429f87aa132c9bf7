import asyncio
import base64
import copy
import math
import os
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, Self

from moim_runner.agents.state import Item, reader
from moim_runner.durable.run import Run
from moim_runner.frames import Json, from_json, to_json
from moim_runner.steps.context import TurnContext, Write, current_call
from moim_runner.steps.loading import Step
from moim_runner.steps.memory import Stored, load_memory

from .._carrier import carrier
from .._errors import CallError
from .._files import storer
from .._messages import Draft
from .._results import TaskView
from .._tokens import minter
from ._approvals import decide
from ._conversation import Conversation, Reply
from ._customers import Call, StandIn, Users, passed_on
from ._files import as_part
from ._folder import Folder
from ._loop import LoopShare
from ._stored_run import Clock, StoredRun
from ._tokens import stand_in_token

DEFAULT_CONTEXT = "test"


class _Agent:
    def __init__(
        self,
        name: str,
        steps: Sequence[Step],
        users: Users | StandIn,
        clock: Clock | None = None,
        token_budget: int | None = None,
    ) -> None:
        self._name = name
        self._steps = steps
        self._users = users
        self._clock = clock
        self._token_budget = token_budget
        #: By owner and `contextId`.
        self._conversations: dict[tuple[object, str], Conversation] = {}
        self._user_memories: dict[object, Stored] = {}

    def user_memory(self, call: Call) -> Stored:
        return self._user_memories.setdefault(call.owner, {})

    def conversation(
        self, context_id: str | None = None, task_id: str | None = None, call: Call | None = None
    ) -> Conversation:
        """Without `call`, a task is found whoever's it is."""
        if task_id is None:
            name, call = context_id or DEFAULT_CONTEXT, call or Call()
            fresh = Conversation(self._steps, name, self._clock, self.user_memory(call), self._token_budget)
            return self._conversations.setdefault((call.owner, name), fresh)
        for (owner, _), conversation in self._conversations.items():
            if task_id in conversation.tasks and (call is None or owner == call.owner):
                return conversation
        raise ValueError(f"There is no task {task_id}.")

    def open_runs(self) -> Iterator[tuple[str, StoredRun]]:
        """With each its task's id."""
        for conversation in self._conversations.values():
            yield from ((task_id, task.run) for task_id, task in conversation.tasks.items() if task.run)

    def admit(self, call: Call) -> Call:
        return call.admitted_by(self._users)

    async def take(
        self, call: Call, message: Json, arguments: Json | None = None, about: Json | None = None
    ) -> Reply:
        """For a call that has been admitted."""
        about = {**call.as_seen_by(self._users), **(about or {})}
        onward = replace(call, chain=(*call.chain, self._name))
        conversation = self.conversation(message.get("contextId"), message.get("taskId"), call)
        if "taskId" in message and "parts" not in message:
            return conversation.tasks[message["taskId"]].reply
        return await conversation.take_turn(message, arguments or {}, about, onward)


def _stand_in(name: int | str, given: Callable[[Json], object] | StandIn, tenant: str) -> _Agent:
    agent = given if isinstance(given, StandIn) else StandIn(given)
    return _Agent(str(name) if "/" in str(name) else f"{tenant}/{name}", [Step(str(name), agent.run)], agent)


class Workflow:
    """A workflow's folder, loaded afresh. An exception in a step is raised here, with its traceback.

    Args:
        folder: Where `moim.yaml` is.
        secrets: Variables besides the manifest's `env`.
        agents: Stand-ins for `moim.call`, by the name that the steps use. Each is a `run(data)` of any kind,
            or a `StandIn` if it is to be told of customers.
        audiences: Those for which `moim.token` gives a token. It is unsigned, so no real API takes it.
    """

    def __init__(
        self,
        folder: str | os.PathLike[str],
        *,
        secrets: Mapping[str, str] | None = None,
        agents: Mapping[int | str, Callable[[Json], object] | StandIn] | None = None,
        audiences: Sequence[str] = (),
    ) -> None:
        #: Every `moim.call` so far, as the agent's name and the message.
        self.calls: list[tuple[int | str, Json]] = []
        self._folder = Folder(Path(folder), secrets or {})
        self._audiences = audiences
        self._clock = Clock()
        steps = self._folder.load()
        tenant, clock = self._folder.tenant, self._clock if self._folder.is_durable else None
        name, budget = f"{tenant}/{self._folder.name}", self._folder.token_budget
        self._own = _Agent(name, steps, self._folder.users, clock, budget)
        self._call = Call()
        #: By message id. A durable run that is replayed sends its messages again.
        self._replies: dict[str | None, asyncio.Task[Reply]] = {}
        self._stand_ins = {name: _stand_in(name, given, tenant) for name, given in (agents or {}).items()}
        self._loop = LoopShare(self._own)

    def for_customer(self, issuer: str, subject: str, claims: Json | None = None) -> Self:
        """The same workflow, as this customer calls it. Where the gateway says 401, it raises an error."""
        theirs = copy.copy(self)
        theirs._call = self._own.admit(Call((issuer, subject), dict(claims or {}), is_told=True))
        return theirs

    @property
    def memory(self) -> Json:
        """A copy of what the default conversation remembers."""
        return self._own.conversation(call=self._call).memory

    @property
    def state(self) -> dict[str, list[object]]:
        """What a hosted agent has kept of the default conversation, such as its messages."""
        lists: dict[str, list[object]] = {}
        for item in self._own.conversation(call=self._call).state.items:
            lists.setdefault(item.key, []).append(from_json(item.content))
        return lists

    @property
    def user_memory(self) -> Json:
        """A copy of what it remembers of this customer."""
        return load_memory(self._own.user_memory(self._call))

    @property
    def now(self) -> datetime:
        """The time of its durable runs. A sleep moves it on, and takes none of the test's."""
        return datetime.fromtimestamp(self._clock.now_ms / 1000, UTC)

    def send(
        self,
        text: str | None = None,
        *,
        task_id: str | None = None,
        context_id: str | None = None,
        parts: Sequence[Json] = (),
        files: Sequence[str | os.PathLike[str]] = (),
        metadata: Json | None = None,
    ) -> Reply:
        """Runs one turn. Messages share one conversation, unless `context_id` names another."""
        parts = [*parts, *(as_part(path.name, path) for path in map(Path, files))]
        return self._run(Draft(text, task_id, context_id, parts, metadata, []).content(None), {}, {})

    def call_tool(self, name: str, /, **arguments: object) -> Reply:
        """Runs one turn as an MCP call. Undeclared arguments go to the metadata. Values are not checked."""
        declared = {
            key: value for key, value in arguments.items() if key in self._folder.declared_arguments(name)
        }
        undeclared = {key: value for key, value in arguments.items() if key not in declared}
        metadata = {"moim/undeclaredArguments": undeclared} if undeclared else None
        question = declared.get("question")
        text = question if isinstance(question, str) else None
        message = Draft(text, None, None, [{"data": declared}], metadata, []).content(None)
        return self._run(message, declared, {"tool": name})

    def get(self, task_id: str) -> Reply:
        return self._own.conversation(task_id=task_id).tasks[task_id].reply

    def cancel(self, task_id: str) -> Reply:
        """For a task that waits. A durable run's effects are undone."""
        return self._await(self._own.conversation(task_id=task_id, call=self._call).cancel(task_id))

    def advance(self, duration: float | timedelta) -> None:
        """Moves the clock on, so that the timeouts of questions, callbacks and approvals pass."""
        seconds = duration.total_seconds() if isinstance(duration, timedelta) else duration
        end_ms = self._clock.now_ms + seconds * 1000
        while timers := [
            (run.waiting["wakesAt"], task_id)
            for task_id, run in self._own.open_runs()
            if (run.waiting["wakesAt"] or math.inf) <= end_ms
        ]:
            time_ms, task_id = min(timers)
            self._clock.skip_to(time_ms)
            self._resume(task_id)
        self._clock.skip_to(end_ms)

    def post(self, url: str, body: object) -> Reply:
        """Answers the callback with this URL, and returns what its task has come to."""
        for task_id, run in self._own.open_runs():
            key = run.callback_key(url.rpartition("/")[2])
            is_over = any(
                row[0] == key and row[1] in ("received", "failed", "abandoned") for row in run.journal
            )
            if key and not is_over and run.failure is None:
                value = base64.b64encode(body).decode() if isinstance(body, bytes) else body
                run.journal.append(
                    [key, "received", {"isBinary": isinstance(body, bytes)}, to_json(value).decode()]
                )
                return self._resume(task_id) if key in run.waiting["keys"] else self.get(task_id)
        raise ValueError("The callback is unknown, has been answered already, or has expired.")

    def resolve(
        self, task_id: str, decision: Literal["done", "not-done", "fail"], result: object = None
    ) -> Reply:
        """Settles the task's first doubt, as `moim doubts resolve` does."""
        run = dict(self._own.open_runs()).get(task_id)
        if run is None or not run.doubts:
            raise ValueError("The task has no doubt.")
        run.journal.append([next(iter(run.doubts)), "resolved", {"as": decision}, to_json(result).decode()])
        return self._resume(task_id)

    def approve(self, task_id: str, member: str, *, comment: str = "", title: str | None = None) -> Reply:
        """Decides the task's first open request, or that with this title, as `moim approvals` does."""
        return self._decide(task_id, member, "approve", comment, title)

    def refuse(self, task_id: str, member: str, *, comment: str = "", title: str | None = None) -> Reply:
        return self._decide(task_id, member, "refuse", comment, title)

    def _decide(self, task_id: str, member: str, decision: str, comment: str, title: str | None) -> Reply:
        made = {"member": member, "decision": decision, "at": self.now.isoformat(), "comment": comment}
        is_closed = decide(dict(self._own.open_runs()).get(task_id), made, title)
        return self._resume(task_id) if is_closed else self.get(task_id)

    def _resume(self, task_id: str) -> Reply:
        return self._await(self._own.conversation(task_id=task_id).resume(task_id))

    def _run(self, message: Json, arguments: Json, about: Json) -> Reply:
        if "parts" not in message:
            raise ValueError("A message needs a text or parts.")
        return self._await(self._own.take(self._own.admit(self._call), message, arguments, about))

    def _await(self, work: Awaitable[Reply]) -> Reply:
        async def with_stand_ins() -> Reply:
            carrier.set(self._to_stand_in)
            storer.set(as_part)
            minter.set(self._mint)
            reader.set(self._read_state)
            return await work

        with self._folder.entered():
            return self._loop.run(with_stand_ins())

    async def _read_state(self, run: Run) -> list[Item]:
        task_id = run.message["taskId"]
        return self._own.conversation(task_id=task_id).state.read(task_id)

    async def _mint(self, audience: str, turn: TurnContext) -> str:
        a2a = self._own.conversation(task_id=turn.task_id).tasks[turn.task_id].data["a2a"]
        return stand_in_token(audience, self._audiences, a2a, f"{self._folder.tenant}/{self._folder.name}")

    async def _to_stand_in(
        self, name: int | str, draft: Draft, turn: TurnContext | None, task: TaskView
    ) -> AsyncGenerator[None]:
        if name not in self._stand_ins:
            raise CallError(f"The test gave no stand-in for the agent {name!r}.", reason="AGENT_NOT_FOUND")
        try:
            call = self._stand_ins[name].admit(passed_on.get())
        except PermissionError as error:
            raise CallError(str(error), reason="UNAUTHENTICATED") from None
        message = draft.content(turn)
        if inside := current_call.get():
            inside.messages[str(name)] += 1
            # On the platform, the message is a POST that the gateway has accepted.
            inside.writes.append(Write(status=200))
        if draft.message_id is None or draft.message_id not in self._replies:
            self.calls.append((name, message))
            self._replies[draft.message_id] = asyncio.create_task(self._stand_ins[name].take(call, message))
        replying = self._replies[draft.message_id]
        try:
            # A durable run's sub-task outlives the attempt that has started it.
            reply = await (asyncio.shield(replying) if draft.message_id else replying)
        except Exception as error:
            # A sub-agent's exception reaches its caller as a failed task.
            reply = Reply(task_id=draft.task_id, context_id="", state="failed", text=str(error), artifacts=[])
        for index, chunk in enumerate(reply.get("chunks", [])):
            artifact = {"artifactId": "response", "parts": [{"text": chunk}]}
            task.apply({"artifactUpdate": {"artifact": artifact, "append": index > 0}})
            yield
        status = {"state": reply.state, "message": {"parts": reply.parts, "metadata": reply.metadata}}
        ids = {"id": reply.task_id, "contextId": reply.context_id}
        task.apply({"task": {**ids, "status": status, "artifacts": reply.artifacts}})
        yield
