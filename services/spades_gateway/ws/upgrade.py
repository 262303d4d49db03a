"""Takes a socket over from uvicorn, which serves HTTP, and hands it to picows, for its frames.

Through ASGI, each frame would need a task to wake, and each socket several times the memory.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, cast

import picows
from picows.picows import WSProtocol  # type: ignore[attr-defined]
from starlette.responses import Response
from starlette.types import Scope

from spades_gateway.ws.connection import LARGEST_MESSAGE_BYTES, Connection
from spades_runtime.logs import log

_READ_BUFFER_BYTES = 2048
_HANDSHAKE_HEADERS = b"host", b"sec-websocket-key", b"sec-websocket-version"
# uvicorn has checked these. picows would refuse Firefox's "keep-alive, Upgrade".
_UPGRADE_LINES = b"connection: upgrade", b"upgrade: websocket"


class Upgrade(asyncio.Protocol):
    """What uvicorn takes as its `ws` protocol. `on_request` must get it accepted or refused."""

    scope: Scope

    def __init__(self, on_request: Callable[["Upgrade"], object], **_uvicorns: object) -> None:
        self._on_request = on_request

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)

    def data_received(self, data: bytes) -> None:
        """uvicorn has parsed the request, and written it out again whole, in its plainest form."""
        self._transport.pause_reading()
        self._request_line, *lines = data.removesuffix(b"\r\n\r\n").split(b"\r\n")
        path = self._request_line.split(b" ")[1].partition(b"?")[0]
        self.scope = {
            "type": "websocket",
            "scheme": "ws",
            "path": path.decode("latin-1"),
            "headers": [line.partition(b": ")[::2] for line in lines],
            "client": (self._transport.get_extra_info("peername") or ("", 0))[:2],
        }
        self._on_request(self)

    def accept(self) -> Connection | None:
        """None if the client has gone, or its handshake was faulty and has been told so."""
        connection = Connection()
        self._answer(connection)
        return connection if connection.is_open else None

    def refuse(self, response: Response) -> None:
        refusal = picows.WSUpgradeResponse.create_error_response(
            response.status_code, bytes(response.body), {"Content-Type": response.media_type or ""}
        )
        self._answer(picows.WSUpgradeResponseWithListener(refusal, None))

    def _answer(self, answer: Connection | picows.WSUpgradeResponseWithListener) -> None:
        if self._transport.is_closing():
            return
        protocol = _new_protocol(answer)
        self._transport.set_protocol(protocol)
        protocol.connection_made(self._transport)
        self._transport.resume_reading()
        # picows keeps the request for as long as the socket, so it gets no more than it needs.
        needed = [b": ".join(it) for it in self.scope["headers"] if it[0] in _HANDSHAKE_HEADERS]
        rest = b"\r\n".join([self._request_line, *_UPGRADE_LINES, *needed, b"\r\n"])
        while rest and not self._transport.is_closing():
            buffer = protocol.get_buffer(-1)
            part, rest = rest[: len(buffer)], rest[len(buffer) :]
            buffer[: len(part)] = part
            protocol.buffer_updated(len(part))


class _OnlyCrashes(logging.LoggerAdapter):  # type: ignore[type-arg]
    """picows would log an error for each bad frame that a client cares to send."""

    def isEnabledFor(self, level: int) -> bool:  # noqa: N802
        return False

    def exception(self, *_: object, **__: object) -> None:
        log.exception("socket_failed")


_LOGGER = _OnlyCrashes(logging.getLogger("picows"))


def _new_protocol(answer: object) -> Any:
    return WSProtocol(
        host_port=None,
        ws_path=None,
        is_client_side=False,
        ws_listener_factory=lambda _: answer,
        logger=_LOGGER,
        disconnect_on_exception=True,
        websocket_handshake_timeout=None,
        enable_auto_ping=False,  # It takes a task for each socket.
        auto_ping_idle_timeout=0,
        auto_ping_reply_timeout=0,
        auto_ping_strategy=picows.WSAutoPingStrategy.PING_WHEN_IDLE,
        enable_auto_pong=False,
        max_frame_size=LARGEST_MESSAGE_BYTES,
        extra_headers=None,
        read_buffer_init_size=_READ_BUFFER_BYTES,
    )
