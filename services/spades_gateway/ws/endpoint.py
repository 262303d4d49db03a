"""The WebSocket route: accepts sockets, and closes them all when the gateway can't serve them."""

import asyncio
from collections.abc import Awaitable, Callable

from starlette.requests import HTTPConnection
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from spades_api.server_frames import CloseCode
from spades_gateway.http.address_limits import AddressLimits
from spades_gateway.http.api import PREFIX
from spades_gateway.http.responses import refusal_response
from spades_gateway.http.session_cookie import token_in_cookie
from spades_gateway.metrics import GatewayMetrics
from spades_gateway.ws.connection import Connection
from spades_gateway.ws.frame_handler import FrameHandler
from spades_gateway.ws.hub import Hub
from spades_gateway.ws.upgrade import Upgrade
from spades_runtime.errors import NotFound, Refusal
from spades_runtime.logs import log
from spades_runtime.settings import Settings
from spades_runtime.tasks import Tasks

_PATH = f"{PREFIX}/ws"
_DRAINED_A_SECOND, _DRAIN_STEP_SECONDS = 50, 0.05


class SocketEndpoint:
    def __init__(
        self,
        new_handler: Callable[[Connection], FrameHandler],
        hub: Hub,
        limits: AddressLimits,
        tasks: Tasks,
        metrics: GatewayMetrics,
        settings: Settings,
    ) -> None:
        self._new_handler, self._hub, self._limits = new_handler, hub, limits
        self._tasks, self._metrics, self._public_url = tasks, metrics, settings.public_url
        self._connections: set[Connection] = set()
        self._is_cut_off = self._is_draining = False
        # It corrects a scope's client and scheme in place, as it does for HTTP.
        self._read_proxy_headers: Callable[..., Awaitable[None]] = ProxyHeadersMiddleware(
            _do_nothing, list(map(str, settings.trusted_proxies))
        )

    def serve(self, upgrade: Upgrade) -> None:
        self._tasks.spawn(self._admit(upgrade))

    def set_cut_off(self, is_cut_off: bool) -> None:
        """While the gateway is cut off from the bus, every socket is told to try elsewhere."""
        if is_cut_off and not self._is_cut_off:
            log.warning("cut_off_from_the_bus", sockets=len(self._connections))
            for connection in self._connections:
                connection.close(CloseCode.TRY_LATER)
        self._is_cut_off = is_cut_off

    async def drain(self, max_seconds: float) -> None:
        """Closes the sockets gradually, so that they don't all reach the other gateways at once."""
        connections, self._is_draining = list(self._connections), True
        seconds = min(max_seconds, len(connections) / _DRAINED_A_SECOND)
        steps = 1 + int(seconds / _DRAIN_STEP_SECONDS)
        for step in range(steps):
            for connection in connections[step::steps]:
                connection.close(CloseCode.RESTARTING)
            await asyncio.sleep(_DRAIN_STEP_SECONDS)
        await asyncio.gather(*(connection.until_closed() for connection in self._connections))

    async def _admit(self, upgrade: Upgrade) -> None:
        await self._read_proxy_headers(upgrade.scope, None, None)
        request = HTTPConnection(upgrade.scope)
        try:
            address = self._limits.admit(request)
            if request.scope["path"] != _PATH:
                raise NotFound("not_found", f"The WebSocket is at {_PATH}.")
            self._limits.open_socket(address)
        except Refusal as refusal:
            upgrade.refuse(refusal_response(refusal))
            return
        if connection := upgrade.accept():
            # In a task of its own, which doesn't keep the request in memory.
            token, base_url = token_in_cookie(request), self._base_url(request)
            self._tasks.spawn(self._run(connection, address, token, base_url))
        else:
            self._limits.close_socket(address)

    async def _run(self, connection: Connection, address: str, token: str, base_url: str) -> None:
        handler = self._new_handler(connection)
        self._connections.add(connection)
        self._metrics.sockets.inc()
        if self._is_cut_off or self._is_draining:
            connection.close(CloseCode.RESTARTING if self._is_draining else CloseCode.TRY_LATER)
        try:
            try:
                await handler.run(token, base_url)
            finally:
                if handler.session:
                    self._hub.remove(handler.session)
            await connection.until_closed()
        finally:
            self._connections.discard(connection)
            self._limits.close_socket(address)
            self._metrics.sockets.dec()
            self._metrics.sockets_closed.labels(connection.close_reason).inc()

    def _base_url(self, request: HTTPConnection) -> str:
        if self._public_url:
            return self._public_url.rstrip("/")
        # A page's origin has the scheme that the player came by, even behind a proxy.
        origin = request.headers.get("origin", "")
        secure = request.url.is_secure or origin.startswith("https://")
        return f"{'https' if secure else 'http'}://{request.url.netloc}"


async def _do_nothing(*_: object) -> None:
    pass
