"""Starts the game of each table that a round has been paired into."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import msgspec
from sqlmodel import col, delete, select

from spades_ai import Level
from spades_api.origins import Origin, OriginKind
from spades_api.players import Player
from spades_api.setup import Setup, TournamentRound
from spades_api.tables import TableState
from spades_economy import Terms
from spades_lobby.accounts.names.validation import distinct_name
from spades_lobby.games.maintenance import maintenance_notice
from spades_lobby.games.models import Start, StartState, StoredSeat
from spades_lobby.games.seats import seats_of
from spades_lobby.games.start_game import NewGame, start_games
from spades_lobby.games.start_steps import StartSteps
from spades_lobby.games.unit_of_work import UnitOfWork, UnitsOfWork
from spades_lobby.tables.store import edit_table
from spades_lobby.tournaments.models import EntrantState, StoredRoundTable, StoredTournament
from spades_lobby.tournaments.notices import tell
from spades_lobby.tournaments.store import entrants_of, share_tournament
from spades_runtime.clock import Clock
from spades_runtime.db.column_types import NOW_MS
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import NotFound, Unavailable
from spades_runtime.ids import new_id
from spades_tournament import Format, Result, Side

RETRY_MS = 3000
_TABLES_AT_ONCE = 32
_HIGHEST_TARGET = 1000
_WAITING = (
    select(StoredRoundTable.tournament_id)
    .where(col(StoredRoundTable.seat_at_ms) <= NOW_MS)
    .distinct()
)


class RoundStarter:
    def __init__(
        self, database: Database, units: UnitsOfWork, clock: Clock, start_steps: StartSteps
    ) -> None:
        self._database, self._units = database, units
        self._clock, self._start_steps = clock, start_steps

    async def seat_waiting_tables(self) -> None:
        """Several lobbies may do this at once, and each then takes some of the tables."""
        async with self._database.statements() as session:
            ids = (await session.exec(_WAITING, params={"now_ms": self._clock.epoch_ms()})).all()
        if ids and not await maintenance_notice(self._database):
            for failure in await asyncio.gather(*map(self._seat_all, ids), return_exceptions=True):
                if failure:
                    raise failure

    async def _seat_all(self, tournament_id: str) -> None:
        while (starts := await self._claim_some(tournament_id)) is not None:
            await asyncio.gather(*map(self._run, starts))

    async def _run(self, start: Start) -> None:
        with contextlib.suppress(Unavailable):  # The core takes it up again.
            await self._start_steps.run(start)

    async def _claim_some(self, tournament_id: str) -> list[Start] | None:
        async with self._units.begin() as work:
            tournament = await share_tournament(work.session, tournament_id)
            waiting = select(StoredRoundTable).where(
                StoredRoundTable.tournament_id == tournament_id,
                col(StoredRoundTable.seat_at_ms) <= work.now_ms,
            )
            some = waiting.limit(_TABLES_AT_ONCE).with_for_update(skip_locked=True)
            if not (rows := (await work.session.exec(some)).all()):
                return None
            sides = [side for row in rows for side in row.table.entrants.values()]
            players, setup = await _free_players(work, tournament, sides), _setup(tournament)
            origin = Origin(OriginKind.TOURNAMENT, tournament_id)
            games = [NewGame(_seats(it, players, setup), setup, origin, new_id()) for it in rows]
            starts = await start_games(work, [game for game in games if any(game.seats)])
            by_id = {start.game_id: start for start in starts}
            for row, game in zip(rows, games, strict=True):
                _note_start(row, by_id.get(game.game_id), setup, work.now_ms)
        return [start for start in starts if start.state != StartState.ABORTED]


async def free_kept_seats(
    session: Session, tournament_id: str, player_ids: Collection[str] | None = None
) -> None:
    """Those that are kept between rounds: all of them, or these players'."""
    kept = delete(StoredSeat).where(col(StoredSeat.reserved_by) == tournament_id)
    theirs = kept if player_ids is None else kept.where(col(StoredSeat.player_id).in_(player_ids))
    await session.exec(theirs)


def _setup(tournament: StoredTournament) -> Setup:
    """Its bots play as an away seat does, so that nobody gains by being played for."""
    plan = tournament.plan
    rules = msgspec.structs.replace(
        plan.rules, hand_limit=plan.hands, target=_HIGHEST_TARGET, losing_score=None
    )
    return Setup(
        rules=rules,
        terms=Terms.of(rules, entry=0, share_percent=0, gems=0),
        turn_seconds=plan.turn_seconds,
        private=plan.private,
        bot_level=Level.STANDARD,
        tournament=TournamentRound(
            tournament.id, tournament.round, plan.format is Format.DUPLICATE
        ),
    )


async def _free_players(
    work: UnitOfWork, tournament: StoredTournament, sides: Collection[Side]
) -> dict[Side | None, list[Player]]:
    """By side. Whoever is waiting at a hosted table gets up; whoever is in a game stays there."""
    entrants = [
        (entrant.side, player.public)
        for entrant, player in await entrants_of(work.session, tournament.id, sides)
        if entrant.state == EntrantState.ENTERED and player
    ]
    player_ids = [player.id for _, player in entrants]
    await free_kept_seats(work.session, tournament.id, player_ids)
    busy, by_side = await seats_of(work.session, player_ids), defaultdict(list)
    for side, player in entrants:
        if player.id not in busy or await _leaves_its_table(work, busy[player.id]):
            by_side[side].append(player)
        else:
            tell(work, [player.id], tournament, "played_for")
    return by_side


async def _leaves_its_table(work: UnitOfWork, seat: StoredSeat) -> bool:
    if seat.reserved_by and not seat.game_id:
        with contextlib.suppress(NotFound):  # It is another tournament that keeps the seat.
            async with edit_table(work, seat.reserved_by) as table:
                if table.state is TableState.OPEN:
                    table.remove(seat.player_id)
                    return True
    return False


def _seats(
    row: StoredRoundTable, players: Mapping[Side | None, Sequence[Player]], setup: Setup
) -> list[Player | None]:
    seats: list[Player | None] = [None] * setup.rules.players
    for side, its_seats in zip(row.table.sides, setup.rules.sides, strict=True):
        for seat, player in zip(its_seats, players.get(side, ()), strict=False):
            taken = [other.name for other in seats if other]
            seats[seat] = replace(player, name=distinct_name(player.name, taken))
    return seats


def _note_start(row: StoredRoundTable, start: Start | None, setup: Setup, now_ms: int) -> None:
    if start is None:  # Nobody could come.
        row.finish(Result(forfeited=tuple(range(len(setup.rules.sides)))))
    elif start.state == StartState.ABORTED:  # Someone has sat down elsewhere this moment.
        row.seat_at_ms = now_ms + 1
    else:
        row.game_id, row.seat_at_ms = start.game_id, None
