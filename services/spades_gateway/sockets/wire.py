"""uvicorn's WebSocket protocol, with its work for each frame cut down.

A move is sent to four sockets. Through ASGI each send needs a task to wake and half a dozen calls,
and one slow reader would hold up the sender. This writes straight to the transport's buffer.
"""

import asyncio
import functools
import math
import struct
import time
from collections.abc import Callable
from typing import Any, cast

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_KEY = "spades.wire"
_WHOLE_TEXT_FRAME = 0x81
_EMPTY_PING = b"\x89\x00"


class Wire(WebSocketsSansIOProtocol):
    shortcut: Callable[[bytes], bool] | None = None
    """Is offered each message that has none waiting before it, and says if it has dealt with it."""
    _was_heard = False
    _echo: asyncio.Event | None = None
    echoed_at = -math.inf

    @staticmethod
    def of(websocket: WebSocket) -> "Wire":
        return cast("Wire", websocket.scope["extensions"][_KEY]["wire"])

    def handle_connect(self, event: Any) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][_KEY] = {"wire": self}

    def start_keepalive(self) -> None:
        super().start_keepalive()
        # The handshake is over, and its headers are a tenth of a socket's memory.
        self.request.headers.clear()
        self.response.headers.clear()

    def send_receive_event_to_app(self) -> None:
        self._was_heard = True
        is_next = len(self.frames) == 1 and not self.read_paused
        if is_next and self.shortcut and self.shortcut(self.frames[0]):
            self.frames = []
        else:
            super().send_receive_event_to_app()  # Pauses reading until the message is taken.

    def send_keepalive_ping(self) -> None:
        was_heard, self._was_heard = self._was_heard, False
        if was_heard:
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    async def echo(self) -> None:
        """Returns once the client has shown that it is still there to read what was written."""
        self._echo = echo = self._echo or asyncio.Event()
        if not self.transport.is_closing():
            self.transport.write(_EMPTY_PING)
        if self.conn.close_rcvd is None:
            await echo.wait()

    def handle_pong(self, event: Any) -> None:
        self._hear_the_echo()
        super().handle_pong(event)

    def handle_close(self, event: Any) -> None:
        self._hear_the_echo()
        super().handle_close(event)

    def _hear_the_echo(self) -> None:
        if echo := self._echo:
            self._echo, self.echoed_at = None, time.monotonic()
            echo.set()

    def write_text(self, text: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.write(_header(len(text)) + text)


@functools.lru_cache(maxsize=4096)
def _header(length: int) -> bytes:
    """RFC 6455, section 5.2. A server's frames are not masked."""
    if length < 126:
        return bytes((_WHOLE_TEXT_FRAME, length))
    if length < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT_FRAME, 126, length)
    return struct.pack("!BBQ", _WHOLE_TEXT_FRAME, 127, length)
