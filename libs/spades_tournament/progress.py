"""All that has happened in a tournament, without its players' names."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from enum import StrEnum

Side = int
"""A pair, or a player who is alone, by its seed. The strongest is 0."""


class Format(StrEnum):
    SWISS = "swiss"
    KNOCKOUT = "knockout"
    DUPLICATE = "duplicate"


@dataclass(frozen=True, slots=True)
class Result:
    """By position at the table. `deals` has each finished hand's points.

    A game that was voided, or never played, has no `scores`.
    """

    scores: tuple[int, ...] = ()
    deals: tuple[tuple[int, ...], ...] = ()
    forfeited: tuple[int, ...] = ()

    def score_of(self, position: int) -> int:
        return self.scores[position] if self.scores else 0

    @property
    def winners(self) -> list[int]:
        stayed = [it for it in range(len(self.scores)) if it not in self.forfeited]
        best = max((self.scores[it] for it in stayed), default=0)
        return [it for it in stayed if self.scores[it] == best]


@dataclass(frozen=True, slots=True)
class Table:
    """`sides` is by position, with None for bots. `number` is its place in a bracket."""

    number: int
    sides: tuple[Side | None, ...]
    result: Result | None = None

    @property
    def entrants(self) -> dict[int, Side]:
        """By position."""
        return {position: side for position, side in enumerate(self.sides) if side is not None}


@dataclass(frozen=True, slots=True)
class Progress:
    format: Format
    side_count: int
    sides_at_a_table: int
    rounds: Sequence[Sequence[Table]] = ()
    departed: Set[Side] = frozenset()
