import argparse
import asyncio
import os
import signal
from functools import partial
from pathlib import Path

from . import container
from .children import Children
from .connection import WorkerLink
from .readiness import serve_readiness
from .sandbox import Sandbox


async def serve(name: str, folder: Path, uv: str, port: int | None, patience: float) -> None:
    credential = os.environ.pop("MOIM_SANDBOX_CREDENTIAL")
    sandbox = Sandbox(name, folder, uv, Children(), in_container=port is not None)
    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGTERM, sandbox.drain)
    container.hear_sigterm()
    new_link = partial(WorkerLink, sandbox, credential)
    if port is None:
        await loop.create_unix_server(new_link, folder / "runner.sock")
    else:
        await loop.create_server(new_link, port=port)
    if readiness_port := os.environ.pop("MOIM_READINESS_PORT", None):
        await serve_readiness(int(readiness_port), sandbox.is_ready)
    await sandbox.wait_until_unneeded(patience)
    sandbox.end()


parser = argparse.ArgumentParser(prog="moim_runner.supervisor")
parser.add_argument("--name", required=True, help="the sandbox's name, by which its processes can be found")
parser.add_argument("--folder", required=True, type=Path, help="for the socket, the code and its packages")
parser.add_argument("--uv", required=True, help="the program that installs requirements")
parser.add_argument(
    "--port", type=int, help="in a container: listen there, and not on a socket in the folder"
)
parser.add_argument("--patience", default="inf", type=float, help="seconds to stay without any worker")
arguments = parser.parse_args()
if arguments.port is not None:
    container.prepare(arguments.folder)
asyncio.run(serve(**vars(arguments)))
