import functools
import inspect
import logging
import re
import time
from collections.abc import AsyncGenerator, Callable, Generator, Iterator
from contextlib import AbstractContextManager, aclosing, contextmanager, nullcontext
from typing import Any, cast

from moim_runner.steps.context import turn_in_force

_log = logging.getLogger("moim")


@contextmanager
def _timing(name: str) -> Iterator[None]:
    turn = turn_in_force()
    # A number alone is more likely an account than a tool.
    shown = turn.names.shown(name) if turn and re.search(r"[^\W\d]", name) else "_OTHER"
    began, verb = time.perf_counter(), "failed after"
    try:
        with turn.spans.around("tool", shown) if turn else nullcontext():
            yield
        verb = "took"
    finally:
        _log.info("The tool %s %s %.0f ms.", name, verb, (time.perf_counter() - began) * 1000)


class Tool:
    """For `with`, for `async with`, and as a decorator of any kind of function."""

    def __init__(self, name: str) -> None:
        self._name = str(name)
        self._open: list[AbstractContextManager[None]] = []

    def __enter__(self) -> None:
        self._open.append(_timing(self._name))
        self._open[-1].__enter__()

    def __exit__(self, *failure: Any) -> None:
        self._open.pop().__exit__(*failure)

    async def __aenter__(self) -> None:
        self.__enter__()

    async def __aexit__(self, *failure: Any) -> None:
        self.__exit__(*failure)

    def __call__[Function: Callable[..., Any]](self, function: Function) -> Function:
        name = self._name

        def plain(*arguments: object, **options: object) -> Any:
            with _timing(name):
                return function(*arguments, **options)

        async def awaiting(*arguments: object, **options: object) -> Any:
            with _timing(name):
                return await function(*arguments, **options)

        def yielding(*arguments: object, **options: object) -> Generator[Any, Any, Any]:
            with _timing(name):
                return (yield from function(*arguments, **options))

        async def streaming(*arguments: object, **options: object) -> AsyncGenerator[Any]:
            with _timing(name):
                async with aclosing(function(*arguments, **options)) as items:
                    async for item in items:
                        yield item

        kinds: list[tuple[Callable[[object], bool], Callable[..., Any]]] = [
            (inspect.iscoroutinefunction, awaiting),
            (inspect.isgeneratorfunction, yielding),
            (inspect.isasyncgenfunction, streaming),
        ]
        timed = next((wrapper for is_kind, wrapper in kinds if is_kind(function)), plain)
        return cast(Function, functools.wraps(function)(timed))


def tool(name: str) -> Tool:
    """Times a block or a function as a call of the tool `name`, in the task's trace and in the logs.

    The trace shows the name only if it stands in the workflow's own code or manifest.
    """
    return Tool(name)
