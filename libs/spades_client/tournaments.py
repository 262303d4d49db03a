"""Organising, entering and following tournaments."""

from collections.abc import Callable
from typing import Any

from spades_api.tournaments import Entry, Round, Tournament, TournamentList
from spades_client.http import Api


class Tournaments:
    """Each round's game comes to the socket by itself, and `Client.play` plays it."""

    def __init__(self, api: Api, on_entered: Callable[[], None]) -> None:
        self._api, self._on_entered = api, on_entered

    async def create(self, name: str, **settings: Any) -> Tournament:
        """Takes the keys of `POST /api/v1/tournaments`."""
        return await self._api.call(Tournament, "POST", "/tournaments", name=name, **settings)

    async def public(self) -> TournamentList:
        return await self._api.call(TournamentList, "GET", "/tournaments")

    async def mine(self) -> TournamentList:
        return await self._api.call(TournamentList, "GET", "/me/tournaments")

    async def of_club(self, club_id: str) -> TournamentList:
        return await self._api.call(TournamentList, "GET", f"/clubs/{club_id}/tournaments")

    async def read(self, tournament_id: str) -> Tournament:
        return await self._api.call(Tournament, "GET", f"/tournaments/{tournament_id}")

    async def round(self, tournament_id: str, number: int) -> Round:
        return await self._api.call(Round, "GET", f"/tournaments/{tournament_id}/rounds/{number}")

    async def results_csv(self, tournament_id: str) -> bytes:
        return await self._api.send("GET", f"/tournaments/{tournament_id}/results.csv")

    async def enter(self, tournament_id: str, partner: str | None = None) -> Entry:
        path = f"/tournaments/{tournament_id}/entrants/me"
        entry = await self._api.call(Entry, "PUT", path, partner=partner)
        self._on_entered()
        return entry

    async def withdraw(self, tournament_id: str) -> None:
        await self.remove(tournament_id, "me")

    async def remove(self, tournament_id: str, player_id: str) -> None:
        await self._api.send("DELETE", f"/tournaments/{tournament_id}/entrants/{player_id}")

    async def change(self, tournament_id: str, **settings: Any) -> Tournament:
        """The settings are `name` and `weekly`."""
        return await self._api.call(
            Tournament, "PATCH", f"/tournaments/{tournament_id}", **settings
        )

    async def start(self, tournament_id: str) -> Tournament:
        return await self._api.call(Tournament, "POST", f"/tournaments/{tournament_id}/start")

    async def delay(self, tournament_id: str, minutes: int) -> Tournament:
        path = f"/tournaments/{tournament_id}/delay"
        return await self._api.call(Tournament, "POST", path, minutes=minutes)

    async def cancel(self, tournament_id: str) -> Tournament:
        return await self._api.call(Tournament, "POST", f"/tournaments/{tournament_id}/cancel")
