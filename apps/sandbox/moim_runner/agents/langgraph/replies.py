"""Keeps a caller's answer a `Reply` or a `DataReply` inside Pydantic models and other objects.

Pydantic's validation and LangGraph's serializer each make a plain `str` or `dict` of it, and a plain "no" is
true. So Moim notes where the answers are in what goes in, and marks the same places in what comes out.
"""

import dataclasses
import functools
from collections.abc import Callable, Iterable, Iterator
from typing import Any
from weakref import WeakSet

from pydantic import BaseModel
from pydantic.dataclasses import is_pydantic_dataclass

from .interrupts import DataReply, Reply

#: The keys, indexes and field names that lead to a value.
type Place = list[str | int]

#: Their models, such as messages, are many, and a graph keeps no answer in them.
_LIBRARIES = ("langchain", "langgraph", "langsmith", "openai", "anthropic")

_wrapped: WeakSet[type] = WeakSet()


def _is_library_class(kind: type) -> bool:
    return kind.__module__.startswith(_LIBRARIES)


def _fields_of(value: object) -> dict[Any, Any]:
    """The dict itself, or the one that holds an object's fields."""
    if isinstance(value, dict):
        return value
    has_fields = isinstance(value, BaseModel) or dataclasses.is_dataclass(type(value))
    return getattr(value, "__dict__", {}) if has_fields and not _is_library_class(type(value)) else {}


def places_of_replies(value: object, above: tuple[int, ...] = ()) -> Iterator[Place]:
    """`above` has the ids of the values around this one, which may contain itself."""
    if isinstance(value, Reply | DataReply):
        yield []
    elif id(value) not in above:
        inside: Iterable[tuple[object, object]] = (
            enumerate(value) if isinstance(value, list | tuple) else _fields_of(value).items()
        )
        for key, each in inside:
            if type(each) not in (str, int, float, bool) and isinstance(key, str | int):
                yield from ([key, *place] for place in places_of_replies(each, (*above, id(value))))


def _field_for(value: object, key: str | int) -> str | int:
    """A model is given a field under its alias."""
    fields = getattr(type(value), "__pydantic_fields__", {})
    return next((name for name, field in fields.items() if field.validation_alias == key), key)


def _mark(value: Any, place: Place) -> Any:
    """A value that has become something else, such as a `bool`, is left as it is."""
    if not place:
        return Reply(value) if type(value) is str else DataReply(value) if type(value) is dict else value
    key, rest = _field_for(value, place[0]), place[1:]
    if isinstance(value, list | tuple) and isinstance(key, int) and key < len(value):
        if (marked := _mark(value[key], rest)) is value[key]:
            return value
        items = [*value[:key], marked, *value[key + 1 :]]
        return getattr(value, "_make", type(value))(items)
    if key in (fields := _fields_of(value)):
        fields[key] = _mark(fields[key], rest)
    return value


def with_replies(value: Any, places: Iterable[Place]) -> Any:
    return functools.reduce(_mark, places, value)


def _places_for(kind: type, given: object) -> list[Place]:
    return [] if _is_library_class(kind) else list(places_of_replies(given))


def _keeping_replies(plain_init: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(plain_init)
    def init(model: object, /, *arguments: Any, **fields: Any) -> None:
        places = _places_for(type(model), fields)
        plain_init(model, *arguments, **fields)
        with_replies(model, places)

    return init


def wrap_state_class(kind: object) -> None:
    """A Pydantic dataclass validates too, and has no base class to wrap."""
    if isinstance(kind, type) and is_pydantic_dataclass(kind) and kind not in _wrapped:
        _wrapped.add(kind)
        setattr(kind, "__init__", _keeping_replies(kind.__init__))  # noqa: B010


@functools.cache
def wrap_pydantic() -> None:
    plain_validate, plain_set = vars(BaseModel)["model_validate"].__func__, BaseModel.__setattr__

    def validate(kind: type, /, obj: object, **options: Any) -> Any:
        places = _places_for(kind, obj)
        return with_replies(plain_validate(kind, obj, **options), filter(None, places))

    @functools.wraps(plain_set)
    def set_field(model: BaseModel, name: str, value: object) -> None:
        is_validated = model.model_config.get("validate_assignment")
        places = _places_for(type(model), {name: value}) if is_validated else []
        plain_set(model, name, value)
        with_replies(model, places)

    setattr(BaseModel, "__init__", _keeping_replies(BaseModel.__init__))  # noqa: B010
    setattr(BaseModel, "model_validate", classmethod(validate))  # noqa: B010
    setattr(BaseModel, "__setattr__", set_field)  # noqa: B010
