"""A WebSocket that comes back by itself, also when it has died without a word."""

import asyncio
import contextlib
import random
from collections.abc import AsyncGenerator, Callable
from typing import get_args

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from spades_api.client_frames import ClientFrame, Hello
from spades_api.server_frames import SILENCE_MEANS_DEAD_SECONDS, CloseCode, ServerFrame, Welcome
from spades_client.http import Refused

_FIRST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 0.1, 2.0
_KNOWN_TYPES = {kind.__struct_config__.tag for kind in get_args(ServerFrame)}
_decode: Callable[[bytes], ServerFrame] = msgspec.json.Decoder(ServerFrame).decode


class Link:
    def __init__(self, url: str, hello: Callable[[], Hello]) -> None:
        self._url = f"ws{url.rstrip('/').removeprefix('http')}/api/v1/ws"
        self._hello = hello
        self._socket: ClientConnection | None = None
        self.on_text: Callable[[bytes], None] | None = None
        """Called with each frame exactly as it came."""

    async def frames(self) -> AsyncGenerator[ServerFrame, None]:
        """For ever, or until the session ends. Each connection opens with a `Welcome`."""
        wait = _FIRST_WAIT_SECONDS
        while True:
            try:
                async with contextlib.aclosing(self._one_connection()) as frames:
                    async for frame in frames:
                        wait = _FIRST_WAIT_SECONDS if isinstance(frame, Welcome) else wait
                        yield frame
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code == CloseCode.SIGNED_OUT:
                    raise Refused("signed_out", "That session has ended.") from None
                if closed.rcvd and closed.rcvd.code == CloseCode.BANNED:
                    raise Refused("banned", "This account has been banned.") from None
            except (OSError, WebSocketException):
                pass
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
                while True:
                    async with asyncio.timeout(SILENCE_MEANS_DEAD_SECONDS):
                        text = await socket.recv(decode=False)
                    if self.on_text:
                        self.on_text(text)
                    if frame := _read(text):
                        yield frame
            finally:
                self._socket = None


def _read(text: bytes) -> ServerFrame | None:
    """None for a kind of frame that is newer than this client."""
    try:
        return _decode(text)
    except msgspec.ValidationError:
        if msgspec.json.decode(text)["type"] in _KNOWN_TYPES:
            raise
        return None
