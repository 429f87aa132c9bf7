"""Records what guardrails, `needs_approval` and `is_enabled` decide.

They may look at a balance that the run then changes. If a replay asked them again, it could miss its payment.
"""

import copy
import dataclasses
import inspect
from collections.abc import Callable
from typing import Any

from agents import InputGuardrail, RunContextWrapper

import moim

from ...durable.values import is_storable
from ...frames import Json
from ...steps.context import current_call
from ..context_changes import ContextChanges
from .scope import current_run


async def _resolved(returned: Any) -> Any:
    return await returned if inspect.isawaitable(returned) else returned


async def recorded(
    name: str, context: RunContextWrapper[Any], callback: Callable[[], Any], call_id: str | None = None
) -> Any:
    if current_call.get():
        return await _resolved(callback())
    changes = ContextChanges(context.context)

    async def perform(*_: object) -> Json:
        return await changes.capture(lambda: _resolved(callback()))

    return await changes.restore(moim.record(name, perform, current_run.get().likeness, call_id))


def recorded_guardrail[Guardrail](guardrail: Guardrail) -> Guardrail:
    """For an agent's guardrail or a tool's, on its input or its output."""
    durable: Any = copy.copy(guardrail)
    name, decide = durable.get_name(), durable.guardrail_function

    async def storable_verdict(*arguments: object) -> object:
        verdict = await _resolved(decide(*arguments))
        info = verdict.output_info
        return verdict if is_storable(info) else dataclasses.replace(verdict, output_info=str(info))

    async def guard(first: Any, *more: object) -> Any:
        is_of_tool = not isinstance(first, RunContextWrapper)
        context, call_id = (first.context, first.context.tool_call_id) if is_of_tool else (first, None)
        return await recorded(
            f"guardrail {name}"[:200], context, lambda: storable_verdict(first, *more), call_id
        )

    durable.name, durable.guardrail_function = name, guard
    if isinstance(durable, InputGuardrail):
        # Otherwise the model's text would stream, and its tools could pay, before the verdict.
        durable.run_in_parallel = False
    result: Guardrail = durable
    return result


def recorded_rule(name: str, rule: bool | Callable[..., Any]) -> Any:
    """For `is_enabled`, and for `needs_approval`, whose last argument is the call's id."""
    if not callable(rule):
        return rule

    async def applies(context: RunContextWrapper[Any], *more: Any) -> bool:
        async def decide() -> bool:
            return bool(await _resolved(rule(context, *more)))

        call_id = more[-1] if isinstance(more[-1], str) else None
        return bool(await recorded(name[:200], context, decide, call_id))

    return applies
