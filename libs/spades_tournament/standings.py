"""The order of the sides, as far as the tournament has come."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from spades_tournament.duplicate import matchpoints_of
from spades_tournament.knockout import advancing, rounds_needed
from spades_tournament.progress import Format, Progress, Result, Side, Table


@dataclass(frozen=True, slots=True)
class Line:
    """In a duplicate, `points` are matchpoints. A knockout's winner reaches one past its final."""

    side: Side
    rank: int
    wins: int
    opponents_wins: int
    points: int
    round_reached: int


def standings(progress: Progress) -> list[Line]:
    """Sides that are level share a rank. Those that have departed come last."""
    wins, opponents_wins, points = Counter[Side](), Counter[Side](), _points(progress)
    for table, result in _finished(progress):
        wins.update(side for at, side in table.entrants.items() if at in result.winners)
    for table, _ in _finished(progress):
        sides = table.entrants.values()
        for side in sides:
            opponents_wins[side] += sum(wins[other] for other in sides if other != side)
    reached = _rounds_reached(progress)
    measures = {
        Format.SWISS: (wins, opponents_wins, points),
        Format.KNOCKOUT: (reached,),
        Format.DUPLICATE: (points,),
    }[progress.format]

    def key(side: Side) -> tuple[int, ...]:
        return side in progress.departed, *(-measure[side] for measure in measures)

    ranks: dict[tuple[int, ...], int] = {}
    return [
        Line(
            side=side,
            rank=ranks.setdefault(key(side), place),
            wins=wins[side],
            opponents_wins=opponents_wins[side],
            points=points[side],
            round_reached=reached[side],
        )
        for place, side in enumerate(sorted(range(progress.side_count), key=key), start=1)
    ]


def _finished(progress: Progress) -> Iterator[tuple[Table, Result]]:
    """A duplicate's round counts only when it is whole, since a score says much about a deal."""
    for tables in progress.rounds:
        if progress.format is not Format.DUPLICATE or all(table.result for table in tables):
            yield from ((table, table.result) for table in tables if table.result)


def _points(progress: Progress) -> Counter[Side]:
    points = Counter[Side]()
    if progress.format is not Format.DUPLICATE:
        for table, result in _finished(progress):
            points.update({side: result.score_of(at) for at, side in table.entrants.items()})
        return points
    for tables in (it for it in progress.rounds if all(table.result for table in it)):
        for table, deals in zip(tables, matchpoints_of(tables), strict=True):
            for position, side in table.entrants.items():
                points[side] += sum(deal[position] for deal in deals)
    return points


def _rounds_reached(progress: Progress) -> Counter[Side]:
    reached, final = Counter[Side](), rounds_needed(progress.side_count, progress.sides_at_a_table)
    for number, tables in enumerate(progress.rounds, start=1):
        for table in tables:
            for side in table.entrants.values():
                reached[side] = number
            if progress.format is Format.KNOCKOUT and table.result:
                for side in advancing(table)[: 1 if number == final else None]:
                    reached[side] = number + 1
    return reached
