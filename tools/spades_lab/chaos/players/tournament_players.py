"""An organiser who holds one tournament after another, and honest players who enter each."""

import asyncio
import contextlib
import secrets
import time

from spades_api.tournaments import Tournament, TournamentState
from spades_client import Client, Refused
from spades_lab.chaos.players.honest_player import ENTRY, Player

_KINDS = [("duplicate", "pairs"), ("swiss", "pairs"), ("knockout", "solo")]
_POLL_SECONDS, _ENTERING_SECONDS = 0.5, 10
_CANCELS_ONE_IN, _SHARE_THAT_WITHDRAWS = 7, 0.15


class Organiser:
    def __init__(self, url: str, entrants: int) -> None:
        self._url, self._entrants = url, entrants
        self.keeps_playing = True
        self.open_id: str | None = None
        self.held_ids: list[str] = []

    async def run(self) -> None:
        while self.keeps_playing:
            with contextlib.suppress(Refused):
                # A new account each time, since one may hold only so many in a day.
                client = await Client.guest(self._url)
                try:
                    await self._see_through(client, await self._create(client))
                finally:
                    await client.close()
            await asyncio.sleep(_POLL_SECONDS)

    async def _create(self, client: Client) -> str:
        credentials = {"username": secrets.token_hex(8), "password": secrets.token_hex(8)}
        await client.api.send("POST", "/me/account", **credentials)
        kind, game = _KINDS[len(self.held_ids) % len(_KINDS)]
        created = await client.tournaments.create(
            "Chaos cup", format=kind, rules={"game": game}, rounds=2, hands=1, entry=ENTRY
        )
        self.held_ids.append(created.id)
        return created.id

    async def _see_through(self, client: Client, tournament_id: str) -> None:
        start_by, self.open_id = time.monotonic() + _ENTERING_SECONDS, tournament_id
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            with contextlib.suppress(Refused):
                tournament = await client.tournaments.read(tournament_id)
                if tournament.state is TournamentState.OPEN:
                    await self._start_if_ready(client, tournament, time.monotonic() > start_by)
                    continue
                self.open_id = None
                if tournament.state is not TournamentState.RUNNING:
                    return

    async def _start_if_ready(self, client: Client, tournament: Tournament, is_late: bool) -> None:
        is_ready = is_late or tournament.entrant_count == self._entrants
        if not self.keeps_playing or (is_ready and len(self.held_ids) % _CANCELS_ONE_IN == 0):
            await client.tournaments.cancel(tournament.id)
        elif is_ready:
            await client.tournaments.start(tournament.id)


class Entrant(Player):
    """Plays only in tournaments. Now and then it withdraws, and enters again."""

    def __init__(
        self, client: Client, seed: str, think_seconds: float, organiser: Organiser
    ) -> None:
        super().__init__(client, seed, think_seconds)
        self._organiser = organiser

    async def _seek_next_game(self) -> None:
        if tournament_id := self._organiser.open_id:
            await self.client.tournaments.enter(tournament_id)
            if self._rng.random() < _SHARE_THAT_WITHDRAWS:
                # If the start comes first, this is a forfeit of whatever game has begun.
                self.history.withdrawals.setdefault(tournament_id, time.time_ns() // 1_000_000)
                await self.client.tournaments.withdraw(tournament_id)
