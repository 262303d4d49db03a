"""The HTTP and WebSocket client that all the players of a load run share."""

import asyncio
from contextlib import AbstractAsyncContextManager
from typing import Any

import aiohttp

from spades_api.server_frames import SILENCE_MEANS_DEAD_SECONDS

_REQUESTS_AT_ONCE = 200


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

    def open_socket(self) -> AbstractAsyncContextManager[aiohttp.ClientWebSocketResponse]:
        timeout = aiohttp.ClientWSTimeout(ws_close=SILENCE_MEANS_DEAD_SECONDS)
        return self._http.ws_connect(f"{self._url}/ws", timeout=timeout)
