"""Opening a round and ending it. The caller holds the tournament's lock, so each happens once."""

from sqlalchemy.orm import aliased
from sqlmodel import select

from spades_lobby.games.unit_of_work import UnitOfWork
from spades_lobby.social.models import Relation, RelationKind
from spades_lobby.tournaments.models import (
    Entrant,
    EntrantState,
    StoredRoundTable,
    StoredTournament,
)
from spades_lobby.tournaments.play.closing import finish
from spades_lobby.tournaments.store import entrants_of, progress_of, tables_of
from spades_runtime.db.database import Session
from spades_runtime.logs import log
from spades_runtime.serialization import to_json
from spades_tournament import next_round, still_in

_SEATING_MS_A_TABLE = 20


async def open_round(work: UnitOfWork, tournament: StoredTournament) -> None:
    """Pairs the next round, or finishes the tournament if there is none to play."""
    session, everyone = work.session, await entrants_of(work.session, tournament.id)
    entrants, tables = [it for it, _ in everyone], await tables_of(session, tournament.id)
    for entrant, player in everyone:
        if entrant.state == EntrantState.ENTERED and (not player or player.banned):
            entrant.state = EntrantState.LEFT
    progress = progress_of(tournament, entrants, tables)
    if tournament.round == tournament.rounds or len(still_in(progress)) < 2:
        await finish(work, tournament, entrants, progress)
        return
    side_of = {it.player_id: it.side for it in entrants if it.side is not None}
    apart = {
        frozenset(side_of[it] for it in block)
        for block in await blocks_among(session, tournament)
        if block <= side_of.keys()
    }
    tournament.round += 1
    session.add_all(
        StoredRoundTable(
            tournament_id=tournament.id,
            round=tournament.round,
            number=table.number,
            sides_json=to_json(table.sides),
            seat_at_ms=0,
        )
        for table in next_round(progress, apart)
    )
    log.info("round_paired", tournament=tournament.id, round=tournament.round)


def end_round(tournament: StoredTournament, now_ms: int, pace: float) -> None:
    """Begins the break, if another round is to follow. Seating a large field is a part of it."""
    plan = tournament.plan
    seating_ms = _SEATING_MS_A_TABLE * (tournament.side_count // len(plan.rules.sides))
    break_ms = (
        max(0, round(1000 * plan.break_seconds * pace) - seating_ms) + tournament.extra_break_ms
    )
    tournament.ended_round, tournament.extra_break_ms = tournament.round, 0
    tournament.next_round_ms = now_ms + (break_ms if tournament.round < tournament.rounds else 0)


async def blocks_among(session: Session, tournament: StoredTournament) -> set[frozenset[str]]:
    """Only those from before the start, or a leader could block all who might beat them."""
    blocker, blocked = aliased(Entrant), aliased(Entrant)
    blocks = select(Relation.player_id, Relation.other_id).where(
        blocker.tournament_id == tournament.id,
        blocked.tournament_id == tournament.id,
        Relation.player_id == blocker.player_id,
        Relation.other_id == blocked.player_id,
        Relation.kind == RelationKind.BLOCK,
        Relation.since_ms <= (tournament.starts_at_ms or 0),
    )
    return set(map(frozenset, await session.exec(blocks)))
