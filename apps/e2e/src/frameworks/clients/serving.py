"""Serves a script's agents, and its clients as routes, on one loopback port. So its imports are paid once."""

import socket
from collections.abc import Awaitable, Callable
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse

type Client = Callable[..., Awaitable[Any]]


def serve(agent_at: Callable[[int], Starlette], *clients: Client) -> None:
    """Prints the URL. `POST /clients/NAME` calls that client, with the body as its arguments."""
    by_name = {client.__name__: client for client in clients}

    async def call(request: Request) -> JSONResponse:
        return JSONResponse(await by_name[request.path_params["name"]](**await request.json()))

    listener = socket.create_server(("127.0.0.1", 0))
    port = listener.getsockname()[1]
    app = agent_at(port)
    app.add_route("/clients/{name}", call, methods=["POST"])
    print(f"http://127.0.0.1:{port}", flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=600)).run([listener])
