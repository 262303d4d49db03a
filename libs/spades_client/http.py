"""Calls to /api/v1."""

import functools
import ssl
from typing import Any, TypeVar

import httpx
import msgspec

from spades_api.status import Problem
from spades_client.decoding import read_reply

_Reply = TypeVar("_Reply")
_TIMEOUT_SECONDS = 15


class Refused(Exception):
    """The server said no. `code` is stable, and the message is for people."""

    def __init__(self, code: str, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.code, self.status = code, status


@functools.cache
def _ssl_context() -> ssl.SSLContext:
    return ssl.create_default_context()  # Slow to make, and a load test makes many clients.


class Api:
    def __init__(self, url: str, token: str | None = None) -> None:
        self._http = httpx.AsyncClient(
            base_url=f"{url.rstrip('/')}/api/v1",
            timeout=_TIMEOUT_SECONDS,
            verify=_ssl_context(),
        )
        if token:
            self.use_token(token)

    def use_token(self, token: str) -> None:
        self._http.headers["Authorization"] = f"Bearer {token}"

    async def send(self, method: str, path: str, **body: Any) -> bytes:
        try:
            response = await self._http.request(method, path, json=body or None)
        except httpx.TransportError as error:
            raise Refused("unreachable", f"Can't reach {self._http.base_url}: {error!r}") from error
        if response.is_success:
            return response.content
        try:
            problem = msgspec.json.decode(response.content, type=Problem)
        except msgspec.DecodeError:
            problem = Problem("unavailable", f"The server answered {response.status_code}.")
        raise Refused(problem.code, problem.message, response.status_code)

    async def call(self, reply: type[_Reply], method: str, path: str, **body: Any) -> _Reply:
        return read_reply(await self.send(method, path, **body), reply)

    async def close(self) -> None:
        await self._http.aclose()
