"""Writes values and exceptions as JSON for the journal, and reads them back with their types.

What JSON has no form for is an object with the key "$", such as `{"$": "decimal", "value": "0.10"}`.
"""

import base64
import contextlib
import dataclasses
import datetime
import enum
import functools
import importlib
import json
import math
import pathlib
import uuid
import zoneinfo
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from ..frames import Json

STORABLE = "JSON, bytes, a Decimal, a date, a dataclass or a Pydantic model"

_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))
_SORTING_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), sort_keys=True)


class UnstorableError(Exception):
    """Its message completes the sentence "The value cannot be stored, because …"."""


def _find_class(name: str) -> Any:
    module, _, path = name.partition(":")
    return functools.reduce(getattr, path.split("."), importlib.import_module(module))


def _name_of(kind: type) -> str:
    name = f"{kind.__module__}:{kind.__qualname__}"
    with contextlib.suppress(ImportError, AttributeError):
        if _find_class(name) is kind:
            return name
    raise UnstorableError(f"the class {kind.__name__} is not defined at the top of a module")


def _of_class(tag: str, value: object, content: object, **more: object) -> Json:
    return {"$": tag, "class": _name_of(type(value)), "value": content, **more}


def _pack_fields(fields: Json) -> Json:
    return {name: _pack(each) for name, each in fields.items()}


def _pack(value: Any) -> object:
    if value is None or type(value) in (str, int, bool):
        return value
    match value:
        case enum.Enum():
            return _of_class("enum", value, _pack(value.value))
        case float():
            return value if math.isfinite(value) else {"$": "float", "value": repr(value)}
        case dict() if "$" not in value and all(type(key) is str for key in value):
            return _pack_fields(value)
        case dict():
            return {"$": "dict", "value": [[_pack(key), _pack(each)] for key, each in value.items()]}
        case list():
            return [_pack(each) for each in value]
        case tuple() if hasattr(value, "_fields"):
            return _of_class("namedtuple", value, [_pack(each) for each in value])
        case tuple():
            return {"$": "tuple", "value": [_pack(each) for each in value]}
        case set() | frozenset():
            # Sorted, because a set's order differs from one process to the next.
            tag = "set" if isinstance(value, set) else "frozenset"
            return {"$": tag, "value": sorted(map(_pack, value), key=json.dumps)}
        case bytes() | bytearray():
            return {"$": "bytes", "value": base64.b64encode(value).decode()}
        case Decimal():
            return {"$": "decimal", "value": str(value)}
        case datetime.datetime():
            zone = {"zone": value.tzinfo.key} if isinstance(value.tzinfo, zoneinfo.ZoneInfo) else {}
            return {"$": "datetime", "value": value.isoformat(), **zone}
        case datetime.date():
            return {"$": "date", "value": value.isoformat()}
        case datetime.time():
            return {"$": "time", "value": value.isoformat()}
        case datetime.timedelta():
            return {"$": "timedelta", "value": [value.days, value.seconds, value.microseconds]}
        case uuid.UUID():
            return {"$": "uuid", "value": str(value)}
    return _pack_instance(value)


def _pack_instance(value: Any) -> Json:
    kind = type(value)
    is_pydantic_url = kind.__module__.startswith("pydantic") and hasattr(kind, "unicode_string")
    if is_pydantic_url or isinstance(value, pathlib.PurePath):
        return _of_class("text", value, str(value))
    if hasattr(kind, "model_construct"):
        # Field by field, because a model's own JSON may rename, round or leave out a value.
        fields = {name: getattr(value, name) for name in kind.model_fields if name in vars(value)}
        content = _pack_fields({**fields, **(value.model_extra or {})})
        return _of_class("model", value, content, given=sorted(value.model_fields_set))
    if dataclasses.is_dataclass(kind):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(kind)}
        return _of_class("dataclass", value, _pack_fields(fields))
    raise UnstorableError(f"it holds a {kind.__name__}")


