"""A WebSocket that reconnects by itself, also when it has gone silent without closing."""

import asyncio
import contextlib
import random
from collections.abc import AsyncGenerator, Callable

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from spades_api.client_frames import ClientFrame, Hello
from spades_api.server_frames import (
    SILENCE_MEANS_DEAD_SECONDS,
    CloseCode,
    Error,
    ServerFrame,
    Welcome,
)
from spades_client.decoding import read_frame
from spades_client.http import Refused

_FIRST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 0.1, 2.0


class ReconnectingSocket:
    def __init__(self, url: str, hello: Callable[[], Hello]) -> None:
        self._url = f"ws{url.rstrip('/').removeprefix('http')}/api/v1/ws"
        self._hello = hello
        self._socket: ClientConnection | None = None
        self.on_text: Callable[[bytes], None] | None = None
        """Called with each frame exactly as it came."""
        self.last_failure = Refused("unreachable", f"{self._url} has not answered.")
        """Why the latest attempt to connect failed."""

    async def frames(self) -> AsyncGenerator[ServerFrame, None]:
        """For ever, or until the session ends. Each connection opens with a `Welcome`."""
        wait = _FIRST_WAIT_SECONDS
        while True:
            try:
                async with contextlib.aclosing(self._one_connection()) as frames:
                    async for frame in frames:
                        if isinstance(frame, Welcome):
                            wait = _FIRST_WAIT_SECONDS
                        elif isinstance(frame, Error):
                            self.last_failure = Refused(frame.code, frame.message)
                        yield frame
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code == CloseCode.SIGNED_OUT:
                    raise Refused("signed_out", "That session has ended.") from None
                if closed.rcvd and closed.rcvd.code == CloseCode.BANNED:
                    raise Refused("banned", "This account has been banned.") from None
            except (OSError, WebSocketException) as error:
                self.last_failure = Refused("unreachable", f"Can't open {self._url}: {error}")
            await asyncio.sleep(wait * random.uniform(0.5, 1.5))
            wait = min(2 * wait, _LONGEST_WAIT_SECONDS)

    async def send(self, frame: ClientFrame) -> None:
        """While the link is down, the frame is dropped."""
        if self._socket:
            with contextlib.suppress(ConnectionClosed):
                await self._socket.send(msgspec.json.encode(frame), text=True)

    def drop(self) -> None:
        """Cuts the connection, as a failing network would."""
        if self._socket:
            self._socket.transport.abort()

    async def _one_connection(self) -> AsyncGenerator[ServerFrame, None]:
        async with connect(
            self._url,
            compression=None,
            ping_interval=None,
            open_timeout=SILENCE_MEANS_DEAD_SECONDS,
            close_timeout=0.2,
        ) as socket:
            self._socket = socket
            try:
                await self.send(self._hello())
                silence_seconds = SILENCE_MEANS_DEAD_SECONDS
                while True:
                    async with asyncio.timeout(silence_seconds):
                        text = await socket.recv(decode=False)
                    if self.on_text:
                        self.on_text(text)
                    if frame := read_frame(text):
                        if isinstance(frame, Welcome):
                            silence_seconds = frame.silence_ms / 1000
                        yield frame
            finally:
                self._socket = None
