"""Puts a revision's files and packages in place, before any secret arrives: installing runs foreign code."""

import asyncio
import base64
import json
import os
import re
import sys
import textwrap
from pathlib import Path

from ..frames import Json
from .children import Children

REQUIREMENTS = "requirements.txt"


class StartError(Exception):
    """The sandbox cannot come to serve. `problem` tells the workflow's owner why."""

    def __init__(self, message: str, **where: object) -> None:
        self.problem = {"message": message, **where}


def _write_files(code: Path, files: bytes) -> None:
    for file in json.loads(files):
        path = code / file["path"]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(file["content"]))
        if file.get("executable"):
            path.chmod(0o755)


def _uv_command(uv: str, folder: Path, order: Json) -> list[str]:
    command = [
        uv,
        "pip",
        "install",
        "--no-config",
        "--no-cache",
        "--quiet",
        "--color=never",
        "--python",
        sys.executable,
    ]
    command += ["--target", str(folder / "packages"), "--requirement", REQUIREMENTS]
    if order["lock"] is not None:
        (folder / "requirements.lock").write_text(order["lock"])
        command += ["--constraint", str(folder / "requirements.lock")]
    return command


async def install(children: Children, uv: str, folder: Path, order: Json, files: bytes) -> str | None:
    """Returns the versions that were installed, as a constraints file, or None without requirements."""
    await asyncio.to_thread(_write_files, folder / "code", files)
    if not (folder / "code" / REQUIREMENTS).is_file():
        return None

    env = {**os.environ, "UV_SYSTEM_CERTS": "true", "UV_NO_WRAP": "true", "TMPDIR": str(folder)}
    if index := order.get("indexUrl"):
        env["UV_DEFAULT_INDEX"] = index
    child = await children.start(_uv_command(uv, folder, order), folder / "code", env)
    try:
        report = b""
        while data := await child.output.read(4096):
            report = (report + data)[-8192:]
        if await child.exited != 0:
            detail = report.decode(errors="replace").strip()
            cause = textwrap.shorten(re.sub(r"[^\w\s!-~]|error:", "", detail), 300)
            cause = cause or f"uv {await child.how_it_ended()}"
            raise StartError(
                f"the requirements could not be installed: {cause}", file=REQUIREMENTS, detail=detail
            )
    finally:
        child.kill()
    # It would take a fifth of every supervisor's start, and most workflows have no requirements.
    from importlib.metadata import distributions

    installed = distributions(path=[str(folder / "packages")])
    return "".join(sorted(f"{package.name}=={package.version}\n" for package in installed))
