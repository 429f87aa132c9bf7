"""A sandbox's folder: the workflow's files, and a virtual environment in which its steps run."""

import base64
import os
import site
import sys
from dataclasses import dataclass
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from ..frames import Json

#: What differs from one sandbox to the next, and so is not stored with an environment.
OWN_FILES = ("pyvenv.cfg", "bin/python", "bin/python3", "lib/*/site-packages/moim-paths.pth")


class StartError(Exception):
    """The sandbox cannot come to serve. `problem` tells the workflow's owner why."""

    def __init__(self, message: str, **where: object) -> None:
        self.problem = {"message": message, **where}


def platform_name() -> str:
    """Sandboxes with the same one can run each other's installed packages."""
    has_glibc = "CS_GNU_LIBC_VERSION" in os.confstr_names
    return f"{EXTENSION_SUFFIXES[0]} {os.confstr('CS_GNU_LIBC_VERSION') if has_glibc else ''}"


@dataclass(frozen=True)
class Layout:
    folder: Path

    @property
    def code(self) -> Path:
        return self.folder / "code"

    @property
    def venv(self) -> Path:
        return self.folder / "venv"

    @property
    def python(self) -> Path:
        return self.venv / "bin" / "python"

    @property
    def packages(self) -> Path:
        return self.venv / "lib" / "python{}.{}".format(*sys.version_info) / "site-packages"

    @property
    def versions(self) -> Path:
        """The installed packages, as `name==version` lines."""
        return self.venv / "moim-versions.txt"

    def turn_files(self, mark: str) -> Path:
        """Where the step process with this mark keeps its turns' copies of files."""
        return self.folder / "files" / mark

    def write_small_files(self, files: list[Json]) -> None:
        """A file of the blob store is left empty, for now."""
        for file in files:
            path = self.code / file["path"]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(base64.b64decode(file.get("content", "")))
            if file.get("executable"):
                path.chmod(0o755)

    def make_venv(self) -> None:
        """By hand, because the venv module would make every start slower, and knows no `relocatable`.

        With that key, uv writes scripts that find their Python wherever the folder is.
        """
        base = Path(getattr(sys, "_base_executable", sys.executable))
        self.packages.mkdir(parents=True, exist_ok=True)
        self.python.parent.mkdir(exist_ok=True)
        for name in ("python", "python3"):
            self.python.with_name(name).symlink_to(base)
        settings = {"home": base.parent, "include-system-site-packages": "false", "relocatable": "true"}
        (self.venv / "pyvenv.cfg").write_text(
            "".join(f"{key} = {value}\n" for key, value in settings.items())
        )
        # These come after the environment's own packages, also in a child process.
        own = [self.code, self.code / "src"] if (self.code / "pyproject.toml").exists() else []
        paths = [*own, Path(__file__).parents[2], *site.getsitepackages()]
        (self.packages / "moim-paths.pth").write_text("".join(f"{path}\n" for path in paths))
