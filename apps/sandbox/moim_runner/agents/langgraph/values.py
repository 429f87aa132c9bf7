"""Writes a graph's values as JSON. Each checkpoint has all the messages, so each message is stored once."""

import base64
import copy
import dataclasses
import math
import threading
from collections.abc import Iterable
from typing import Any

from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    RemoveMessage,
    SystemMessage,
    ToolMessage,
)
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.types import Command, Send

from ...frames import Json, from_json, to_json
from .interrupts import DataReply, Reply
from .replies import places_of_replies, with_replies

_LANGGRAPH = JsonPlusSerializer()
_MESSAGES: dict[str, type[BaseMessage]] = {
    "ai": AIMessage,
    "human": HumanMessage,
    "remove": RemoveMessage,
    "system": SystemMessage,
    "tool": ToolMessage,
}
#: A longer text is a piece of its own.
_SHORT = 256


def _is_plain_dict(value: object) -> bool:
    return type(value) is dict and "$" not in value and all(type(key) is str for key in value)


def as_json(value: Any) -> object:
    """JSON and messages stay readable. Anything else is left to LangGraph's serializer."""
    if value is None or type(value) in (str, int, bool) or (type(value) is float and math.isfinite(value)):
        return value
    if type(value) is list:
        return [as_json(each) for each in value]
    if _is_plain_dict(value):
        return {key: as_json(each) for key, each in value.items()}
    if type(value) in _MESSAGES.values():
        given = {name: each for name, each in value if name != "type" and each not in (None, {}, [])}
        return {"$": value.type, **_fields_as_json({"content": value.content, **given})}
    if isinstance(value, Reply):
        return {"$": "reply", "text": str(value)}
    if isinstance(value, DataReply):
        return {"$": "data-reply", "data": as_json(dict(value))}
    kind, content = _LANGGRAPH.dumps_typed(value)
    stored = {"$": "object", "kind": kind, "content": base64.b64encode(content).decode()}
    return {**stored, "replies": places} if (places := list(places_of_replies(value))) else stored


def _fields_as_json(fields: Json) -> Json:
    return {name: as_json(each) for name, each in fields.items()}


def from_json_value(stored: Any) -> Any:
    if isinstance(stored, list):
        return [from_json_value(each) for each in stored]
    if not isinstance(stored, dict):
        return stored
    fields = {key: from_json_value(each) for key, each in stored.items() if key != "$"}
    match stored.get("$"):
        case None:
            return fields
        case "reply":
            return Reply(fields["text"])
        case "data-reply":
            return DataReply(fields["data"])
        case "object":
            value = _LANGGRAPH.loads_typed((fields["kind"], base64.b64decode(fields["content"])))
            return with_replies(value, fields.get("replies", ()))
        case kind:
            return _MESSAGES[kind](**fields)


def write(value: object) -> str:
    return to_json(as_json(value)).decode()


def read(text: str) -> Any:
    return from_json_value(from_json(text))


class Pieces:
    """A serializer for a checkpointer. It writes a list as ranges of numbered pieces, one for each element.

    The items of the conversation's state are pieces too, and have the numbers from -1 downwards.
    """

    def __init__(self, of_state: Iterable[str]) -> None:
        self._texts = {-1 - index: text for index, text in enumerate(of_state)}
        self._numbers = {text: number for number, text in self._texts.items()}
        self._count = 0
        self._new: list[str] = []
        self._lock = threading.Lock()

    def restore(self, texts: Iterable[str]) -> None:
        """For what `take_new` has given in an earlier attempt."""
        for text in texts:
            self._texts[self._count], self._numbers[text] = text, self._count
            self._count += 1

    def take_new(self) -> list[str]:
        with self._lock:
            new, self._new = self._new, []
        return new

    def dumps_typed(self, obj: object) -> tuple[str, bytes]:
        return "json", to_json(self.pack(obj))

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        return self.unpack(from_json(data[1]))

    def pack(self, value: Any) -> object:
        if _is_plain_dict(value):
            return {key: self.pack(each) for key, each in value.items()}
        if isinstance(value, Send):
            bare = copy.copy(value)
            bare.arg = None
            return {"$": "send", "bare": as_json(bare), "arg": self.pack(value.arg)}
        if isinstance(value, Command):
            bare_command = as_json(dataclasses.replace(value, update=None, goto=()))
            fields = {"update": self.pack(value.update), "goto": self.pack(value.goto)}
            return {"$": "command", "bare": bare_command, **fields}
        if type(value) is list and any(isinstance(each, Send | Command) for each in value):
            return [self.pack(each) for each in value]
        if type(value) is list:
            return {"$": "list", "ranges": self._ranges_of(value)}
        text = write(value)
        return from_json(text) if len(text) <= _SHORT else {"$": "piece", "number": self._number_of(text)}

    def unpack(self, packed: Any) -> Any:
        if isinstance(packed, list):
            return [self.unpack(each) for each in packed]
        if not isinstance(packed, dict):
            return packed
        match packed.get("$"):
            case None:
                return {key: self.unpack(each) for key, each in packed.items()}
            case "send":
                send = from_json_value(packed["bare"])
                send.arg = self.unpack(packed["arg"])
                return send
            case "command":
                fields = {name: self.unpack(packed[name]) for name in ("update", "goto")}
                return dataclasses.replace(from_json_value(packed["bare"]), **fields)
            # A piece is missing only if the conversation's state has been erased since the run began.
            case "list":
                numbers = (each for first, last in packed["ranges"] for each in _from_to(first, last))
                return [read(self._texts[number]) for number in numbers if number in self._texts]
            case "piece":
                return read(self._texts.get(packed["number"], "null"))
        return from_json_value(packed)

    def _number_of(self, text: str) -> int:
        with self._lock:
            if text not in self._numbers:
                self.restore([text])
                self._new.append(text)
            return self._numbers[text]

    def _ranges_of(self, values: list[object]) -> list[list[int]]:
        ranges: list[list[int]] = []
        for number in (self._number_of(write(each)) for each in values):
            if ranges and number == _after(ranges[-1][1]):
                ranges[-1][1] = number
            else:
                ranges.append([number, number])
        return ranges


def _after(number: int) -> int:
    return number - 1 if number < 0 else number + 1


def _from_to(first: int, last: int) -> range:
    return range(first, _after(last), -1 if first < 0 else 1)
