import asyncio
import os
import weakref
from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from pathlib import Path

from moim_runner.frames import Json
from moim_runner.steps.context import TurnContext
from moim_runner.steps.loading import Step

from .._calls import carrier
from .._errors import CallError
from .._messages import Draft
from .._results import TaskView
from ._conversation import Conversation, Reply
from ._folder import Folder

DEFAULT_CONTEXT = "test"


class _Agent:
    def __init__(self, steps: Sequence[Step]) -> None:
        self._steps = steps
        self._conversations: dict[str, Conversation] = {}

    def conversation(self, context_id: str | None = None, task_id: str | None = None) -> Conversation:
        if task_id is None:
            name = context_id or DEFAULT_CONTEXT
            return self._conversations.setdefault(name, Conversation(self._steps, name))
        for conversation in self._conversations.values():
            if task_id in conversation.tasks:
                return conversation
        raise ValueError(f"There is no task {task_id}.")

    async def take(self, message: Json, arguments: Json | None = None, about: Json | None = None) -> Reply:
        conversation = self.conversation(message.get("contextId"), message.get("taskId"))
        return await conversation.take_turn(message, arguments or {}, about or {})


class Workflow:
    """A workflow's folder, loaded afresh. An exception in a step is raised here, with its traceback.

    Args:
        folder: Where `moim.yaml` is.
        secrets: Variables besides the manifest's `env`.
        agents: Stand-ins for `moim.call`, by the name that the steps use. Each is a `run(data)` of any kind.
    """

    def __init__(
        self,
        folder: str | os.PathLike[str],
        *,
        secrets: Mapping[str, str] | None = None,
        agents: Mapping[int | str, Callable[[Json], object]] | None = None,
    ) -> None:
        #: Every `moim.call` so far, as the agent's name and the message.
        self.calls: list[tuple[int | str, Json]] = []
        self._folder = Folder(Path(folder), secrets or {})
        self._own = _Agent(self._folder.load())
        self._stand_ins = {name: _Agent([Step(str(name), run)]) for name, run in (agents or {}).items()}
        # One loop for all turns, as in a sandbox, so that a step's shared client goes on working.
        self._loop = asyncio.new_event_loop()
        weakref.finalize(self, self._loop.close)

    @property
    def memory(self) -> Json:
        """A copy of what the default conversation remembers."""
        return self._own.conversation().memory

    def send(
        self,
        text: str | None = None,
        *,
        task_id: str | None = None,
        context_id: str | None = None,
        parts: Sequence[Json] = (),
        metadata: Json | None = None,
    ) -> Reply:
        """Runs one turn. Messages share one conversation, unless `context_id` names another."""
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

    def _run(self, message: Json, arguments: Json, about: Json) -> Reply:
        async def turn() -> Reply:
            carrier.set(self._to_stand_in)
            return await self._own.take(message, arguments, about)

        if "parts" not in message:
            raise ValueError("A message needs a text or parts.")
        with self._folder.entered():
            return self._loop.run_until_complete(turn())

    async def _to_stand_in(
        self, name: int | str, draft: Draft, turn: TurnContext | None, task: TaskView
    ) -> AsyncGenerator[None]:
        if name not in self._stand_ins:
            raise CallError(f"The test gave no stand-in for the agent {name!r}.", reason="AGENT_NOT_FOUND")
        message = draft.content(turn)
        self.calls.append((name, message))
        try:
            reply = await self._stand_ins[name].take(message)
        except Exception as error:
            # A sub-agent's exception reaches its caller as a failed task.
            reply = Reply(task_id=draft.task_id, context_id="", state="failed", text=str(error), artifacts=[])
        for index, chunk in enumerate(reply.get("chunks", [])):
            artifact = {"artifactId": "response", "parts": [{"text": chunk}]}
            task.apply({"artifactUpdate": {"artifact": artifact, "append": index > 0}})
            yield
        status = {"state": reply.state, "message": {"parts": [{"text": reply.text}]}}
        ids = {"id": reply.task_id, "contextId": reply.context_id}
        task.apply({"task": {**ids, "status": status, "artifacts": reply.artifacts}})
        yield
