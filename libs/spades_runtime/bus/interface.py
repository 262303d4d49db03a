"""The part of core NATS that the services use. Any message may be lost, late or doubled."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import Protocol

from spades_runtime.errors import Unavailable

MAX_PENDING_MESSAGES = 10_000

Headers = dict[str, str] | None


class Message(Protocol):
    @property
    def data(self) -> bytes: ...

    @property
    def reply(self) -> str:
        """The subject for the answer, if this is a request."""

    @property
    def headers(self) -> Headers: ...


class Subscription(Protocol):
    async def unsubscribe(self) -> None: ...


class DrainableSubscription(Subscription, Protocol):
    async def drain(self) -> None:
        """Unsubscribes, and returns when the handler has had all that was already on its way."""


Handler = Callable[[Message], Awaitable[None]]


class NoAnswer(Unavailable):
    """The bus is down, or the answer did not come in time."""

    def __init__(self) -> None:
        super().__init__("unavailable", "The server did not answer in time. Try again in a moment.")


class NoListener(NoAnswer):
    """The bus is up, and nobody is subscribed."""


class Bus(ABC):
    def __init__(self) -> None:
        self.on_disconnect: list[Callable[[], None]] = []
        self.on_reconnect: list[Callable[[], None]] = []

    @property
    @abstractmethod
    def is_connected(self) -> bool: ...

    @property
    def nodes_apart(self) -> int:
        """How many servers are up, but out of reach of this client's messages."""
        return 0

    @abstractmethod
    async def publish(self, subject: str, data: bytes, headers: Headers = None) -> None:
        """Never fails: while the bus is down, the message is lost."""

    @abstractmethod
    async def subscribe(
        self, subject: str, handler: Handler, *, queue: str = ""
    ) -> DrainableSubscription:
        """The handler gets one message at a time, in order. A queue's members share messages."""

    async def tap(self, subject: str, handler: Callable[[Message], None]) -> Subscription:
        """As `subscribe`, for a handler that never waits, and so needs no queue or task."""

        async def hear(message: Message) -> None:
            handler(message)

        return await self.subscribe(subject, hear)

    @abstractmethod
    async def request(
        self, subject: str, data: bytes, *, timeout: float, headers: Headers = None
    ) -> bytes:
        """The first answer. Raises `NoAnswer`."""

    async def answer(self, request: Message, data: bytes) -> None:
        if request.reply:
            await self.publish(request.reply, data)
