"""The calls of a durable run. Each checks its arguments at once, so that an error names the step's line."""

import asyncio
import inspect
import uuid as uuids
from collections.abc import AsyncGenerator, Awaitable, Callable, Coroutine, Generator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, overload

from moim_runner.durable import approvals, effects, records, waiting
from moim_runner.durable.approvals import Approval
from moim_runner.durable.errors import DurableError, callers_place
from moim_runner.durable.run import Run
from moim_runner.durable.waiting import Callback, Duration
from moim_runner.frames import Json
from moim_runner.steps.context import current_call, current_turn
from moim_runner.steps.outputs import beside_text

type Function = Callable[..., Any]

_LONGEST_NAME = 200


@dataclass(frozen=True)
class Answer:
    """The caller's answer to `moim.ask`."""

    text: str
    #: As A2A 1.0 JSON, with the text among them.
    parts: list[Json]
    metadata: Json


def current_run(call: str, *, needs_loop: bool = True) -> tuple[Run, str]:
    """The run that `moim.<call>` belongs to, and the line that calls it."""
    turn, place = current_turn.get(), callers_place()
    if turn is None:
        problem = "is called outside a turn. Call it from run(data)"
    elif turn.run is None:
        problem = 'needs a durable workflow. Add "durable: true" to moim.yaml'
    elif current_call.get():
        problem = "is called inside a record or an effect, which a replay skips. Call it before or after that"
    elif needs_loop and asyncio._get_running_loop() is not turn.run.loop:
        problem = 'is called from a thread. Make the step an "async def", and await the call there'
    else:
        return turn.run, place
    raise DurableError(f"At {place}, moim.{call} {problem}.")


def _check_name(name: object, place: str) -> None:
    if not (isinstance(name, str) and 0 < len(name) <= _LONGEST_NAME and name.isprintable()):
        remedy = f"Give a name of up to {_LONGEST_NAME} characters as the first argument."
        raise DurableError(f"At {place}, {name!r:.100} is not a name. {remedy}")


def _check_functions(place: str, function: object, *optional: object) -> None:
    for each in (function, *(each for each in optional if each is not None)):
        if not callable(each):
            if inspect.iscoroutine(each):
                each.close()
            remedy = "Pass the function itself and then its arguments, without calling it."
            raise DurableError(
                f"At {place}, a {type(each).__name__} is given in place of a function. {remedy}"
            )


def _is_streaming(function: object) -> bool:
    return inspect.isasyncgenfunction(function) or inspect.isgeneratorfunction(function)


@overload
def record[Item](  # type: ignore[overload-overlap]
    name: str, fn: Callable[..., AsyncGenerator[Item] | Generator[Item]], /, *args: object
) -> AsyncGenerator[Item]: ...
@overload
def record[Value](
    name: str, fn: Callable[..., Awaitable[Value]], /, *args: object
) -> Coroutine[Any, Any, Value]: ...
@overload
def record[Value](name: str, fn: Callable[..., Value], /, *args: object) -> Coroutine[Any, Any, Value]: ...
def record(name: str, fn: Function, /, *args: object) -> object:
    """Runs `fn(*args)`, which must be safe to repeat. Once its result is stored, a replay gets that.

    Await it, or if `fn` is a generator, take its items with `async for`.
    """
    run, place = current_run("record")
    _check_name(name, place)
    _check_functions(place, fn)
    return (records.record_stream if _is_streaming(fn) else records.record)(run, name, fn, args, place)


def effect(
    name: str,
    fn: Function,
    /,
    *args: object,
    check: Function | None = None,
    undo: Function | None = None,
    undo_check: Function | None = None,
) -> Coroutine[Any, Any, Any]:
    """Runs `fn(*args)` at most once, whatever crashes.

    Args:
        name: With its occurrence, it identifies the effect in the journal.
        fn: Plain or async. So are the next three, which get the same arguments.
        args: They must be the same on a replay. Each function gets a copy.
        check: Called if nobody knows whether `fn` has happened. It returns the result, or `moim.NOT_DONE`.
            Without it, a person decides.
        undo: Called if the run fails or is canceled after the effect has happened.
        undo_check: The `check` of the undo.

    Raises:
        EffectError: It has not happened, and is not tried again.
    """
    run, place = current_run("effect")
    _check_name(name, place)
    _check_functions(place, fn, check, undo, undo_check)
    if any(_is_streaming(each) for each in (fn, check, undo, undo_check) if each is not None):
        raise DurableError(f"At {place}, a generator cannot be part of an effect. Return a list instead.")
    arguments, digest = effects.stored_arguments(name, args, place), run.digest_of(list(args))

    async def perform() -> Any:
        entry = await run.claim("effect", name, digest, place)
        return await effects.perform(run, effects.Effect(entry, fn, arguments, check, undo, undo_check))

    return perform()


