"""A seeded bracket. One side goes on from a table of two or three, and two from a table of four."""

from collections import defaultdict
from collections.abc import Sequence, Set

from spades_tournament.progress import Result, Side, Table


def rounds_needed(side_count: int, sides_at_a_table: int) -> int:
    rounds, room = 1, sides_at_a_table
    while room < side_count:
        rounds, room = rounds + 1, room * _feeders(sides_at_a_table)
    return rounds


def first_round(side_count: int, sides_at_a_table: int) -> list[Table]:
    """The best seeds get the bots, and meet each other as late as they can."""
    top_seeds = [0]
    for _ in range(rounds_needed(side_count, sides_at_a_table) - 1):
        rows = _feeders(sides_at_a_table)
        top_seeds = [it for seed in top_seeds for it in _snake(seed, len(top_seeds), rows)]
    seeds = (_snake(seed, len(top_seeds), sides_at_a_table) for seed in top_seeds)
    return [
        Table(number, tuple(seed if seed < side_count else None for seed in at_the_table))
        for number, at_the_table in enumerate(seeds)
    ]


def round_after(tables: Sequence[Table], departed: Set[Side]) -> list[Table]:
    size, by_number = len(tables[0].sides), defaultdict[int, list[Side]](list)
    for table in tables:
        by_number[table.number // _feeders(size)] += [
            side for side in advancing(table) if side not in departed
        ]
    return [
        Table(number, (*sides, *[None] * (size - len(sides))))
        for number, sides in sorted(by_number.items())
        if sides
    ]


def advancing(table: Table) -> list[Side]:
    """The best first. Bots never go on, and a tie goes to the better seed."""
    result = table.result or Result()
    best_first = sorted(
        (position in result.forfeited, -result.score_of(position), side)
        for position, side in table.entrants.items()
    )
    return [side for *_, side in best_first[: len(table.sides) // 2]]


def _feeders(sides_at_a_table: int) -> int:
    """How many tables of one round fill a table of the next."""
    return sides_at_a_table // (sides_at_a_table // 2)


def _snake(seed: int, width: int, rows: int) -> list[int]:
    """The column under `seed`, when the seeds are laid in rows that run back and forth."""
    return [row * width + (width - 1 - seed if row % 2 else seed) for row in range(rows)]
