"""The calls that may wait for days: `moim.sleep`, `moim.ask` and `moim.callback`."""

import base64
import hashlib
from collections.abc import Coroutine, Generator
from datetime import timedelta
from typing import Any

from ..frames import Json, from_json
from . import outcomes
from .errors import DurableError, callers_place
from .inputs import text_in
from .journal import Entry
from .run import Run

type Duration = float | timedelta

_LONGEST_SECONDS = 366 * 86_400


def seconds_in(duration: Duration, place: str) -> float:
    """A time that has passed is none, so that `moim.sleep(deadline - moim.now())` always works."""
    seconds = duration.total_seconds() if isinstance(duration, timedelta) else duration
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds <= _LONGEST_SECONDS:
        raise DurableError(
            f"At {place}, {duration!r} is not a time to wait. Give seconds or a timedelta, up to a year."
        )
    return max(0, seconds)


def _deadline_of(run: Run, entry: Entry, seconds: float | None) -> float | None:
    """It is fixed when the wait first begins."""
    if (start := entry.latest("started")) is None:
        until: Json = {} if seconds is None else {"until": run.now_ms() + seconds * 1000}
        run.journal.append(entry, "started", place=entry.place, **until)
        start = entry.events[-1]
    deadline: float | None = start.facts.get("until")
    return deadline


async def receive_after(run: Run, entry: Entry, wait: Coroutine[Any, Any, None]) -> Any:
    """Runs `wait` to give the entry its outcome, unless it has one."""
    if entry.outcome or entry.latest("abandoned") or run.mode != "live":
        wait.close()
        return await outcomes.receive(run, entry)
    driver = run.start_driver(wait)
    try:
        return await outcomes.receive(run, entry)
    finally:
        driver.cancel()


async def _await_outside(run: Run, entry: Entry, seconds: float | None, question: Json | None = None) -> None:
    """Only an attempt that began after the deadline can be sure that nothing has come in time."""
    until = _deadline_of(run, entry, seconds)
    if until is not None and until <= run.terms["now"]:
        outcomes.fail(run, entry, TimeoutError(f"At {entry.place}, {entry.title} got no answer in time."))
        return
    await run.waits.suspend(entry, until, question)


async def sleep(run: Run, seconds: float, place: str) -> None:
    entry = await run.claim("sleep", "", run.digest_of(seconds), place)

    async def wait() -> None:
        await run.waits.sleep(entry, _deadline_of(run, entry, seconds) or 0)
        outcomes.finish(run, entry)

    await receive_after(run, entry, wait())


async def ask(run: Run, question: Json, seconds: float | None, place: str) -> Json:
    """`question` has the `text`, the further `parts` and the task's `state`."""
    entry = await run.claim("ask", "", run.digest_of(question), place)

    async def wait() -> None:
        asked, message = entry.latest("asked"), run.message
        if asked and asked.facts["turn"] < message["turn"] and entry is run.last_asked:
            answer = {
                "text": text_in(message["parts"]),
                "parts": message["parts"],
                "metadata": message["metadata"],
            }
            outcomes.finish(run, entry, answer)
            return
        await _await_outside(run, entry, seconds, question)

    answer: Json = await receive_after(run, entry, wait())
    return answer


class Callback:
    """A URL that another system can POST to once."""

    def __init__(self, run: Run, name: str, place: str) -> None:
        self._run = run
        self._entry = entry = run.matching.next_entry("callback", name, place)
        self._is_awaited = False
        token = base64.urlsafe_b64encode(run.derive(f"token {entry.key}")).decode().rstrip("=")
        if not entry.events and run.mode == "live" and not run.is_closing:
            run.journal.check_room(place)
            facts = {"tokenHash": hashlib.sha256(token.encode()).hexdigest(), "url": run.terms["callbackUrl"]}
            run.callbacks_stored = run.journal.commit(entry, "created", **facts)
        # The operator may have changed the address since, and an effect must get the same arguments.
        address = entry.events[0].facts["url"] if entry.events else run.terms["callbackUrl"]
        #: Whoever has it can answer, so give it only to that system.
        self.url = f"{address}/{token}"

    def __await__(self) -> Generator[Any, None, "Callback"]:
        """It needs no `await`, and allows one like the other durable calls."""
        return self._itself().__await__()

    async def _itself(self) -> "Callback":
        return self

    def wait(self, timeout: Duration | None = None) -> Coroutine[Any, Any, Any]:
        """Returns the body: parsed if it was sent as JSON, else as text, or as bytes if it is not UTF-8.

        Raises:
            TimeoutError: Nothing has come in time. The URL takes no POST after that.
        """
        place = callers_place()
        if self._is_awaited:
            raise DurableError(f"At {place}, the callback has been waited for already. Make a new one.")
        self._is_awaited = True
        return self._wait(None if timeout is None else seconds_in(timeout, place), place)

    async def _wait(self, seconds: float | None, place: str) -> Any:
        run, entry = self._run, self._entry
        entry.place = place

        async def wait() -> None:
            if (received := entry.latest("received")) and received.value:
                body = from_json(received.value)
                outcomes.finish(run, entry, base64.b64decode(body) if received.facts["isBinary"] else body)
                return
            await _await_outside(run, entry, seconds)

        await run.refuse_if_closing()
        return await receive_after(run, entry, wait())
