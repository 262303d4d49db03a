"""What the staff can change about a player."""

from sqlmodel import col, select, update

from spades_api.players import StaffRole
from spades_api.request_bodies.staff import LONGEST_BAN_HOURS
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.accounts.names.validation import NameValidator, guest_name
from spades_lobby.accounts.player_store import editing, request_name_update
from spades_lobby.accounts.sessions import Sessions
from spades_lobby.games.name_updates import NameUpdates
from spades_runtime.clock import HOUR_MS, Clock
from spades_runtime.db.database import Database
from spades_runtime.errors import Conflict, Invalid

_LIFTED_AT_ONCE = 100


class PlayerChanges:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        sessions: Sessions,
        names: NameValidator,
        name_updates: NameUpdates,
    ) -> None:
        self._database, self._clock, self._sessions = database, clock, sessions
        self._names, self._name_updates = names, name_updates

    async def ban(self, player_id: str, hours: int | None) -> None:
        """The sessions are kept, since a guest has no other way back in afterwards."""
        if hours is not None and not 1 <= hours <= LONGEST_BAN_HOURS:
            raise Invalid("bad_request", "A ban lasts from an hour to ten years, or has no end.")
        until_ms = None if hours is None else self._clock.epoch_ms() + hours * HOUR_MS
        await self._set_ban(player_id, banned=True, until_ms=until_ms)

    async def unban(self, player_id: str) -> None:
        await self._set_ban(player_id, banned=False, until_ms=None)

    async def lift_served_bans(self) -> None:
        is_served = col(StoredPlayer.banned_until_ms) <= self._clock.epoch_ms()
        async with self._database.statements() as session:
            some = await session.exec(
                select(StoredPlayer.id).where(is_served).limit(_LIFTED_AT_ONCE)
            )
        for player_id in some.all():
            # Checked again, since the ban may have just been made longer.
            lifting = update(StoredPlayer).where(col(StoredPlayer.id) == player_id, is_served)
            async with self._database.transaction() as session:
                lifted = await session.exec(lifting.values(banned=False, banned_until_ms=None))
                if lifted.rowcount:
                    await request_name_update(session, player_id)

    async def rename(self, player_id: str, name: str) -> None:
        """In the player's past games too. With no name, they get a guest's."""
        async with editing(self._database, player_id) as (session, player):
            avatar = player.public.avatar
            player.name = self._names.read_name(name) if name.strip() else guest_name(avatar)
            await request_name_update(session, player_id)
        await self._name_updates.begin(player_id)

    async def set_role(self, player_id: str, role: StaffRole | None) -> None:
        if role is not None and not role.is_known:
            raise Invalid("bad_request", f"A role is one of {', '.join(StaffRole)}.")
        async with editing(self._database, player_id) as (_, player):
            if role and not player.username:
                raise Conflict(
                    "no_account", "A guest can't be staff. Have them add a username and password."
                )
            player.role = role

    async def _set_ban(self, player_id: str, *, banned: bool, until_ms: int | None) -> None:
        async with editing(self._database, player_id) as (session, player):
            player.banned, player.banned_until_ms = banned, until_ms
            await request_name_update(session, player_id)
        await self._sessions.recheck_sockets(player_id)
        await self._name_updates.begin(player_id)
