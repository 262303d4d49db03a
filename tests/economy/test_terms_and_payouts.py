import pytest

from spades_economy import Outcome, Terms, award
from spades_rules import Rules

PAIRS, SOLO = Rules.of("pairs"), Rules.of("solo")


def awarded(rules, scores, *, forfeited=(), humans=(0, 1, 2, 3), entry=1000):
    terms = Terms.of(rules, entry, share_percent=10, gems=1)
    won = award(terms, Outcome(rules.sides, scores, humans, forfeited))
    return won.winners, won.payouts


@pytest.mark.parametrize(
    ("rules", "scores", "forfeited", "winners", "payouts"),
    [
        (PAIRS, (310, 200), (), (0, 2), (1800, 0, 1800, 0)),
        (PAIRS, (200, 200), (), (0, 1, 2, 3), (900, 900, 900, 900)),
        (PAIRS, (310, 200), (0,), (2,), (0, 0, 1800, 0)),
        (PAIRS, (310, 200), (0, 2), (1, 3), (0, 1800, 0, 1800)),
        (PAIRS, (200, 200), (1,), (0, 2, 3), (900, 0, 900, 900)),
        (SOLO, (310, 250, -40, 0), (0,), (1,), (0, 3600, 0, 0)),
        (SOLO, (90, 90, 90, 0), (0,), (1, 2), (0, 1800, 1800, 0)),
        (SOLO, (90, 90, 90, 0), (0, 1, 2, 3), (), (0, 0, 0, 0)),
    ],
)
def test_the_prize_goes_to_the_best_side_that_has_not_forfeited(
    rules, scores, forfeited, winners, payouts
):
    assert awarded(rules, scores, forfeited=forfeited) == (winners, payouts)


def test_a_game_that_every_human_forfeited_has_no_winners_among_the_bots():
    assert awarded(SOLO, (0, 50, 0, 0), humans=(0,), forfeited=(0,)) == ((), (0, 0, 0, 0))


def test_the_prize_and_its_split_are_both_rounded_down():
    assert awarded(SOLO, (9, 9, 9, 0), entry=7)[1] == (8, 8, 8, 0)


def test_a_free_game_earns_no_gem():
    assert Terms.of(PAIRS, entry=0, share_percent=0, gems=1).gems == 0
