"""One call to a sub-agent, seen through whatever happens to its connection."""

import asyncio
import contextlib
import itertools
from collections.abc import AsyncGenerator
from urllib.parse import quote

import httpx

from moim_runner.frames import Json, from_json
from moim_runner.steps.context import TurnContext

from ._agents import Agent, find_agent
from ._errors import CallError
from ._gateway import PassingError, Patience, check, connect, post
from ._messages import Draft, message_id
from ._results import TaskView, is_approval_notice

#: How long a cancelled call may spend on each of learning its task's id and cancelling that.
CANCEL_SECONDS = 8
#: How often a task is read that no stream follows.
POLL_SECONDS = 1

type Events = AsyncGenerator[tuple[Json, str | None]]


class Exchange:
    def __init__(
        self, client: httpx.AsyncClient, agent: Agent, message: Json, draft: Draft, turn: TurnContext | None
    ) -> None:
        self._turn = turn
        self._client = client
        self._agent = agent
        self._message = message
        self._headers = {"Authorization": f"Bearer {agent.key}", "Moim-Lineage": draft.lineage()}
        # A result has the status's text. Without this, each call would need one more request for it.
        self._headers["Moim-Status-Text"] = "always"
        if draft.answers:
            self._headers["Moim-Answers"] = str(draft.answers)
        elif "taskId" in message and not draft.outlasts_approvals:
            self._headers["Moim-Only-If-Seen"] = "true"
        resumed = draft.resumption
        self._task_id = resumed.task_id if resumed else None
        self._last_event_id = str(resumed.after_event) if resumed and resumed.after_event else None
        self._must_find_task = resumed is not None
        self._outlasts_approvals = draft.outlasts_approvals
        #: No message is sent, or it was refused, and the task is only read until it is settled.
        self._only_looks = draft.task_id is not None and "parts" not in message
        if self._only_looks:
            self._task_id = draft.task_id

    async def follow(self, task: TaskView) -> AsyncGenerator[None]:
        """Yields at each change of `task` until it is settled. Left before that, it cancels the sub-task."""
        patience = Patience()
        try:
            while True:
                try:
                    async for _ in self._attempt(task):
                        patience.renew()
                        yield
                    if self._is_over(task):
                        return
                    if task.message and task.awaits_approval:
                        # The id of a status's message ends with the number of its event.
                        task.parked_at = int(task.message["messageId"].rpartition("-")[2])
                        yield
                        # A run that can be suspended is gone long before the first look.
                        await self._await_other_status(task.message)
                    elif self._agent.streams:
                        raise PassingError("the stream ended early")
                except (PassingError, httpx.TransportError) as error:
                    # A blocking call has no heartbeats, so its silence is no failure.
                    if isinstance(error, httpx.ReadTimeout) and not self._agent.streams:
                        patience.renew()
                    await patience.wait(error, task.id)
        except CallError as error:
            error.task_id = task.id
            raise
        except (asyncio.CancelledError, GeneratorExit):
            if not self._is_over(task) and self._must_cancel:
                await self._cancel()
            raise

    def _is_over(self, task: TaskView) -> bool:
        return task.is_settled and not (task.awaits_approval and self._outlasts_approvals)

    async def _await_other_status(self, notice: Json) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if (await self._get_task())["task"]["status"].get("message") != notice:
                return

    @property
    def _must_cancel(self) -> bool:
        """The platform stops a failed turn's sub-tasks itself, unless a retry of the turn needs them.

        A durable run that is being suspended needs them too.
        """
        turn = self._turn
        return not (turn and (turn.work.is_given_up or (turn.run and turn.run.is_closing)))

    async def _attempt(self, task: TaskView) -> AsyncGenerator[None]:
        try:
            if not self._only_looks:
                async with contextlib.aclosing(self._send(task)) as changes:
                    async for _ in changes:
                        yield
                return
        except CallError as error:
            # A master that raised here would cancel the request, or report as failed what has been paid.
            if error.reason != "UNSUPPORTED_OPERATION" or not await self._has_awaited_approval():
                raise
            self._only_looks, self._task_id = True, self._message["taskId"]
        while True:
            if (found := await self._get_task()) != task.last_event:
                task.apply(found)
                yield
            if task.is_settled:
                return
            await asyncio.sleep(POLL_SECONDS)

    async def _has_awaited_approval(self) -> bool:
        """Of the task that the message was meant to answer, since the last one that it has taken."""
        # A replay would send a durable run's message again, perhaps to a later question.
        if "taskId" not in self._message or self._outlasts_approvals:
            return False
        path = f"/a2a/{self._agent.card_id}/tasks/{quote(self._message['taskId'])}"
        response = await self._client.get(path, params={"historyLength": 10}, headers=self._headers)
        await check(response)
        latest_first = reversed(from_json(response.content).get("history", []))
        since = itertools.takewhile(lambda message: message["role"] == "ROLE_AGENT", latest_first)
        return any(map(is_approval_notice, since))

    async def _send(self, task: TaskView) -> AsyncGenerator[None]:
        if self._must_find_task:
            # If the task has expired meanwhile, so has the message's id, and sending it would run it again.
            found = await self._get_task()
            self._must_find_task = False
            if not self._agent.streams:
                task.apply(found)
                yield
                if task.is_settled:
                    return
        async with contextlib.aclosing(self._request()) as events:
            while received := await self._next(events):
                event, event_id = received
                self._last_event_id = event_id or self._last_event_id
                task.event_id = int(self._last_event_id) if self._last_event_id else None
                # A blocking call may be answered with a bare message, but its task has the artifacts too.
                task.apply(await self._get_task() if "message" in event else event)
                yield
        # A stream leaves out a message that is too large for one event.
        if task.is_settled and not task.message:
            task.message = (await self._get_task())["task"]["status"].get("message")

    def _request(self) -> Events:
        """Every one of these may be repeated. The first is always answered at once, with the task's id."""
        path, body, headers = "message:stream", {"message": self._message}, self._headers
        if self._last_event_id:
            headers = {**headers, "Last-Event-ID": self._last_event_id}
        if not self._agent.streams:
            path, body = "message:send", {**body, "configuration": {"returnImmediately": not self._task_id}}
        return post(self._client, f"/a2a/{self._agent.card_id}/{path}", body, headers)

    async def _next(self, events: Events) -> tuple[Json, str | None] | None:
        if self._task_id:
            return await anext(events, None)

        async def first() -> tuple[Json, str | None] | None:
            received = await anext(events, None)
            self._task_id = received and received[0]["task"]["id"]
            return received

        # The message may already be stored, and without its task's id a cancellation could not reach it.
        reading = asyncio.create_task(first())
        try:
            return await asyncio.shield(reading)
        except asyncio.CancelledError:
            with contextlib.suppress(Exception):
                await asyncio.wait_for(reading, CANCEL_SECONDS if self._must_cancel else 0)
            raise

    async def _get_task(self) -> Json:
        response = await self._client.get(self._task_path, params={"historyLength": 0}, headers=self._headers)
        await check(response)
        return {"task": from_json(response.content)}

    @property
    def _task_path(self) -> str:
        return f"/a2a/{self._agent.card_id}/tasks/{quote(self._task_id or '')}"

    async def _cancel(self) -> None:
        patience = Patience()
        # A task that has ended meanwhile refuses.
        with contextlib.suppress(CallError, TimeoutError):
            async with asyncio.timeout(CANCEL_SECONDS):
                while self._task_id:
                    try:
                        await check(
                            await self._client.post(f"{self._task_path}:cancel", headers=self._headers)
                        )
                        return
                    except (PassingError, httpx.TransportError) as error:
                        await patience.wait(error)


async def through_gateway(
    wanted: int | str, draft: Draft, turn: TurnContext | None, task: TaskView
) -> AsyncGenerator[None]:
    async with connect() as client:
        patience, agent = Patience(), None
        while agent is None:
            try:
                agent = await find_agent(client, wanted)
            except (PassingError, httpx.TransportError) as error:
                await patience.wait(error)

        content = draft.content(turn)
        message = {**content, "messageId": draft.message_id or message_id(turn, agent.card_id, content)}
        async with contextlib.aclosing(Exchange(client, agent, message, draft, turn).follow(task)) as changes:
            async for _ in changes:
                yield
