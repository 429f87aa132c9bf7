"""Connects the agents' MCP servers, which the SDK leaves to whoever runs the agent."""

import asyncio
import contextlib
import contextvars
import logging
from typing import Any

from agents import Agent, RunContextWrapper, Tool
from agents.mcp import MCPServer

from ...durable.errors import LostError
from ...durable.run import Run
from ...steps.context import InsideCall, current_call

_log = logging.getLogger("moim")


class _Connection:
    """All tasks share it, so it belongs to none. One asyncio task must both open and close it."""

    def __init__(self, server: MCPServer, previous: "_Connection | None") -> None:
        self.opened: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.holder = asyncio.Task(self._hold(server, previous), context=contextvars.Context())

    async def _hold(self, server: MCPServer, previous: "_Connection | None") -> None:
        try:
            if previous:
                previous.holder.cancel()
                await asyncio.wait([previous.holder])
            await server.connect()  # type: ignore[no-untyped-call]
            self.opened.set_result(None)
            await asyncio.Future()
        except (Exception, asyncio.CancelledError) as error:
            if not self.opened.done():
                cause = f"The MCP server {server.name!r} could not be connected: {error}"
                self.opened.set_exception(ConnectionError(cause))
            with contextlib.suppress(Exception):
                await server.cleanup()  # type: ignore[no-untyped-call]


class Connections:
    def __init__(self) -> None:
        self._open: dict[MCPServer, _Connection] = {}

    def doubt(self) -> None:
        """A call has failed. The next listing must reach its server, and so finds a broken connection."""
        for server in self._open:
            getattr(server, "invalidate_tools_cache", bool)()

    async def list_tools(self, agent: Agent[Any], context: RunContextWrapper[Any], run: Run) -> list[Tool]:
        if not agent.mcp_servers:
            return await type(agent).get_mcp_tools(agent, context)
        # A listing is sent with POST, and is safe to repeat.
        token = current_call.set(InsideCall())
        try:
            with run.standstill.busy():
                return await self._list_connected(agent, context)
        except Exception as error:
            if run.has_effects:
                # A task that has paid is resumed, and does not fail because a server is away for a moment.
                run.abort(LostError(f"The MCP tools could not be listed: {error}"))
            raise
        finally:
            current_call.reset(token)

    async def _list_connected(self, agent: Agent[Any], context: RunContextWrapper[Any]) -> list[Tool]:
        # One that has a session, and is not known here, is connected by the agent's own code.
        ours = [
            each for each in agent.mcp_servers if each in self._open or not getattr(each, "session", None)
        ]
        used = {server: await self._connect(server) for server in ours}
        with contextlib.suppress(Exception):
            return await type(agent).get_mcp_tools(agent, context)
        for server, connection in used.items():
            # Only the broken one. Closing another would cut off other tasks' payments.
            try:
                await server.list_tools(context, agent)
            except Exception:
                _log.warning("An MCP server does not answer, and is connected again.")
                await self._connect(server, broken=connection)
        return await type(agent).get_mcp_tools(agent, context)

    async def _connect(self, server: MCPServer, broken: _Connection | None = None) -> _Connection:
        connection = self._open.get(server)
        if connection is None or connection is broken or connection.holder.done():
            connection = self._open[server] = _Connection(server, connection)
        await asyncio.shield(connection.opened)
        return connection
