"""Writes the details of an approval as the text that its deciders read.

It looks like JSON, with one value on each line. Numbers keep every digit. Every text stands in quotes, with
its quotes and line breaks escaped, so a customer's words cannot pass for another field.
"""

import datetime
import json
from decimal import Decimal
from typing import Any

from ..frames import Json
from .values import encode

#: Beyond this, a Decimal is written with its exponent.
_MOST_ZEROS = 40


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _block(brackets: str, items: list[str]) -> str:
    lines = ",\n".join(items).replace("\n", "\n  ")
    return f"{brackets[0]}\n  {lines}\n{brackets[1]}" if items else brackets


def _fields(fields: Json) -> str:
    return _block("{}", [f"{_quoted(name)}: {_write(each)}" for name, each in fields.items()])


def _write_tagged(packed: Json) -> str:
    value = packed["value"]
    match packed["$"]:
        case "decimal":
            number = Decimal(value)
            return f"{number:f}" if abs(number.adjusted()) <= _MOST_ZEROS else str(number)
        case "float":
            return str(value)
        case "dataclass" | "model":
            return _fields(value)
        case "dict":
            return _block("{}", [f"{_write(key)}: {_write(each)}" for key, each in value])
        case "timedelta":
            return _quoted(str(datetime.timedelta(*value)))
        case "bytes":
            return f"base64 {_quoted(value)}"
    return _write(value)


def _write(packed: Any) -> str:
    if isinstance(packed, list):
        return _block("[]", [_write(each) for each in packed])
    if isinstance(packed, dict):
        return _write_tagged(packed) if "$" in packed else _fields(packed)
    return json.dumps(packed, ensure_ascii=False)


def write_details(details: object) -> str:
    """Raises `UnstorableError` for what the journal could not store either."""
    return "" if details is None else _write(json.loads(encode(details)))
