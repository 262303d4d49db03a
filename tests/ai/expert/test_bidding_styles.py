from dataclasses import replace

import numpy as np
import pytest

from spades_ai import expert
from spades_ai.expert.bidding_styles import biases_of
from spades_rules import Bid, HandResult, Rules, Standing
from tests.ai.expert.test_kernel import HAND, sampled
from tests.ai.positions import position

HIGH_SPADES = 0x1C00


def after(hands, bids="3 4 3", **setup):
    """Seat 1 has made these bids and taken these tricks. The others have taken what they bid."""
    results = [
        HandResult(
            tuple(map(Bid, ("3", bid, "3", "3"))), (3, tricks, 4, 3), (), Standing((0, 0), (0, 0))
        )
        for bid, tricks in hands
    ]
    return replace(position(HAND, bids, **setup), results=tuple(results))


def test_bids_that_fall_short_or_run_over_move_the_estimate_and_one_hand_moves_it_little():
    def bias(*hands):
        return biases_of(after(hands), seat=1)[0]

    assert bias(*[("2", 4)] * 4) < -0.3
    assert abs(bias(("3", 3), ("3", 4), ("2", 3), ("4", 4))) < 0.15
    assert bias(("5", 3)) < 0.8 < 1 < bias(*[("5", 3)] * 4)


def test_failed_nils_mark_a_seat_that_hunts_them():
    assert biases_of(after([("nil", 1)] * 3), seat=1)[1] > 30
    assert biases_of(after([("3", 3)] * 3), seat=1)[1] < 3


def test_a_bid_that_the_mode_dictates_says_nothing_of_the_player():
    mirror = Rules.of("pairs", "mirror")
    assert biases_of(after([("5", 1)] * 4, "3 3 3", rules=mirror), 1) == pytest.approx(
        biases_of(after([]), 1)
    )


def test_an_overbidder_is_sampled_with_fewer_high_trumps_than_an_underbidder():
    def high_trumps(hands):
        return np.bitwise_count(sampled(after(hands), 1000)["piles"][:, 1] & HIGH_SPADES).mean()

    assert high_trumps([("5", 3)] * 5) < high_trumps([("2", 4)] * 5) - 0.15


def test_it_bids_less_opposite_an_overbidder_than_opposite_an_underbidder():
    def bid(hands):
        return expert.decide(after(hands), seed=1).action.tricks

    assert bid([("5", 3)] * 5) < bid([("2", 4)] * 5)
