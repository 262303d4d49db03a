"""What an organiser, or an operator, can do to a tournament."""

import contextlib
from collections.abc import AsyncIterator

from spades_api.start_obstacles import Obstacle
from spades_api.tournaments import TournamentState
from spades_lobby.accounts.names.validation import NameValidator
from spades_lobby.games.maintenance import maintenance_notice
from spades_lobby.games.unit_of_work import UnitOfWork, UnitsOfWork
from spades_lobby.tournaments.access import check_may_organise
from spades_lobby.tournaments.creation import check_may_repeat, check_start_time
from spades_lobby.tournaments.models import StoredTournament
from spades_lobby.tournaments.play.closing import cancel
from spades_lobby.tournaments.play.draw import begin
from spades_lobby.tournaments.play.runner import TournamentRunner
from spades_lobby.tournaments.store import edit_tournament
from spades_proto.v2.tournaments_pb2 import ChangeTournamentRequest
from spades_runtime.clock import MINUTE_MS
from spades_runtime.db.database import Database
from spades_runtime.errors import Conflict, Unavailable

MOST_MINUTES_BETWEEN_ROUNDS = 120


class OrganiserActions:
    def __init__(
        self, database: Database, units: UnitsOfWork, names: NameValidator, runner: TournamentRunner
    ) -> None:
        self._database, self._units, self._names, self._runner = database, units, names, runner

    async def change(self, request: ChangeTournamentRequest) -> None:
        async with self._as_organiser(request.tournament_id, request.player_id) as (_, tournament):
            _check_is_open(tournament)
            if request.HasField("name"):
                tournament.name = self._names.read_name(request.name)
            if request.HasField("weekly"):
                check_may_repeat(request.weekly, tournament.scheduled_ms)
                tournament.weekly = request.weekly

    async def start(self, tournament_id: str, player_id: str) -> None:
        notice = await maintenance_notice(self._database)
        async with self._as_organiser(tournament_id, player_id) as (work, tournament):
            _check_is_open(tournament)
            if notice:
                raise Unavailable(Obstacle.MAINTENANCE, notice)
            if tournament.plan.entry and (tournament.starts_at_ms or 0) > work.now_ms:
                raise Conflict(
                    "chips_at_stake", "Players have paid for a set time, so it starts then."
                )
            await begin(work, tournament, by_hand=True)
        self._runner.tables_waiting.set()

    async def delay(self, tournament_id: str, player_id: str, minutes: int) -> None:
        """The start, or else the next round. A round that is being played goes on."""
        async with self._as_organiser(tournament_id, player_id) as (work, tournament):
            if tournament.state == TournamentState.OPEN and tournament.starts_at_ms:
                tournament.starts_at_ms += minutes * MINUTE_MS
                tournament.due_ms = tournament.starts_at_ms
                check_start_time(tournament.starts_at_ms, work.now_ms)
            elif (
                tournament.state == TournamentState.RUNNING and tournament.round < tournament.rounds
            ):
                _delay_next_round(tournament, minutes * MINUTE_MS, work.now_ms)
            else:
                raise Conflict("nothing_to_delay", "No start or round is waiting for its time.")

    async def cancel(self, tournament_id: str, player_id: str) -> None:
        async with self._as_organiser(tournament_id, player_id) as (work, tournament):
            check_not_at_stake(tournament)
            await cancel(work, tournament, "The organiser called it off.")
        await self._settle(tournament_id)

    async def cancel_as_operator(self, tournament_id: str) -> None:
        """And the week that follows it."""
        async with self._units.begin() as work:
            tournament = await edit_tournament(work.session, tournament_id)
            tournament.weekly = False
            await cancel(work, tournament, "The site's operator called it off.")
        await self._settle(tournament_id)
        if tournament.next_id:
            await self.cancel_as_operator(tournament.next_id)

    async def rename_as_operator(self, tournament_id: str, name: str) -> None:
        """And the weeks that follow it."""
        next_id: str | None = tournament_id
        while next_id:
            async with self._database.transaction() as session:
                tournament = await edit_tournament(session, next_id)
                tournament.name, next_id = self._names.read_name(name), tournament.next_id

    @contextlib.asynccontextmanager
    async def _as_organiser(
        self, tournament_id: str, player_id: str
    ) -> AsyncIterator[tuple[UnitOfWork, StoredTournament]]:
        async with self._units.begin() as work:
            tournament = await edit_tournament(work.session, tournament_id)
            await check_may_organise(work.session, tournament, player_id)
            yield work, tournament

    async def _settle(self, tournament_id: str) -> None:
        with contextlib.suppress(Unavailable):  # It is tried again until it is done.
            await self._runner.advance(tournament_id)


def check_not_at_stake(tournament: StoredTournament) -> None:
    """Or an organiser could remove whoever is winning, or call off what they are losing."""
    if tournament.state == TournamentState.RUNNING and tournament.plan.entry:
        raise Conflict(
            "chips_at_stake", "A tournament that has an entry is played out once it has started."
        )


def _check_is_open(tournament: StoredTournament) -> None:
    if tournament.state != TournamentState.OPEN:
        raise Conflict("not_open", "This tournament has started, or is over.")


def _delay_next_round(tournament: StoredTournament, delay_ms: int, now_ms: int) -> None:
    tournament.delayed_ms += delay_ms
    if tournament.delayed_ms > MOST_MINUTES_BETWEEN_ROUNDS * MINUTE_MS:
        raise Conflict(
            "too_long",
            f"The rounds can be delayed by {MOST_MINUTES_BETWEEN_ROUNDS} minutes in all.",
        )
    if tournament.ended_round == tournament.round:
        tournament.next_round_ms = max(now_ms, tournament.next_round_ms) + delay_ms
    else:
        tournament.extra_break_ms += delay_ms
