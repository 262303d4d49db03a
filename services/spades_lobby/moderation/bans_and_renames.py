"""Banning a player, and replacing their name."""

from spades_lobby.accounts.names.validation import NameValidator, guest_name
from spades_lobby.accounts.player_store import editing, request_name_update
from spades_lobby.accounts.sessions import Sessions
from spades_lobby.games.name_updates import NameUpdates
from spades_runtime.db.database import Database


class Bans:
    def __init__(
        self,
        database: Database,
        sessions: Sessions,
        names: NameValidator,
        name_updates: NameUpdates,
    ) -> None:
        self._database, self._sessions = database, sessions
        self._names, self._name_updates = names, name_updates

    async def set_banned(self, player_id: str, *, banned: bool) -> None:
        """The sessions are kept, since a guest has no other way back in afterwards."""
        async with editing(self._database, player_id) as (session, player):
            player.banned = banned
            await request_name_update(session, player_id)
        await self._sessions.recheck_sockets(player_id)
        await self._name_updates.begin(player_id)

    async def rename(self, player_id: str, name: str) -> None:
        """In the player's past games too. With no name, they get a guest's."""
        async with editing(self._database, player_id) as (session, player):
            player.name = self._names.read_name(name) if name else guest_name(player.public.avatar)
            await request_name_update(session, player_id)
        await self._name_updates.begin(player_id)
