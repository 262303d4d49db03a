"""Deletes a player at their own request."""

from collections.abc import Awaitable, Callable, Sequence

from spades_lobby.accounts.player_store import editing, request_name_update
from spades_lobby.accounts.sessions import Sessions
from spades_runtime.db.database import Database, Session


class Deletion:
    """The `hooks` run in the deleting transaction, and `update_name` after it."""

    def __init__(
        self,
        database: Database,
        sessions: Sessions,
        hooks: Sequence[Callable[[Session, str], Awaitable[None]]],
        update_name: Callable[[str], Awaitable[None]],
    ) -> None:
        self._database, self._sessions = database, sessions
        self._hooks, self._update_name = hooks, update_name

    async def delete(self, player_id: str) -> None:
        """The ledger knows a player only by id, so it stays whole and says nothing of them."""
        async with editing(self._database, player_id) as (session, player):
            for hook in self._hooks:
                await hook(session, player_id)
            await session.delete(player)
            await request_name_update(session, player_id)
        await self._sessions.recheck_sockets(player_id)
        await self._update_name(player_id)
