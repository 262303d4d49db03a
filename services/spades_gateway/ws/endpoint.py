"""The WebSocket route: accepts sockets, and closes them all when the gateway can't serve them."""

import asyncio
from collections.abc import Callable

from starlette.websockets import WebSocket

from spades_api.server_frames import CloseCode
from spades_gateway.http.address_limits import AddressLimits
from spades_gateway.http.responses import refusal_response
from spades_gateway.http.session_cookie import token_in_cookie
from spades_gateway.metrics import GatewayMetrics
from spades_gateway.ws.connection import Connection
from spades_gateway.ws.frame_handler import FrameHandler
from spades_gateway.ws.hub import Hub
from spades_runtime.errors import OverLimit
from spades_runtime.logs import log
from spades_runtime.tasks import Tasks

_DRAINED_A_SECOND, _DRAIN_STEP_SECONDS = 50, 0.05


class SocketEndpoint:
    def __init__(
        self,
        new_handler: Callable[[Connection], FrameHandler],
        hub: Hub,
        limits: AddressLimits,
        tasks: Tasks,
        metrics: GatewayMetrics,
        public_url: str | None,
    ) -> None:
        self._new_handler, self._hub, self._limits = new_handler, hub, limits
        self._tasks, self._metrics, self._public_url = tasks, metrics, public_url
        self._connections: set[Connection] = set()
        self._is_cut_off = False

    async def serve(self, websocket: WebSocket) -> None:
        address = websocket.state.address
        try:
            self._limits.open_socket(address)
            await websocket.accept()
            await self._serve_accepted(websocket)
        except OverLimit as refusal:
            await websocket.send_denial_response(refusal_response(refusal))
        finally:
            self._limits.close_socket(address)

    def set_cut_off(self, is_cut_off: bool) -> None:
        """While the gateway is cut off from the bus, every socket is told to try elsewhere."""
        if is_cut_off and not self._is_cut_off:
            log.warning("cut_off_from_the_bus", sockets=len(self._connections))
            for connection in self._connections:
                connection.close(CloseCode.TRY_LATER)
        self._is_cut_off = is_cut_off

    async def drain(self, max_seconds: float) -> None:
        """Closes the sockets gradually, so that they don't all reach the other gateways at once."""
        connections = list(self._connections)
        seconds = min(max_seconds, len(connections) / _DRAINED_A_SECOND)
        steps = 1 + int(seconds / _DRAIN_STEP_SECONDS)
        for step in range(steps):
            for connection in connections[step::steps]:
                connection.close(CloseCode.RESTARTING)
            await asyncio.sleep(_DRAIN_STEP_SECONDS)

    async def _serve_accepted(self, websocket: WebSocket) -> None:
        connection = Connection(websocket, self._tasks)
        handler = self._new_handler(connection)
        self._connections.add(connection)
        if self._is_cut_off:
            connection.close(CloseCode.TRY_LATER)
        try:
            with self._metrics.sockets.track_inprogress():
                await handler.run(token_in_cookie(websocket), self._base_url(websocket))
                await connection.until_closed()
        finally:
            self._connections.discard(connection)
            self._metrics.sockets_closed.labels(connection.close_reason).inc()
            if handler.session:
                self._hub.remove(handler.session)

    def _base_url(self, websocket: WebSocket) -> str:
        if self._public_url:
            return self._public_url.rstrip("/")
        # A page's origin has the scheme that the player came by, even behind a proxy.
        origin = websocket.headers.get("origin", "")
        secure = websocket.url.is_secure or origin.startswith("https://")
        return f"{'https' if secure else 'http'}://{websocket.url.netloc}"
