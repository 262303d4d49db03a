"""The bus for services that share one process."""

import asyncio
import contextlib
import itertools
import random
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from spades_runtime.bus.interface import (
    MAX_PENDING_MESSAGES,
    Bus,
    Handler,
    Headers,
    NoAnswer,
    NoListener,
)
from spades_runtime.logs import log


@dataclass(frozen=True, slots=True)
class _Message:
    data: bytes
    reply: str = ""
    headers: Headers = None


class _Subscription:
    def __init__(self, handler: Handler, queue: str, forget: Callable[[], None]) -> None:
        self.queue, self._handler, self._forget = queue, handler, forget
        self._pending = asyncio.Queue[_Message](MAX_PENDING_MESSAGES)
        self._reader = asyncio.create_task(self._read())
        self._open = True

    def deliver(self, message: _Message) -> None:
        with contextlib.suppress(asyncio.QueueFull):
            self._pending.put_nowait(message)

    async def unsubscribe(self) -> None:
        if self._open:
            self._open = False
            self._forget()
            self._reader.cancel()

    async def drain(self) -> None:
        self._forget()
        self._forget = lambda: None
        try:
            await self._pending.join()
        finally:
            await self.unsubscribe()

    async def _read(self) -> None:
        while self._open:
            message = await self._pending.get()
            try:
                await self._handler(message)
            except Exception:  # noqa: BLE001 (as NATS does: the next message is still handled)
                log.exception("bus_handler_failed")
            self._pending.task_done()


class LocalBus(Bus):
    def __init__(self) -> None:
        super().__init__()
        self._subscriptions: dict[str, list[_Subscription]] = {}
        self._answers: dict[str, asyncio.Future[bytes]] = {}
        self._inboxes = (f"inbox.{number}" for number in itertools.count())

    @property
    def is_connected(self) -> bool:
        return True

    async def publish(self, subject: str, data: bytes, headers: Headers = None) -> None:
        if (answer := self._answers.get(subject)) and not answer.done():
            answer.set_result(data)
        self._deliver(subject, _Message(data, "", headers))

    async def subscribe(self, subject: str, handler: Handler, *, queue: str = "") -> _Subscription:
        def forget() -> None:
            self._subscriptions[subject].remove(subscription)
            if not self._subscriptions[subject]:
                del self._subscriptions[subject]

        subscription = _Subscription(handler, queue, forget)
        self._subscriptions.setdefault(subject, []).append(subscription)
        return subscription

    async def request(
        self, subject: str, data: bytes, *, timeout: float, headers: Headers = None
    ) -> bytes:
        if subject not in self._subscriptions:
            raise NoListener
        inbox = next(self._inboxes)
        self._answers[inbox] = asyncio.get_running_loop().create_future()
        try:
            self._deliver(subject, _Message(data, inbox, headers))
            async with asyncio.timeout(timeout):
                return await self._answers[inbox]
        except TimeoutError:
            raise NoAnswer from None
        finally:
            del self._answers[inbox]

    def _deliver(self, subject: str, message: _Message) -> None:
        queues = defaultdict(list)
        for subscription in self._subscriptions.get(subject, ()):
            if subscription.queue:
                queues[subscription.queue].append(subscription)
            else:
                subscription.deliver(message)
        for members in queues.values():
            random.choice(members).deliver(message)
