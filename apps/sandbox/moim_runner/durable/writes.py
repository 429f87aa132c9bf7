"""Watches a durable run's HTTP requests: refuses a bare write, and notices one whose answer was lost."""

import socket
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..steps.context import Write, current_call
from .errors import DurableError, callers_place

if TYPE_CHECKING:
    from .run import Run

_READS = ("GET", "HEAD", "OPTIONS")
#: A proxy sends these when it has passed the request on, and has not got the answer. Those from 590 are
#: the egress proxy's.
_PROXY_FAILURES = (502, 504, *range(590, 600))
#: In the names of the errors that drivers raise for a timeout or a broken connection.
_BROKEN = (
    "Timeout",
    "Connection",
    "Disconnect",
    "OperationalError",
    "InterfaceError",
    "RpcError",
    "EOF",
    "IncompleteRead",
)
_NEVER_SENT = (ConnectionRefusedError, socket.gaierror)


def watch_request(run: "Run", method: str) -> Write | None:
    """Called before a durable run's request is sent. Returns where to report its end, if it is a write."""
    if method.upper() in _READS:
        return None
    if (call := current_call.get()) is None:
        if run.may_repeat_writes():
            return None
        problem = f"a replay would repeat this {method[:16]} request"
        raise DurableError(f"At {callers_place()}, {problem}. {run.write_remedy}")
    call.writes.append(Write())
    return call.writes[-1]


def _chain_of(error: BaseException) -> Iterator[BaseException]:
    pending, seen = [error], set()
    while pending:
        each = pending.pop()
        if id(each) not in seen:
            seen.add(id(each))
            yield each
            pending.extend(filter(None, (each.__cause__, each.__context__)))
            pending.extend(each.exceptions if isinstance(each, BaseExceptionGroup) else ())


def _is_refusal(error: BaseException) -> bool:
    """Whether it is a failure to connect, or only a library's wrapper around one."""
    return isinstance(error, _NEVER_SENT) or (error.__cause__ is not None and _is_refusal(error.__cause__))


def _wrapped_in(error: BaseException) -> set[int]:
    """The ids of the error and of those that it wraps. One that was only being handled is not among them."""
    pending, seen = [error], set()
    while pending:
        each = pending.pop()
        if id(each) not in seen:
            seen.add(id(each))
            pending.extend(one for one in (each.__cause__, *each.args) if isinstance(one, BaseException))
    return seen


def has_sent(writes: list[Write]) -> bool:
    """Whether any of them may have changed something. Any status but a 4xx may follow a commit.

    A harmless one is left out if it has only prepared a later write. As the last, it may belong to a
    payment that Moim cannot see, such as one by gRPC.
    """
    counted = [*(write for write in writes[:-1] if not write.is_harmless), *writes[-1:]]
    return any(not write.is_unsent and (write.status or 0) // 100 != 4 for write in counted)


def _is_unanswered(write: Write) -> bool:
    return write.status in (None, *_PROXY_FAILURES) or write.is_broken


def has_lost_answer(writes: list[Write]) -> bool:
    """Whether a write may or may not have happened. A later one that succeeds may be only a notification."""
    sent = [write for write in writes if not write.is_unsent]
    return any(_is_unanswered(write) or (write.status or 0) >= 500 for write in sent)


def leaves_doubt(error: BaseException, writes: list[Write]) -> bool:
    """Whether an effect that has raised this error may have happened all the same."""
    if not isinstance(error, Exception):
        return True
    sent = [write for write in writes if not write.is_unsent]
    if any(map(_is_unanswered, sent)):
        return True
    unsent = {each for write in writes if write.unsent_error for each in _wrapped_in(write.unsent_error)}
    # A driver may try to connect again after its commit has broken off, so each link counts by itself.
    chain = [
        each for each in _chain_of(error) if not _is_refusal(each) and unsent.isdisjoint(_wrapped_in(each))
    ]
    return any(word in kind.__name__ for each in chain for kind in type(each).__mro__ for word in _BROKEN)
