"""Everyone who plays in a run: signs them up, and owns their sockets and their tasks."""

import asyncio
import contextlib
import functools
import itertools
from collections import Counter
from collections.abc import AsyncIterator

from spades_client import Client
from spades_lab.chaos.players.forfeiting_spoiler import Forfeiter
from spades_lab.chaos.players.honest_player import Player
from spades_lab.chaos.players.spoiler import Spoiler
from spades_lab.chaos.players.spoilers_opponent import Opponent
from spades_lab.chaos.players.stalling_spoilers import (
    BackSpammer,
    NeverActing,
    PauseSpammer,
    Reloader,
)

_KINDS = (NeverActing, BackSpammer, PauseSpammer, Forfeiter, Reloader)


class PlayerPool:
    def __init__(
        self, url: str, seed: int, think_seconds: float, sockets: contextlib.AsyncExitStack
    ) -> None:
        self._url, self._seed, self._think_seconds = url, seed, think_seconds
        self._sockets = sockets
        self.everyone: list[Player] = []
        self.spoiler_counts = Counter[str]()
        self._honest_ids: set[str] = set()
        self._group: asyncio.TaskGroup | None = None
        self._tasks: list[asyncio.Task[None]] = []
        self._keeps_playing = True

    @property
    def honest(self) -> list[Player]:
        return [each for each in self.everyone if each.history.is_honest]

    async def sign_up(self, players: int, spoilers: int) -> None:
        """Each spoiler comes with one more honest player."""
        for _ in range(players):
            await self._add(Player(*await self._new_guest()))
        for kind in itertools.islice(itertools.cycle(_KINDS), spoilers):
            await self._add(opponent := Opponent(*await self._new_guest()))
            await self._add_spoiler(kind, opponent)

    @contextlib.asynccontextmanager
    async def playing(self) -> AsyncIterator[None]:
        async with asyncio.TaskGroup() as self._group:
            for player in self.everyone:
                self._start(player)
            yield
            for task in self._tasks:
                task.cancel()

    def stop_new_games(self) -> None:
        self._keeps_playing = False
        for player in self.everyone:
            player.keeps_playing = False

    async def _new_guest(self) -> tuple[Client, str, float]:
        seed = f"{self._seed}:{len(self.everyone)}"
        return await Client.guest(self._url), seed, self._think_seconds

    async def _add_spoiler(self, kind: type[Spoiler], opponent: Opponent) -> None:
        add_guest = functools.partial(self._add_spoiler, kind, opponent)
        guest = await self._new_guest()
        await self._add(kind(*guest, opponent, self._honest_ids, self.spoiler_counts, add_guest))

    async def _add(self, player: Player) -> None:
        await self._sockets.enter_async_context(player.client)
        player.keeps_playing = self._keeps_playing
        self.everyone.append(player)
        if player.history.is_honest:
            self._honest_ids.add(player.client.player.id)
        self._start(player)

    def _start(self, player: Player) -> None:
        """Those who sign up before play begins all start together."""
        if self._group:
            self._tasks += [self._group.create_task(job()) for job in player.jobs()]
