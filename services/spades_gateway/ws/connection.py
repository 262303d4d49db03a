"""Reads and writes one WebSocket. A client that can't keep up is disconnected, never skipped."""

import asyncio
import math
import time
from collections.abc import Callable
from typing import cast

from picows import WSCloseCode, WSFrame, WSListener, WSMsgType, WSTransport

from spades_api.server_frames import CloseCode

LARGEST_MESSAGE_BYTES = 16 * 1024
MAX_UNSENT_BYTES = 256 * 1024
_MAX_UNREAD_BYTES = 128 * 1024
_CLOSE_SECONDS = 1
_RECENT_SECONDS = 3
_TEXT, _PING, _PONG, _CLOSE = WSMsgType.TEXT, WSMsgType.PING, WSMsgType.PONG, WSMsgType.CLOSE


class Connection(WSListener):
    # There is one of these for each socket.
    __slots__ = (
        "_answer", "_answered_at", "_fast_path", "_fragments", "_has_said_goodbye", "_link",
        "_socket", "_unread", "_wake", "close_code", "is_open", "quiet_ticks", "silent_ticks",
    )  # fmt: skip

    def __init__(self) -> None:
        self.is_open = False
        self.close_code: CloseCode | None = None
        """Set if it was the gateway that closed the connection."""
        self.quiet_ticks = self.silent_ticks = 0
        """The heartbeat's ticks since a frame was last sent, and since one last came."""
        self._has_said_goodbye = False
        self._fragments = b""
        self._unread: list[bytes] = []
        self._wake: asyncio.Future[None] | None = None
        self._fast_path: Callable[[bytes], bool] | None = None
        self._answer: asyncio.Event | None = None
        self._answered_at = -math.inf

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
        return not self.was_our_fault if self.close_code else self._has_said_goodbye

    async def receive(self, fast_path: Callable[[bytes], bool]) -> bytes | None:
        """The next message, or None once the socket has closed.

        `fast_path` gets each message that has none waiting before it, and returns True if it
        handled it.
        """
        if self.is_open and not (self._unread or self._link.is_closing()):
            self._link.resume_reading()
            self._wake, self._fast_path = asyncio.get_running_loop().create_future(), fast_path
            try:
                await self._wake
            finally:
                self._wake = self._fast_path = None
        return self._unread.pop(0) if self.is_open and self._unread else None

    def send(self, frame: bytes) -> None:
        self._write(_TEXT, frame)
        self.quiet_ticks = 0

    def ping(self) -> None:
        self._write(_PING, b"")

    async def answers_ping(self, within_seconds: float) -> bool:
        """A dead link accepts writes like any other, so only a ping can tell."""
        self._answer = answer = self._answer or asyncio.Event()
        self.ping()
        try:
            async with asyncio.timeout(within_seconds):
                return self._has_said_goodbye or await answer.wait()
        except TimeoutError:
            return False

    @property
    def answered_recently(self) -> bool:
        """Also counts an answer that came after `answers_ping` had given up."""
        return time.monotonic() - self._answered_at < _RECENT_SECONDS

    def close(self, code: CloseCode | None = None) -> None:
        """Whoever is reading the socket then finds it closed. With no code, the link is cut."""
        if self.is_open:
            self.is_open, self.close_code = False, code
            self._wake_reader()
            if code:
                self._say_goodbye(code, code.name.lower())
            elif not self._has_said_goodbye:
                self._link.abort()

    async def until_closed(self) -> None:
        await self._socket.wait_disconnected()

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._socket, self._link, self.is_open = transport, transport.underlying_transport, True
        transport.request.headers.clear()
        transport.response.headers.clear()

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self._wake_reader()

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        self.silent_ticks, kind = 0, frame.msg_type
        if frame.tail_size > _MAX_UNREAD_BYTES:  # picows would grow its buffer to fit any flood.
            self.close(CloseCode.OVER_LIMIT)
            self._link.pause_reading()
        elif kind == _PONG:
            self._note_answer()
        elif kind == _CLOSE:
            self._has_said_goodbye = True
            self._note_answer()
            self._say_goodbye(frame.get_close_code() or WSCloseCode.OK)
            self._link.close()
        elif kind == _PING:
            self._write(_PONG, frame.get_payload_as_bytes())
        elif not transport.is_close_frame_sent:
            self._on_data(self._fragments + frame.get_payload_as_bytes(), is_whole=frame.fin)

    def pause_writing(self) -> None:
        """`_write` limits what is unsent."""

    def resume_writing(self) -> None:
        """`_write` limits what is unsent."""

    def _write(self, kind: WSMsgType, payload: bytes) -> None:
        if self._link.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self.close(CloseCode.OVER_LIMIT)
        # picows writes to the file descriptor, which once closed could be another player's.
        elif not self._link.is_closing():
            self._socket.send(kind, payload)

    def _on_data(self, message: bytes, *, is_whole: bool) -> None:
        self._fragments = b""
        if len(message) > LARGEST_MESSAGE_BYTES:
            self._say_goodbye(WSCloseCode.MESSAGE_TOO_BIG)
        elif not is_whole:
            self._fragments = message
        elif self._unread or not (self._fast_path and self._fast_path(message)):
            if self._unread:  # The client is ahead of its reader.
                self._link.pause_reading()
            self._unread.append(message)
            self._wake_reader()

    def _say_goodbye(self, code: int | WSCloseCode, reason: str = "") -> None:
        """The client should answer, and is cut off if it doesn't."""
        if not self._link.is_closing():
            self._socket.send_close(cast("WSCloseCode", code), reason)
            self._link.resume_reading()
        # Even if it is closing already, since that waits for a client that may never read.
        asyncio.get_running_loop().call_later(_CLOSE_SECONDS, self._link.abort)

    def _wake_reader(self) -> None:
        if self._wake and not self._wake.done():
            self._wake.set_result(None)

    def _note_answer(self) -> None:
        if answer := self._answer:
            self._answer, self._answered_at = None, time.monotonic()
            answer.set()
