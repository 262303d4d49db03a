"""The two ends of a tournament. Each is decided here, and the runner then has the wallet pay."""

from collections import defaultdict
from collections.abc import Sequence

from sqlmodel import col, update

from spades_api.tournaments import TournamentState
from spades_lobby.fair_play.stake_limit import record_tournament_winnings
from spades_lobby.games.unit_of_work import UnitOfWork
from spades_lobby.tournaments.creation import repeat_if_weekly
from spades_lobby.tournaments.models import (
    Entrant,
    EntrantState,
    StoredRoundTable,
    StoredTournament,
)
from spades_lobby.tournaments.play.seating import free_kept_seats
from spades_runtime.errors import Conflict
from spades_runtime.logs import log
from spades_tournament import Progress, prizes_by_rank, standings


async def finish(
    work: UnitOfWork, tournament: StoredTournament, entrants: Sequence[Entrant], progress: Progress
) -> None:
    """A side's prize is split evenly, and the part of a player who left stays with the house."""
    tournament.state = TournamentState.FINISHED
    await free_kept_seats(work.session, tournament.id)
    log.info("tournament_finished", tournament=tournament.id)
    if not (entry := tournament.plan.entry):
        return
    played, by_side = [it for it in entrants if it.side is not None], defaultdict(list)
    for entrant in played:
        by_side[entrant.side].append(entrant)
    lines = standings(progress)
    prizes = prizes_by_rank(tournament.pool_of(len(played)), [line.rank for line in lines])
    for line in lines:
        for entrant in by_side[line.side]:
            if entrant.state == EntrantState.ENTERED:
                entrant.prize = prizes[line.rank] // len(by_side[line.side])
    gains = {it.player_id: it.prize - entry for it in played}
    await record_tournament_winnings(work, tournament.id, gains)


async def cancel(
    work: UnitOfWork, tournament: StoredTournament, reason: str, *, was_missed: bool = False
) -> None:
    if tournament.state == TournamentState.FINISHED:
        raise Conflict("tournament_over", "That tournament has finished.")
    if tournament.state == TournamentState.CANCELLED:
        return
    tournament.state, tournament.due_ms = TournamentState.CANCELLED, 0
    tournament.cancel_reason = reason
    theirs = update(StoredRoundTable).where(col(StoredRoundTable.tournament_id) == tournament.id)
    await work.session.exec(theirs.values(seat_at_ms=None))
    await free_kept_seats(work.session, tournament.id)
    await repeat_if_weekly(work.session, tournament, work.now_ms, was_missed=was_missed)
    log.info("tournament_cancelled", tournament=tournament.id, reason=reason)
