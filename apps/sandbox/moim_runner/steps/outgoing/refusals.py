"""Takes Moim's refusal of a request to the step as it is.

The `openai` and `anthropic` packages may take any `Exception` from their HTTP client for a broken connection.
They would wait, try again, and at last raise an error of their own.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from .patching import wrap

_is_in_model_client: ContextVar[bool] = ContextVar("is_in_model_client", default=False)


class _Carrier(BaseException):
    def __init__(self, refusal: Exception) -> None:
        self.refusal = refusal


@contextmanager
def past_model_clients() -> Iterator[None]:
    """What is raised in here is not caught by the model's client that is sending the request."""
    try:
        yield
    except Exception as refusal:
        if _is_in_model_client.get():
            raise _Carrier(refusal) from None
        raise


@contextmanager
def _in_model_client() -> Iterator[None]:
    was_inside = _is_in_model_client.get()
    _is_in_model_client.set(True)
    try:
        yield
    except _Carrier as carrier:
        if was_inside:
            raise
        raise carrier.refusal from None
    finally:
        _is_in_model_client.set(was_inside)


def _request(plain: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
    with _in_model_client():
        return plain(*arguments, **options)


async def _request_async(plain: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
    with _in_model_client():
        return await plain(*arguments, **options)


def patch_model_client(base_client: ModuleType) -> None:
    wrap(base_client.SyncAPIClient, "request", _request)
    wrap(base_client.AsyncAPIClient, "request", _request_async)
