"""A username and password, added to a guest who keeps everything."""

from sqlalchemy.exc import IntegrityError
from sqlmodel import col, delete

from spades_api.players import Player
from spades_lobby.accounts.models import StoredPlayer, StoredSession
from spades_lobby.accounts.names.validation import NameValidator, username_key
from spades_lobby.accounts.passwords import hash_password, verify_password
from spades_lobby.accounts.player_store import editing, read_player
from spades_lobby.accounts.recovery_codes import renew_codes, spend_code
from spades_lobby.accounts.sessions import Sessions, with_username
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Conflict, Forbidden


class Credentials:
    def __init__(self, database: Database, sessions: Sessions, names: NameValidator) -> None:
        self._database, self._sessions, self._names = database, sessions, names

    async def add(
        self, player_id: str, username: str, password: str
    ) -> tuple[StoredPlayer, tuple[str, ...]]:
        """Returns the player and their recovery codes."""
        username, password_hash = self._names.read_username(username), await hash_password(password)
        try:
            async with editing(self._database, player_id) as (_, player):
                if player.username:
                    raise Conflict("has_account", "You have an account already.")
                player.username, player.username_key = username, username_key(username)
                player.password_hash, codes = password_hash, renew_codes(player)
        except IntegrityError as error:
            raise Conflict("username_taken", "That username is taken. Choose another.") from error
        return player, codes

    async def change_password(
        self, player_id: str, old: str, new: str
    ) -> tuple[str, tuple[str, ...]]:
        """Returns the token of what is now the player's only session, and new recovery codes.

        Whoever knew the old password could have taken codes with it.
        """
        checked_hash = await self.check_password(player_id, old)
        password_hash = await hash_password(new)
        async with editing(self._database, player_id) as (session, player):
            _check_unchanged(player, checked_hash)
            await _set_password(session, player, password_hash)
            [token] = await self._sessions.begin(session, [player])
            codes = renew_codes(player)
        await self._sessions.recheck_sockets(player_id)
        return token, codes

    async def recover(self, username: str, code: str, password: str) -> tuple[str, Player]:
        password_hash = await hash_password(password)
        async with self._database.transaction() as session:
            player = (await session.exec(with_username(username).with_for_update())).first()
            if not (player and spend_code(player, code)):
                raise Forbidden(
                    "wrong_code", "That username and code don't match. Each code works only once."
                )
            self._sessions.check_not_banned(player)
            await _set_password(session, player, password_hash)
            [token] = await self._sessions.begin(session, [player])
        await self._sessions.recheck_sockets(player.id)
        return token, player.public

    async def renew_recovery_codes(self, player_id: str, password: str) -> tuple[str, ...]:
        checked_hash = await self.check_password(player_id, password)
        async with editing(self._database, player_id) as (_, player):
            _check_unchanged(player, checked_hash)
            _check_has_account(player)
            return renew_codes(player)

    async def reset_password(self, player_id: str, password: str) -> None:
        """The recovery codes go too, since they may be those of whoever took the account."""
        password_hash = await hash_password(password)
        async with editing(self._database, player_id) as (session, player):
            await _set_password(session, player, password_hash)
            player.recovery_hashes_json = None
        await self._sessions.recheck_sockets(player_id)

    async def check_password(self, player_id: str, password: str) -> str | None:
        """Returns the hash that it matched. A guest has none, and passes."""
        known_hash = (await read_player(self._database, player_id)).password_hash
        if known_hash and not await verify_password(password, known_hash):
            raise _wrong_password()
        return known_hash


async def _set_password(session: Session, player: StoredPlayer, password_hash: str) -> None:
    """Ends every session."""
    _check_has_account(player)
    player.password_hash = password_hash
    await session.exec(delete(StoredSession).where(col(StoredSession.player_id) == player.id))


def _check_has_account(player: StoredPlayer) -> None:
    if not player.username:
        raise Conflict("no_account", "A guest has no password until they add an account.")


def _check_unchanged(player: StoredPlayer, checked_hash: str | None) -> None:
    if player.password_hash != checked_hash:
        raise _wrong_password()


def _wrong_password() -> Forbidden:
    return Forbidden("wrong_password", "That is not your password.")
