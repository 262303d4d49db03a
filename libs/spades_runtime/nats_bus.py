"""The bus on a NATS server or cluster."""

import contextlib
import ssl
from collections.abc import AsyncIterator

import nats.errors
from nats.aio.client import Client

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


class NatsBus(Bus):
    def __init__(self) -> None:
        super().__init__()
        self._client = Client()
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
