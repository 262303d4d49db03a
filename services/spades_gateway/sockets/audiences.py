"""One bus subscription for each player or game, shared by all the sockets that want it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass

from spades_gateway.sockets.visitor import Visitor
from spades_runtime.bus import Bus, Message, Subscription
from spades_runtime.tasks import Tasks


@dataclass(slots=True)
class _Audience:
    visitors: list[Visitor]
    subscription: asyncio.Task[Subscription]


class Audiences:
    def __init__(
        self,
        bus: Bus,
        tasks: Tasks,
        subject_of: Callable[[str], str],
        hear: Callable[[Iterable[Visitor], Message], Awaitable[None]],
    ) -> None:
        self._bus, self._tasks, self._subject_of, self._hear = bus, tasks, subject_of, hear
        self._audiences: dict[str, _Audience] = {}

    def __iter__(self) -> Iterator[Visitor]:
        return iter([each for audience in self._audiences.values() for each in audience.visitors])

    def of(self, key: str) -> list[Visitor]:
        return self._audiences[key].visitors if key in self._audiences else []

    async def join(self, key: str, visitor: Visitor) -> None:
        if (audience := self._audiences.get(key)) is None:
            visitors: list[Visitor] = []
            subscribing = self._bus.subscribe(
                self._subject_of(key), lambda message: self._hear(tuple(visitors), message)
            )
            audience = self._audiences[key] = _Audience(visitors, self._tasks.spawn(subscribing))
        audience.visitors.append(visitor)
        await asyncio.shield(audience.subscription)

    def leave(self, key: str, visitor: Visitor) -> None:
        audience = self._audiences[key]
        audience.visitors.remove(visitor)
        if not audience.visitors:
            del self._audiences[key]
            self._tasks.spawn(_unsubscribe(audience))


async def _unsubscribe(audience: _Audience) -> None:
    await (await audience.subscription).unsubscribe()
