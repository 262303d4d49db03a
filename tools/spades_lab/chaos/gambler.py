"""A player who queues, hosts and joins tables without end, and answers every turn."""

import asyncio
import contextlib
import random
import time

from spades_ai import standard
from spades_api.server_frames import GameView, TableChanged, TableLeft, TicketClosed, Waiting
from spades_api.tables import Table, TablePage, TableState
from spades_client import Client, Refused
from spades_lab.chaos.evidence import Testimony

QUEUES = {"pairs": 12, "solo": 4, "duel": 1}
ENTRY = 500
_LOOK_ROUND_SECONDS = 1.0


class Gambler:
    def __init__(self, client: Client, seed: str, think_seconds: float) -> None:
        self.client, self.testimony = client, Testimony(client.player.id)
        self.wants_more = True
        self._chance, self._think_seconds = random.Random(seed), think_seconds
        self._table: Table | None = None
        self._in_a_queue_until = 0.0
        client.link.on_text = lambda text: self.testimony.witness(text, time.monotonic())

    async def play(self) -> None:
        client = self.client
        while True:
            match await client.next_frame():
                case TableChanged(table):
                    self._table = table
                case TableLeft():
                    self._table = None
                case Waiting():
                    self._in_a_queue_until = time.monotonic() + 2
                case TicketClosed() | GameView():
                    self._in_a_queue_until = 0
            if client.is_to_act:
                await asyncio.sleep(self._think_seconds * self._chance.uniform(0.5, 1.5))
            if client.game and client.is_to_act:
                self.testimony.acts[client.game.id, client.game.turn] = time.monotonic()
                await client.act(standard.decide(client.game.view))

    async def seek_games(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_ROUND_SECONDS * self._chance.uniform(0.5, 1.5))
            if not self.client.game:
                with contextlib.suppress(Refused):
                    await self._take_a_step()

    async def _take_a_step(self) -> None:
        is_queued = time.monotonic() < self._in_a_queue_until
        if self._table:
            await self._see_to(self._table.id)
        elif is_queued and not self.wants_more:
            await self.client.api.send("DELETE", "/tickets/current")
        elif self.wants_more and not is_queued:
            # Sometimes several at once, as a player with three tabs might.
            ways = self._chance.choices(
                [[self._queue], [self._host], [self._join], [self._queue, self._host, self._join]],
                weights=[16, 1, 3, 1],
            )[0]
            for outcome in await asyncio.gather(*(way() for way in ways), return_exceptions=True):
                if outcome:
                    raise outcome

    async def _queue(self) -> None:
        await self.client.queue(self._chance.choices(list(QUEUES), list(QUEUES.values()))[0])
        self._in_a_queue_until = time.monotonic() + 2

    async def _host(self) -> None:
        mode = self._chance.choice(["standard", "jokers", "whiz", "mirror", "suicide"])
        self._table = await self.client.host("pairs", mode=mode, entry=ENTRY, hand_limit=1)

    async def _join(self) -> None:
        if tables := (await self.client.api.call(TablePage, "GET", "/tables")).tables:
            self._table = await self.client.sit(tables[-1].id)

    async def _see_to(self, table_id: str) -> None:
        try:
            table = await self.client.api.call(Table, "GET", f"/tables/{table_id}")
        except Refused as refusal:
            self._table = None if refusal.code == "no_such_table" else self._table
            raise
        me = self.client.player.id
        seat = next((each for each in table.seats if each and each.player.id == me), None)
        if table.state is not TableState.OPEN and seat:
            return
        if not (seat and seat.agreed and self.wants_more):
            await self.client.api.send("DELETE", f"/tables/{table_id}/seats/mine")
            self._table = None
        elif table.host == me and (None not in table.seats or self._chance.random() < 0.3):
            await self.client.fill_and_start(table_id)
