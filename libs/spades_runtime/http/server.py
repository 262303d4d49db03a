"""Runs an ASGI application on uvicorn, inside a process whose signals are handled elsewhere."""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator, Sequence
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from spades_runtime.listen_socket import BACKLOG


@contextlib.asynccontextmanager
async def serving_http(
    app: ASGIApp, sockets: list[socket.socket], *, proxies: Sequence[object] = (), **options: Any
) -> AsyncIterator[uvicorn.Server]:
    config = uvicorn.Config(
        app,
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(map(str, proxies)),
        backlog=BACKLOG,
        timeout_graceful_shutdown=2,
        **options,
    )
    config.load()
    server = uvicorn.Server(config)
    server.lifespan = config.lifespan_class(config)
    await server.on_tick(0)
    await server.startup(sockets)
    dating = asyncio.create_task(_keep_the_date_header_current(server))
    try:
        yield server
    finally:
        dating.cancel()
        await server.shutdown(sockets)


async def _keep_the_date_header_current(server: uvicorn.Server) -> None:
    """uvicorn's own loop does nothing else that we need, and wakes ten times as often."""
    while True:
        await asyncio.sleep(1)
        await server.on_tick(0)
