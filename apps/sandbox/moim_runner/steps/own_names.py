"""Tells a name that a developer wrote from one that may come from a customer, a model or a secret."""

import functools
import re
from pathlib import Path

_LONGEST = 128
_SOURCES = (".py", ".yaml", ".yml")


class OwnNames:
    """Telemetry shows a tool's or a host's name only if it stands in the workflow's code or manifest."""

    def __init__(self, code: Path | None = None) -> None:
        files = (
            [file for file in code.rglob("*") if file.suffix in _SOURCES and file.is_file()] if code else []
        )
        self._text = "\n".join(file.read_text("utf-8", "replace") for file in files)
        self._has = functools.lru_cache(1024)(self._search)

    def shown(self, name: str) -> str:
        return name if 0 < len(name) <= _LONGEST and self._has(name) else "_OTHER"

    def _search(self, name: str) -> bool:
        word = re.escape(name)
        return re.search(rf"{word}(?!\w)(?<!\w{word})", self._text) is not None
