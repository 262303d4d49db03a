"""A player's friends, blocks and invitations."""

from spades_api.friends import Friends, Invitations, RecentPlayers
from spades_client.http import Api


class Social:
    """Every argument is another player's id. A `FriendsChanged` frame says when to ask again."""

    def __init__(self, api: Api) -> None:
        self._api = api

    async def friends(self) -> Friends:
        return await self._api.call(Friends, "GET", "/me/friends")

    async def befriend(self, player_id: str) -> Friends:
        """Sends a request, or accepts theirs."""
        return await self._api.call(Friends, "PUT", f"/me/friends/{player_id}")

    async def unfriend(self, player_id: str) -> Friends:
        """Declines or withdraws a request, or ends a friendship."""
        return await self._api.call(Friends, "DELETE", f"/me/friends/{player_id}")

    async def block(self, player_id: str) -> Friends:
        return await self._api.call(Friends, "PUT", f"/me/blocks/{player_id}")

    async def unblock(self, player_id: str) -> Friends:
        return await self._api.call(Friends, "DELETE", f"/me/blocks/{player_id}")

    async def recent_players(self) -> RecentPlayers:
        return await self._api.call(RecentPlayers, "GET", "/me/recent-players")

    async def invite(self, player_id: str) -> None:
        """To this player's table, or to their party."""
        await self._api.send("POST", "/me/invitations", player=player_id)

    async def invitations(self) -> Invitations:
        return await self._api.call(Invitations, "GET", "/me/invitations")

    async def dismiss_invitation(self, player_id: str) -> None:
        await self._api.send("DELETE", f"/me/invitations/{player_id}")
