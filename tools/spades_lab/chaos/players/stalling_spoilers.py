"""The spoilers who never make a move, and the ways in which they try to make a turn last."""

import asyncio
import contextlib
from collections.abc import Iterable

from spades_api.client_frames import Back, PauseGame
from spades_api.server_frames import Error, GamePaused, SeatAway, ServerFrame, Update
from spades_api.tables import Table
from spades_client import GameState, Refused
from spades_economy.economy_file import SHORTEST_TURN_SECONDS
from spades_lab.chaos.players.honest_player import ENTRY, Job
from spades_lab.chaos.players.spoiler import Spoiler

_BACK_EVERY_SECONDS = 0.5
# Late in the clock, where starting it again would gain the most.
_PAUSE_EVERY_SECONDS = _RELOAD_EVERY_SECONDS = 3.0


class _Staller(Spoiler):
    """Hosts one-hand games on the shortest clock, and starts them once an honest player sits."""

    _IS_PRIVATE = False
    _MISSES_TURNS = True

    @property
    def _is_away(self) -> bool:
        game = self.client.game
        return bool(game and game.view.seat is not None and game.seats[game.view.seat].away)

    @property
    def _has_the_turn(self) -> bool:
        game = self.client.game
        return bool(game and game.view.to_act == game.view.seat)

    @property
    def _is_running_down_the_clock(self) -> bool:
        return self.keeps_playing and self._has_the_turn and not self._is_away

    async def _respond(self) -> None:
        """Comes back between its turns, so that the table has to wait for the next one too."""
        if self.client.game and self._is_away and not self._has_the_turn:
            await self.client.send(Back(self.client.game.id))
        if not self.keeps_playing:
            await super()._respond()

    async def _tend_game(self, game: GameState) -> None:
        """It is for the honest players to resume."""

    async def _find_a_game(self) -> None:
        game, players = self._rng.choice([("cutthroat", 2), ("pairs", 4)])
        self._table = await self.client.host(
            game,
            players=players,
            entry=ENTRY,
            hand_limit=1,
            turn_seconds=SHORTEST_TURN_SECONDS,
            private=self._IS_PRIVATE,
        )

    async def _act_as_host(self, table: Table) -> None:
        if any(seat and seat.player.id in self._honest_ids for seat in table.seats):
            await self.client.fill_and_start(table.id)
        elif self._opponent.is_free:
            await self._opponent.sit(table.id)


class NeverActing(_Staller):
    """Stays connected, and lets automatic play finish the game."""

    COUNTS = ("turns_left_unplayed",)
    _turn_counted = ("", 0)

    async def _respond(self) -> None:
        if not self.keeps_playing:
            await super()._respond()
        elif (game := self.client.game) and self._has_the_turn:
            if self._turn_counted != (game.id, game.turn):
                self._count("turns_left_unplayed")
            self._turn_counted = game.id, game.turn


class BackSpammer(_Staller):
    """Sends `back` all the time, and above all between missing a turn and the automatic move."""

    COUNTS = ("backs_after_a_timeout",)

    def jobs(self) -> Iterable[Job]:
        return *super().jobs(), self._keep_sending_back

    async def _keep_sending_back(self) -> None:
        while self.keeps_playing:
            if self.client.game:
                await self.client.send(Back(self.client.game.id))
            await asyncio.sleep(_BACK_EVERY_SECONDS)

    async def _on_frame(self, frame: ServerFrame) -> None:
        await super()._on_frame(frame)
        game = self.client.game
        if not (self.keeps_playing and game and isinstance(frame, Update)):
            return
        if any(isinstance(it, SeatAway) and it.seat == game.view.seat for it in frame.events):
            self._count("backs_after_a_timeout")
            await self.client.send(Back(game.id))


class PauseSpammer(_Staller):
    """Pauses again and again on its own turns, however often it is refused."""

    COUNTS = ("pauses", "pauses_refused")
    _IS_PRIVATE = True

    def jobs(self) -> Iterable[Job]:
        return *super().jobs(), self._keep_pausing

    async def _keep_pausing(self) -> None:
        while self.keeps_playing:
            if (game := self.client.game) and self._is_running_down_the_clock and not game.pause:
                await self.client.send(PauseGame(game.id))
            await asyncio.sleep(_PAUSE_EVERY_SECONDS)

    async def _on_frame(self, frame: ServerFrame) -> None:
        await super()._on_frame(frame)
        match frame:
            case Update() if any(isinstance(event, GamePaused) for event in frame.events):
                self._count("pauses")
            case Error(code="no_pauses_left"):
                self._count("pauses_refused")


class Reloader(_Staller):
    """Opens a new socket on each of its turns. It alternately closes and cuts the old one."""

    COUNTS = ("reloads", "sockets_cut")

    async def _play(self) -> None:
        cuts_next = False
        while self.keeps_playing:
            # Reading stops for a reload, since a client that is disconnected can't be read.
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_RELOAD_EVERY_SECONDS):
                    await super()._play()
            if self._is_running_down_the_clock:
                await (self._cut_the_socket() if cuts_next else self._reload())
                cuts_next = not cuts_next
        await super()._play()

    async def _cut_the_socket(self) -> None:
        self._count("sockets_cut")
        self.client.link.drop()

    async def _reload(self) -> None:
        self._count("reloads")
        await self.client.disconnect()
        while True:
            with contextlib.suppress(Refused):
                await self.client.connect()
                return
