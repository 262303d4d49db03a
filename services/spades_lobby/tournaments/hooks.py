"""A tournament follows its games."""

from collections.abc import Collection, Mapping, Sequence

from sqlmodel import col, select, update

from spades_api.origins import OriginKind
from spades_api.start_obstacles import Obstacle
from spades_api.tournaments import TournamentState
from spades_lobby.games.ended_game import EndedGame
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.models import Start, StoredSeat
from spades_lobby.games.unit_of_work import UnitOfWork
from spades_lobby.social.clubs.games import add_club_game
from spades_lobby.tournaments.models import (
    Entrant,
    EntrantState,
    StoredRoundTable,
    StoredTournament,
)
from spades_lobby.tournaments.play.seating import RETRY_MS
from spades_lobby.tournaments.store import share_tournament
from spades_runtime.db.database import Session
from spades_runtime.serialization import to_json
from spades_tournament import Format, Result, Side, Table, advancing


class TournamentHooks(GameHooks):
    async def started(self, work: UnitOfWork, start: Start) -> None:
        if start.setup.is_duplicate:
            start.listed_ms = None  # Nobody may watch it.

    async def aborted(
        self, work: UnitOfWork, start: Start, obstacles: Mapping[str, Obstacle]
    ) -> None:
        if tournament := await _tournament_of(work.session, start):
            row = await _table_of(work.session, start)
            row.game_id, row.seat_at_ms = (
                None,
                None if tournament.is_closed else work.now_ms + RETRY_MS,
            )

    async def forfeited(self, work: UnitOfWork, start: Start, player_id: str) -> None:
        if tournament := await _tournament_of(work.session, start):
            await _mark_left(work.session, tournament, [player_id])

    async def ended(self, work: UnitOfWork, start: Start, game: EndedGame | None) -> None:
        if not (tournament := await _tournament_of(work.session, start)):
            return
        row = await _table_of(work.session, start)
        is_knockout = tournament.plan.format is Format.KNOCKOUT
        if not game and is_knockout and not tournament.is_closed:
            # It is played again, since somebody has to go on.
            row.game_id, row.seat_at_ms = None, work.now_ms + RETRY_MS
            staying = await _staying(work.session, row)
            await _keep_seats(work.session, start, {it.player_id for it in staying})
            return
        if game:
            await _mark_left(
                work.session, tournament, [game.players[it].id for it in game.outcome.forfeited]
            )
            row.hands_json = to_json(game.hands if start.setup.is_duplicate else [])
            if tournament.club_id:
                await add_club_game(work, tournament.club_id, game)
        staying = await _staying(work.session, row)
        row.finish(_result_of(game, row.table, {it.side for it in staying}))
        if tournament.state == TournamentState.RUNNING and row.round < tournament.rounds:
            going_on = [it for it in staying if not is_knockout or it.side in advancing(row.table)]
            await _keep_seats(work.session, start, {it.player_id for it in going_on})

    async def player_deleted(self, session: Session, player_id: str) -> None:
        """Nobody would be left to run these. An entry is returned or given up when it is due."""
        theirs = update(StoredTournament).where(
            col(StoredTournament.organiser_id) == player_id,
            col(StoredTournament.club_id).is_(None),
            col(StoredTournament.state) == TournamentState.OPEN,
        )
        await session.exec(
            theirs.values(
                state=TournamentState.CANCELLED,
                cancel_reason="Its organiser has left the site.",
                due_ms=0,
                version=StoredTournament.version + 1,
            )
        )


async def _tournament_of(session: Session, start: Start) -> StoredTournament | None:
    if start.origin.kind is not OriginKind.TOURNAMENT:
        return None
    return await share_tournament(session, start.origin_id)


async def _table_of(session: Session, start: Start) -> StoredRoundTable:
    its = select(StoredRoundTable).where(StoredRoundTable.game_id == start.game_id)
    return (await session.exec(its)).one()


async def _staying(session: Session, row: StoredRoundTable) -> Sequence[Entrant]:
    theirs = select(Entrant).where(
        Entrant.tournament_id == row.tournament_id,
        col(Entrant.side).in_(list(row.table.entrants.values())),
        Entrant.state == EntrantState.ENTERED,
    )
    return (await session.exec(theirs)).all()


def _result_of(game: EndedGame | None, table: Table, staying: Collection[Side | None]) -> Result:
    """A side that has nobody left in the tournament has forfeited, whoever played for it."""
    return Result(
        scores=game.outcome.scores if game else (),
        deals=tuple(tuple(it.points for it in hand.sides) for hand in game.hands) if game else (),
        forfeited=tuple(at for at, side in table.entrants.items() if side not in staying),
    )


async def _mark_left(session: Session, tournament: StoredTournament, player_ids: list[str]) -> None:
    if player_ids and not tournament.is_closed:
        theirs = update(Entrant).where(
            col(Entrant.tournament_id) == tournament.id,
            col(Entrant.player_id).in_(player_ids),
            col(Entrant.state) == EntrantState.ENTERED,
        )
        await session.exec(theirs.values(state=EntrantState.LEFT))


async def _keep_seats(session: Session, start: Start, player_ids: set[str]) -> None:
    """For the next round, so that nobody misses it by sitting down elsewhere in the break."""
    seated = sorted(player_ids & {*start.human_ids})
    await session.insert_the_new(
        [StoredSeat(player_id=it, reserved_by=start.origin_id) for it in seated]
    )
