"""uvicorn's WebSocket protocol, with a short way out for frames.

A move is sent to four sockets. Through ASGI each send needs a task to wake and half a dozen calls,
and one slow reader would hold up the sender. This writes straight to the transport's buffer.
"""

import struct
from typing import Any, cast

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_KEY = "spades.wire"
_WHOLE_TEXT_FRAME = 0x81


class Wire(WebSocketsSansIOProtocol):
    @staticmethod
    def of(websocket: WebSocket) -> "Wire":
        return cast("Wire", websocket.scope["extensions"][_KEY]["wire"])

    def handle_connect(self, event: Any) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][_KEY] = {"wire": self}

    @property
    def unsent_bytes(self) -> int:
        return self.transport.get_write_buffer_size()

    def write_text(self, text: str) -> None:
        if not self.transport.is_closing():
            payload = text.encode()
            self.transport.write(_header(len(payload)) + payload)


def _header(length: int) -> bytes:
    """RFC 6455, section 5.2. A server's frames are not masked."""
    if length < 126:
        return bytes((_WHOLE_TEXT_FRAME, length))
    if length < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT_FRAME, 126, length)
    return struct.pack("!BBQ", _WHOLE_TEXT_FRAME, 127, length)
