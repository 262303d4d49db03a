"""Where players are. It is worked out when it is asked for, and never stored."""

from collections.abc import Collection, Sequence

from sqlalchemy import select
from sqlmodel import col

from spades_api.friends import Friend, FriendPlace, FriendStatus
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.accounts.player_settings import appears_offline
from spades_lobby.games.models import Start, StoredSeat
from spades_lobby.tables.models import StoredTable
from spades_runtime.bus.interface import Bus
from spades_runtime.bus.player_messaging import who_is_connected
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database

_ORDER = [FriendStatus.ONLINE, FriendStatus.AT_TABLE, FriendStatus.PLAYING, FriendStatus.OFFLINE]
_ANSWERS_LAST_SECONDS = 2
# Only a table or a game that is listed is named.
_SEATS = (
    select(
        col(StoredPlayer.id),
        col(StoredPlayer.preferences_json),
        col(StoredSeat.playing),
        col(Start.game_id),
        col(StoredTable.id),
    )
    .select_from(StoredPlayer)
    .outerjoin(StoredSeat, col(StoredSeat.player_id) == StoredPlayer.id)
    .outerjoin(
        StoredTable, (col(StoredTable.id) == StoredSeat.reserved_by) & col(StoredTable.listed)
    )
    .outerjoin(
        Start, (col(Start.game_id) == StoredSeat.game_id) & col(Start.listed_ms).is_not(None)
    )
)


class FriendPlaces:
    def __init__(self, database: Database, bus: Bus, clock: Clock) -> None:
        self._database, self._bus, self._clock = database, bus, clock
        # A whole club may have one page open, so the gateways' answers are shared for a moment.
        self._answers: dict[str, bool] = {}
        self._answers_until = 0.0

    async def of(self, players: Sequence[StoredPlayer]) -> tuple[Friend, ...]:
        """Those who are freest to play come first."""
        places = await self.places([it.id for it in players])
        friends = (
            Friend(player.public, place.status, place.table, place.game)
            for player, place in zip(players, places, strict=True)
        )
        return tuple(sorted(friends, key=_place_in_a_list))

    async def places(self, player_ids: Sequence[str]) -> list[FriendPlace]:
        """In the same order. It reads bare columns, since a thousand may be asked for."""
        theirs = _SEATS.where(col(StoredPlayer.id).in_(player_ids))
        async with self._database.statements() as session:
            rows = (await (await session.connection()).execute(theirs)).all()
        playing, free = {}, {}
        for player_id, preferences_json, is_playing, game_id, table_id in rows:
            if appears_offline(preferences_json):
                continue
            if is_playing:
                playing[player_id] = FriendPlace(player_id, FriendStatus.PLAYING, game=game_id)
            else:
                status = FriendStatus.ONLINE if is_playing is None else FriendStatus.AT_TABLE
                free[player_id] = FriendPlace(player_id, status, table=table_id)
        # Not those in a game, whose gateways would ping them before answering.
        found = playing | {it: free[it] for it in await self._connected_among(free)}
        return [found.get(it) or FriendPlace(it, FriendStatus.OFFLINE) for it in player_ids]

    async def _connected_among(self, player_ids: Collection[str]) -> set[str]:
        if (now := self._clock.now()) >= self._answers_until:
            self._answers, self._answers_until = {}, now + _ANSWERS_LAST_SECONDS
        answers = self._answers
        answers |= await who_is_connected(self._bus, [it for it in player_ids if it not in answers])
        return {player_id for player_id in player_ids if answers.get(player_id)}


def _place_in_a_list(friend: Friend) -> tuple[int, str]:
    return _ORDER.index(friend.status), friend.player.name.casefold()
