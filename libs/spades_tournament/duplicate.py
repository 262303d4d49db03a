"""Matchpoints: each deal, against those who held the same cards at the other tables."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from spades_tournament.progress import Result, Table


def matchpoints_of(tables: Sequence[Table]) -> list[list[tuple[int, ...]]]:
    """By table, deal and position: two for each table that did worse, and one for each tie.

    A deal that a table never played is a tie with it. A side that forfeited gets nothing.
    """
    results = [table.result or Result() for table in tables]
    by_table: list[list[tuple[int, ...]]] = [[] for _ in tables]
    for deal in range(max(len(result.deals) for result in results)):
        columns = [_column(results, deal, position) for position in range(len(tables[0].sides))]
        for deals, matchpoints in zip(by_table, zip(*columns, strict=True), strict=True):
            deals.append(matchpoints)
    return by_table


def _column(results: Sequence[Result], deal: int, position: int) -> list[int]:
    margins = [_margin(result, deal, position) for result in results]
    played = sorted(margin for margin in margins if margin is not None)

    def matchpoints(margin: int | None) -> int:
        if margin is None:
            return len(results) - 1
        worse, better = bisect_left(played, margin), len(played) - bisect_right(played, margin)
        return len(results) - 1 + worse - better

    return [
        0 if position in result.forfeited else matchpoints(margin)
        for result, margin in zip(results, margins, strict=True)
    ]


def _margin(result: Result, deal: int, position: int) -> int | None:
    """Over each opponent in turn, so that setting one is worth as much as scoring."""
    if deal >= len(result.deals):
        return None
    return sum(result.deals[deal][position] - points for points in result.deals[deal])
