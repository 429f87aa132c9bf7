"""Patches a library when the step imports it, so that the workflow's own version is the one patched."""

import functools
import inspect
import logging
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, cast

type Patch = Callable[[ModuleType], None]

_log = logging.getLogger("moim")


def wrap(owner: type, name: str, wrapper: Callable[..., Any]) -> None:
    """Replaces a method. `wrapper` is called with the plain method, and then with the call's arguments."""
    plain = getattr(owner, name)

    def method(*arguments: Any, **options: Any) -> Any:
        return wrapper(plain, *arguments, **options)

    async def async_method(*arguments: Any, **options: Any) -> Any:
        return await wrapper(plain, *arguments, **options)

    wrapped = async_method if inspect.iscoroutinefunction(wrapper) else method
    setattr(owner, name, functools.wraps(plain)(wrapped))


def _apply(patch: Patch, otherwise: str, module: ModuleType) -> None:
    try:
        patch(module)
    except AttributeError as error:
        _log.warning("Moim does not know this version of %s (%s). %s", module.__name__, error, otherwise)


class _Loader:
    """Stands in for a module's loader until the module runs."""

    def __init__(self, spec: ModuleSpec, patch: Patch) -> None:
        self._spec = spec
        self._loader: Any = spec.loader
        self._patch = patch

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._spec.loader = module.__loader__ = self._loader
        self._loader.exec_module(module)
        self._patch(module)


class _Finder:
    def __init__(self, patches: Mapping[str, Patch]) -> None:
        self._patches = patches
        #: Another import hook may ask this one in turn. Python runs one finder at a time.
        self._searching: set[str] = set()

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._patches or name in self._searching:
            return None
        self._searching.add(name)
        try:
            finders = [finder for finder in sys.meta_path if hasattr(finder, "find_spec")]
            spec = next(filter(None, (finder.find_spec(name, path, target) for finder in finders)), None)
        finally:
            self._searching.remove(name)
        if spec and spec.loader:
            spec.loader = cast(Any, _Loader(spec, self._patches[name]))
        return spec


def patch_on_import(patches: Mapping[str, Patch], otherwise: str) -> None:
    """`patches` is by module name. A module that is already imported is patched at once.

    `otherwise` tells the workflow's log what is lost if a patch does not fit its module's version.
    """
    guarded = {name: functools.partial(_apply, patch, otherwise) for name, patch in patches.items()}
    sys.meta_path.insert(0, _Finder(guarded))
    for name, patch in guarded.items():
        if module := sys.modules.get(name):
            patch(module)
