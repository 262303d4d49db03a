"""The HTTP and WebSocket client that all the players of a load run share."""

import asyncio
from collections.abc import Callable
from typing import Any

import aiohttp
import picows

_REQUESTS_AT_ONCE = 200
_HANDSHAKE_SECONDS = 30


class Refused(Exception):
    """Its argument is the server's error code, or the name of a network error."""


class Api:
    def __init__(self, http: aiohttp.ClientSession, url: str) -> None:
        self._http, self._url = http, f"{url.rstrip('/')}/api/v1"
        self._requests = asyncio.Semaphore(_REQUESTS_AT_ONCE)

    async def call(self, token: str, method: str, path: str, **body: object) -> Any:
        url, headers = self._url + path, {"Authorization": f"Bearer {token}"}
        try:
            async with (
                self._requests,
                self._http.request(method, url, json=body or None, headers=headers) as response,
            ):
                reply = await response.json()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Refused(type(error).__name__) from error
        if not response.ok:
            raise Refused(reply["code"])
        return reply

    async def open_socket(self, on_text: Callable[[str], None]) -> picows.WSTransport:
        """Not aiohttp's, which would take more CPU than the gateway that it measures."""
        url = "ws" + self._url.removeprefix("http") + "/ws"
        socket, _ = await picows.ws_connect(
            lambda: _Listener(on_text),
            url,
            websocket_handshake_timeout=_HANDSHAKE_SECONDS,
            read_buffer_init_size=4096,
        )
        return socket


class _Listener(picows.WSListener):
    """The gateway sends each message as one frame."""

    def __init__(self, on_text: Callable[[str], None]) -> None:
        self._on_text = on_text

    def on_ws_frame(self, transport: picows.WSTransport, frame: picows.WSFrame) -> None:
        if frame.msg_type == picows.WSMsgType.TEXT:
            self._on_text(frame.get_payload_as_utf8_text())
        elif frame.msg_type == picows.WSMsgType.CLOSE:
            transport.disconnect()
