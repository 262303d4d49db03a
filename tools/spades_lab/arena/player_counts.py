"""Counts of what one player did."""

from dataclasses import astuple, dataclass

from spades_rules import Game, stats_of


@dataclass(slots=True)
class PlayerStats:
    """Games and hands are counted once for each side that the player held."""

    games: int = 0
    wins: float = 0.0
    hands: int = 0
    points: int = 0
    bags: int = 0
    contracts: int = 0
    contracts_made: int = 0
    nils: int = 0
    nils_made: int = 0
    decisions: int = 0
    seconds: float = 0.0

    def __add__(self, other: "PlayerStats") -> "PlayerStats":
        return PlayerStats(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def add_decision(self, seconds: float) -> None:
        self.decisions += 1
        self.seconds += seconds

    def add_game(self, game: Game, side: int) -> None:
        assert game.winners is not None
        seats = game.rules.sides[side]
        self.games += 1
        if seats[0] in game.winners:
            self.wins += len(seats) / len(game.winners)
        seat_stats = [stats_of(game.rules, game.results, seat) for seat in seats]
        self.hands += seat_stats[0].hands
        self.points += game.standing.scores[side] - game.start.scores[side]
        self.bags += seat_stats[0].bags
        self.contracts += seat_stats[0].contracts
        self.contracts_made += seat_stats[0].contracts_made
        self.nils += sum(own.nils for own in seat_stats)
        self.nils_made += sum(own.nils_made for own in seat_stats)
