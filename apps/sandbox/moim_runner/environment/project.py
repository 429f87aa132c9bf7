"""The workflow's own project. Its code is never in a stored environment, so each sandbox installs it anew.

That takes no build: the code is on the path, and its metadata and scripts follow from `pyproject.toml`.
"""

import contextlib
import re
import shutil
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..frames import Json
from .layout import Layout


def _normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


@dataclass(frozen=True)
class Project:
    table: Json
    uv_settings: Json
    extras: list[str]

    @classmethod
    def read(cls, code: Path, extras: list[str]) -> "Project | None":
        document = tomllib.loads((code / "pyproject.toml").read_text("utf-8-sig"))
        uv_settings = document.get("tool", {}).get("uv", {})
        return cls(document["project"], uv_settings, extras) if "project" in document else None

    @property
    def name(self) -> str:
        return _normalised(self.table["name"])

    @property
    def index_options(self) -> list[str]:
        """Where its packages come from, as uv's options."""
        options = [f"--find-links={place}" for place in self.uv_settings.get("find-links", [])]
        for index in self.uv_settings.get("index", []):
            options.append(f"--{'find-links' if index.get('format') == 'flat' else 'index'}={index['url']}")
        return options

    @property
    def overrides_dependencies(self) -> bool:
        return bool({"override-dependencies", "exclude-dependencies"} & self.uv_settings.keys())

    def install(self, layout: Layout) -> None:
        scripts = {**self.table.get("gui-scripts", {}), **self.table.get("scripts", {})}
        groups = {**self.table.get("entry-points", {}), "console_scripts": scripts}
        entries = [
            line
            for group, points in groups.items()
            for line in (f"[{group}]", *(f"{name} = {target}" for name, target in points.items()))
        ]
        (self._write_metadata(layout) / "entry_points.txt").write_text("\n".join(entries))
        for name, target in scripts.items():
            script = layout.python.with_name(name)
            call = f"import pkgutil, sys\nsys.exit(pkgutil.resolve_name({target.strip()!r})())\n"
            script.write_text(f"#!{layout.python}\n{call}")
            script.chmod(0o755)

    @contextlib.contextmanager
    def installed_for_a_moment(self, layout: Layout) -> Iterator[None]:
        folder = self._write_metadata(layout)
        try:
            yield
        finally:
            shutil.rmtree(folder)

    def _write_metadata(self, layout: Layout) -> Path:
        version = self.table.get("version", "0")
        optional = {
            _normalised(name): own for name, own in self.table.get("optional-dependencies", {}).items()
        }
        chosen = [each for extra in self.extras for each in optional.get(_normalised(extra), [])]
        # Every sandbox has the module moim, and no environment does.
        required = [
            each
            for each in [*self.table.get("dependencies", []), *chosen]
            if not re.match(r"moim(?![\w.-])", each)
        ]
        fields = [("Metadata-Version", "2.1"), ("Name", self.table["name"]), ("Version", version)]
        fields += [("Requires-Dist", " ".join(each.split())) for each in required]
        if python := self.table.get("requires-python"):
            fields.append(("Requires-Python", python))
        folder = layout.packages / f"{self.name.replace('-', '_')}-{version.replace('-', '.')}.dist-info"
        folder.mkdir(exist_ok=True)
        (folder / "METADATA").write_text("".join(f"{name}: {value}\n" for name, value in fields))
        (folder / "WHEEL").write_text("Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        return folder
