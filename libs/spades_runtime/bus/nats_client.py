"""nats-py's client, made to leave a silent server and never to give up. It builds on internals."""

import asyncio
import contextlib
import socket
import sys
from collections.abc import Callable

import nats.errors
from msgspec import Struct
from nats.aio.client import Client
from nats.aio.transport import TcpTransport
from nats.protocol.parser import PERMISSIONS_ERR

from spades_runtime.bus.interface import Headers, Message
from spades_runtime.logs import log

PING_SECONDS = 0.4
_MAX_PINGS_INTO_SILENCE = 3
_UNACKNOWLEDGED_MS = 5000
_CLOSING_SECONDS = 1


class _Tapped(Struct, frozen=True, gc=False):
    data: bytes
    reply: str
    headers: Headers


class NatsClient(Client):
    def __init__(self) -> None:
        super().__init__()
        self.taps: dict[int, Callable[[Message], None]] = {}
        """By subscription: handlers that get its messages as they are parsed."""
        self._pings_into_silence = 0

    async def _process_msg(
        self, sid: int, subject: bytes, reply: bytes, data: bytes, headers: bytes
    ) -> None:
        # A busy process may be slow to reach a pong, so any message shows that the server is alive.
        self._pings_into_silence = 0
        if (tap := self.taps.get(sid)) is None:
            await super()._process_msg(sid, subject, reply, data, headers)
            return
        try:
            parsed = await self._process_headers(headers) if headers else None
            tap(_Tapped(data, reply.decode(), parsed))
        except Exception:  # noqa: BLE001 (the next message is still handled)
            log.exception("bus_handler_failed")

    async def _process_pong(self) -> None:
        self._pings_into_silence = 0
        await super()._process_pong()

    async def _send_ping(self, future: asyncio.Future[bool] | None = None) -> None:
        self._pings_into_silence += 1
        if self._pings_into_silence > _MAX_PINGS_INTO_SILENCE and future is None:
            await self.leave(nats.errors.StaleConnectionError())
        else:
            await super()._send_ping(future)

    async def _process_err(self, err_msg: str) -> None:
        """The library would close for good, as when the server is given a new token."""
        if PERMISSIONS_ERR in err_msg:
            await super()._process_err(err_msg)
        else:
            await self.leave(nats.errors.Error(f"nats: {err_msg}"))

    async def _process_connect_init(self) -> None:
        self._pings_into_silence = 0
        link = self._writer and self._writer.get_extra_info("socket")
        if link and sys.platform == "linux":
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MS)
        try:
            await super()._process_connect_init()
        except (OSError, nats.errors.Error):
            self.abort()
            raise

    async def _attempt_reconnect(self) -> None:
        self.abort()
        # Whatever was waiting to go is stale, and the services ask again after a reconnection.
        self._pending, self._pending_data_size = [], 0
        # A publisher that found this queue full would otherwise wait for as long as the outage.
        while self._flush_queue and not self._flush_queue.empty():
            self._flush_queue.get_nowait()
        await super()._attempt_reconnect()

    async def shut(self) -> None:
        with contextlib.suppress(nats.errors.Error, OSError, RuntimeError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                await self.close()
        self.abort()

    def abort(self) -> None:
        """An orderly close waits for unsent bytes, which a silent server never takes."""
        if self._writer:
            with contextlib.suppress(RuntimeError):  # It has closed already.
                self._writer.transport.abort()

    @property
    def _writer(self) -> asyncio.StreamWriter | None:
        return self._transport._io_writer if isinstance(self._transport, TcpTransport) else None

    async def leave(self, error: Exception) -> None:
        """Moves to another server, if there is one."""
        await self._error_cb(error)
        await self._process_op_err(error)
