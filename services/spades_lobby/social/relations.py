"""Asking, accepting and ending a friendship, and blocking a player."""

from collections.abc import Awaitable, Callable
from functools import partial

from sqlmodel import col, delete, func, select, tuple_

from spades_lobby.accounts.rate_limits import RateLimits
from spades_lobby.games.unit_of_work import UnitOfWork, UnitsOfWork
from spades_lobby.social.blocks import check_not_blocked
from spades_lobby.social.models import Relation, RelationKind, StoredInvitation
from spades_lobby.social.pair_lock import announce_change, between, lock_pair
from spades_runtime.clock import DAY_MS, HOUR_MS
from spades_runtime.db.database import Session
from spades_runtime.errors import Conflict, OverLimit

MAX_FRIENDS, MAX_BLOCKS, BLOCKS_A_DAY = 200, 500, 20
REQUESTS_AN_HOUR, REQUESTS_TO_ONE_PLAYER_A_DAY = 30, 3
_IS_FRIEND = col(Relation.kind) == RelationKind.FRIEND
_IS_BLOCK = col(Relation.kind) == RelationKind.BLOCK


class Relations:
    """`on_blocked` gets the blocked player's id, once the block has been committed."""

    def __init__(
        self,
        units: UnitsOfWork,
        rate_limits: RateLimits,
        on_blocked: Callable[[str], Awaitable[None]],
    ) -> None:
        self._units = units
        self._rate_limits, self._on_blocked = rate_limits, on_blocked

    async def befriend(self, player_id: str, other_id: str) -> None:
        async with lock_pair(self._units, player_id, other_id) as work:
            await check_not_blocked(work.session, player_id, [other_id])
            if await work.session.get(Relation, (player_id, other_id)):
                return
            if not await work.session.get(Relation, (other_id, player_id)):
                await self._count_request(work.session, player_id, other_id)
            if await _count(work.session, player_id, RelationKind.FRIEND) >= MAX_FRIENDS:
                raise Conflict(
                    "too_many_friends",
                    f"You can have {MAX_FRIENDS} friends and open requests. Remove one first.",
                )
            _add(work, player_id, other_id, RelationKind.FRIEND)
            announce_change(work, player_id, other_id)

    async def unfriend(self, player_id: str, other_id: str) -> None:
        async with lock_pair(self._units, player_id, other_id) as work:
            await _part(work, player_id, other_id)

    async def block(self, player_id: str, other_id: str) -> None:
        async with lock_pair(self._units, player_id, other_id) as work:
            await _part(work, player_id, other_id)
            if not await work.session.get(Relation, (player_id, other_id)):
                await self._count_block(work.session, player_id)
                _add(work, player_id, other_id, RelationKind.BLOCK)
                announce_change(work, player_id)
        await self._on_blocked(other_id)

    async def unblock(self, player_id: str, other_id: str) -> None:
        theirs = col(Relation.player_id) == player_id, col(Relation.other_id) == other_id
        async with self._units.begin() as work:
            if (await work.session.exec(delete(Relation).where(*theirs, _IS_BLOCK))).rowcount:
                announce_change(work, player_id)

    async def _count_request(self, session: Session, player_id: str, other_id: str) -> None:
        allows = partial(self._rate_limits.allows_in, session)
        if not await allows(f"ask {player_id}", REQUESTS_AN_HOUR, HOUR_MS):
            raise OverLimit("too_many_requests", "You have sent many requests. Try in an hour.")
        if not await allows(f"ask {player_id} {other_id}", REQUESTS_TO_ONE_PLAYER_A_DAY, DAY_MS):
            raise OverLimit("too_many_requests", "You have asked this player enough for today.")

    async def _count_block(self, session: Session, player_id: str) -> None:
        if await _count(session, player_id, RelationKind.BLOCK) >= MAX_BLOCKS:
            raise Conflict("too_many_blocks", f"You can block {MAX_BLOCKS}. Unblock someone first.")
        # Or a player could block a whole leaderboard, and so choose their opponents.
        if not await self._rate_limits.allows_in(
            session, f"block {player_id}", BLOCKS_A_DAY, DAY_MS
        ):
            raise OverLimit("too_many_requests", f"You can block {BLOCKS_A_DAY} players a day.")


async def are_friends(session: Session, player_id: str, other_id: str) -> bool:
    chosen = select(func.count()).where(between(player_id, other_id), _IS_FRIEND)
    return (await session.exec(chosen)).one() == 2


async def _part(work: UnitOfWork, player_id: str, other_id: str) -> None:
    """Ends whatever friendship, request or invitation there is between the two."""
    pair = tuple_(col(StoredInvitation.sender_id), col(StoredInvitation.recipient_id))
    invited = pair.in_([(player_id, other_id), (other_id, player_id)])
    friendly = between(player_id, other_id), _IS_FRIEND
    invitations = await work.session.exec(delete(StoredInvitation).where(invited))
    relations = await work.session.exec(delete(Relation).where(*friendly))
    if invitations.rowcount or relations.rowcount:
        announce_change(work, player_id, other_id)


def _add(work: UnitOfWork, player_id: str, other_id: str, kind: RelationKind) -> None:
    work.session.add(
        Relation(player_id=player_id, other_id=other_id, kind=kind, since_ms=work.now_ms)
    )


async def _count(session: Session, player_id: str, kind: RelationKind) -> int:
    theirs = select(func.count()).where(Relation.player_id == player_id, Relation.kind == kind)
    return (await session.exec(theirs)).one()
