"""The process that serves the page."""

import asyncio
import socket

import uvicorn

from ..model.deadlines import cancel_all_deadlines
from .app import make_app

GRACE_SECONDS = 0.2  # for the last answers to be sent


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Ends every search, and then hangs up on clients that are still sending, so that Ctrl-C is never slow."""
        cancel_all_deadlines()
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def make_server(host: str) -> uvicorn.Server:
    """`host` is the name or address that the server listens on."""
    return _Server(uvicorn.Config(make_app(host), log_level="warning", lifespan="off"))
