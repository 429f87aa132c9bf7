"""`moim.record`: work that is safe to repeat, and is not run again once its result is stored."""

import asyncio
import contextlib
import inspect
from collections.abc import AsyncGenerator, Callable, Sequence
from typing import Any

from ..steps.context import InsideCall
from .journal import Entry
from .run import Run
from .values import UnstorableError, decode

type Function = Callable[..., Any]

_END = object()


def digest_if_storable(run: Run, arguments: Sequence[object]) -> str | None:
    """A record's arguments may be anything, such as a client. They only help to tell parallel calls apart."""
    with contextlib.suppress(UnstorableError):
        return run.digest_of(list(arguments)) if arguments else None
    return None


async def record(run: Run, name: str, function: Function, arguments: Sequence[object], place: str) -> Any:
    entry = await run.claim("record", name, digest_if_storable(run, arguments), place)
    cause = None
    if not entry.events:
        try:
            run.finish(entry, await run.invoke(InsideCall(run.key_of(entry)), function, arguments))
        except asyncio.CancelledError:
            run.abandon(entry)
            raise
        except Exception as error:
            run.fail(entry, cause := error)
    return await run.receive(entry, cause)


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


def stored_items(entry: Entry) -> list[Any]:
    """What a stream has yielded before it ended, failed or was left."""
    event = entry.latest("streamed")
    return list(decode(event.value)) if event and event.value else []


async def record_stream(
    run: Run, name: str, function: Function, arguments: Sequence[object], place: str
) -> AsyncGenerator[Any]:
    """The items are stored together at the end. A stream that breaks off before that runs again."""
    entry = await run.claim("record", name, digest_if_storable(run, arguments), place)
    if entry.outcome or entry.latest("abandoned"):
        for item in stored_items(entry):
            yield item
        await run.receive(entry)
        return
    if run.mode != "live":
        await run.park()

    texts: list[str] = []
    cause = None
    try:
        async with contextlib.aclosing(_items_of(run, entry, function, arguments)) as items:
            async for item in items:
                texts.append(run.checked(entry, item))
                yield decode(texts[-1])
    except (asyncio.CancelledError, GeneratorExit):
        if not run.is_closing:
            run.store_stream(entry, texts)
            run.abandon(entry)
        raise
    except Exception as error:
        cause = error
    run.store_stream(entry, texts)
    if cause:
        run.fail(entry, cause)
    else:
        run.finish(entry)
    await run.receive(entry, cause)
