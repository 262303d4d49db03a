"""Reads and writes one WebSocket. A client that can't keep up is disconnected, never skipped."""

import asyncio
import contextlib
import functools
import math
import struct
import time
from collections.abc import Callable
from typing import Any, cast

from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from spades_api.server_frames import CloseCode
from spades_runtime.tasks import Tasks

MAX_UNSENT_BYTES = 256 * 1024
_CLOSE_SECONDS = 1
_RECENT_SECONDS = 3
_KEY = "spades.protocol"
_WHOLE_TEXT_FRAME = 0x81
_EMPTY_PING = b"\x89\x00"


class Connection:
    def __init__(self, websocket: WebSocket, tasks: Tasks) -> None:
        self._websocket, self._tasks = websocket, tasks
        self._protocol = WebSocketProtocol.of(websocket)
        self._closing: asyncio.Task[None] | None = None
        self.is_open = True
        self.close_code: CloseCode | None = None
        """Set if it was the gateway that closed the connection."""
        self.quiet_ticks = 0

    @property
    def close_reason(self) -> str:
        if self.close_code:
            return self.close_code.name.lower()
        return "by_client" if self.was_closed_by_client else "lost"

    @property
    def was_our_fault(self) -> bool:
        return self.close_code in (CloseCode.RESTARTING, CloseCode.TRY_LATER)

    @property
    def was_closed_by_client(self) -> bool:
        """Whether the client chose to go. A broken link, or our own restart, doesn't count."""
        if self.close_code:
            return not self.was_our_fault
        return self._protocol.conn.close_rcvd is not None

    async def receive(self, fast_path: Callable[[bytes], bool]) -> str | bytes | None:
        """The next message that `fast_path` doesn't handle, or None once the socket has closed."""
        self._protocol.fast_path = fast_path
        try:
            message = await self._protocol.receive()
        finally:
            self._protocol.fast_path = None
        match message:
            case {"text": str(content)} | {"bytes": bytes(content)}:
                return content
        return None

    def send(self, frame: bytes) -> None:
        if self._protocol.transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self.close(CloseCode.OVER_LIMIT)
        elif self.is_open:
            self._protocol.write_text(frame)
            self.quiet_ticks = 0

    async def answers_ping(self, within_seconds: float) -> bool:
        """A dead link accepts writes like any other, so only a ping can tell."""
        try:
            await asyncio.wait_for(self._protocol.ping_until_answered(), within_seconds)
        except TimeoutError:
            return False
        return True

    @property
    def answered_recently(self) -> bool:
        """Also counts an answer that came after `answers_ping` had given up."""
        return time.monotonic() - self._protocol.answered_at < _RECENT_SECONDS

    def close(self, code: CloseCode | None = None) -> None:
        """Whoever is reading the socket then finds it disconnected."""
        if self.is_open:
            self.is_open, self.close_code = False, code
            self._closing = self._tasks.spawn(self._send_close(code)) if code else None

    async def until_closed(self) -> None:
        if self._closing:
            await self._closing

    async def _send_close(self, code: CloseCode) -> None:
        try:
            async with asyncio.timeout(_CLOSE_SECONDS):
                with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                    await self._websocket.close(code, code.name.lower())
        except TimeoutError:
            self._protocol.transport.abort()


class WebSocketProtocol(WebSocketsSansIOProtocol):
    """uvicorn's protocol, with less work for each frame.

    A move is sent to four sockets. Through ASGI each send needs a task to wake and half a dozen
    calls, and one slow reader would hold up the sender. This writes straight to the transport.
    """

    fast_path: Callable[[bytes], bool] | None = None
    """Gets each message that has none waiting before it, and returns True if it handled it."""
    _has_received = False
    _answer: asyncio.Event | None = None
    answered_at = -math.inf

    @staticmethod
    def of(websocket: WebSocket) -> "WebSocketProtocol":
        return cast("WebSocketProtocol", websocket.scope["extensions"][_KEY]["protocol"])

    def handle_connect(self, event: Any) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][_KEY] = {"protocol": self}

    def start_keepalive(self) -> None:
        super().start_keepalive()
        # The handshake is over, and its headers are a tenth of a socket's memory.
        self.request.headers.clear()
        self.response.headers.clear()

    def send_receive_event_to_app(self) -> None:
        self._has_received = True
        is_next = len(self.frames) == 1 and not self.read_paused
        if is_next and self.fast_path and self.fast_path(self.frames[0]):
            self.frames = []
        else:
            super().send_receive_event_to_app()  # Pauses reading until the message is taken.

    def send_keepalive_ping(self) -> None:
        has_received, self._has_received = self._has_received, False
        if has_received:
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    async def ping_until_answered(self) -> None:
        """Returns once the client has shown that it is still there to read what was written."""
        self._answer = answer = self._answer or asyncio.Event()
        if not self.transport.is_closing():
            self.transport.write(_EMPTY_PING)
        if self.conn.close_rcvd is None:
            await answer.wait()

    def handle_pong(self, event: Any) -> None:
        self._note_answer()
        super().handle_pong(event)

    def handle_close(self, event: Any) -> None:
        self._note_answer()
        super().handle_close(event)

    def _note_answer(self) -> None:
        if answer := self._answer:
            self._answer, self.answered_at = None, time.monotonic()
            answer.set()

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
