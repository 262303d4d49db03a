"""Who sits where. A player has one seat at most, whichever feature gave it."""

from collections.abc import Collection, Sequence

from sqlmodel import col, delete, select, update

from spades_api.start_obstacles import Obstacle
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.models import Start, StoredSeat
from spades_runtime.db.database import Session
from spades_runtime.errors import Conflict


async def seats_of(session: Session, player_ids: Collection[str]) -> dict[str, StoredSeat]:
    theirs = select(StoredSeat).where(col(StoredSeat.player_id).in_(list(player_ids)))
    return {seat.player_id: seat for seat in await session.exec(theirs)} if player_ids else {}


async def reserve_seat(session: Session, player_id: str, origin_id: str) -> None:
    """Keeps the player for a game that this origin has yet to start."""
    if not await session.insert_if_new(StoredSeat(player_id=player_id, reserved_by=origin_id)):
        raise Conflict(Obstacle.SEATED, Obstacle.SEATED.message)


async def cancel_reservations(session: Session, player_ids: set[str], origin_id: str) -> None:
    if player_ids:
        theirs = col(StoredSeat.player_id).in_(player_ids), col(StoredSeat.reserved_by) == origin_id
        await session.exec(delete(StoredSeat).where(*theirs))


async def claim_seats(session: Session, starts: Sequence[Start]) -> dict[str, set[str]]:
    """By game, returns the players who sit elsewhere. The first start to name a player has them."""
    game_of = {it: start.game_id for start in reversed(starts) for it in start.human_ids}
    # In id order, so that two transactions that share players can't deadlock.
    wanted = [StoredSeat(player_id=it, game_id=game_of[it]) for it in sorted(game_of)]
    claimed = await session.insert_the_new(wanted)
    seated = {}
    for start in starts:
        rest = {it for it in start.human_ids if it not in claimed or game_of[it] != start.game_id}
        if rest:
            rest -= await _claim_reserved(session, start, rest)
        seated[start.game_id] = rest
    return seated


async def _claim_reserved(session: Session, start: Start, player_ids: set[str]) -> set[str]:
    reserved = update(StoredSeat).where(
        col(StoredSeat.player_id).in_(player_ids),
        col(StoredSeat.reserved_by) == start.origin_id,
        col(StoredSeat.game_id).is_(None),
    )
    claim = reserved.values(game_id=start.game_id).returning(col(StoredSeat.player_id))
    return set((await session.exec(claim)).scalars())


async def release_seats(session: Session, game_id: str) -> None:
    """Undoes `claim_seats`: a reserved seat stays reserved."""
    claimed = col(StoredSeat.game_id) == game_id
    await session.exec(delete(StoredSeat).where(claimed, col(StoredSeat.reserved_by).is_(None)))
    await session.exec(update(StoredSeat).where(claimed).values(game_id=None))


async def mark_playing(session: Session, game_ids: Collection[str]) -> list[str]:
    """Returns the players who were not yet."""
    new = update(StoredSeat).where(col(StoredSeat.game_id).in_(game_ids), ~col(StoredSeat.playing))
    marked = await session.exec(new.values(playing=True).returning(col(StoredSeat.player_id)))
    return list(marked.scalars())


async def free_seats(session: Session, game_ids: Collection[str]) -> None:
    await session.exec(delete(StoredSeat).where(col(StoredSeat.game_id).in_(game_ids)))


async def free_seat(session: Session, game_id: str, player_id: str) -> None:
    theirs = col(StoredSeat.game_id) == game_id, col(StoredSeat.player_id) == player_id
    await session.exec(delete(StoredSeat).where(*theirs))


class SeatHooks(GameHooks):
    async def player_deleted(self, session: Session, player_id: str) -> None:
        if await session.get(StoredSeat, player_id):
            raise Conflict(Obstacle.SEATED, "Leave your table or finish your game first.")
