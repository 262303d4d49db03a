"""Limits a tournament player's time over a whole game, so that no one table holds up the round.

Nothing of it is stored, so a game that moves to another engine begins with full reserves.
"""

from collections import defaultdict

from spades_economy.economy_file import SHORTEST_TURN_SECONDS
from spades_rules import Game

FULL_TURNS_A_HAND = 2


class TimeReserves:
    """The first five seconds of a turn are free. The rest comes out of the seat's reserve."""

    def __init__(self, full_turn_seconds: int) -> None:
        self._full_turn_seconds = full_turn_seconds
        self._spent = defaultdict[int | None, float](float)

    def turn_seconds(self, game: Game) -> float:
        granted = len(game.hands) * FULL_TURNS_A_HAND * self._full_turn_seconds
        left = max(0, granted - self._spent[game.to_act])
        return min(self._full_turn_seconds, SHORTEST_TURN_SECONDS + left)

    def charge(self, seat: int | None, seconds: float) -> None:
        self._spent[seat] += max(0, seconds - SHORTEST_TURN_SECONDS)
