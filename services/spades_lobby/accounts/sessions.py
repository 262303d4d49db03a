"""Opaque tokens, stored hashed. A session ends after a year without use."""

import random
import secrets
from collections.abc import Collection

from sqlmodel import col, delete, select, update
from sqlmodel.sql.expression import SelectOfScalar

from spades_api.players import Avatar, Player
from spades_lobby.accounts.models import StoredPlayer, StoredSession
from spades_lobby.accounts.names.validation import guest_name, username_key
from spades_lobby.accounts.passwords import verify_password
from spades_lobby.accounts.steady_clock import SteadyClock
from spades_proto.v2.bus_pb2 import PlayerMessage
from spades_runtime.batching import Batcher
from spades_runtime.bus.interface import Bus
from spades_runtime.bus.player_messaging import send_to_player
from spades_runtime.clock import DAY_MS, Clock, describe_wait
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Forbidden
from spades_runtime.ids import new_id, session_id_of
from spades_runtime.tasks import Tasks

_LIFETIME_MS = 365 * DAY_MS


def with_username(username: str) -> SelectOfScalar[StoredPlayer]:
    return select(StoredPlayer).where(StoredPlayer.username_key == username_key(username))


class Sessions:
    def __init__(
        self, database: Database, bus: Bus, clock: Clock, steady_clock: SteadyClock, tasks: Tasks
    ) -> None:
        self._database, self._bus = database, bus
        self._clock, self._steady_clock = clock, steady_clock
        self._new_guests = Batcher(tasks, self._store_guests)

    async def create_guest(self) -> tuple[str, Player]:
        avatar, now_ms = random.choice(list(Avatar)), self._clock.epoch_ms()
        guest = StoredPlayer(id=new_id(), name=guest_name(avatar), avatar=avatar, created_ms=now_ms)
        return await self._new_guests.submit(guest), guest.public

    async def sign_in(self, username: str, password: str) -> tuple[str, Player]:
        wrong = Forbidden("wrong_password", "That username and password don't match.")
        named = with_username(username)
        async with self._database.statements() as session:
            player = (await session.exec(named)).first()
        if (
            not await verify_password(password, player.password_hash if player else None)
            or not player
        ):
            raise wrong
        self.check_not_banned(player)
        unchanged = named.where(StoredPlayer.password_hash == player.password_hash)
        async with self._database.transaction() as session:
            if not (await session.exec(unchanged.with_for_update())).first():
                raise wrong
            [token] = await self.begin(session, [player])
        return token, player.public

    async def sign_out(self, session_id: str) -> None:
        async with self._database.transaction() as session:
            if ended := await session.get(StoredSession, session_id, with_for_update=True):
                await session.delete(ended)
        if ended:
            await self.recheck_sockets(ended.player_id)

    async def authenticate(self, session_ids: Collection[str]) -> dict[str, StoredPlayer]:
        now_ms = self._time_of_use()
        living = select(StoredSession.id, StoredSession.used_ms, StoredPlayer).where(
            col(StoredSession.id).in_(list(session_ids)),
            StoredSession.used_ms > self._steady_clock.epoch_ms() - _LIFETIME_MS,
            StoredSession.player_id == StoredPlayer.id,
        )
        async with self._database.statements() as session:
            rows = (await session.exec(living)).all()
            if stale := [each for each, used_ms, _ in rows if used_ms < now_ms - DAY_MS]:
                touching = update(StoredSession).where(col(StoredSession.id).in_(stale))
                await session.exec(touching.values(used_ms=now_ms))
        return {session_id: player for session_id, _, player in rows}

    def check_not_banned(self, player: StoredPlayer) -> None:
        if player.banned:
            raise Forbidden("banned", self.ban_notice(player))

    def ban_notice(self, player: StoredPlayer) -> str:
        if player.banned_until_ms is None:
            return "This account has been banned."
        wait = describe_wait(max(1, player.banned_until_ms - self._clock.epoch_ms()))
        return f"This account has been banned. The ban ends {wait}."

    async def recheck_sockets(self, player_id: str) -> None:
        await send_to_player(self._bus, player_id, PlayerMessage(sessions_changed=True))

    async def clear_expired(self) -> None:
        expired = col(StoredSession.used_ms) <= self._steady_clock.epoch_ms() - _LIFETIME_MS
        async with self._database.statements() as session:
            await session.exec(delete(StoredSession).where(expired))

    async def begin(self, session: Session, players: list[StoredPlayer]) -> list[str]:
        """A session for each player. Returns their tokens."""
        tokens, now_ms = [secrets.token_urlsafe(32) for _ in players], self._time_of_use()
        await session.insert_the_new(
            [
                StoredSession(id=session_id_of(token), player_id=player.id, used_ms=now_ms)
                for token, player in zip(tokens, players, strict=True)
            ]
        )
        return tokens

    async def _store_guests(self, guests: list[StoredPlayer]) -> list[str]:
        async with self._database.transaction() as session:
            await session.insert_the_new(guests)
            return await self.begin(session, guests)

    def _time_of_use(self) -> int:
        """The later of the two clocks, so that a session errs on the side of lasting."""
        return max(self._clock.epoch_ms(), self._steady_clock.epoch_ms())
