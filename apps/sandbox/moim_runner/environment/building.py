"""Installs a workflow's dependencies with uv, and records what exactly that was."""

import os
import re
import shutil
import subprocess
import textwrap
from importlib.metadata import distributions

from ..egress import proxy_variables
from ..frames import Json
from .layout import Layout, StartError
from .project import Project

#: Every package with its hashes or its commit. A build for another Python installs from it.
_LOCK = "moim-lock.txt"
#: Packages' own tests are rarely imported, and their bytecode would have to be unpacked at every start.
_NOT_COMPILED = r"/site-packages/.*/tests?/"


class Builder:
    def __init__(self, layout: Layout, uv: str, order: Json) -> None:
        self._layout = layout
        self._uv = uv
        self._source: str = order["build"]["source"]
        self._extras = [f"--extra={name}" for name in order["extras"]]
        self._pins: str = order["lock"] or ""
        self._scratch = layout.folder / "build"
        self._inputs = self._scratch / "inputs"
        self._lock = layout.venv / _LOCK
        self._env = {
            **os.environ,
            **proxy_variables(order["build"].get("egressAccount")),
            "UV_SYSTEM_CERTS": "true",
            "UV_NO_WRAP": "true",
            "UV_PYTHON": str(layout.python),
            "UV_PYTHON_DOWNLOADS": "never",
            "UV_CACHE_DIR": str(self._scratch / "cache"),
            "TMPDIR": str(self._scratch),
            "GIT_TERMINAL_PROMPT": "0",
        }
        if index := order.get("indexUrl"):
            self._env["UV_DEFAULT_INDEX"] = index
        if authorities := os.environ.get("SSL_CERT_FILE"):
            self._env["GIT_SSL_CAINFO"] = authorities
        # The build sees only the files that the environment's key covers.
        for path in order["build"]["inputs"]:
            (self._inputs / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(layout.code / path, self._inputs / path)

    def install(self) -> None:
        if self._source == "uv.lock":
            self._check_lock()
            # Not "uv sync", which would fetch from the lock's addresses and not from the operator's index.
            choice = ["--no-default-groups", "--no-emit-project", "--no-emit-package=moim", *self._extras]
            self._lock.write_text(self._run("export", "--frozen", "--no-header", "--no-editable", *choice))
            self._install_lock()
            return
        source = self._source_options()
        # The install comes first, because only it obeys the hashes that the source has.
        pins = self._write("pins.txt", self._pins)
        self._run("pip", "install", "--no-editable", f"--constraint={pins}", "--requirement", *source)
        pins = self._write("pins.txt", self._list_versions())
        options = [
            "--no-header",
            "--no-annotate",
            "--emit-index-url",
            "--emit-find-links",
            "--emit-build-options",
        ]
        lock = self._run("pip", "compile", "--generate-hashes", f"--constraint={pins}", *options, *source)
        self._lock.write_text(self._without_default_index(lock))

    def adapt(self) -> None:
        """Takes over another platform's environment. What does not run here is fetched again, by hash."""
        others = set(self._layout.venv.glob("lib/*/site-packages")) - {self._layout.packages}
        for other in others:
            for path in other.iterdir():
                path.rename(self._layout.packages / path.name)
            shutil.rmtree(other.parent)
        for cache in list(self._layout.packages.rglob("__pycache__")):
            shutil.rmtree(cache, ignore_errors=True)
        needs_more = bool(others) and self._source == "uv.lock"
        if needs_more or self._attempt("pip", "check", "--no-config").returncode != 0:
            self._install_lock()
        if others and self._source != "uv.lock":
            # This lock is the other Python's. The source may ask for more packages on this one.
            locked = re.findall(r"^\w[^\\\n]*", self._lock.read_text(), re.MULTILINE)
            kept = f"--overrides={self._write('kept.txt', '\n'.join(locked))}"
            self._run("pip", "install", "--no-editable", kept, "--requirement", *self._source_options())

    def finish(self) -> None:
        self._layout.versions.write_text(self._list_versions())
        shutil.rmtree(self._scratch, ignore_errors=True)
        # A file that does not compile fails only if it is imported.
        compiling = ["-m", "compileall", "-qq", "-j", "2", "-x", _NOT_COMPILED, str(self._layout.packages)]
        subprocess.run([self._layout.python, "-I", "-S", *compiling], capture_output=True, check=False)

    def check_project(self, project: Project) -> None:
        """Whether this Python and the installed packages are what the project asks for."""
        if project.overrides_dependencies:
            return
        with project.installed_for_a_moment(self._layout):
            report = self._attempt("pip", "check", "--no-config", quiet=False).stderr
        if fault := re.search(rf"^The package `{re.escape(project.name)}` (.*)", report, re.MULTILINE):
            raise StartError(f"the project {fault[1]}", file=self._source)

    def _check_lock(self) -> None:
        """The status of uv's check also depends on the index that made the lock, so this reads its reason."""
        report = self._attempt("lock", "--check", "--offline", "--verbose", quiet=False).stderr
        if re.search(r"existing lockfile due to mismatched (requirements|overrides|constraints)", report):
            raise StartError('the lock does not fit pyproject.toml. Run "uv lock"', file=self._source)

    def _source_options(self) -> list[str]:
        settings = ["--no-config"] if self._source == "requirements.txt" else []
        return [self._source, *self._extras, f"--excludes={self._write('excludes.txt', 'moim')}", *settings]

    def _install_lock(self) -> None:
        project = None if self._source == "requirements.txt" else Project.read(self._layout.code, [])
        # Each package is pinned by its hash, so it does not matter which index has it.
        indexes = ["--index-strategy=unsafe-first-match", *(project.index_options if project else [])]
        # A lock is complete, and may hold versions that the project has forced.
        choice = ["--no-config", "--no-editable", "--no-deps"]
        self._run("pip", "install", *choice, *indexes, "--requirement", str(self._lock))

    def _without_default_index(self, lock: str) -> str:
        """The operator's index may have moved by the time that the lock is used."""
        own = self._source == "requirements.txt" and any(
            re.search(rb"^(-i|--index-url)\b", path.read_bytes(), re.MULTILINE)
            for path in self._inputs.rglob("*.txt")
        )
        return lock if own else re.sub(r"^--index-url .*\n", "", lock, flags=re.MULTILINE)

    def _list_versions(self) -> str:
        installed = distributions(path=[str(self._layout.packages)])
        return "".join(sorted(f"{package.name}=={package.version}\n" for package in installed))

    def _write(self, name: str, text: str) -> str:
        (self._scratch / name).write_text(text)
        return str(self._scratch / name)

    def _attempt(self, *arguments: str, quiet: bool = True) -> subprocess.CompletedProcess[str]:
        command = [self._uv, "--color=never", *(["--quiet"] if quiet else []), *arguments]
        return subprocess.run(
            command, cwd=self._inputs, env=self._env, capture_output=True, errors="replace", check=False
        )

    def _run(self, *arguments: str) -> str:
        done = self._attempt(*arguments)
        if done.returncode == 0:
            return done.stdout
        detail = done.stderr[-8192:].strip()
        cause = textwrap.shorten(re.sub(r"[^\w\s!-~]|error:", "", detail), 300)
        cause = cause or f"uv has ended with status {done.returncode}, perhaps for lack of sandbox.memory"
        raise StartError(
            f"the requirements could not be installed: {cause}", file=self._source, detail=detail
        )
