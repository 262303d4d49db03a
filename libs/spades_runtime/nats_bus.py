"""The bus on a NATS server or cluster."""

import contextlib
import ssl
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass

import nats.errors
from msgspec import Struct
from nats.aio.client import Client
from nats.aio.subscription import Subscription as NatsSubscription

from spades_runtime.bus import (
    MOST_PENDING_MESSAGES,
    Bus,
    Handler,
    Message,
    NoAnswer,
    NoListener,
    Subscription,
)
from spades_runtime.errors import CannotStart
from spades_runtime.logs import log
from spades_runtime.settings import Settings


class _Tapped(Struct, frozen=True, gc=False):
    data: bytes
    reply: str


class _Client(Client):
    """Hands a tapped subject's messages over as they are parsed."""

    def __init__(self) -> None:
        super().__init__()
        self.taps: dict[int, Callable[[Message], None]] = {}

    async def _process_msg(
        self, sid: int, subject: bytes, reply: bytes, data: bytes, headers: bytes
    ) -> None:
        if (tap := self.taps.get(sid)) is None:
            await super()._process_msg(sid, subject, reply, data, headers)
            return
        try:
            tap(_Tapped(data, reply.decode()))
        except Exception:  # noqa: BLE001 (the next message is still handled)
            log.exception("bus_handler_failed")


@dataclass(frozen=True, slots=True)
class _Tap:
    client: _Client
    subscription: NatsSubscription

    async def unsubscribe(self) -> None:
        self.client.taps.pop(self.subscription._id, None)
        await self.subscription.unsubscribe()


class NatsBus(Bus):
    def __init__(self) -> None:
        super().__init__()
        self._client = _Client()
        self._last_complaint = ""

    @classmethod
    @contextlib.asynccontextmanager
    async def connect(cls, settings: Settings, name: str) -> AsyncIterator["NatsBus"]:
        """Waits for a server, and never gives up on it afterwards."""
        bus, urls = cls(), settings.required("nats_url").replace(",", " ").split()
        uses_tls = urls[0].startswith("tls://")
        try:
            await bus._client.connect(
                urls,
                name=name,
                token=settings.secret.get_secret_value() if settings.secret else None,
                tls=ssl.create_default_context(cafile=settings.tls_ca_file) if uses_tls else None,
                max_reconnect_attempts=-1,
                reconnect_time_wait=0.25,  # type: ignore[arg-type]
                ping_interval=2,
                max_outstanding_pings=2,
                flush_timeout=2,
                error_cb=bus._complain,
                reconnected_cb=bus._reconnected,
            )
        except nats.errors.Error as error:
            raise CannotStart(f"Can't use SPADES_NATS_URL ({error}); correct it.") from None
        try:
            yield bus
        finally:
            with contextlib.suppress(nats.errors.Error, OSError, RuntimeError):
                await bus._client.close()

    @property
    def is_connected(self) -> bool:
        return self._client.is_connected

    async def publish(self, subject: str, data: bytes) -> None:
        # The client would keep it for later, when it is stale and a resync is due anyway.
        if self._client.is_connected:
            await self._client.publish(subject, data)

    async def subscribe(self, subject: str, handler: Handler, *, queue: str = "") -> Subscription:
        async def hear(message: Message) -> None:  # The client takes only a coroutine function.
            await handler(message)

        return await self._client.subscribe(
            subject, queue=queue, cb=hear, pending_msgs_limit=MOST_PENDING_MESSAGES
        )

    async def tap(self, subject: str, handler: Callable[[Message], None]) -> Subscription:
        subscription = await self._client.subscribe(subject)
        self._client.taps[subscription._id] = handler
        return _Tap(self._client, subscription)

    async def request(self, subject: str, data: bytes, *, timeout: float) -> bytes:
        if not self.is_connected:
            raise NoAnswer
        try:
            return (await self._client.request(subject, data, timeout=timeout)).data
        except nats.errors.NoRespondersError:
            raise NoListener from None
        except nats.errors.Error:
            raise NoAnswer from None

    async def _complain(self, error: Exception) -> None:
        if not isinstance(error, nats.errors.Error | OSError):
            log.error("bus_handler_failed", exc_info=error)
        elif repr(error) != self._last_complaint:
            self._last_complaint = repr(error)
            log.warning("bus_trouble", reason=repr(error))

    async def _reconnected(self) -> None:
        log.info("bus_reconnected")
        self._last_complaint = ""
        for callback in self.on_reconnect:
            callback()
