"""Fetches what a sandbox needs from the blob store, and builds its environment if none is stored.

It is a process of its own, so that the supervisor can time it and kill it with all that it has started.
"""

import json
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..frames import Json
from ..transfers import FileError, Gateway
from . import archive
from .layout import Layout, StartError
from .project import Project

_PATIENCE_SECONDS = 20
_DOWNLOADS_AT_ONCE = 4


def fetch_file(gateway: Gateway, file: Json, layout: Layout) -> None:
    path = layout.code / file["path"]
    gateway.download("/sandbox/blob", archive.bearer(file["pass"]), file["sha256"], lambda: path.open("wb"))


def build(gateway: Gateway, order: Json, layout: Layout, uv: str, project: Project | None) -> None:
    # Only here, because a start from a stored environment should be quick.
    from .building import Builder

    builder = Builder(layout, uv, order)
    if order["environment"]:
        builder.adapt()
    else:
        builder.install()
    if project:
        builder.check_project(project)
    builder.finish()
    if earlier := archive.store(gateway, order["build"]["pass"], layout.venv):
        shutil.rmtree(layout.venv)
        layout.make_venv()
        archive.restore(gateway, earlier, layout.venv)


def prepare(order: Json, layout: Layout, uv: str) -> None:
    gateway = Gateway(order["gatewayUrl"], _PATIENCE_SECONDS, retries_not_found=True)
    with ThreadPoolExecutor(_DOWNLOADS_AT_ONCE) as threads:
        fetches = threads.map(lambda file: fetch_file(gateway, file, layout), order["files"])
        if order["environment"]:
            archive.restore(gateway, order["environment"], layout.venv)
        list(fetches)
    project = Project.read(layout.code, order["extras"]) if order["isProject"] else None
    if order["build"]:
        build(gateway, order, layout, uv, project)
    if project:
        project.install(layout)


def main(folder: str, uv: str) -> None:
    """After a failure, the last line of its output is the problem, as JSON."""
    layout = Layout(Path(folder))
    order_file = layout.folder / "order.json"
    order = json.loads(order_file.read_bytes())
    order_file.unlink()
    try:
        prepare(order, layout, uv)
        return
    except StartError as error:
        problem = error.problem
    except FileError as error:
        problem = {"message": f"the workflow's files or packages could not be transferred. {error}"}
    except OSError as error:
        problem = {"message": f"the sandbox could not be prepared: {error.strerror}"}
    print(f"\n{json.dumps(problem)}")
    sys.exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
