"""The tables of the next round."""

import itertools
import math
from collections import Counter
from collections.abc import Set

from spades_tournament import knockout
from spades_tournament.grouping import group
from spades_tournament.progress import Format, Progress, Side, Table
from spades_tournament.standings import standings

# A third meeting costs most, or a player could choose one opponent by blocking all the rest.
_SECOND_MEETING_COST, _APART_COST, _LATER_MEETING_COST = 1, 100, 1000

Meeting = frozenset[Side | None]


def still_in(progress: Progress) -> set[Side]:
    """The sides that have neither departed nor been knocked out."""
    if progress.format is not Format.KNOCKOUT or not progress.rounds:
        return set(range(progress.side_count)) - progress.departed
    return {
        side
        for table in progress.rounds[-1]
        for side in (knockout.advancing(table) if table.result else table.entrants.values())
    } - progress.departed


def next_round(progress: Progress, apart: Set[Meeting] = frozenset()) -> list[Table]:
    """Outside a knockout, the sides that are to be kept `apart` meet only as a last resort."""
    size = progress.sides_at_a_table
    if progress.format is Format.KNOCKOUT:
        if progress.rounds:
            return knockout.round_after(progress.rounds[-1], progress.departed)
        return knockout.first_round(progress.side_count, size)
    ranked = [line.side for line in standings(progress) if line.side not in progress.departed]
    if progress.format is Format.DUPLICATE and len(ranked) <= size:
        # With one table there would be nobody to compare with.
        groups = [(*half, *[None] * (size - len(half))) for half in (ranked[::2], ranked[1::2])]
    else:
        groups = _neighbours(progress, ranked, apart)
    # Each table turns by a different amount, so that a side is compared with new ones.
    turns = (number * len(progress.rounds) % size for number in itertools.count())
    if progress.format is Format.DUPLICATE and len(ranked) > size:
        groups = [(*it[turn:], *it[:turn]) for it, turn in zip(groups, turns, strict=False)]
    return [Table(number, sides) for number, sides in enumerate(groups)]


def _neighbours(
    progress: Progress, ranked: list[Side], apart: Set[Meeting]
) -> list[tuple[Side | None, ...]]:
    """The bots count as one opponent, whom nobody should meet twice."""
    size = progress.sides_at_a_table
    table_count = math.ceil(len(ranked) / size)
    padded = [*ranked, *[None] * (-len(ranked) % size)]
    if not progress.rounds:  # The best seeds are spread over the tables.
        padded = [it for first in range(table_count) for it in padded[first::table_count]]
    met = Counter[Meeting]({frozenset([None]): 1})
    for table in itertools.chain(*progress.rounds):
        met.update(map(frozenset, itertools.combinations(set(table.sides), 2)))

    def cost(one: Side | None, other: Side | None) -> int:
        meeting = frozenset([one, other])
        repeat = _LATER_MEETING_COST * (met[meeting] - 1) or _SECOND_MEETING_COST
        return (repeat if met[meeting] else 0) + _APART_COST * (meeting in apart)

    return group(padded, size, cost)
