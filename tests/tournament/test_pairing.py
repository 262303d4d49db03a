import itertools
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades_tournament import (
    Format,
    Progress,
    Result,
    Table,
    group,
    next_round,
    rounds_needed,
    standings,
    still_in,
)


def played(progress, rounds, score=lambda side: -(99 if side is None else side), apart=frozenset()):
    """By default the better seed always wins."""
    for _ in range(rounds):
        tables = [
            replace(it, result=Result(tuple(map(score, it.sides))))
            for it in next_round(progress, apart)
        ]
        progress = replace(progress, rounds=[*progress.rounds, tables])
    return progress


def meetings(progress):
    tables = itertools.chain(*progress.rounds)
    return [frozenset(pair) for it in tables for pair in itertools.combinations(it.sides, 2)]


def at_random(seed):
    rng = random.Random(seed)
    return lambda side: rng.randrange(-200, 400)


@settings(deadline=None)
@given(st.sampled_from(Format), st.integers(2, 40), st.integers(2, 4), st.integers())
def test_every_side_that_is_still_in_has_one_seat_in_each_round(kind, count, size, seed):
    progress, score = Progress(kind, count, size), at_random(seed)
    for _ in range(min(3, rounds_needed(count, size))):
        playing, progress = still_in(progress), played(progress, 1, score)
        tables = progress.rounds[-1]
        assert sorted(side for it in tables for side in it.entrants.values()) == sorted(playing)
        assert all(len(it.sides) == size and it.entrants for it in tables)


def perfect_matchings(items):
    if not items:
        yield []
    for other in items[1:]:
        rest = [it for it in items[1:] if it != other]
        yield from ([(items[0], other), *pairs] for pairs in perfect_matchings(rest))


@given(st.sets(st.frozensets(st.integers(0, 7), min_size=2, max_size=2), max_size=28))
def test_a_grouping_has_as_few_repeats_as_any(met):
    def repeats(pairs):
        return sum(frozenset(pair) in met for pair in pairs)

    found = group(range(8), 2, lambda one, other: frozenset([one, other]) in met)
    assert repeats(found) == min(map(repeats, perfect_matchings(list(range(8)))))


@pytest.mark.parametrize(("count", "size", "rounds"), [(4, 2, 3), (1024, 2, 10), (1023, 4, 6)])
def test_a_swiss_repeats_no_meeting_that_it_can_avoid(count, size, rounds):
    met = meetings(played(Progress(Format.SWISS, count, size), rounds, at_random(1)))
    assert len(met) == len(set(met))


def test_in_a_swiss_winners_meet_winners():
    progress = played(Progress(Format.SWISS, 8, 2), 2)
    assert [it.sides for it in progress.rounds[0]] == [(0, 4), (1, 5), (2, 6), (3, 7)]
    assert [it.sides for it in progress.rounds[1]] == [(0, 1), (2, 3), (4, 5), (6, 7)]


def test_with_an_odd_number_each_side_meets_the_bots_in_turn():
    progress = played(Progress(Format.SWISS, 3, 2), 3)
    with_bots = [side for pair in meetings(progress) if None in pair for side in pair - {None}]
    assert sorted(with_bots) == [0, 1, 2]


def test_bots_are_spread_over_the_tables():
    assert sorted(len(it.entrants) for it in next_round(Progress(Format.SWISS, 6, 4))) == [3, 3]


def test_sides_that_are_kept_apart_would_sooner_repeat_a_meeting():
    apart = {frozenset([0, 1])}
    assert apart.isdisjoint(meetings(played(Progress(Format.SWISS, 4, 2), 3, apart=apart)))


def test_a_bracket_keeps_the_best_seeds_apart_for_longest():
    progress = played(Progress(Format.KNOCKOUT, 6, 2), 3)
    assert [[it.sides for it in tables] for tables in progress.rounds] == [
        [(0, None), (3, 4), (1, None), (2, 5)],
        [(0, 3), (1, 2)],
        [(0, 1)],
    ]
    assert [(it.side, it.rank) for it in standings(progress)] == [
        (0, 1), (1, 2), (2, 3), (3, 3), (4, 5), (5, 5),
    ]  # fmt: skip


@pytest.mark.parametrize("size", [2, 3, 4])
@pytest.mark.parametrize("count", [4, 5, 17, 1024])
def test_a_knockout_ends_with_one_table_and_one_winner(count, size):
    progress = Progress(Format.KNOCKOUT, count, size)
    progress = played(progress, rounds_needed(count, size), at_random(count))
    assert len(progress.rounds[-1]) == 1
    assert [it.rank for it in standings(progress)][:2] == [1, 2]


def test_bots_never_go_on_and_a_tie_goes_to_the_better_seed():
    tables = [Table(0, (0, None), Result((10, 90))), Table(1, (2, 1), Result((50, 50)))]
    assert next_round(Progress(Format.KNOCKOUT, 3, 2, [tables])) == [Table(0, (0, 1))]


def test_a_winner_who_departs_leaves_a_seat_to_the_bots():
    progress = replace(played(Progress(Format.KNOCKOUT, 4, 2), 1), departed={0})
    assert next_round(progress) == [Table(0, (1, None))]


def test_a_duplicate_always_has_another_table_to_compare_with():
    assert [it.sides for it in next_round(Progress(Format.DUPLICATE, 2, 2))] == [
        (0, None),
        (1, None),
    ]


def test_blocking_everyone_else_does_not_get_a_player_the_same_opponent_in_every_round():
    apart = {frozenset([0, other]) for other in range(2, 16)}
    met = meetings(played(Progress(Format.SWISS, 16, 2), 6, apart=apart))
    assert met.count(frozenset([0, 1])) == 2
