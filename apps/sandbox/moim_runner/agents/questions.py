"""Asks the caller whether a tool may run, and reads a yes or a no."""

import json
from dataclasses import dataclass

import moim

from ..frames import Json

_YES = {"yes", "y", "ok", "okay", "approve", "approved", "confirm", "true", "네", "예", "응", "승인", "확인"}
_NO = {"no", "n", "reject", "refuse", "cancel", "false", "아니", "아니요", "아니오", "거절", "취소"}


@dataclass(frozen=True)
class Verdict:
    is_approved: bool
    #: For the model, if it is not approved.
    reason: str = ""


def yes_or_no(text: str) -> bool | None:
    """None unless that one word is all that it says. "Yes, but only half" approves nothing."""
    word = text.strip().strip(".!").lower()
    return True if word in _YES else False if word in _NO else None


def data_in(answer: moim.Answer) -> list[object]:
    return [part["data"] for part in answer.parts if "data" in part]


def approves(answer: moim.Answer) -> bool:
    """Its text and each of its data parts must agree."""
    said = [isinstance(each, dict) and each.get("approved") is True for each in data_in(answer)]
    if answer.text.strip():
        said.append(yes_or_no(answer.text) is True)
    return bool(said) and all(said)


async def confirm(tool: str, arguments: Json) -> Verdict:
    """For a framework's own approval of a tool call. Whatever is not a plain yes refuses it."""
    shown = json.dumps(arguments, ensure_ascii=False, default=str)
    call = {"data": {"tool": tool, "arguments": arguments}}
    answer = await moim.ask(f"May I run {tool} with {shown}? Say yes or no.", parts=[call])
    if approves(answer):
        return Verdict(True)
    words = f" They said: {answer.text}" if answer.text.strip() else ""
    return Verdict(False, f"The user did not approve this call, so it was not made.{words}")
