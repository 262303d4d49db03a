"""What a block prevents: sharing a table, being matched, and being talked to."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy.orm import aliased
from sqlmodel import col, select

from spades_api.origins import OriginKind
from spades_api.start_obstacles import Obstacle
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.models import Start, StoredSeat
from spades_lobby.social.models import Relation, RelationKind
from spades_lobby.social.pair_lock import between
from spades_runtime.batching import Batcher
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Forbidden
from spades_runtime.tasks import Tasks

_BLOCKS = select(Relation).where(Relation.kind == RelationKind.BLOCK)


async def blocks_made_by(session: Session, player_ids: Collection[str]) -> dict[str, list[str]]:
    """By player, the ids of those whom they have blocked."""
    blocked = defaultdict(list)
    for block in await session.exec(_BLOCKS.where(col(Relation.player_id).in_(list(player_ids)))):
        blocked[block.player_id].append(block.other_id)
    return blocked


async def check_not_blocked(session: Session, player_id: str, other_ids: Collection[str]) -> None:
    if blockers := await blockers_among(session, player_id, other_ids):
        if player_id in blockers:
            raise Forbidden(Obstacle.BLOCKED, "You have blocked this player. Unblock them first.")
        raise Forbidden(Obstacle.BLOCKED, "This player can't be reached.")


async def silenced_among(database: Database, player_ids: Collection[str]) -> list[str]:
    """Those who are in a game with someone who has blocked them."""
    theirs, blockers = aliased(StoredSeat), aliased(StoredSeat)
    silenced = select(Relation.other_id).where(
        col(theirs.player_id).in_(list(player_ids)),
        blockers.game_id == theirs.game_id,
        Relation.player_id == blockers.player_id,
        Relation.other_id == theirs.player_id,
        Relation.kind == RelationKind.BLOCK,
    )
    async with database.statements() as session:
        return list(await session.exec(silenced))


class BlockCheck(GameHooks):
    """A ticket knows only the blocks from before it was taken. This catches any made since."""

    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._reader = Batcher(tasks, self._find_blockers)

    async def find_obstacles(self, start: Start) -> dict[str, Obstacle]:
        humans = start.human_ids
        if start.origin.kind is not OriginKind.QUEUE or len(humans) < 2:
            return {}
        return dict.fromkeys(await self._reader.submit(humans), Obstacle.BLOCKED)

    async def _find_blockers(self, tables: list[list[str]]) -> list[list[str]]:
        async with self._database.statements() as session:
            blocked = await blocks_made_by(session, [it for table in tables for it in table])
        return [[it for it in table if {*blocked.get(it, ())} & {*table}] for table in tables]


async def blockers_among(session: Session, player_id: str, other_ids: Collection[str]) -> set[str]:
    """Who has made a block between the player and any of the others."""
    blocks = await session.exec(_BLOCKS.where(between(player_id, *other_ids)))
    return {block.player_id for block in blocks}
