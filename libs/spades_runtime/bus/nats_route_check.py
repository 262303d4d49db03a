"""Finds NATS nodes that answer their clients but have lost their routes to each other."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from nats.aio.msg import Msg

from spades_runtime.bus.nats_client import NatsClient
from spades_runtime.ids import new_id
from spades_runtime.logs import log

PROBE_SECONDS = 0.5
_MAX_MISSED_PROBES = 3


class RoutesLost(ConnectionError):
    pass


@dataclass(slots=True)
class _NodeListener:
    """A connection to one node, on which it only listens for probes."""

    url: str
    client: NatsClient
    missed: int | None = None
    """How many probes it has missed in a row while connected; None if it has had no chance."""

    async def hear(self, _: Msg) -> None:
        self.missed = 0


class RouteCheck:
    """Sends probes through the client's own node, and listens for them on every node.

    All clients choose the same side of a split: the larger, or else the one with the first URL.
    """

    def __init__(self, client: NatsClient, urls: Sequence[str]) -> None:
        self._client, self._subject = client, f"probe.{new_id()}"
        self._listeners = [_NodeListener(url, NatsClient()) for url in sorted(set(urls))]

    @property
    def nodes_apart(self) -> list[str]:
        """Those that are up, and that the client's messages don't reach."""
        return [it.url for it in self._listeners if (it.missed or 0) > _MAX_MISSED_PROBES]

    async def run(self, connect: Callable[[NatsClient, str], Awaitable[None]]) -> None:
        async def listen(listener: _NodeListener) -> None:
            await connect(listener.client, listener.url)
            await listener.client.subscribe(self._subject, cb=listener.hear)

        if len(self._listeners) < 2:
            return
        listening = [asyncio.ensure_future(listen(listener)) for listener in self._listeners]
        task = asyncio.current_task()
        try:
            while task and not task.cancelling():  # The client's `publish` swallows a cancellation.
                await self._probe()
                await asyncio.sleep(PROBE_SECONDS)
                await self._leave_the_smaller_side()
        finally:
            for each in listening:
                each.cancel()
            await asyncio.gather(*(listener.client.shut() for listener in self._listeners))

    async def _probe(self) -> None:
        for listener in self._listeners:
            has_a_chance = self._client.is_connected and listener.client.is_connected
            listener.missed = (listener.missed or 0) + 1 if has_a_chance else None
        if self._client.is_connected:
            await self._client.publish(self._subject, b"")

    async def _leave_the_smaller_side(self) -> None:
        apart = self.nodes_apart
        here = [it.url for it in self._listeners if it.missed is not None and it.url not in apart]
        if apart and here and (-len(apart), apart[0]) < (-len(here), here[0]):
            log.warning("bus_routes_lost", nodes_apart=len(apart))
            for listener in self._listeners:
                listener.missed = None
            await self._client.leave(RoutesLost())
