"""Checks that each round of a tournament was paired once, and each prize paid once."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from spades_api.tournaments import Tournament, TournamentState
from spades_lab.chaos.checks.violations import Violation, ViolationKind
from spades_lab.chaos.recording.history import PlayerHistory
from spades_lab.chaos.recording.stored_data import StoredGame, StoredTournament


def check_tournament(
    stored: StoredTournament, games: Iterable[StoredGame], histories: Sequence[PlayerHistory]
) -> Iterator[Violation]:
    tournament = stored.tournament
    if tournament.state in (TournamentState.OPEN, TournamentState.RUNNING):
        yield Violation(ViolationKind.STALLED_GAMES, f"Tournament {tournament.id} never ended.")
        return
    if tournament.state is TournamentState.FINISHED:
        for fault in _pairing_faults(stored, games):
            yield Violation(ViolationKind.ROUNDS_MISPAIRED, f"Tournament {tournament.id} {fault}.")
    yield from _check_chips(tournament, histories)


def _pairing_faults(stored: StoredTournament, games: Iterable[StoredGame]) -> Iterator[str]:
    """Those who stayed are compared with the games that the engine really holds."""
    tournament = stored.tournament
    its_games = [
        (it.tournament.round, it)
        for it in games
        if it.tournament and it.tournament.id == tournament.id
    ]
    listed = {
        (each.number, table.game) for each in stored.rounds for table in each.tables if table.game
    }
    if listed != {(number, game.id) for number, game in its_games}:
        yield "lists other games than were played"
    if tournament.round < tournament.rounds and sum(not it.out for it in tournament.standings) > 1:
        yield f"stopped after round {tournament.round}"
    seats = Counter((number, it) for number, game in its_games for it in game.player_ids)
    for line in tournament.standings:
        last = min(line.round_reached, tournament.round) if line.out else tournament.round
        for player_id in {it.id for it in line.players} - {*line.left}:
            had = [seats[number, player_id] for number in range(1, tournament.round + 1)]
            if had != [1] * last + [0] * (tournament.round - last):
                yield f"gave player {player_id} these numbers of games in its rounds: {had}"


def _check_chips(tournament: Tournament, histories: Sequence[PlayerHistory]) -> Iterator[Violation]:
    due = {}
    for line in tournament.standings if tournament.state is TournamentState.FINISHED else ():
        stayed = {it.id for it in line.players} - {*line.left}
        for player in line.players:
            due[player.id] = (
                line.prize // len(stayed) if player.id in stayed else 0
            ) - tournament.entry
    if (made := sum(due.values())) > 0:
        what = f"Tournament {tournament.id} paid {made} chips more than it took."
        yield Violation(ViolationKind.CHIPS_DRIFT, what, made)
    for history in histories:
        moved = sum(line.chips for line in history.statement if line.tournament == tournament.id)
        if off := moved - due.get(history.player_id, 0):
            what = f"Player {history.player_id} is {off:+} chips off in tournament {tournament.id}."
            yield Violation(ViolationKind.CHIPS_DRIFT, what, abs(off))
