"""`moim.record`: work that is safe to repeat, and is not run again once its result is stored."""

import asyncio
import contextlib
import inspect
from collections.abc import AsyncGenerator, Callable, Sequence
from typing import Any

from ..steps.context import InsideCall
from . import outcomes
from .journal import Entry
from .run import Run
from .values import UnstorableError, decode, is_storable

type Function = Callable[..., Any]

_END = object()


def _digest_of(run: Run, arguments: Sequence[object]) -> str | None:
    """A record's arguments may be anything, such as a client. They only help to tell parallel calls apart."""
    if not arguments:
        return None
    try:
        return run.digest_of(list(arguments))
    except UnstorableError:
        return run.digest_of([each if is_storable(each) else None for each in arguments])


async def record(run: Run, name: str, function: Function, arguments: Sequence[object], place: str) -> Any:
    entry = await run.claim("record", name, _digest_of(run, arguments), place)
    cause = None
    if not entry.events:
        try:
            outcomes.finish(run, entry, await run.invoke(InsideCall(run.key_of(entry)), function, arguments))
        except asyncio.CancelledError:
            outcomes.abandon(run, entry)
            raise
        except Exception as error:
            outcomes.fail(run, entry, cause := error)
    return await outcomes.receive(run, entry, cause)


async def _items_of(
    run: Run, entry: Entry, function: Function, arguments: Sequence[object]
) -> AsyncGenerator[Any]:
    """Only the generator's own code is inside the call. The loop that takes its items is not."""
    inside, items = InsideCall(run.key_of(entry)), function(*arguments)

    async def advance() -> object:
        return await anext(items, _END)

    async def close() -> None:
        await items.aclose()

    is_async = inspect.isasyncgen(items)
    try:
        while (
            item := await run.invoke(inside, advance if is_async else lambda: next(items, _END), ())
        ) is not _END:
            yield item
    finally:
        # A plain generator cannot be closed while its thread is still in it.
        with contextlib.suppress(ValueError):
            await run.invoke(inside, close if is_async else items.close, ())


async def record_stream(
    run: Run, name: str, function: Function, arguments: Sequence[object], place: str
) -> AsyncGenerator[Any]:
    """The items are stored together at the end. A stream that breaks off before that runs again."""
    entry = await run.claim("record", name, _digest_of(run, arguments), place)
    if entry.outcome or entry.latest("abandoned"):
        for item in outcomes.stored_items(entry):
            yield item
        await outcomes.receive(run, entry)
        return
    if run.mode != "live":
        await run.park()

    texts: list[str] = []
    cause, taker = None, asyncio.current_task()
    run.streaming[taker] += 1
    try:
        async with contextlib.aclosing(_items_of(run, entry, function, arguments)) as items:
            async for item in items:
                texts.append(outcomes.checked(run, entry, item))
                yield decode(texts[-1])
    except (asyncio.CancelledError, GeneratorExit):
        if not run.is_closing:
            outcomes.store_stream(run, entry, texts)
            outcomes.abandon(run, entry)
        raise
    except Exception as error:
        cause = error
    finally:
        run.streaming[taker] -= 1
    outcomes.store_stream(run, entry, texts)
    if cause:
        outcomes.fail(run, entry, cause)
    else:
        outcomes.finish(run, entry)
    await outcomes.receive(run, entry, cause)
