"""Turns an interrupt into a question, and the caller's answer into the value that `interrupt` returns."""

import json
import sys
from pathlib import Path
from typing import Any

from langgraph.types import Interrupt
from pydantic_core import to_jsonable_python

import moim

from ...durable.errors import DurableError, callers_place
from ...frames import Json
from ..questions import confirm, data_in, yes_or_no

_WORDING = ("question", "message", "prompt", "text", "description")


def _is_tested_by_graph() -> bool:
    """For `__bool__`. A library that tests a value only asks whether it is empty."""
    file = Path(sys._getframe(2).f_code.co_filename)
    return file.is_relative_to(Path.cwd()) and "site-packages" not in file.parts


def _truth_of(said: bool | None) -> bool:
    if said is None:
        problem = "an answer that is neither yes nor no is tested for its truth"
        raise DurableError(f"At {callers_place()}, {problem}. Give interrupt() a response_schema.")
    return said


class Reply(str):
    """An answer in words. As a plain string, "no" would pass `if interrupt(…):` and the graph would pay."""

    def __bool__(self) -> bool:
        return _truth_of(yes_or_no(self)) if len(self) and _is_tested_by_graph() else len(self) > 0


class DataReply(dict[str, Any]):
    """The same for a data part."""

    def __bool__(self) -> bool:
        said = self["approved"] is True if "approved" in self else None
        return _truth_of(said) if len(self) and _is_tested_by_graph() else len(self) > 0


def _text_of(value: object) -> str:
    """A client that shows only text must show all that is being asked."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict) and (
        key := next((k for k in _WORDING if isinstance(value.get(k), str)), None)
    ):
        rest = {name: each for name, each in value.items() if name != key}
        return f"{value[key]}\n{_text_of(rest)}" if rest else str(value[key])
    return json.dumps(value, ensure_ascii=False)


async def _decide(call: Json) -> Json:
    verdict = await confirm(call["name"], call["args"])
    return {"type": "approve"} if verdict.is_approved else {"type": "reject", "message": verdict.reason}


def _understand(answer: moim.Answer, schema: Json | None) -> object:
    """None if the question must be asked again."""
    said = next(iter(data_in(answer)), answer.text)
    wants_bool = schema is not None and schema.get("type") == "boolean"
    is_refusal = said is False or (isinstance(said, dict) and said.get("approved") is False)
    if data_in(answer) and yes_or_no(answer.text) is False and not is_refusal:
        return None
    if isinstance(said, dict) and wants_bool and "approved" in said:
        return said["approved"] is True
    if isinstance(said, dict) and schema is None:
        return DataReply(said)
    if not isinstance(said, str):
        return said
    if schema is None:
        return Reply(said)
    if wants_bool:
        return yes_or_no(said)
    if schema.get("type") == "string":
        return said
    try:
        return json.loads(said)
    except ValueError:
        return said


async def answer_to(interrupt: Interrupt[Any]) -> object:
    value = to_jsonable_python(interrupt.value, fallback=str)
    # These two are the forms of LangChain's HumanInTheLoopMiddleware.
    if isinstance(value, dict) and {"action_requests", "review_configs"} <= value.keys():
        return {"decisions": [await _decide(each) for each in value["action_requests"]]}
    if isinstance(value, dict) and value.get("type") == "tool_approval" and {"name", "args"} <= value.keys():
        return await _decide(value)

    schema = interrupt.response_schema if isinstance(interrupt.response_schema, dict) else None
    parts = (
        [] if isinstance(value, str) else [{"data": value if isinstance(value, dict) else {"value": value}}]
    )
    while True:
        answer = await moim.ask(_text_of(value), parts=parts, metadata=schema and {"responseSchema": schema})
        if (understood := _understand(answer, schema)) is not None:
            return understood
