"""A player's clubs."""

from typing import Any

from spades_api.clubs import Club, ClubGamePage, OwnClubs, Season
from spades_client.http import Api


class Clubs:
    """To open a table for a club, pass its id to `Client.host` as `club`."""

    def __init__(self, api: Api) -> None:
        self._api = api

    async def found(self, name: str, **settings: Any) -> Club:
        """The settings are `by_approval` and `rules`."""
        return await self._api.call(Club, "POST", "/clubs", name=name, **settings)

    async def mine(self) -> OwnClubs:
        return await self._api.call(OwnClubs, "GET", "/me/clubs")

    async def read(self, club_id: str) -> Club:
        return await self._api.call(Club, "GET", f"/clubs/{club_id}")

    async def change(self, club_id: str, **settings: Any) -> Club:
        return await self._api.call(Club, "PATCH", f"/clubs/{club_id}", **settings)

    async def close(self, club_id: str) -> None:
        await self._api.send("DELETE", f"/clubs/{club_id}")

    async def join(self, club_id: str) -> Club:
        return await self._api.call(Club, "PUT", f"/clubs/{club_id}/members/me")

    async def leave(self, club_id: str) -> None:
        await self.remove(club_id, "me")

    async def set_role(self, club_id: str, player_id: str, role: str = "member") -> Club:
        """It also approves an applicant."""
        return await self._api.call(Club, "PUT", f"/clubs/{club_id}/members/{player_id}", role=role)

    async def remove(self, club_id: str, player_id: str) -> None:
        await self._api.send("DELETE", f"/clubs/{club_id}/members/{player_id}")

    async def season(self, club_id: str, number: int) -> Season:
        return await self._api.call(Season, "GET", f"/clubs/{club_id}/seasons/{number}")

    async def close_season(self, club_id: str, number: int) -> Season:
        return await self._api.call(Season, "POST", f"/clubs/{club_id}/seasons/{number}/close")

    async def games(self, club_id: str, after: str = "") -> ClubGamePage:
        return await self._api.call(ClubGamePage, "GET", f"/clubs/{club_id}/games?after={after}")
