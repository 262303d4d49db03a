"""One bus subscription for each player or game, shared by all here who want it."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from spades_runtime.bus.interface import Subscription
from spades_runtime.tasks import Tasks

_Listener = TypeVar("_Listener")


@dataclass(slots=True)
class _Audience(Generic[_Listener]):
    listeners: list[_Listener]
    subscription: asyncio.Task[Subscription]


class Audiences(Generic[_Listener]):
    """`subscribe` is given a key, and the list of its listeners, which goes on changing."""

    def __init__(
        self,
        tasks: Tasks,
        subscribe: Callable[[str, list[_Listener]], Coroutine[Any, Any, Subscription]],
    ) -> None:
        self._tasks, self._subscribe = tasks, subscribe
        self._audiences: dict[str, _Audience[_Listener]] = {}

    def __iter__(self) -> Iterator[_Listener]:
        """Safe while listeners come and go."""
        for key in list(self._audiences):
            yield from self.of(key)[:]

    def of(self, key: str) -> list[_Listener]:
        return self._audiences[key].listeners if key in self._audiences else []

    async def join(self, key: str, listener: _Listener) -> None:
        if (audience := self._audiences.get(key)) is None:
            listeners: list[_Listener] = []
            subscribing = self._subscribe(key, listeners)
            audience = self._audiences[key] = _Audience(listeners, self._tasks.spawn(subscribing))
        audience.listeners.append(listener)
        await asyncio.shield(audience.subscription)

    def leave(self, key: str, listener: _Listener) -> None:
        audience = self._audiences[key]
        audience.listeners.remove(listener)
        if not audience.listeners:
            del self._audiences[key]
            self._tasks.spawn(_unsubscribe(audience))


async def _unsubscribe(audience: _Audience[_Listener]) -> None:
    await (await audience.subscription).unsubscribe()
