"""A username and password, added to a guest who keeps everything."""

from sqlalchemy.exc import IntegrityError
from sqlmodel import col, delete

from spades_lobby.players.me import editing, read_player
from spades_lobby.players.models import StoredPlayer, StoredSession
from spades_lobby.players.names import read_username, username_key
from spades_lobby.players.passwords import hash_password, is_right
from spades_lobby.players.sessions import Sessions
from spades_runtime.database import Database
from spades_runtime.errors import Conflict, Forbidden


class Accounts:
    def __init__(self, database: Database, sessions: Sessions) -> None:
        self._database, self._sessions = database, sessions

    async def add(self, player_id: str, username: str, password: str) -> StoredPlayer:
        username, password_hash = read_username(username), await hash_password(password)
        try:
            async with editing(self._database, player_id) as (_, player):
                if player.username:
                    raise Conflict("has_account", "You have an account already.")
                player.username, player.username_key = username, username_key(username)
                player.password_hash = password_hash
        except IntegrityError as error:
            raise Conflict("username_taken", "That username is taken. Choose another.") from error
        return player

    async def change_password(self, player_id: str, session_id: str, old: str, new: str) -> None:
        await self.check_password(player_id, old)
        await self.set_password(player_id, new, sparing_session_id=session_id)

    async def set_password(self, player_id: str, password: str, *, sparing_session_id: str) -> None:
        """Signs the player out everywhere else."""
        password_hash = await hash_password(password)
        others = delete(StoredSession).where(
            col(StoredSession.player_id) == player_id, col(StoredSession.id) != sparing_session_id
        )
        async with editing(self._database, player_id) as (session, player):
            if not player.username:
                raise Conflict("no_account", "A guest has no password until they add an account.")
            player.password_hash = password_hash
            await session.exec(others)
        await self._sessions.have_sockets_checked(player_id)

    async def set_banned(self, player_id: str, *, banned: bool) -> None:
        """The sessions are kept, since a guest has no other way back in afterwards."""
        async with editing(self._database, player_id) as (_, player):
            player.banned = banned
        await self._sessions.have_sockets_checked(player_id)

    async def check_password(self, player_id: str, password: str) -> None:
        known_hash = (await read_player(self._database, player_id)).password_hash
        if known_hash and not await is_right(password, known_hash):
            raise Forbidden("wrong_password", "That is not your password.")
