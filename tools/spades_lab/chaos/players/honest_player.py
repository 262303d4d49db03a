"""An honest player, who keeps queueing, hosting and joining tables, and answers every turn."""

import asyncio
import contextlib
import itertools
import random
import time
from collections.abc import Callable, Coroutine, Iterable

from spades_ai import standard
from spades_api.client_frames import ResumeGame
from spades_api.server_frames import (
    GameView,
    ServerFrame,
    TableChanged,
    TableLeft,
    TicketClosed,
    Waiting,
)
from spades_api.tables import Table, TablePage, TableState
from spades_client import Client, GameState, Refused
from spades_lab.chaos.recording.history import PlayerHistory

QUEUES = {"pairs": 12, "solo": 4, "duel": 1}
ENTRY = 500
_POLL_SECONDS = 1.0

Job = Callable[[], Coroutine[None, None, None]]


class Player:
    def __init__(self, client: Client, seed: str, think_seconds: float) -> None:
        self.client, self.history = client, PlayerHistory(client.player.id)
        self.keeps_playing = True
        self.games_ended_early = 0
        self._rng, self._think_seconds = random.Random(seed), think_seconds
        self._table: Table | None = None
        self._in_a_queue_until = 0.0
        self._ends_a_decided_game = itertools.cycle([True, False])
        self._decided_game_id = ""
        client.link.on_text = lambda text: self.history.record_frame(text, time.monotonic())

    def jobs(self) -> Iterable[Job]:
        """What to run, each as a task, for as long as this player plays."""
        return self._play, self._poll

    async def queue(self, name: str) -> None:
        await self.client.queue(name)
        self._in_a_queue_until = time.monotonic() + 2

    async def sit(self, table_id: str) -> None:
        self._table = await self.client.sit(table_id)

    @property
    def _is_queued(self) -> bool:
        return time.monotonic() < self._in_a_queue_until

    async def _play(self) -> None:
        while True:
            await self._respond()
            await self._on_frame(await self.client.next_frame())

    async def _on_frame(self, frame: ServerFrame) -> None:
        match frame:
            case TableChanged(table):
                self._table = table
            case TableLeft():
                self._table = None
            case Waiting():
                self._in_a_queue_until = time.monotonic() + 2
            case TicketClosed() | GameView():
                self._in_a_queue_until = 0

    async def _respond(self) -> None:
        client = self.client
        if client.game and client.is_to_act:
            seconds = self._think_seconds * self._rng.uniform(0.5, 1.5)
            await asyncio.sleep(min(seconds, client.game.setup.turn_seconds / 2))
        if client.game and client.is_to_act:
            self.history.acts[client.game.id][client.game.turn] = time.monotonic()
            await client.act(standard.decide(client.game.view))

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS * self._rng.uniform(0.5, 1.5))
            with contextlib.suppress(Refused):
                if self.client.game:
                    await self._tend_game(self.client.game)
                else:
                    await self._seek_next_game()

    async def _tend_game(self, game: GameState) -> None:
        """Resumes a paused game, and ends every other game that forfeits have decided."""
        if game.pause:
            await self.client.send(ResumeGame(game.id))
        sides = game.setup.rules.sides
        sides_left = sum(any(not game.seats[seat].forfeited for seat in side) for side in sides)
        if sides_left == 1 and game.id != self._decided_game_id:
            self._decided_game_id = game.id
            if next(self._ends_a_decided_game):
                await self.client.end_game(game.id)
                self.games_ended_early += 1

    async def _seek_next_game(self) -> None:
        if self._table:
            await self._tend_table(self._table.id)
        elif self._is_queued and not self.keeps_playing:
            await self.client.api.send("DELETE", "/tickets/current")
        elif self.keeps_playing and not self._is_queued:
            await self._find_a_game()

    async def _find_a_game(self) -> None:
        # Sometimes several at once, as a player with three tabs might.
        ways = self._rng.choices(
            [[self._queue], [self._host], [self._join], [self._queue, self._host, self._join]],
            weights=[16, 1, 3, 1],
        )[0]
        for outcome in await asyncio.gather(*(way() for way in ways), return_exceptions=True):
            if outcome:
                raise outcome

    async def _queue(self) -> None:
        await self.queue(self._rng.choices(list(QUEUES), list(QUEUES.values()))[0])

    async def _host(self) -> None:
        mode = self._rng.choice(["standard", "jokers", "whiz", "mirror", "suicide"])
        self._table = await self.client.host("pairs", mode=mode, entry=ENTRY, hand_limit=1)

    async def _join(self) -> None:
        if tables := (await self.client.api.call(TablePage, "GET", "/tables")).tables:
            await self.sit(tables[-1].id)

    async def _tend_table(self, table_id: str) -> None:
        try:
            table = await self.client.api.call(Table, "GET", f"/tables/{table_id}")
        except Refused as refusal:
            self._table = None if refusal.code == "no_such_table" else self._table
            raise
        me = self.client.player.id
        seat = next((each for each in table.seats if each and each.player.id == me), None)
        if table.state is not TableState.OPEN and seat:
            return
        if not (seat and seat.agreed and self.keeps_playing):
            await self.client.api.send("DELETE", f"/tables/{table_id}/seats/mine")
            self._table = None
        elif table.host == me:
            await self._act_as_host(table)

    async def _act_as_host(self, table: Table) -> None:
        if None not in table.seats or self._rng.random() < 0.3:
            await self.client.fill_and_start(table.id)
