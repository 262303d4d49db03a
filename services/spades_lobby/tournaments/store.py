"""Reads and locks a tournament's rows.

Lock a tournament before its entrants and tables. Whatever concerns a single table takes a shared
lock, so that a round's games can start and end side by side.
"""

import itertools
from collections.abc import Collection, Sequence

from sqlmodel import col, select

from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.tournaments.models import (
    Entrant,
    EntrantState,
    StoredRoundTable,
    StoredTournament,
)
from spades_runtime.db.database import Session
from spades_runtime.errors import NotFound
from spades_tournament import Progress, Side

IS_UNFINISHED = col(StoredRoundTable.result_json).is_(None)
IS_IN = col(Entrant.state).in_([EntrantState.PAYING, EntrantState.ENTERED])


async def find_tournament(session: Session, tournament_id: str) -> StoredTournament:
    return _found(await session.get(StoredTournament, tournament_id))


async def lock_tournament(session: Session, tournament_id: str) -> StoredTournament:
    return _found(await session.get(StoredTournament, tournament_id, with_for_update=True))


async def edit_tournament(session: Session, tournament_id: str) -> StoredTournament:
    """Locks it, and has its readers fetch it afresh."""
    tournament = await lock_tournament(session, tournament_id)
    tournament.version += 1
    return tournament


async def share_tournament(session: Session, tournament_id: str) -> StoredTournament:
    return await session.get_one(StoredTournament, tournament_id, with_for_update={"read": True})


async def find_entrant(session: Session, tournament_id: str, player_id: str) -> Entrant | None:
    own = select(Entrant).where(Entrant.tournament_id == tournament_id)
    return (await session.exec(own.where(Entrant.player_id == player_id))).first()


async def entrants_of(
    session: Session, tournament_id: str, sides: Collection[Side] | None = None
) -> Sequence[tuple[Entrant, StoredPlayer | None]]:
    """In the order in which they entered. A deleted player is None."""
    theirs = (
        select(Entrant, StoredPlayer)
        .outerjoin(StoredPlayer, col(StoredPlayer.id) == Entrant.player_id)
        .where(Entrant.tournament_id == tournament_id)
        .order_by(col(Entrant.entered_ms), Entrant.id)
    )
    some = theirs if sides is None else theirs.where(col(Entrant.side).in_(list(sides)))
    return (await session.exec(some)).all()


async def tables_of(session: Session, tournament_id: str) -> Sequence[StoredRoundTable]:
    theirs = select(StoredRoundTable).where(StoredRoundTable.tournament_id == tournament_id)
    in_order = theirs.order_by(col(StoredRoundTable.round), col(StoredRoundTable.number))
    return (await session.exec(in_order)).all()


def progress_of(
    tournament: StoredTournament, entrants: Collection[Entrant], tables: Sequence[StoredRoundTable]
) -> Progress:
    plan, by_round = tournament.plan, itertools.groupby(tables, lambda row: row.round)
    staying = {it.side for it in entrants if it.state == EntrantState.ENTERED}
    return Progress(
        format=plan.format,
        side_count=tournament.side_count,
        sides_at_a_table=len(plan.rules.sides),
        rounds=[[row.table for row in rows] for _, rows in by_round],
        departed={side for side in range(tournament.side_count) if side not in staying},
    )


def _found(tournament: StoredTournament | None) -> StoredTournament:
    if tournament is None:
        raise NotFound.of("tournament")
    return tournament
