"""Takes sockets in, and at the end sends them elsewhere."""

import asyncio

from starlette.websockets import WebSocket

from spades_api.server_frames import CloseCode
from spades_gateway.addresses import Addresses
from spades_gateway.metrics import GatewayMetrics
from spades_gateway.routes.replies import refusal_reply
from spades_gateway.session_cookie import token_in_cookie
from spades_gateway.site import build_id
from spades_gateway.sockets.conversation import Conversation
from spades_gateway.sockets.line import Line
from spades_gateway.sockets.switchboard import Switchboard
from spades_runtime.errors import OverLimit
from spades_runtime.lifecycle.service import Service
from spades_runtime.logs import log
from spades_runtime.settings import ServiceName

_DRAINED_A_SECOND, _DRAIN_STEP_SECONDS = 50, 0.05
_CUT_OFF_SECONDS = 1


class Reception:
    def __init__(
        self, service: Service, board: Switchboard, addresses: Addresses, metrics: GatewayMetrics
    ) -> None:
        self._settings, self._tasks = service.settings, service.tasks
        self._board, self._metrics, self._build = board, metrics, build_id()
        self._addresses = addresses
        self._lines: set[Line] = set()
        self._alone_since: float | None = None
        self.is_cut_off = False

    async def serve(self, websocket: WebSocket) -> None:
        address = websocket.state.address
        try:
            self._addresses.open_socket(address)
            await websocket.accept()
            await self._converse(websocket)
        except OverLimit as refusal:
            await websocket.send_denial_response(refusal_reply(refusal))
        finally:
            self._addresses.close_socket(address)

    async def _converse(self, websocket: WebSocket) -> None:
        line = Line(websocket, self._tasks)
        conversation = Conversation(self._board, line)
        self._lines.add(line)
        if self.is_cut_off:
            line.close(CloseCode.TRY_LATER)
        try:
            with self._metrics.sockets.track_inprogress():
                await conversation.hold(
                    token_in_cookie(websocket), self._base_url(websocket), self._build
                )
                await line.until_closed()
        finally:
            self._lines.discard(line)
            self._metrics.sockets_closed.labels(line.why_closed).inc()
            if conversation.visitor:
                self._board.dismiss(conversation.visitor)

    async def check_the_bus(self) -> None:
        """A gateway that alone has lost the bus sends its players to the others.

        If the lobby has lost it too, they are no better off elsewhere, and all coming back at once
        would take longer than the outage.
        """
        backends, clock = self._board.backends, self._board.clock
        if backends.bus.is_connected or not await backends.peers[ServiceName.LOBBY].is_healthy():
            self._alone_since, self.is_cut_off = None, False
            return
        self._alone_since = self._alone_since or clock.now()
        if not self.is_cut_off and clock.now() - self._alone_since >= _CUT_OFF_SECONDS:
            log.warning("cut_off_from_the_bus", sockets=len(self._lines))
            self.is_cut_off = True
            for line in self._lines:
                line.close(CloseCode.TRY_LATER)

    async def drain(self) -> None:
        """Spread out, so that the other gateways aren't met by everyone at once."""
        lines = list(self._lines)
        seconds = min(self._settings.drain_seconds, len(lines) / _DRAINED_A_SECOND)
        steps = 1 + int(seconds / _DRAIN_STEP_SECONDS)
        for step in range(steps):
            for line in lines[step::steps]:
                line.close(CloseCode.RESTARTING)
            await asyncio.sleep(_DRAIN_STEP_SECONDS)

    def _base_url(self, websocket: WebSocket) -> str:
        if self._settings.public_url:
            return self._settings.public_url.rstrip("/")
        # A page's origin has the scheme that the player came by, even behind a proxy.
        origin = websocket.headers.get("origin", "")
        secure = websocket.url.is_secure or origin.startswith("https://")
        return f"{'https' if secure else 'http'}://{websocket.url.netloc}"
