"""Imports an agent, finds its framework, and makes a step of it."""

import importlib
import importlib.metadata
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..frames import Json
from ..steps.loading import LoadError, Step, import_file
from .errors import UnsupportedError
from .tools import Tools
from .turn import as_step


@dataclass(frozen=True)
class Framework:
    """Its adapter is the folder `adapter`, whose `host` takes the agent.

    A durable one's also takes the `Tools`, and returns an async function of an `AgentTurn`. The other kind
    returns an ordinary `run(data)`.
    """

    title: str
    #: Its agents are of a class in this module or below it.
    module: str
    adapter: str
    package: str
    #: From the first version up to the one before the second.
    versions: tuple[str, str]
    is_durable: bool = True


FRAMEWORKS = (
    Framework("a LangGraph graph", "langgraph", "langgraph", "langgraph", ("1.3", "2")),
    Framework("an OpenAI Agents SDK agent", "agents", "openai_agents", "openai-agents", ("0.30", "0.31")),
    Framework("a Pydantic AI agent", "pydantic_ai", "pydantic_ai", "pydantic-ai-slim", ("2.85", "3")),
    Framework("an a2a-sdk AgentExecutor", "a2a", "executor", "a2a-sdk", ("1.0", "2"), is_durable=False),
)


def _numbers_in(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def _framework_of(agent: object) -> Framework:
    classes = (agent if isinstance(agent, type) else type(agent)).__mro__
    packages = {each.__module__.partition(".")[0] for each in classes if not _is_own(each)}
    # The executor first, because a framework may have an `AgentExecutor` of its own.
    for framework in reversed(FRAMEWORKS):
        if framework.module in packages:
            return framework
    kinds = ", ".join(each.title for each in FRAMEWORKS[:-1])
    what = "a class" if isinstance(agent, type) else f"of the type {type(agent).__name__}"
    raise UnsupportedError(f"is {what}. Moim hosts {kinds} or {FRAMEWORKS[-1].title}")


def _is_own(kind: type) -> bool:
    """A workflow may well have a module that is called `agents`."""
    file = getattr(importlib.import_module(kind.__module__), "__file__", None) or ""
    return "site-packages" not in Path(file).parts and Path(file).is_relative_to(Path.cwd())


def _check_version(framework: Framework) -> None:
    version, (first, end) = importlib.metadata.version(framework.package), framework.versions
    if not _numbers_in(first) <= _numbers_in(version) < _numbers_in(end):
        wanted = f"{framework.package}>={first},<{end}"
        raise UnsupportedError(f"runs on {framework.package} {version}. Moim needs {wanted}")


def _find(code: Path, place: Json) -> Any:
    file, name = place["file"], place["name"]
    try:
        return getattr(import_file(code, file), name)
    except AttributeError:
        raise LoadError(f"the file defines no {name}", file, 1) from None


def _find_function(code: Path, place: Json) -> Callable[..., Any]:
    found = _find(code, place)
    if not callable(found):
        raise LoadError(f"{place['name']} must be a plain or async function", place["file"], 1)
    function: Callable[..., Any] = found
    return function


def _host(agent: object, framework: Framework, code: Path, plan: Json) -> Callable[[Json], object]:
    _check_version(framework)
    adapter = importlib.import_module(f"{__package__}.{framework.adapter}")
    if not framework.is_durable:
        if key := next((key for key in ("durable", "tools", "context") if plan.get(key)), None):
            problem = f"is {framework.title}, which runs as an ordinary turn"
            raise UnsupportedError(f'{problem}. Remove "{key}" from moim.yaml')
        run: Callable[[Json], object] = adapter.host(agent)
        return run
    if isinstance(agent, type):
        raise UnsupportedError("is a class. Name an object of it")
    tools = Tools(plan.get("tools") or {}, lambda place: _find_function(code, place))
    make_context = _find_function(code, plan["context"]) if plan.get("context") else None
    return as_step(adapter.host(agent, tools), tools, make_context)


def load_agent(code: Path, plan: Json) -> tuple[Step, bool]:
    """`plan` has those keys of the manifest that concern an agent. Also returns whether it is durable."""
    file, name = plan["agent"]["file"], plan["agent"]["name"]
    agent = _find(code, plan["agent"])
    try:
        framework = _framework_of(agent)
        return Step(file, _host(agent, framework, code, plan)), framework.is_durable
    except UnsupportedError as error:
        raise LoadError(f"{name} {error}", file, 1) from None
