"""What the platform keeps of a durable run, and one attempt at it, in the test's own process."""

import asyncio
import collections
import hashlib
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from moim_runner.durable.courses import attempt
from moim_runner.durable.host import Host
from moim_runner.durable.inputs import input_of
from moim_runner.durable.journal import OUTCOMES, Entry
from moim_runner.durable.run import Run
from moim_runner.frames import Json, from_json, to_json
from moim_runner.steps.budget import TokenBudgetError
from moim_runner.steps.context import TurnContext, current_call, current_turn
from moim_runner.steps.execution import Execution
from moim_runner.steps.loading import Step
from moim_runner.steps.memory import TurnMemory
from moim_runner.steps.outgoing import watch_outgoing_calls
from moim_runner.steps.outputs import InvalidOutputError

from ._crashes import crash_plan
from ._usage import failure_of

#: The platform's defaults.
OUTPUT_BYTES, MEMORY_BYTES, JOURNAL_BYTES, SETTLING_MS = 32 * 1024**2, 1024**2, 32 * 1024**2, 30_000
STATE_BYTES = 32 * 1024**2
CALLBACK_URL = "http://moim.invalid/callbacks"


class Clock:
    """It skips the time that runs spend waiting."""

    def __init__(self) -> None:
        self._ahead_ms = 0.0

    @property
    def now_ms(self) -> float:
        return time.time() * 1000 + self._ahead_ms

    def skip_to(self, time_ms: float) -> None:
        self._ahead_ms += max(0, time_ms + 1 - self.now_ms)


class CrashError(BaseException):
    pass


def _pool_threads() -> list[int]:
    """A test runs one turn at a time, so those that are at work are that turn's."""
    names = ("asyncio_", "ThreadPoolExecutor")
    return [each.ident for each in threading.enumerate() if each.ident and each.name.startswith(names)]


