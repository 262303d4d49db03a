"""What every change between two players shares: their lock, and telling them."""

import contextlib
from collections.abc import AsyncIterator

from sqlalchemy import ColumnElement
from sqlmodel import col, select, tuple_

from spades_api.server_frames import FriendsChanged, encode
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.games.unit_of_work import UnitOfWork, UnitsOfWork
from spades_lobby.social.models import Relation
from spades_proto.v2.bus_pb2 import PlayerMessage
from spades_runtime.errors import Invalid, NotFound


@contextlib.asynccontextmanager
async def lock_pair(units: UnitsOfWork, player_id: str, other_id: str) -> AsyncIterator[UnitOfWork]:
    """So that nothing slips past a block that is being made."""
    if player_id == other_id:
        raise Invalid("bad_request", "That is you. Choose another player.")
    both = select(StoredPlayer.id).where(col(StoredPlayer.id).in_([player_id, other_id]))
    async with units.begin() as work:
        # In id order, so that two players who ask each other at once can't deadlock.
        # `key_share` lets rows that refer to them, such as sessions, still be written.
        locked = await work.session.exec(
            both.order_by(StoredPlayer.id).with_for_update(key_share=True)
        )
        if len(locked.all()) != 2:
            raise NotFound.of("player")
        yield work


def between(player_id: str, *other_ids: str) -> ColumnElement[bool]:
    """The relations between the player and any of the others, whoever chose them."""
    pairs = [pair for it in other_ids for pair in ((player_id, it), (it, player_id))]
    return tuple_(col(Relation.player_id), col(Relation.other_id)).in_(pairs)


def announce_change(work: UnitOfWork, *player_ids: str) -> None:
    for player_id in player_ids:
        work.send_to_player(player_id, PlayerMessage(frame=encode(FriendsChanged())))