def _unpack_fields(fields: Json) -> Json:
    return {name: _unpack(each) for name, each in fields.items()}


def _unpack_datetime(packed: Json) -> datetime.datetime:
    time = datetime.datetime.fromisoformat(packed["value"])
    return time.astimezone(zoneinfo.ZoneInfo(packed["zone"])) if "zone" in packed else time


def _unpack_dataclass(packed: Json) -> object:
    """Without `__init__`, whose `__post_init__` has had its say already."""
    instance = object.__new__(_find_class(packed["class"]))
    for name, value in _unpack_fields(packed["value"]).items():
        object.__setattr__(instance, name, value)
    return instance


def _unpack_model(packed: Json) -> object:
    return _find_class(packed["class"]).model_construct(
        _fields_set=set(packed["given"]), **_unpack_fields(packed["value"])
    )


_UNPACKERS: dict[str, Callable[[Json], object]] = {
    "bytes": lambda packed: base64.b64decode(packed["value"]),
    "dataclass": _unpack_dataclass,
    "date": lambda packed: datetime.date.fromisoformat(packed["value"]),
    "datetime": _unpack_datetime,
    "decimal": lambda packed: Decimal(packed["value"]),
    "dict": lambda packed: dict(_unpack(packed["value"])),
    "enum": lambda packed: _find_class(packed["class"])(_unpack(packed["value"])),
    "float": lambda packed: float(packed["value"]),
    "frozenset": lambda packed: frozenset(_unpack(packed["value"])),
    "model": _unpack_model,
    "namedtuple": lambda packed: _find_class(packed["class"])(*_unpack(packed["value"])),
    "set": lambda packed: set(_unpack(packed["value"])),
    "text": lambda packed: _find_class(packed["class"])(packed["value"]),
    "time": lambda packed: datetime.time.fromisoformat(packed["value"]),
    "timedelta": lambda packed: datetime.timedelta(*packed["value"]),
    "tuple": lambda packed: tuple(_unpack(packed["value"])),
    "uuid": lambda packed: uuid.UUID(packed["value"]),
}


def _unpack(packed: Any) -> Any:
    if isinstance(packed, list):
        return [_unpack(each) for each in packed]
    if isinstance(packed, dict):
        return _UNPACKERS[packed["$"]](packed) if "$" in packed else _unpack_fields(packed)
    return packed


def encode(value: object, *, sort_keys: bool = False) -> str:
    try:
        text = (_SORTING_ENCODER if sort_keys else _ENCODER).encode(_pack(value))
    except RecursionError:
        raise UnstorableError("it holds itself, or is nested too deeply") from None
    except (AttributeError, ValueError) as error:
        raise UnstorableError(f"reading it has failed: {error}") from None
    # A lone surrogate has no UTF-8, and this handler writes it as its JSON escape.
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()


def decode(text: str) -> Any:
    return _unpack(json.loads(text))


def is_storable(value: object) -> bool:
    try:
        encode(value)
    except UnstorableError:
        return False
    return True


def _can_be_rebuilt(kind: Any) -> bool:
    try:
        _name_of(kind)
        return issubclass(kind, Exception) and isinstance(kind.__new__(kind), kind)
    except (TypeError, UnstorableError):
        return False


def encode_error(error: Exception) -> str:
    """It keeps the class, or the nearest base that can be rebuilt, and the attributes that can be stored."""
    kind = next(filter(_can_be_rebuilt, type(error).__mro__))
    arguments = error.args if kind is type(error) and is_storable(error.args) else (str(error),)
    attributes = {name: value for name, value in vars(error).items() if is_storable(value)}
    return encode({"class": _name_of(kind), "arguments": list(arguments), "attributes": attributes})


def decode_error(text: str) -> Exception:
    """Without `__init__`, whose parameters may be anything."""
    stored = decode(text)
    kind = _find_class(stored["class"])
    error: Exception = kind.__new__(kind, *stored["arguments"])
    error.args = tuple(stored["arguments"])
    vars(error).update(stored["attributes"])
    return error
