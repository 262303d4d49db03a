"""Where players are. It is worked out when a list is asked for, and never stored."""

from collections.abc import Collection, Sequence

from sqlmodel import col, select

from spades_api.friends import Friend, FriendStatus
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.accounts.player_settings import me_of
from spades_lobby.games.models import Start, StoredSeat
from spades_lobby.tables.models import StoredTable
from spades_runtime.bus.interface import Bus
from spades_runtime.bus.player_messaging import who_is_connected
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database

_ORDER = [FriendStatus.ONLINE, FriendStatus.AT_TABLE, FriendStatus.PLAYING, FriendStatus.OFFLINE]
_ANSWERS_LAST_SECONDS = 2


class Whereabouts:
    def __init__(self, database: Database, bus: Bus, clock: Clock) -> None:
        self._database, self._bus, self._clock = database, bus, clock
        # A whole club may have one page open, so the gateways' answers are shared for a moment.
        self._answers: dict[str, bool] = {}
        self._answers_until = 0.0

    async def of(self, players: Sequence[StoredPlayer]) -> tuple[Friend, ...]:
        """Those who are freest to play come first."""
        shown = {it.id: it.public for it in players if not me_of(it).preferences.appears_offline}
        seats = (
            select(StoredSeat, StoredTable.listed, Start.listed_ms)
            .outerjoin(StoredTable, col(StoredTable.id) == StoredSeat.reserved_by)
            .outerjoin(Start, col(Start.game_id) == StoredSeat.game_id)
            .where(col(StoredSeat.player_id).in_(list(shown)))
        )
        playing, waiting = {}, {}
        async with self._database.statements() as session:
            for seat, is_listed, listed_ms in await session.exec(seats):
                player = shown[seat.player_id]
                if seat.playing:
                    game = None if listed_ms is None else seat.game_id
                    playing[player.id] = Friend(player, FriendStatus.PLAYING, game=game)
                else:
                    table = seat.reserved_by if is_listed else None
                    waiting[player.id] = Friend(player, FriendStatus.AT_TABLE, table=table)
        # Not those in a game, whose gateways would ping them before answering.
        connected = await self._connected_among(shown.keys() - playing.keys())

        def locate(player: StoredPlayer) -> Friend:
            if player.id in connected:
                return waiting.get(player.id) or Friend(player.public, FriendStatus.ONLINE)
            return playing.get(player.id) or Friend(player.public, FriendStatus.OFFLINE)

        return tuple(sorted(map(locate, players), key=_place_in_a_list))

    async def _connected_among(self, player_ids: Collection[str]) -> set[str]:
        if (now := self._clock.now()) >= self._answers_until:
            self._answers, self._answers_until = {}, now + _ANSWERS_LAST_SECONDS
        answers = self._answers
        answers |= await who_is_connected(self._bus, [it for it in player_ids if it not in answers])
        return {player_id for player_id in player_ids if answers.get(player_id)}


def _place_in_a_list(friend: Friend) -> tuple[int, str]:
    return _ORDER.index(friend.status), friend.player.name.casefold()
