"""Everyone who plays in a run: signs them up, and owns their sockets and their tasks."""

import asyncio
import contextlib
import functools
import itertools
from collections import Counter
from collections.abc import AsyncIterator

from spades_api.tournaments import FEWEST_ENTRANTS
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
from spades_lab.chaos.players.tournament_players import Entrant, Organiser

_KINDS = (NeverActing, BackSpammer, PauseSpammer, Forfeiter, Reloader)
_MOST_ENTRANTS = 22


class PlayerPool:
    def __init__(
        self, url: str, seed: int, think_seconds: float, sockets: contextlib.AsyncExitStack
    ) -> None:
        self._url, self._seed, self._think_seconds = url, seed, think_seconds
        self._sockets = sockets
        self.everyone: list[Player] = []
        self.organiser = Organiser(url, entrants=0)
        self.spoiler_counts = Counter[str]()
        self._honest_ids: set[str] = set()
        self._group: asyncio.TaskGroup | None = None
        self._tasks: list[asyncio.Task[None]] = []
        self._keeps_playing = True

    @property
    def honest(self) -> list[Player]:
        return [each for each in self.everyone if each.history.is_honest]

    async def sign_up(self, players: int, spoilers: int) -> None:
        """Half of the players, up to a limit, play tournaments. Each spoiler brings one more."""
        entrants = min(_MOST_ENTRANTS, players // 2) if players >= 2 * FEWEST_ENTRANTS else 0
        self.organiser = Organiser(self._url, entrants)
        self.organiser.keeps_playing = entrants > 0
        for _ in range(entrants):
            await self._add(Entrant(*await self._new_guest(), self.organiser))
        for _ in range(players - entrants):
            await self._add(Player(*await self._new_guest()))
        for kind in itertools.islice(itertools.cycle(_KINDS), spoilers):
            await self._add(opponent := Opponent(*await self._new_guest()))
            await self._add_spoiler(kind, opponent)

    @contextlib.asynccontextmanager
    async def playing(self) -> AsyncIterator[None]:
        async with asyncio.TaskGroup() as self._group:
            for player in self.everyone:
                self._start(player)
            self._tasks.append(self._group.create_task(self.organiser.run()))
            yield
            for task in self._tasks:
                task.cancel()

    def stop_new_games(self) -> None:
        self._keeps_playing = self.organiser.keeps_playing = False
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
