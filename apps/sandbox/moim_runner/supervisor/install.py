"""Carries out a worker's order to install a revision. `moim_runner.environment` does the slow part."""

import asyncio
import json
import os
import sys
from pathlib import Path

from ..environment.layout import Layout, StartError
from ..frames import Json
from .children import Children

_MOST_REPORT_BYTES = 64 * 1024


def _lay_out(layout: Layout, files: list[Json]) -> None:
    layout.write_small_files(files)
    layout.make_venv()


async def _fetch_and_build(children: Children, uv: str, layout: Layout, order: Json) -> None:
    (layout.folder / "order.json").write_text(json.dumps(order))
    command = [sys.executable, "-B", "-m", "moim_runner.environment", str(layout.folder), uv]
    child = await children.start(command, Path(__file__).parents[2], os.environ)
    try:
        report = b""
        while data := await child.output.read(4096):
            report = (report + data)[-_MOST_REPORT_BYTES:]
        if await child.exited == 0:
            return
        printed, _, last = report.decode(errors="replace").rstrip().rpartition("\n")
        try:
            problem = json.loads(last)
        except ValueError:
            problem, printed = (
                {"message": f"the installer {await child.how_it_ended()}"},
                f"{printed}\n{last}",
            )
        raise StartError(**{"detail": printed.strip()[-8192:], **problem})
    finally:
        child.kill()


async def install(children: Children, uv: str, layout: Layout, order: Json, body: bytes) -> str | None:
    """Returns the versions that are installed, or None without an environment."""
    files = json.loads(body)
    await asyncio.to_thread(_lay_out, layout, files)
    stored = [file for file in files if "pass" in file]
    if stored or order["environment"] or order["build"]:
        await _fetch_and_build(children, uv, layout, {**order, "files": stored})
    return layout.versions.read_text() if layout.versions.exists() else None
