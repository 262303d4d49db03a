"""A listening socket that several gateways inherit, on which this one can stop accepting."""

import asyncio
import os
import socket

import uvicorn

from spades_runtime.listen_socket import BACKLOG


class SharedListener:
    def __init__(self, server: uvicorn.Server, fd: int) -> None:
        self._server, self._fd = server, fd
        self._listener: asyncio.Server | None = None
        self._is_closed = False

    async def set_accepting(self, accepting: bool) -> None:
        if accepting and not (self._listener or self._is_closed):
            own_copy = socket.socket(fileno=os.dup(self._fd))
            loop = asyncio.get_running_loop()
            self._listener = await loop.create_server(
                self._protocol, sock=own_copy, backlog=BACKLOG
            )
        elif not accepting and self._listener:
            self._listener.close()
            self._listener = None

    async def close(self) -> None:
        self._is_closed = True
        await self.set_accepting(False)

    def _protocol(self) -> asyncio.Protocol:
        server = self._server
        return server.config.http_protocol_class(  # type: ignore[call-arg]
            config=server.config, server_state=server.server_state, app_state=server.lifespan.state
        )
