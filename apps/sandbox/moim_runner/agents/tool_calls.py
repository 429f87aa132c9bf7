"""Runs one call of a tool as a durable call: an effect, unless moim.yaml says otherwise."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import moim

from ..durable.errors import DurableError
from ..durable.writes import has_lost_answer, has_sent, leaves_doubt
from ..frames import Json
from ..steps.context import InsideCall, current_call
from .tools import Policy

#: It wraps the tool's own result, which so differs from one that a check or a person has supplied.
_OWN = "moim/returned"


class ToolRefusedError(Exception):
    """The tool was not run. Its message is for the model, as the call's result."""


@dataclass(frozen=True)
class ToolCall:
    name: str
    #: As the model has given them. People see them in an approval and in a doubt.
    arguments: Json
    #: The model's id for the call, if a model has made it.
    id: str | None
    #: Runs the tool, and returns something that the journal can store.
    perform: Callable[[], Awaitable[Any]]
    #: Turns what a `check` has found, or a person has given, into what `perform` would have returned.
    as_result: Callable[[Any], Any] = lambda found: found


async def approve(call: ToolCall, policy: Policy) -> None:
    if (terms := policy.approval) is None:
        return
    if current_call.get():
        raise _nested(call)
    decision = await moim.approval(
        f"Run the tool {call.name}"[:200],
        details=call.arguments,
        by=terms["by"],
        count=terms["count"],
        timeout=terms["timeout"] / 1000,
    )
    if not decision.approved:
        what = "was refused" if decision.outcome == "refused" else "was not given in time"
        raise ToolRefusedError(f"This call needs an approval, which {what}. So it was not made.")


def _nested(call: ToolCall) -> DurableError:
    problem = f"The tool {call.name} is called inside another tool, where Moim cannot journal it"
    return DurableError(f'{problem}. Give the outer tool "delegates: true" in moim.yaml.')


def _as_check(check: Callable[..., Any], call: ToolCall, context: object) -> Callable[..., Awaitable[Any]]:
    """It gets those of the call's arguments that it names. It may also name these two."""
    extras = {"tool_call_id": call.id, "context": context}
    parameters = inspect.signature(check).parameters
    takes_all = any(each.kind is each.VAR_KEYWORD for each in parameters.values())
    given = {name: value for name, value in call.arguments.items() if takes_all or name in parameters}
    given.update({name: value for name, value in extras.items() if name in parameters})

    async def look(*_: object) -> Any:
        found = await call_plain_or_async(check, **given)
        return moim.NOT_DONE if isinstance(found, str) and found == moim.NOT_DONE.value else found

    return look


async def call_plain_or_async(function: Callable[..., Any], /, *arguments: object, **options: object) -> Any:
    if inspect.iscoroutinefunction(function):
        return await function(*arguments, **options)
    returned = await asyncio.to_thread(function, *arguments, **options)
    return await returned if inspect.isawaitable(returned) else returned


async def _as_part_of(outer: InsideCall, perform: Callable[[], Awaitable[Any]]) -> Any:
    """The inner agent's model may hear that a payment has failed, and try again. That try must not run."""
    if outer.is_in_doubt:
        raise ConnectionError("An earlier call inside this tool has got no clear answer.")
    before = len(outer.writes)
    try:
        return await perform()
    except Exception as error:
        writes = outer.writes[before:]
        outer.is_in_doubt |= has_sent(writes) or leaves_doubt(error, writes)
        raise
    finally:
        outer.is_in_doubt |= has_lost_answer(outer.writes[before:])


async def run_tool(call: ToolCall, policy: Policy, context: object) -> Any:
    async def timed(*_: object) -> Any:
        with moim.tool(call.name):
            return await call.perform()

    async def as_effect(*_: object) -> Json:
        result = await timed()
        # A tool often catches its errors and tells the model, which would then pay again.
        if (inside := current_call.get()) and (inside.is_in_doubt or has_lost_answer(inside.writes)):
            raise ConnectionError(f"A write of the tool {call.name} has got no clear answer.")
        return {_OWN: result}

    if outer := current_call.get():
        if policy.is_effect and not outer.is_effect:
            raise _nested(call)
        return await (_as_part_of(outer, timed) if policy.is_effect else timed())
    if policy.delegates:
        return await timed()
    if policy.is_read_only:
        return await moim.record(call.name, timed, call.arguments, call.id)
    check = policy.check and _as_check(policy.check, call, context)
    try:
        outcome = await moim.effect(call.name, as_effect, call.arguments, call.id, check=check)
    except moim.EffectError as error:
        raise ToolRefusedError("This call has failed, and nothing has happened.") from error
    return outcome[_OWN] if isinstance(outcome, dict) and _OWN in outcome else call.as_result(outcome)
