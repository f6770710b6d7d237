"""Uvicorn, set up for the page."""

import socket

import uvicorn

from .app import make_app


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Hangs up on every client first, which ends its search, so that Ctrl-C is never slow."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def make_server(host: str) -> uvicorn.Server:
    """Returns a server for the name or address that it will listen on."""
    return _Server(uvicorn.Config(make_app(host), log_level="warning", lifespan="off"))
