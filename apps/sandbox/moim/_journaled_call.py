"""A durable run's call to a sub-agent. The run may be suspended while the sub-task works."""

import asyncio
import collections
import contextlib
import dataclasses
import math
from collections.abc import AsyncGenerator, Callable

from moim_runner.durable import outcomes
from moim_runner.durable.idleness import Parked
from moim_runner.durable.journal import Entry
from moim_runner.durable.run import Run
from moim_runner.durable.values import encode
from moim_runner.durable.waits import Wait
from moim_runner.frames import Json
from moim_runner.steps.context import current_turn
from moim_runner.steps.outputs import checked_json

from ._carrier import Chunker, carrier
from ._errors import CallError
from ._messages import Draft, Resumption
from ._results import Result, TaskView


class JournaledCall:
    def __init__(self, run: Run, agent: int | str, draft: Draft, place: str) -> None:
        self.result: Result | None = None
        #: Once it has its result: the message's id, and the sub-task's last status with its event's id.
        self.ending: Json = {}
        #: Told of each change of the sub-task that this attempt sees.
        self.on_change: Callable[[TaskView], None] = lambda _: None
        #: A relay asks the sub-task's question itself, so that must not come as a chunk too.
        self.streams_questions = True
        self._run = run
        self._agent = agent
        self._draft = draft
        self._place = place
        self._turn = current_turn.get()
        content = draft.content(self._turn)
        checked_json(f"At {place}, the message", content)
        self._digest = run.digest_of(content)
        self._chunks: list[str] = []
        self._unread: collections.deque[str] = collections.deque()
        self._arrival: Parked[None] | None = None

    async def finish(self) -> Result:
        async for _ in self._follow(is_streamed=False):
            pass
        assert self.result is not None, "following a call to its end gives it a result"
        return self.result

    def chunks(self) -> AsyncGenerator[str]:
        return self._follow(is_streamed=True)

    async def _follow(self, *, is_streamed: bool) -> AsyncGenerator[str]:
        run = self._run
        entry = await run.claim("call", str(self._agent)[:200], self._digest, self._place)
        is_over = bool(entry.outcome or entry.latest("abandoned"))
        # An undo may be hidden in the loop that takes the chunks, so those are read again for it.
        may_follow = run.mode == "live" or (run.mode == "unwind" and is_streamed and entry.latest("linked"))
        driver = (
            run.start_driver(self._drive(entry, is_streamed)) if may_follow and not entry.outcome else None
        )
        try:
            if is_over:
                for chunk in outcomes.stored_items(entry):
                    yield chunk
            while driver and not is_over and (self._unread or not entry.outcome):
                if self._unread:
                    yield self._unread.popleft()
                else:
                    self._arrival = Parked()
                    await self._arrival
            self.ending = await outcomes.receive(run, entry)
            self.result = Result(self.ending["result"])
        except (asyncio.CancelledError, GeneratorExit):
            if not run.is_closing and run.mode == "live":
                self._leave(entry, driver)
            raise

    def _leave(self, entry: Entry, driver: asyncio.Task[None] | None) -> None:
        if self._chunks and not entry.outcome:
            outcomes.store_stream(self._run, entry, self._chunks)
        outcomes.abandon(self._run, entry)
        if driver:
            self._run.essential.add(driver)
            # Before it knows the sub-task, it goes on until it does, and cancels that then.
            if entry.latest("linked"):
                driver.cancel()

    async def _drive(self, entry: Entry, is_streamed: bool, chunker: Chunker | None = None) -> None:
        run = self._run
        if not entry.events:
            with run.standstill.busy():
                await run.journal.commit(entry, "started", place=self._place)
        link = entry.latest("linked")
        resumption = link and Resumption(
            link.facts["taskId"], link.facts.get("eventId") if is_streamed else None
        )
        message_id = self._draft.message_id or run.key_of(entry)
        # A task that the call only looks at may be another run's, and would never wake this one.
        sends = self._draft.text is not None or bool(self._draft.parts)
        draft = dataclasses.replace(
            self._draft, message_id=message_id, resumption=resumption, outlasts_approvals=sends
        )
        task = chunker.task if chunker else TaskView()
        chunker = chunker or (Chunker(task, draft) if is_streamed else None)
        try:
            await self._watch(entry, draft, task, chunker)
        except CallError as error:
            if error.reason == "UNAVAILABLE":
                # The sub-task may be going on, so this is no outcome. The turn's timeout ends the tries.
                await self._drive(entry, is_streamed, chunker)
                return
            self._store_chunks(entry)
            outcomes.fail(run, entry, error)
        except asyncio.CancelledError:
            if run.is_closing:
                raise
            outcomes.finish(run, entry)
        else:
            asks = task.state in ("input-required", "auth-required")
            if chunker and task.is_settled and (self.streams_questions or not asks):
                self._add(chunker.at_end())
            self._store_chunks(entry)
            question = {"eventId": task.event_id, "parts": task.message["parts"] if task.message else []}
            outcomes.finish(
                run,
                entry,
                {"result": task.result(), "messageId": message_id, "question": question if asks else None},
            )
        self._add([])

    async def _watch(self, entry: Entry, draft: Draft, task: TaskView, chunker: Chunker | None) -> None:
        """Until the sub-task is settled. Leaving earlier cancels it, unless the run is being suspended."""
        run, wait = self._run, Wait(entry)
        async with contextlib.AsyncExitStack() as stack:
            changes = carrier.get()(self._agent, draft, self._turn, task)
            await stack.enter_async_context(contextlib.aclosing(changes))
            stack.enter_context(run.waits.during(wait))
            async for _ in changes:
                if not entry.latest("linked") and task.id:
                    run.journal.append(entry, "linked", taskId=task.id, eventId=task.event_id)
                if entry.latest("abandoned"):
                    return
                if task.parked_at:
                    wait.stays_until = -math.inf
                    wait.sub_task = {"id": task.id, "afterEvent": task.parked_at, "awaitsApproval": True}
                    continue
                # A stream keeps the run in its sandbox for as long as it flows.
                if chunker or wait.sub_task is None or wait.is_for_approval:
                    wait.stays_until = run.now_ms() + run.waits.patience_ms
                wait.sub_task = {"id": task.id, "afterEvent": task.event_id if chunker else None}
                self.on_change(task)
                self._add(chunker.after_change() if chunker else [])

    def _add(self, chunks: list[str]) -> None:
        self._chunks.extend(map(encode, chunks))
        self._unread.extend(chunks)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    def _store_chunks(self, entry: Entry) -> None:
        if self._chunks and not entry.latest("abandoned"):
            outcomes.store_stream(self._run, entry, self._chunks)
