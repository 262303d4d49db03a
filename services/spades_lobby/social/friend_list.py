"""A player's friends and where they are. It is worked out when asked for, and never stored."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement
from sqlalchemy.orm import aliased
from sqlmodel import col, func, select

from spades_api.friends import Friend, Friends, FriendStatus
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.accounts.player_settings import me_of
from spades_lobby.games.models import Start, StoredSeat
from spades_lobby.social.models import Relation, RelationKind
from spades_lobby.tables.models import StoredTable
from spades_runtime.bus.interface import Bus
from spades_runtime.bus.player_messaging import who_is_connected
from spades_runtime.db.database import Database, Session

_REQUESTS_SHOWN = 50
_ORDER = [FriendStatus.ONLINE, FriendStatus.AT_TABLE, FriendStatus.PLAYING, FriendStatus.OFFLINE]
_NEWEST_FIRST = col(Relation.since_ms).desc()
_reply = aliased(Relation)
_IS_ANSWERED = (
    select(_reply)
    .where(_reply.player_id == Relation.other_id, _reply.other_id == Relation.player_id)
    .exists()
)


async def list_friends(database: Database, bus: Bus, player_id: str) -> Friends:
    chosen = select(StoredPlayer, Relation.kind, _IS_ANSWERED).where(
        Relation.player_id == player_id, Relation.other_id == StoredPlayer.id
    )
    asking = select(StoredPlayer).where(
        *_requests_to(player_id), Relation.player_id == StoredPlayer.id
    )
    friends, sent, blocked = [], [], []
    async with database.statements() as session:
        for other, kind, is_answered in await session.exec(chosen.order_by(_NEWEST_FIRST)):
            if kind == RelationKind.BLOCK:
                blocked.append(other.public)
            elif is_answered:
                friends.append(other)
            else:
                sent.append(other.public)
        received = await session.exec(asking.order_by(_NEWEST_FIRST).limit(_REQUESTS_SHOWN))
    return Friends(
        friends=await _locate(database, bus, friends),
        received=tuple(other.public for other in received),
        sent=tuple(sent),
        blocked=tuple(blocked),
        invite_path=f"/f/{player_id}",
    )


async def count_requests(session: Session, player_id: str) -> int:
    asking = select(func.count()).select_from(Relation).where(*_requests_to(player_id))
    return (await session.exec(asking)).one()


def _requests_to(player_id: str) -> tuple[ColumnElement[bool], ...]:
    asked = col(Relation.other_id) == player_id, col(Relation.kind) == RelationKind.FRIEND
    return *asked, ~_IS_ANSWERED


async def _locate(
    database: Database, bus: Bus, players: Sequence[StoredPlayer]
) -> tuple[Friend, ...]:
    visible = {it.id: it.public for it in players if not me_of(it).preferences.appears_offline}
    seats = (
        select(StoredSeat, StoredTable.listed, Start.listed_ms)
        .outerjoin(StoredTable, col(StoredTable.id) == StoredSeat.reserved_by)
        .outerjoin(Start, col(Start.game_id) == StoredSeat.game_id)
        .where(col(StoredSeat.player_id).in_(list(visible)))
    )
    playing, waiting = {}, {}
    async with database.statements() as session:
        for seat, is_listed, listed_ms in await session.exec(seats):
            player = visible[seat.player_id]
            if seat.playing:
                game = None if listed_ms is None else seat.game_id
                playing[player.id] = Friend(player, FriendStatus.PLAYING, game=game)
            else:
                table = seat.reserved_by if is_listed else None
                waiting[player.id] = Friend(player, FriendStatus.AT_TABLE, table=table)
    # Not those in a game, whose gateways would ping them before answering.
    connected = await who_is_connected(bus, visible.keys() - playing.keys())

    def locate(player: StoredPlayer) -> Friend:
        if connected.get(player.id):
            return waiting.get(player.id) or Friend(player.public, FriendStatus.ONLINE)
        return playing.get(player.id) or Friend(player.public, FriendStatus.OFFLINE)

    friends = map(locate, players)
    return tuple(sorted(friends, key=lambda it: (_ORDER.index(it.status), it.player.name.lower())))
