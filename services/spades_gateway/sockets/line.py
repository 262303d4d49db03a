"""One socket's way out. A client that can't keep up is disconnected, never silently skipped."""

import asyncio
import contextlib
from collections import deque

from starlette.websockets import WebSocket, WebSocketDisconnect

from spades_api.server_frames import CloseCode

MOST_UNSENT_FRAMES = 256
_PARTING_SECONDS = 1


class Line:
    def __init__(self, websocket: WebSocket) -> None:
        self._websocket = websocket
        self._unsent = deque[str]()
        self._stirred = asyncio.Event()
        self._patience = asyncio.timeout(None)
        self.is_open = True
        self.close_code: CloseCode | None = None
        """Set if it was the gateway that closed the line."""
        self.quiet_ticks = 0

    def send(self, frame: str) -> None:
        if len(self._unsent) >= MOST_UNSENT_FRAMES:
            self.close(CloseCode.OVER_LIMIT)
        elif self.is_open:
            self._unsent.append(frame)
            self.quiet_ticks = 0
            self._stirred.set()

    def close(self, code: CloseCode | None = None) -> None:
        """Frames that are waiting get a moment to go out first."""
        if self.is_open:
            self.is_open, self.close_code = False, code
            self._stirred.set()
            self._patience.reschedule(asyncio.get_running_loop().time() + _PARTING_SECONDS)

    async def pump(self) -> None:
        """Sends frames until the line is closed, from either end."""
        with contextlib.suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
            async with self._patience:
                try:
                    await self._send_until_closed()
                finally:
                    self.is_open = False

    async def _send_until_closed(self) -> None:
        while self.is_open or self._unsent:
            if self._unsent:
                await self._websocket.send_text(self._unsent.popleft())
            else:
                self._stirred.clear()
                await self._stirred.wait()
        if self.close_code:
            await self._websocket.close(self.close_code, self.close_code.name.lower())
