"""A tournament's standings and tables, worked out once for all who read them."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence

from spades_api.players import Avatar, Player
from spades_api.tournaments import (
    DealResult,
    RoundTable,
    TableSide,
    TournamentStanding,
    TournamentState,
)
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.accounts.names.validation import DELETED_NAME
from spades_lobby.tournaments.models import (
    Entrant,
    EntrantState,
    StoredRoundTable,
    StoredTournament,
)
from spades_lobby.tournaments.play.draw import agreed_pairs
from spades_lobby.tournaments.store import progress_of
from spades_tournament import Format, Result, Side, advancing, matchpoints_of, standings, still_in


class Snapshot:
    def __init__(
        self,
        tournament: StoredTournament,
        everyone: Sequence[tuple[Entrant, StoredPlayer | None]],
        rows: Sequence[StoredRoundTable],
        organiser: StoredPlayer | None,
    ) -> None:
        self.tournament, self.plan = tournament, tournament.plan
        self.organiser = organiser.public if organiser else None
        self._players = {entrant.player_id: _shown(entrant, player) for entrant, player in everyone}
        self.entrants = {it.player_id: it for it, player in everyone if _takes_part(it, player)}
        self._rows = {
            number: list(it) for number, it in itertools.groupby(rows, lambda it: it.round)
        }
        self._progress = progress_of(tournament, self.entrants.values(), rows)
        self._by_side = defaultdict[Side | None, list[Entrant]](list)
        for entrant in self.entrants.values():
            self._by_side[entrant.side].append(entrant)
        self.standings = tuple(self._ranked() if tournament.side_count else self._entered())
        self._rounds: dict[int, tuple[RoundTable, ...]] = {}

    def round(self, number: int) -> tuple[RoundTable, ...]:
        if number not in self._rounds:
            self._rounds[number] = tuple(self._tables(number))
        return self._rounds[number]

    def _entered(self) -> Iterator[TournamentStanding]:
        for side in agreed_pairs(list(self.entrants.values())):
            yield TournamentStanding(rank=1, players=self._players_of(side))

    def _ranked(self) -> Iterator[TournamentStanding]:
        is_paid = self.tournament.shown_state is TournamentState.FINISHED
        playing_on = still_in(self._progress)
        for line in standings(self._progress):
            side = self._by_side[line.side]
            yield TournamentStanding(
                rank=line.rank,
                players=self._players_of(side),
                points=line.points,
                prize=sum(it.prize for it in side) if is_paid else 0,
                wins=line.wins,
                opponents_wins=line.opponents_wins,
                round_reached=line.round_reached,
                left=tuple(it.player_id for it in side if it.state != EntrantState.ENTERED),
                out=line.side not in playing_on,
            )

    def _tables(self, number: int) -> Iterator[RoundTable]:
        tournament, tables = self.tournament, self._progress.rounds[number - 1]
        is_duplicate = self.plan.format is Format.DUPLICATE
        is_sealed = is_duplicate and number > tournament.unsealed_round
        matchpoints = (
            matchpoints_of(tables) if is_duplicate and not is_sealed else [[]] * len(tables)
        )
        for row, table, its_matchpoints in zip(
            self._rows[number], tables, matchpoints, strict=True
        ):
            result = Result() if is_sealed or not table.result else table.result
            winners = result.winners
            if self.plan.format is Format.KNOCKOUT and table.result:
                going_on = advancing(table)[: 1 if number == tournament.rounds else None]
                winners = [table.sides.index(side) for side in going_on]
            can_watch = row.game_id and not (table.result or is_duplicate or tournament.is_closed)
            yield RoundTable(
                round=number,
                number=table.number + 1,
                game=row.game_id,
                finished=table.result is not None,
                sides=tuple(
                    TableSide(
                        players=() if side is None else self._players_of(self._by_side[side]),
                        score=result.scores[position] if result.scores else None,
                        won=position in winners,
                    )
                    for position, side in enumerate(table.sides)
                ),
                watch_path=self._path("watch", row, "invite") if can_watch else None,
                replay_path=self._path("replay", row, "key") if result.scores else None,
                deals=tuple(
                    DealResult(hand.bids, hand.tricks, tuple(it.points for it in hand.sides), won)
                    for hand, won in zip(row.hands, its_matchpoints, strict=False)
                ),
            )

    def _path(self, page: str, row: StoredRoundTable, parameter: str) -> str:
        query = f"?{parameter}={self.tournament.id}" if self.plan.private else ""
        return f"/{page}/{row.game_id}{query}"

    def _players_of(self, side: Sequence[Entrant]) -> tuple[Player, ...]:
        return tuple(self._players[entrant.player_id] for entrant in side)


def _takes_part(entrant: Entrant, player: StoredPlayer | None) -> bool:
    return entrant.side is not None or (
        entrant.state == EntrantState.ENTERED and player is not None
    )


def _shown(entrant: Entrant, player: StoredPlayer | None) -> Player:
    return (
        player.public if player else Player(entrant.player_id, DELETED_NAME, Avatar.FOX, bot=False)
    )
