"""Tells a name that a developer wrote from one that may come from a customer, a model or a secret."""

import functools
import os
import re
import sys
from pathlib import Path

OTHER = "_OTHER"

_LONGEST = 128
_SOURCES = (".py", ".yaml", ".yml")
#: As the telemetry contract has it, and with a letter, because a number alone is more likely an account.
_MODEL = re.compile(r"(?=.*[A-Za-z])[A-Za-z0-9_.:/@+-]{1,128}")
_MODEL_VARIABLE = re.compile(r"(^|_)(MODEL|DEPLOYMENT|LLM)(_NAME|_ID)?$", re.IGNORECASE)
#: By package, the files that list its maker's models. A library's default is among those.
_MODEL_LISTS = {
    "openai": ("types/shared/*model*.py", "types/*_model.py"),
    "anthropic": ("types/model.py", "types/model_param.py"),
}


def _configured_models() -> set[str]:
    """A variable may put the provider first, as in `openai:gpt-5` or `openai/gpt-5`."""
    values = [value.strip() for name, value in os.environ.items() if _MODEL_VARIABLE.search(name)]
    return {name for value in values for name in (value, value.partition(":")[2], value.partition("/")[2])}


@functools.cache
def _listed_models(package: Path, patterns: tuple[str, ...]) -> frozenset[str]:
    texts = (file.read_text("utf-8", "replace") for pattern in patterns for file in package.glob(pattern))
    return frozenset(name for text in texts for name in re.findall(r'"([\w.:-]+)"', text))


def _is_listed_model(name: str) -> bool:
    files = (
        (getattr(sys.modules.get(each), "__file__", None), lists) for each, lists in _MODEL_LISTS.items()
    )
    return any(file and name in _listed_models(Path(file).parent, lists) for file, lists in files)


class OwnNames:
    """Telemetry shows a tool's or a host's name only if it stands in the workflow's code or manifest."""

    def __init__(self, code: Path | None = None) -> None:
        files = (
            [file for file in code.rglob("*") if file.suffix in _SOURCES and file.is_file()] if code else []
        )
        self._text = "\n".join(file.read_text("utf-8", "replace") for file in files)
        self._has = functools.lru_cache(1024)(self._search)
        # Now, before a step can set a variable.
        self._models = _configured_models() if code else set()

    def shown(self, name: str) -> str:
        return name if 0 < len(name) <= _LONGEST and self._has(name) else OTHER

    def shown_model(self, name: str) -> str:
        """That the provider has accepted a name proves nothing, because some servers accept any."""
        if len(name) > _LONGEST or not _MODEL.fullmatch(name):
            return OTHER
        return name if name in self._models or _is_listed_model(name) else self.shown(name)

    def _search(self, name: str) -> bool:
        word = re.escape(name)
        return re.search(rf"{word}(?!\w)(?<!\w{word})", self._text) is not None
