from hypothesis import given
from hypothesis import strategies as st

from spades_tournament import (
    SPLITS,
    Format,
    Progress,
    Result,
    Table,
    matchpoints_of,
    prizes_by_rank,
    standings,
)


def table(sides, *scores, **more):
    return Table(0, sides, Result(scores, **more))


def deals(sides, *points, **more):
    return Table(0, sides, Result((0, 0), points, **more))


def test_a_swiss_ranks_by_wins_then_opponents_wins_then_points():
    rounds = [
        [table((0, 1), 10, 0), table((2, 3), 500, 0), table((4, 5), 20, 10)],
        [table((0, 4), 10, 0), table((2, 5), 500, 0), table((1, 3), 10, 0)],
    ]
    lines = standings(Progress(Format.SWISS, 6, 2, rounds))
    assert [(it.side, it.wins, it.opponents_wins, it.points) for it in lines] == [
        (0, 2, 2, 20), (2, 2, 0, 1000), (4, 1, 2, 20), (1, 1, 2, 10), (5, 0, 3, 10), (3, 0, 3, 0),
    ]  # fmt: skip


def test_a_side_that_forfeits_loses_whatever_the_score_and_comes_last_if_it_has_departed():
    rounds = [[table((0, 1), 300, -50, forfeited=(0,)), table((2, 3), 10, 0)]]
    lines = standings(Progress(Format.SWISS, 4, 2, rounds, departed={0}))
    assert [(it.side, it.wins) for it in lines] == [(2, 1), (1, 1), (3, 0), (0, 0)]


def test_matchpoints_compare_the_margins_of_those_who_held_the_same_cards():
    tables = [deals((0, 1), (60, 50)), deals((2, 3), (50, -70)), deals((4, 5), (70, 60))]
    assert matchpoints_of(tables) == [[(1, 3)], [(4, 0)], [(1, 3)]]


def test_a_deal_that_a_table_never_played_is_a_tie_but_not_for_who_forfeited():
    tables = [deals((0, 1), (60, 50)), deals((2, 3), forfeited=(0,))]
    assert matchpoints_of(tables) == [[(1, 1)], [(0, 1)]]


def test_a_duplicate_round_shows_nothing_until_it_is_whole():
    rounds = [[Table(0, (0, 1), Result((90, 0), ((90, 0),))), Table(1, (2, 3))]]
    lines = standings(Progress(Format.DUPLICATE, 4, 2, rounds))
    assert {(it.rank, it.points, it.wins) for it in lines} == {(1, 0, 0)}


def test_sides_that_are_level_share_their_places_prizes():
    assert prizes_by_rank(1000, [1, 2, 3, 3, 5, 5, 5, 5]) == {1: 500, 2: 300, 3: 100, 5: 0}


def test_every_split_pays_the_whole_pool():
    assert {sum(split.percents) for split in SPLITS} == {100}


@given(st.integers(0, 10**12), st.lists(st.integers(0, 5), min_size=2, max_size=70))
def test_the_prizes_are_the_pool_but_for_rounding(pool, scores):
    ranks = [1 + sum(other > score for other in scores) for score in scores]
    prizes = prizes_by_rank(pool, ranks)
    assert pool - 2 * len(ranks) <= sum(prizes[rank] for rank in ranks) <= pool
