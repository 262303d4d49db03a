"""The bus on a NATS server or cluster."""

import asyncio
import contextlib
import random
import ssl
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass
from typing import Any

import nats.errors
from nats.aio.subscription import Subscription as NatsSubscription

from spades_runtime.bus.interface import (
    MAX_PENDING_MESSAGES,
    Bus,
    DrainableSubscription,
    Handler,
    Headers,
    Message,
    NoAnswer,
    NoListener,
    Subscription,
)
from spades_runtime.bus.nats_client import PING_SECONDS, NatsClient
from spades_runtime.bus.nats_route_check import RouteCheck
from spades_runtime.errors import CannotStart
from spades_runtime.logs import log
from spades_runtime.settings import Settings

_MAX_UNANSWERED_PINGS = 25


@dataclass(frozen=True, slots=True)
class _Tap:
    client: NatsClient
    subscription: NatsSubscription

    async def unsubscribe(self) -> None:
        self.client.taps.pop(self.subscription._id, None)
        await self.subscription.unsubscribe()


@dataclass(frozen=True, slots=True)
class _Subscription:
    client: NatsClient
    subscription: NatsSubscription

    async def unsubscribe(self) -> None:
        await self.subscription.unsubscribe()

    async def drain(self) -> None:
        with contextlib.suppress(nats.errors.Error):  # With no server, nothing is on its way.
            # The library's own drain lets its ping overtake the unsubscription, and so loses
            # what the server sends between the two.
            await self.client._send_unsubscribe(self.subscription._id)
            await self.client.flush()
            await self.subscription.drain()  # type: ignore[no-untyped-call]


class NatsBus(Bus):
    def __init__(self, urls: Sequence[str]) -> None:
        super().__init__()
        self._client = NatsClient()
        self._routes = RouteCheck(self._client, urls)
        self._last_complaint = ""

    @classmethod
    @contextlib.asynccontextmanager
    async def connect(cls, settings: Settings, name: str) -> AsyncIterator["NatsBus"]:
        """Waits for a server, and never gives up on it afterwards."""
        urls = settings.required("nats_url").replace(",", " ").split()
        bus, options = cls(urls), _options(settings, uses_tls=urls[0].startswith("tls://"))
        try:
            await bus._client.connect(
                random.sample(urls, len(urls)),
                name=name,
                error_cb=bus._log_error,
                disconnected_cb=bus._disconnected,
                reconnected_cb=bus._reconnected,
                **options,
            )
        except nats.errors.Error as error:
            raise CannotStart(f"Can't use SPADES_NATS_URL ({error}); correct it.") from None

        async def connect_listener(client: NatsClient, url: str) -> None:
            await client.connect([url], name=f"{name} listener", error_cb=_ignore, **options)

        checking = asyncio.ensure_future(bus._routes.run(connect_listener))
        try:
            yield bus
        finally:
            checking.cancel()
            await asyncio.wait([checking])
            await bus._client.shut()

    @property
    def nodes_apart(self) -> int:
        return len(self._routes.nodes_apart)

    @property
    def is_connected(self) -> bool:
        return self._client.is_connected

    async def publish(self, subject: str, data: bytes, headers: Headers = None) -> None:
        # The client would keep it for later, when it is stale and a resync is due anyway.
        if self._client.is_connected:
            await self._client.publish(subject, data, "", headers)

    async def subscribe(
        self, subject: str, handler: Handler, *, queue: str = ""
    ) -> DrainableSubscription:
        async def hear(message: Message) -> None:  # The client takes only a coroutine function.
            await handler(message)

        subscription = await self._client.subscribe(
            subject, queue=queue, cb=hear, pending_msgs_limit=MAX_PENDING_MESSAGES
        )
        return _Subscription(self._client, subscription)

    async def tap(self, subject: str, handler: Callable[[Message], None]) -> Subscription:
        subscription = await self._client.subscribe(subject)
        self._client.taps[subscription._id] = handler
        del subscription._pending_queue  # Nothing uses it now, and it is 3 KiB for each player.
        return _Tap(self._client, subscription)

    async def request(
        self, subject: str, data: bytes, *, timeout: float, headers: Headers = None
    ) -> bytes:
        if not self.is_connected:
            raise NoAnswer
        try:
            return (
                await self._client.request(subject, data, timeout=timeout, headers=headers)
            ).data
        except nats.errors.NoRespondersError:
            raise NoListener from None
        except nats.errors.Error:
            raise NoAnswer from None

    async def _log_error(self, error: Exception) -> None:
        if not isinstance(error, nats.errors.Error | OSError):
            log.error("bus_handler_failed", exc_info=error)
        elif repr(error) != self._last_complaint:
            self._last_complaint = repr(error)
            log.warning("bus_trouble", reason=repr(error))

    async def _disconnected(self) -> None:
        for callback in self.on_disconnect:
            callback()

    async def _reconnected(self) -> None:
        log.info("bus_reconnected")
        self._last_complaint = ""
        for callback in self.on_reconnect:
            callback()


def _options(settings: Settings, *, uses_tls: bool) -> dict[str, Any]:
    # A server takes one token, and may have either while the secret is being changed.
    tokens = settings.secrets
    return {
        "dont_randomize": True,  # So that the server that has just failed is tried last.
        "token": (lambda: random.choice(tokens)) if tokens else None,
        "tls": ssl.create_default_context(cafile=settings.tls_ca_file) if uses_tls else None,
        "max_reconnect_attempts": -1,
        "reconnect_time_wait": 0.25,
        "connect_timeout": 1,
        "ping_interval": PING_SECONDS,
        "max_outstanding_pings": _MAX_UNANSWERED_PINGS,
        "flush_timeout": 2,
    }


async def _ignore(_: Exception) -> None:
    """A listener that cannot reach its node proves nothing, so its errors are not logged."""