def effect_key() -> str:
    """A UUID for an idempotency header. An effect and its check share one, and an undo has its own."""
    if (call := current_call.get()) is None or call.effect_key is None:
        remedy = "Call it in the function that is given to moim.effect, or in its check or undo."
        raise DurableError(f"At {callers_place()}, moim.effect_key is called outside an effect. {remedy}")
    return call.effect_key


def sleep(duration: Duration, /) -> Coroutine[Any, Any, None]:
    """Waits for some seconds or a `timedelta`, up to a year. A long wait holds no sandbox."""
    run, place = current_run("sleep")
    return waiting.sleep(run, waiting.seconds_in(duration, place), place)


def ask(
    text: str = "",
    /,
    *,
    parts: Sequence[Json] = (),
    metadata: Json | None = None,
    timeout: Duration | None = None,
) -> Coroutine[Any, Any, Answer]:
    """Makes the task `input-required`, and returns the caller's answer.

    Args:
        text: The question. It may be left out if the parts say it all.
        parts: More parts for it, as A2A 1.0 JSON.
        metadata: Of the question's message. No key may begin with `moim/`.
        timeout: Seconds or a `timedelta`.

    Raises:
        TimeoutError: No answer has come within `timeout`.
    """
    run, place = current_run("ask")
    if not isinstance(text, str):
        raise DurableError(f"At {place}, the question is a {type(text).__name__}. Give a string.")
    more = beside_text(parts, metadata, (f"At {place}, the question's parts", f"At {place}, its metadata"))
    # The journal holds a digest of it, so a question without metadata must keep exactly these keys.
    question = {"state": "input-required", "text": text, "parts": [], **more}
    seconds = None if timeout is None else waiting.seconds_in(timeout, place)

    async def answer() -> Answer:
        return Answer(**await waiting.ask(run, question, seconds, place))

    return answer()


def approval(
    title: str,
    /,
    *,
    by: str,
    details: object = None,
    count: int = 1,
    timeout: Duration = timedelta(days=7),
) -> Coroutine[Any, Any, Approval]:
    """Waits until people other than the requester have decided. The task is `auth-required` meanwhile.

    A refusal and a timeout raise nothing, so look at the result's `approved`.

    Args:
        title: One line for the deciders' inbox.
        by: `member:NAME` or `group:NAME`.
        details: What they decide on: any value that a record can return. It must be the same on a replay.
        count: How many of the group must approve. One refusal refuses.
        timeout: Seconds or a `timedelta`, up to a year.
    """
    run, place = current_run("approval")
    request = approvals.checked_request(run, title, details, by, count, place)
    return approvals.await_decision(run, request, waiting.seconds_in(timeout, place), place)


def callback(name: str, /) -> Callback:
    """Gives a `url` that another system can POST to once, and `wait()` for what it sends."""
    run, place = current_run("callback")
    _check_name(name, place)
    return Callback(run, name, place)


def now() -> datetime:
    """The time in UTC. A replay gets the same one."""
    run, place = current_run("now", needs_loop=False)
    entry = run.matching.next_entry("now", "", place)
    time = entry.outcome.facts["time"] if entry.outcome else round(run.now_ms())
    if not entry.outcome and run.mode == "live" and not run.is_closing:
        run.journal.check_room(place)
        run.journal.append(entry, "done", time=time)
    return datetime.fromtimestamp(time / 1000, UTC)


def uuid() -> uuids.UUID:
    """A random UUID. A replay gets the same one."""
    run, place = current_run("uuid", needs_loop=False)
    return uuids.UUID(bytes=run.derive(run.matching.next_entry("uuid", "", place).key)[:16], version=4)
