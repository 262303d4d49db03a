"""How a tournament's prize pool is split."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Split:
    """The percent of the pool for each place, once there are `from_sides` sides."""

    from_sides: int
    percents: tuple[int, ...]


SPLITS = (
    Split(2, (100,)),
    Split(4, (70, 30)),
    Split(8, (50, 30, 20)),
    Split(16, (40, 25, 20, 15)),
    Split(32, (30, 20, 13, 10, 8, 7, 6, 6)),
)


def prizes_by_place(pool: int, side_count: int) -> list[int]:
    split = max((it for it in SPLITS if it.from_sides <= side_count), key=lambda it: it.from_sides)
    return [pool * percent // 100 for percent in split.percents]


def prizes_by_rank(pool: int, ranks: Sequence[int]) -> dict[int, int]:
    """What each side of a rank gets. Sides that are level share their places' prizes evenly."""
    by_place = prizes_by_place(pool, len(ranks))
    return {
        rank: sum(by_place[rank - 1 :][: ranks.count(rank)]) // ranks.count(rank)
        for rank in set(ranks)
    }
