"""Stores the outcome of a call, and gives it to the steps."""

import asyncio
import contextlib
from typing import Any

from ..frames import Json
from ..masking import TOKEN_START, without_tokens
from .errors import DurableError
from .journal import Entry
from .run import Run
from .values import STORABLE, UnstorableError, decode, decode_error, encode, encode_error

_LONGEST_ERROR = 2000


def checked(run: Run, entry: Entry, result: object) -> str:
    """The result as the journal stores it. Raises if it cannot."""
    try:
        value = encode(result)
        if entry.kind == "record" and TOKEN_START in value:
            problem = f"the result of {entry.title} holds a token, which would have expired on a replay"
            raise DurableError(f"At {entry.place}, {problem}. Call moim.token where the token is used.")
        # An API may echo its request. An effect that has happened must not fail for that.
        value = without_tokens(value)
        if run.journal.has_room_for(value):
            return value
        cause, remedy = run.journal.limit_problem, "Return less, such as only an id."
    except UnstorableError as error:
        cause, remedy = str(error), f"Return {STORABLE}."
    problem = f"the result of {entry.title} cannot be stored, because {cause}"
    raise DurableError(f"At {entry.place}, {problem}. {remedy}")


def storable(run: Run, entry: Entry, result: object) -> tuple[str, Json]:
    """The value and the facts of the `done` event. A call whose result is lost has still happened."""
    try:
        return checked(run, entry, result), {}
    except DurableError as error:
        return encode_error(error), {"isUnstorable": True}


def describe_error(run: Run, error: BaseException) -> str:
    return run.host.mask(f"{type(error).__name__}: {error}")[:_LONGEST_ERROR]


def storable_error(run: Run, error: Exception) -> str:
    value = run.host.mask(encode_error(error))
    # A secret that looks like a part of JSON would garble it.
    with contextlib.suppress(ValueError, LookupError, AttributeError, ImportError):
        decode_error(value)
        if run.journal.has_room_for(value):
            return value
    return encode_error(Exception(describe_error(run, error)))


def store_stream(run: Run, entry: Entry, items: list[str]) -> None:
    """The steps have had these items. So if they do not fit, the run cannot go on."""
    value = f"[{','.join(items)}]"
    try:
        run.journal.check_room(entry.place, value)
    except DurableError as error:
        run.abort(error)
        raise asyncio.CancelledError from None
    run.journal.append(entry, "streamed", value)


def stored_items(entry: Entry) -> list[Any]:
    """What a stream has yielded before it ended, failed or was left."""
    event = entry.latest("streamed")
    return list(decode(event.value)) if event and event.value else []


def finish(run: Run, entry: Entry, result: object = None) -> None:
    value, facts = storable(run, entry, result)
    run.journal.append(entry, "done", value, **facts)
    run.order.add(entry)


def fail(run: Run, entry: Entry, error: Exception) -> None:
    run.journal.append(entry, "failed", storable_error(run, error))
    run.order.add(entry)


def abandon(run: Run, entry: Entry) -> None:
    """Notes that the steps have stopped waiting, so that a replay does not get the outcome either."""
    if not run.is_closing and run.mode == "live" and not entry.latest("abandoned"):
        run.journal.append(entry, "abandoned")
        run.order.resume()


async def receive(run: Run, entry: Entry, cause: BaseException | None = None) -> Any:
    """Returns or raises the outcome as it is stored, so that a first attempt gets what a replay gets."""
    if entry.latest("abandoned"):
        await run.park()
    run.standstill.expect(entry)
    try:
        await run.order.wait_for(entry)
    except asyncio.CancelledError:
        abandon(run, entry)
        raise
    outcome = entry.outcome
    assert outcome is not None and outcome.value is not None, "only an entry with an outcome is delivered"
    if outcome.facts.get("isUnstorable") and entry.kind in ("effect", "call") and run.mode == "live":
        # Steps that caught the error might try again what has happened already.
        run.abort(decode_error(outcome.value))
        await run.park()
    if outcome.name == "failed" or outcome.facts.get("isUnstorable"):
        raise decode_error(outcome.value) from cause
    return decode(outcome.value)
