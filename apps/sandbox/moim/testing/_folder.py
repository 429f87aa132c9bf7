import contextlib
import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import ModuleType
from unittest.mock import patch

from moim_runner.agents.loading import load_agent
from moim_runner.frames import Json
from moim_runner.steps.loading import LoadError, Step, load_step

from ._agent_plan import TRUE, plan_of
from ._customers import Users


class Folder:
    """A workflow's files. Its modules are its own, so two workflows may each have a `main` and globals."""

    def __init__(self, path: Path, secrets: Mapping[str, str]) -> None:
        # Only tests need it, so a sandbox does not have it. Like the platform, it reads YAML 1.2.
        from ruamel.yaml import YAML

        self._path = path.resolve()
        file = next(
            (each for name in ("moim.yaml", "moim.yml") if (each := self._path / name).exists()), None
        )
        if file is None:
            raise FileNotFoundError(f"{self._path} has no moim.yaml. Give the path of the workflow's folder.")
        # This loader keeps every value as the text that was written, as variables need.
        self._manifest: Json = YAML(typ="base", pure=True).load(file)
        #: For an agent, it is known once that is loaded.
        self.is_durable = self._manifest.get("durable") in TRUE
        self._environment = {**(self._manifest.get("env") or {}), **secrets}
        self._modules: dict[str, ModuleType] = {}
        self._search_path: list[str] = []

    @property
    def name(self) -> str:
        return str(self._manifest.get("name") or self._path.name)

    @property
    def token_budget(self) -> int | None:
        given = self._manifest.get("tokenBudget")
        if given is None:
            return None
        try:
            # YAML also writes a whole number as 1e6 or as 0x400.
            budget = int(given, 0) if given.startswith(("0x", "0o")) else float(given)
        except (ValueError, AttributeError):
            budget = 0
        if budget < 1 or not budget.is_integer():
            raise ValueError(f"tokenBudget in moim.yaml must be a whole number from 1, not {given!r}.")
        return int(budget)

    @property
    def tenant(self) -> str:
        return str(self._manifest.get("tenant") or "default")

    @property
    def users(self) -> Users:
        users = self._manifest.get("users") or {}
        return Users(users.get("issuers") or (), users.get("claims") or (), users.get("required") in TRUE)

    def load(self) -> list[Step]:
        with self.entered():
            try:
                if "agent" in self._manifest:
                    step, self.is_durable = load_agent(self._path, plan_of(self._manifest))
                    return [step]
                return [load_step(self._path, file) for file in self._manifest.get("steps") or ["main.py"]]
            except LoadError as error:
                raise ImportError(
                    f"{error.file}:{error.line}: {error.message}\n{error.detail or ''}"
                ) from None

    def declared_arguments(self, tool: str) -> set[str]:
        for each in (self._manifest.get("mcp") or {}).get("tools") or []:
            if each["name"] == tool:
                return set((each.get("inputSchema") or {}).get("properties") or {})
        raise ValueError(f"moim.yaml has no tool {tool!r}.")

    @contextlib.contextmanager
    def entered(self) -> Iterator[None]:
        """The working folder, environment and modules are the workflow's while its code runs."""
        outer_path, before = list(sys.path), dict(sys.modules)
        sys.path[:0] = self._search_path
        sys.modules.update(self._modules)
        try:
            with contextlib.chdir(self._path), patch.dict(os.environ, self._environment):
                yield
        finally:
            self._search_path, sys.path[:] = [each for each in sys.path if each not in outer_path], outer_path
            for name, module in list(sys.modules.items()):
                if module is not before.get(name) and self._holds(module):
                    self._modules[name] = sys.modules.pop(name)
                    if name in before:
                        sys.modules[name] = before[name]

    def _holds(self, module: ModuleType) -> bool:
        """A virtual environment may lie in the folder, and its packages are not the workflow's."""
        file = Path(getattr(module, "__dict__", {}).get("__file__") or "/")
        return file.is_relative_to(self._path) and "site-packages" not in file.parts
