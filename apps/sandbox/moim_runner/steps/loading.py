"""Imports a workflow's steps, and says where in its files that went wrong."""

import functools
import importlib.util
import inspect
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from ..frames import Json
from ..masking import Masker

_RUNNER = str(Path(__file__).parents[1])
_DEPENDENCY_FILES = ("requirements.txt", "pyproject.toml")


@dataclass(frozen=True)
class Step:
    file: str
    run: Callable[[Json], object]

    @functools.cached_property
    def is_async(self) -> bool:
        return inspect.iscoroutinefunction(self.run) or inspect.isasyncgenfunction(self.run)


@dataclass
class LoadError(Exception):
    message: str
    file: str
    line: int
    detail: str | None = None

    def problem(self, masker: Masker) -> Json:
        detail = {"detail": masker.mask(self.detail, 16384)} if self.detail else {}
        return {"message": masker.mask(self.message, 2000), "file": self.file, "line": self.line, **detail}


def format_traceback(error: BaseException) -> str:
    """Without the frames that led from the runner into the step."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith((_RUNNER, "<frozen"))]
    return "".join(report.format()).rstrip()


def _name_in_project(code: Path, path: Path) -> str | None:
    """The module's name, if the step lies in a package of a project's `src` folder."""
    source = code / "src"
    if not ((code / "pyproject.toml").exists() and source.is_dir()):
        return None
    if str(source) not in sys.path:
        sys.path.append(str(source))
    names = path.relative_to(source).with_suffix("").parts if path.is_relative_to(source) else ()
    is_importable = len(names) > 1 and not (source / "__init__.py").exists()
    return ".".join(names) if is_importable and (source / names[0] / "__init__.py").exists() else None


def _search_first(folder: Path) -> None:
    """A project's folders are on the path already, but behind Python's modules and the packages."""
    if str(folder) not in sys.path[: sys.path.index(str(Path(traceback.__file__).parent))]:
        sys.path.insert(0, str(folder))


def _import(code: Path, path: Path) -> ModuleType:
    _search_first(code)
    own_name = _name_in_project(code, path)
    if own_name and not (code / "requirements.txt").exists():
        # Last, because a module in a package may well have the name of one that it imports.
        sys.path.append(str(path.parent))
    else:
        _search_first(path.parent)
    if own_name:
        _search_first(code / "src")
        return importlib.import_module(own_name)
    name = ".".join(path.relative_to(code).with_suffix("").parts)
    known = sys.modules.get(name)
    if known is not None and getattr(known, "__file__", None) == str(path):
        return known
    # A step may share its name with a module that is already in use, such as `json` or `select`.
    name = name if known is None else f"moim_step_{name}"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None and spec.loader is not None, "a .py file always has a loader"
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _locate(error: BaseException, code: Path, file: str) -> LoadError:
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    cause = str(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
        cause = error.msg
    elif isinstance(error, ModuleNotFoundError) and not any(
        (code / name).exists() for name in _DEPENDENCY_FILES
    ):
        cause += ". The folder has no requirements.txt or pyproject.toml"
    own = [
        (str(Path(path).relative_to(code)), line) for path, line in places if Path(path).is_relative_to(code)
    ]
    place, line = own[-1] if own else (file, 1)
    return LoadError(f"{type(error).__name__}: {cause}", place, line or 1, format_traceback(error))


def import_file(code: Path, file: str) -> ModuleType:
    try:
        return _import(code, code / file)
    except BaseException as error:
        raise _locate(error, code, file) from None


def load_step(code: Path, file: str) -> Step:
    run = getattr(import_file(code, file), "run", None)
    if not callable(run):
        raise LoadError("the step defines no function run(data)", file, 1)
    try:
        inspect.signature(run).bind({})
    except (TypeError, ValueError):
        line = run.__code__.co_firstlineno if inspect.isfunction(run) else 1
        raise LoadError("run must take one argument, as in run(data)", file, line) from None
    return Step(file, run)
