"""A player's friends, requests and blocks."""

from collections.abc import Collection

from sqlalchemy import ColumnElement
from sqlalchemy.orm import aliased
from sqlmodel import col, func, select

from spades_api.friends import Friends
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.social.friend_places import FriendPlaces
from spades_lobby.social.models import Relation, RelationKind
from spades_runtime.db.database import Database, Session

_REQUESTS_SHOWN = 50
_NEWEST_FIRST = col(Relation.since_ms).desc()
_reply = aliased(Relation)
_IS_ANSWERED = (
    select(_reply)
    .where(_reply.player_id == Relation.other_id, _reply.other_id == Relation.player_id)
    .exists()
)


async def list_friends(database: Database, friend_places: FriendPlaces, player_id: str) -> Friends:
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
        friends=await friend_places.of(friends),
        received=tuple(other.public for other in received),
        sent=tuple(sent),
        blocked=tuple(blocked),
        invite_path=f"/f/{player_id}",
    )


async def friend_ids(database: Database, player_ids: Collection[str]) -> dict[str, list[str]]:
    theirs = select(Relation.player_id, func.aggregate_strings(col(Relation.other_id), " ")).where(
        col(Relation.player_id).in_(list(player_ids)),
        Relation.kind == RelationKind.FRIEND,
        _IS_ANSWERED.where(col(_reply.kind) == RelationKind.FRIEND),
    )
    async with database.statements() as session:
        found = await session.exec(theirs.group_by(Relation.player_id))
        return {player_id: others.split() for player_id, others in found}


async def count_requests(session: Session, player_id: str) -> int:
    asking = select(func.count()).select_from(Relation).where(*_requests_to(player_id))
    return (await session.exec(asking)).one()


def _requests_to(player_id: str) -> tuple[ColumnElement[bool], ...]:
    asked = col(Relation.other_id) == player_id, col(Relation.kind) == RelationKind.FRIEND
    return *asked, ~_IS_ANSWERED
