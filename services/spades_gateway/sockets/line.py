"""One socket, both ways. A client that can't keep up is disconnected, never silently skipped."""

import asyncio
import contextlib
import time
from collections.abc import Callable

from starlette.websockets import WebSocket, WebSocketDisconnect

from spades_api.server_frames import CloseCode
from spades_gateway.sockets.wire import Wire
from spades_runtime.tasks import Tasks

MAX_UNSENT_BYTES = 256 * 1024
_PARTING_SECONDS = 1
_LATELY_SECONDS = 3


class Line:
    def __init__(self, websocket: WebSocket, tasks: Tasks) -> None:
        self._websocket, self._wire, self._tasks = websocket, Wire.of(websocket), tasks
        self._parting: asyncio.Task[None] | None = None
        self.is_open = True
        self.close_code: CloseCode | None = None
        """Set if it was the gateway that closed the line."""
        self.quiet_ticks = 0

    @property
    def why_closed(self) -> str:
        if self.close_code:
            return self.close_code.name.lower()
        return "by_client" if self.was_hung_up else "lost"

    @property
    def was_our_fault(self) -> bool:
        return self.close_code in (CloseCode.RESTARTING, CloseCode.TRY_LATER)

    @property
    def was_hung_up(self) -> bool:
        """Whether the client chose to go. A broken link, or our own restart, is not its doing."""
        if self.close_code:
            return not self.was_our_fault
        return self._wire.conn.close_rcvd is not None

    async def receive(self, shortcut: Callable[[bytes], bool]) -> str | bytes | None:
        """The next message that the shortcut leaves, or None once the socket has closed."""
        self._wire.shortcut = shortcut
        try:
            message = await self._wire.receive()
        finally:
            self._wire.shortcut = None
        match message:
            case {"text": str(content)} | {"bytes": bytes(content)}:
                return content
        return None

    def send(self, frame: bytes) -> None:
        if self._wire.transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self.close(CloseCode.OVER_LIMIT)
        elif self.is_open:
            self._wire.write_text(frame)
            self.quiet_ticks = 0

    async def answers(self, within_seconds: float) -> bool:
        """A link that has died without a word takes frames like any other, so this asks."""
        try:
            await asyncio.wait_for(self._wire.echo(), within_seconds)
        except TimeoutError:
            return False
        return True

    @property
    def answered_lately(self) -> bool:
        """If need be, too late for whoever asked."""
        return time.monotonic() - self._wire.echoed_at < _LATELY_SECONDS

    def close(self, code: CloseCode | None = None) -> None:
        """Whoever is reading the socket then finds it disconnected."""
        if self.is_open:
            self.is_open, self.close_code = False, code
            self._parting = self._tasks.spawn(self._say_goodbye(code)) if code else None

    async def until_closed(self) -> None:
        if self._parting:
            await self._parting

    async def _say_goodbye(self, code: CloseCode) -> None:
        try:
            async with asyncio.timeout(_PARTING_SECONDS):
                with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                    await self._websocket.close(code, code.name.lower())
        except TimeoutError:
            self._wire.transport.abort()