class StoredRun:
    def __init__(self, steps: Sequence[Step], clock: Clock) -> None:
        watch_outgoing_calls()
        #: Each is `[key, event, facts, value]`.
        self.journal: list[list[Any]] = []
        #: The events of the current turn.
        self.sent: list[Json] = []
        #: The ending of its last attempt, while it waits.
        self.waiting: Json = {}
        #: What it has raised or returned, once it has failed or was canceled.
        self.failure: BaseException | Json | None = None
        self._steps = steps
        self._clock = clock
        self._has_crashed = False
        self._budget_problem: str | None = None
        self._opening: Json | None = None
        self._happened: collections.Counter[str] = collections.Counter()
        #: By key, the outcomes that a crash has kept from the journal.
        self._lost: dict[str, list[Any]] = {}
        #: The effects whose function has raised and left a doubt. Only the test knows if they have happened.
        self._raised: set[str] = set()

    @property
    def response(self) -> str:
        text = ""
        for output in self.sent:
            if output["kind"] == "chunk":
                text = ("" if output["first"] else text) + output["text"]
        return text

    @property
    def doubts(self) -> dict[str, str]:
        """The reason for each, by its entry's key."""
        latest = {key: (event, facts) for key, event, facts, _ in self.journal if event != "abandoned"}
        return {key: facts["reason"] for key, (event, facts) in latest.items() if event == "escalated"}

    def callback_key(self, token: str) -> str | None:
        token_hash = hashlib.sha256(token.encode()).hexdigest()
        return next((key for key, _, facts, _ in self.journal if facts.get("tokenHash") == token_hash), None)

    def resolve_truthfully(self) -> bool:
        """Settles a crash's doubts as someone would who looks them up. False if there is none."""
        keys = [key for key, reason in self.doubts.items() if reason == "no-check" and crash_plan.get()]
        keys = [key for key in keys if key not in self._raised]
        self.journal.extend(self._lost.pop(key, [key, "resolved", {"as": "not-done"}, None]) for key in keys)
        return bool(keys)

    async def attempt(self, request: Json, turn: TurnContext) -> tuple[Json | BaseException, TurnMemory]:
        """Returns the ending, or what has ended the attempt instead."""
        request = from_json(to_json({**request, "run": self._terms()}))
        given = input_of(request)
        data = dict(given.data)
        memory = TurnMemory(given.memory, data, MEMORY_BYTES)
        token = current_turn.set(turn)
        try:
            run = turn.run = Run(request, given, memory, self._host(turn), OUTPUT_BYTES)
            with ThreadPoolExecutor(1) as threads:
                execution = Execution(data, run.outputs, threads, turn.spans)
                ending: Json | BaseException = await attempt(run, lambda: execution.run(self._steps))
        except (Exception, CrashError, TokenBudgetError) as error:
            ending = error
        finally:
            current_turn.reset(token)
            turn.spans.close()
        for key, times in self._happened.items():
            if times > 1:
                kind, _, name = key.split(" ", 2)
                raise AssertionError(
                    f"The {kind} {name!r} has happened twice: its check did not find the first."
                )
        if (failure := failure_of(turn)) and not self._has_crashed:
            ending, self._budget_problem = failure, failure["text"]
        return CrashError() if self._has_crashed else ending, memory

    def _terms(self) -> Json:
        marks = [
            [each.get("artifact", {}).get("artifactId"), each["mark"]] for each in self.sent if "mark" in each
        ]
        shown = {"response": self.response, "marks": marks}
        refusal = str(self.failure) if isinstance(self.failure, InvalidOutputError) else self._budget_problem
        return {
            "mode": "live" if self.failure is None else "unwind",
            "mayComplete": isinstance(self.failure, dict) and self.failure["state"] == "canceled",
            "outputRefusal": refusal,
            "now": self._clock.now_ms,
            "settlingMs": SETTLING_MS,
            "patienceMs": 0,
            "journalBytes": JOURNAL_BYTES,
            "callbackUrl": CALLBACK_URL,
            "state": {"limitBytes": STATE_BYTES},
            "stored": self._opening and {**self._opening, "entries": self.journal, "shown": shown},
        }

    def _note_try(self, row: list[Any]) -> None:
        key, event, _, error = row
        if event == "started":
            self._raised.discard(key)
        elif event == "doubt" and error:
            self._raised.add(key)

    def _host(self, turn: TurnContext) -> Host:
        loop, plan = asyncio.get_running_loop(), crash_plan.get()
        count, self._has_crashed = 0, False

        def crashes(when: str, row: list[Any]) -> bool:
            if (
                not self._has_crashed
                and plan
                and turn.run
                and plan.strikes(f"{when} {row[1]!r} of {row[0]!r} was stored")
            ):
                self._has_crashed = True
                loop.call_soon_threadsafe(turn.run.abort, CrashError())
            return self._has_crashed

        def send(encoded: bytes) -> int:
            nonlocal count
            count, output = count + 1, from_json(encoded)
            if output["kind"] == "entry":
                row = [output["key"], output["event"], output["facts"], output["value"]]
                self._note_try(row)
                if not crashes("before", row):
                    self.journal.append(row)
                elif row[1] in OUTCOMES:
                    self._lost[row[0]] = row
                if not crashes("after", row) and turn.run:
                    loop.call_soon_threadsafe(turn.run.journal.acknowledge, count)
            elif output["kind"] == "run":
                self._opening = output
            elif not self._has_crashed:
                self.sent.append(output)
            return count

        def branches() -> list[asyncio.Task[Any]]:
            contexts = ((task, task.get_context()) for task in asyncio.all_tasks() - {outer})
            return [
                task
                for task, context in contexts
                if context.get(current_turn) is turn and not context.get(current_call)
            ]

        def note_effect(entry: Entry) -> None:
            self._happened[entry.key] += 1

        outer = asyncio.current_task()
        return Host(
            send,
            branches,
            int,
            _pool_threads,
            lambda: [task for task in branches() if task.cancel()],
            str,
            note_effect,
        )
