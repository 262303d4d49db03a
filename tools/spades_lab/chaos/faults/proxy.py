"""A TCP proxy whose links can be cut or slowed. It delays bytes, and never loses or reorders any.

As a program it reads commands, one JSON line each, and answers each with a line once it is done.
"""

import asyncio
import json
import socket
import sys
import time
from collections import defaultdict, deque
from typing import cast

import uvloop

HOST = "127.0.0.1"
_MAX_HELD_BYTES = 1 << 20
_HALF_CLOSE, _CLOSE = "half close", "close"


class Link:
    """Any number of ports and their connections, which fail together."""

    def __init__(self) -> None:
        self.is_cut, self.delay_seconds = False, 0.0
        self.ends: set[_End] = set()

    async def listen(self, port: int, target_port: int) -> asyncio.Server:
        loop = asyncio.get_running_loop()
        return await loop.create_server(lambda: _AcceptedEnd(self, target_port), HOST, port)

    def change(self, *, is_cut: bool = False, delay_seconds: float = 0) -> None:
        """`delay_seconds` is added in each direction. With no arguments, this restores the link."""
        self.is_cut, self.delay_seconds = is_cut, delay_seconds
        for end in list(self.ends):
            end.flush()


class _End(asyncio.Protocol):
    """One of a connection's two sockets. It holds what it has read until the link lets it by."""

    def __init__(self, link: Link, peer: "_End | None" = None) -> None:
        self._link, self._peer = link, peer or _End(link, self)
        self._transport: asyncio.Transport | None = None
        self._held = deque[tuple[float, bytes | str]]()
        self._held_bytes = 0
        self._timer: asyncio.TimerHandle | None = None
        self._is_full = self._has_ended = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)
        self._link.ends.add(self)
        self._peer.flush()

    def data_received(self, data: bytes) -> None:
        link, destination = self._link, self._peer._transport
        if (
            not destination
            or self._held
            or link.is_cut
            or link.delay_seconds
            or self._peer._is_full
        ):
            self._held_bytes += len(data)
            self._hold(data)
        elif not destination.is_closing():
            destination.write(data)

    def eof_received(self) -> bool:
        self._has_ended = True
        self._hold(_HALF_CLOSE)
        return not self._peer._has_ended  # Stays open while the other side may have more to say.

    def connection_lost(self, exc: Exception | None) -> None:
        self._hold(_CLOSE)

    def pause_writing(self) -> None:
        self._is_full = True

    def resume_writing(self) -> None:
        self._is_full = False
        self._peer.flush()

    def flush(self) -> None:
        if self._timer:
            self._timer.cancel()
        destination = self._peer._transport
        while self._held and destination and not self._link.is_cut:
            if self._peer._is_full and not destination.is_closing():
                break
            if (wait := self._held[0][0] + self._link.delay_seconds - time.monotonic()) > 0:
                self._timer = asyncio.get_running_loop().call_later(wait + 0.001, self.flush)
                break
            self._deliver(self._held.popleft()[1], destination)
        if self._transport and not (self._has_ended or self._transport.is_closing()):
            if self._held_bytes > _MAX_HELD_BYTES:
                self._transport.pause_reading()
            else:
                self._transport.resume_reading()

    def _hold(self, item: bytes | str) -> None:
        self._held.append((time.monotonic(), item))
        self.flush()

    def _deliver(self, item: bytes | str, destination: asyncio.Transport) -> None:
        if isinstance(item, bytes):
            self._held_bytes -= len(item)
            if not destination.is_closing():
                destination.write(item)
        elif item == _CLOSE:
            self._link.ends.discard(self)
            destination.close()
        elif not destination.is_closing():
            destination.write_eof()


class _AcceptedEnd(_End):
    """The end that was accepted. It connects to its target only while the link is not cut."""

    def __init__(self, link: Link, target_port: int) -> None:
        super().__init__(link)
        self._target_port = target_port
        self._connecting: asyncio.Task[None] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.flush()

    def flush(self) -> None:
        if self._transport and not self._connecting:
            if self._has_ended or self._transport.is_closing():
                self._abort()  # A real target would never have heard of this connection.
            elif not self._link.is_cut:
                self._connecting = asyncio.create_task(self._connect_target())
        super().flush()

    async def _connect_target(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            await loop.create_connection(
                lambda: self._peer, HOST, self._target_port, family=socket.AF_INET
            )
        except OSError:
            self._abort()

    def _abort(self) -> None:
        assert self._transport
        self._link.ends.discard(self)
        self._transport.abort()


async def _serve_commands() -> None:
    """Ends with its input, and so with its parent."""
    links, servers = defaultdict[str, Link](Link), []
    while line := await asyncio.to_thread(sys.stdin.readline):
        command = json.loads(line)
        link = links[command.pop("link")]
        if "port" in command:
            servers.append(await link.listen(**command))
        else:
            link.change(**command)
        sys.stdout.write("done\n")
        sys.stdout.flush()


if __name__ == "__main__":
    uvloop.run(_serve_commands())
