"""One bus subscription for each player or game, shared by its listeners on this gateway."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from spades_runtime.bus.interface import Subscription
from spades_runtime.tasks import Tasks

_Listener = TypeVar("_Listener")


@dataclass(slots=True)
class _Topic(Generic[_Listener]):
    listeners: list[_Listener]
    subscription: asyncio.Task[Subscription]


class SharedSubscriptions(Generic[_Listener]):
    """`subscribe` is given a key, and the list of its listeners, which goes on changing."""

    def __init__(
        self,
        tasks: Tasks,
        subscribe: Callable[[str, list[_Listener]], Coroutine[Any, Any, Subscription]],
    ) -> None:
        self._tasks, self._subscribe = tasks, subscribe
        self._topics: dict[str, _Topic[_Listener]] = {}

    def __iter__(self) -> Iterator[_Listener]:
        """Safe while listeners come and go."""
        for key in list(self._topics):
            yield from self.of(key)[:]

    def of(self, key: str) -> list[_Listener]:
        return self._topics[key].listeners if key in self._topics else []

    async def join(self, key: str, listener: _Listener) -> None:
        if (topic := self._topics.get(key)) is None:
            listeners: list[_Listener] = []
            subscribing = self._subscribe(key, listeners)
            topic = self._topics[key] = _Topic(listeners, self._tasks.spawn(subscribing))
        topic.listeners.append(listener)
        await asyncio.shield(topic.subscription)

    def leave(self, key: str, listener: _Listener) -> None:
        topic = self._topics[key]
        topic.listeners.remove(listener)
        if not topic.listeners:
            del self._topics[key]
            self._tasks.spawn(_unsubscribe(topic))


async def _unsubscribe(topic: _Topic[_Listener]) -> None:
    await (await topic.subscription).unsubscribe()
