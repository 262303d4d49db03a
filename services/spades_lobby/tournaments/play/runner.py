"""Moves each tournament on: its start, its rounds, and its payout. Any lobby can take any step.

A step that is decided is committed first. What it asks of the engine or the wallet is idempotent,
and is asked again until it has been done.
"""

import asyncio
import contextlib
from collections.abc import Collection

from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from spades_api.tournaments import TournamentState
from spades_lobby.games.unit_of_work import UnitOfWork, UnitsOfWork
from spades_lobby.tournaments.models import Entrant, StoredRoundTable, StoredTournament
from spades_lobby.tournaments.notices import tell
from spades_lobby.tournaments.play.closing import cancel
from spades_lobby.tournaments.play.draw import begin
from spades_lobby.tournaments.play.rounds import end_round, open_round
from spades_lobby.tournaments.store import IS_IN, IS_UNFINISHED, edit_tournament, lock_tournament
from spades_proto.stubs import Engine, Wallet
from spades_proto.v2.engine_pb2 import UnsealRoundsRequest, VoidGameRequest
from spades_proto.v2.wallet_pb2 import SettleTournamentRequest
from spades_runtime.clock import Clock
from spades_runtime.db.column_types import NOW_MS
from spades_runtime.db.database import Database
from spades_runtime.errors import Conflict, NotFound
from spades_tournament import Format

_PLAYING = select(StoredRoundTable).where(
    StoredRoundTable.tournament_id == StoredTournament.id,
    StoredRoundTable.round == StoredTournament.round,
    IS_UNFINISHED,
)
_DUE = select(StoredTournament.id).where(
    col(StoredTournament.due_ms) <= NOW_MS,
    (col(StoredTournament.state) != TournamentState.RUNNING)
    | (col(StoredTournament.unsealed_round) < StoredTournament.ended_round)
    | ~_PLAYING.exists(),
)


class TournamentRunner:
    def __init__(
        self,
        database: Database,
        units: UnitsOfWork,
        clock: Clock,
        wallet: Wallet,
        engine: Engine,
        pace: float,
    ) -> None:
        self._database, self._units, self._clock = database, units, clock
        self._wallet, self._engine, self._pace = wallet, engine, pace
        self.tables_waiting = asyncio.Event()
        """Set when this lobby has paired a round."""

    async def advance_due(self) -> None:
        async with self._database.statements() as session:
            ids = (await session.exec(_DUE, params={"now_ms": self._clock.epoch_ms()})).all()
        failure = None
        for tournament_id in ids:
            try:
                await self.advance(tournament_id)
            except Exception as error:  # noqa: BLE001 (raised once the others have had their turn)
                failure = error
        if failure:
            raise failure

    async def advance(self, tournament_id: str) -> None:
        async with self._units.begin() as work:
            tournament = await lock_tournament(work.session, tournament_id)
            round_before = tournament.round
            await self._decide(work, tournament)
        if tournament.round > round_before:
            self.tables_waiting.set()
        if tournament.is_closed and tournament.due_ms is not None:
            await self._settle(tournament)
        else:
            await self._unseal(tournament, tournament.ended_round)

    async def unsettled(self, tournament_ids: Collection[str]) -> list[str]:
        these = select(StoredTournament.id).where(
            col(StoredTournament.id).in_(list(tournament_ids)),
            col(StoredTournament.due_ms).is_not(None),
        )
        async with self._database.statements() as session:
            return list(await session.exec(these))

    async def _decide(self, work: UnitOfWork, tournament: StoredTournament) -> None:
        if tournament.is_closed or (tournament.due_ms or 0) > work.now_ms:
            return
        if tournament.state == TournamentState.OPEN:
            tournament.version += 1
            if tournament.starts_at_ms:
                await begin(work, tournament, by_hand=False)
            else:
                await cancel(work, tournament, "It was never started.")
            return
        if tournament.ended_round < tournament.round:
            if (await work.session.exec(_unfinished(tournament.id))).all():
                return
            tournament.version += 1
            end_round(tournament, work.now_ms, self._pace)
        if tournament.next_round_ms <= work.now_ms:
            tournament.version += 1
            await open_round(work, tournament)

    async def _settle(self, tournament: StoredTournament) -> None:
        played = select(Entrant.id, Entrant.prize).where(
            Entrant.tournament_id == tournament.id, col(Entrant.side).is_not(None)
        )
        async with self._database.statements() as session:
            prizes = dict((await session.exec(played)).all())
            running = [
                it.game_id for it in await session.exec(_unfinished(tournament.id)) if it.game_id
            ]
        if tournament.plan.entry:
            is_cancelled = tournament.state == TournamentState.CANCELLED
            await self._wallet.SettleTournament(
                SettleTournamentRequest(
                    tournament_id=tournament.id, prizes={} if is_cancelled else prizes
                )
            )
        for game_id in running:
            with contextlib.suppress(NotFound, Conflict):  # It has yet to start, or has just ended.
                await self._engine.VoidGame(VoidGameRequest(game_id=game_id))
        if running:
            return
        await self._unseal(tournament, tournament.round)
        async with self._units.begin() as work:
            row = await edit_tournament(work.session, tournament.id)
            if row.state == TournamentState.CANCELLED and row.due_ms is not None:
                theirs = select(Entrant.player_id).where(Entrant.tournament_id == row.id, IS_IN)
                tell(work, await work.session.exec(theirs), row, "cancelled")
            row.due_ms = None

    async def _unseal(self, tournament: StoredTournament, last_round: int) -> None:
        if tournament.unsealed_round >= last_round:
            return
        if tournament.plan.format is Format.DUPLICATE:
            await self._engine.UnsealRounds(
                UnsealRoundsRequest(tournament_id=tournament.id, last_round=last_round)
            )
        async with self._database.transaction() as session:
            row = await edit_tournament(session, tournament.id)
            row.unsealed_round = max(row.unsealed_round, last_round)


def _unfinished(tournament_id: str) -> SelectOfScalar[StoredRoundTable]:
    theirs = StoredRoundTable.tournament_id == tournament_id
    return select(StoredRoundTable).where(theirs, IS_UNFINISHED)
