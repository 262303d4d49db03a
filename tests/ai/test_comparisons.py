from dataclasses import replace

import pytest

from spades_ai.comparisons import why_better
from tests.ai.positions import position

HAND = "KH QH 3H AC 2C 3C 4C 5C 6C 4D 2S 3S 4S"
NO_HEARTS = "AC 2C 3C 4C 5C 6C 7C 8C 9C 4D 2S 3S 4S"
NEED = "Your side needs 7 more tricks, and "


@pytest.mark.parametrize(
    ("hand", "bids", "plays", "better", "chosen", "ending"),
    [
        (HAND, "3 nil 4 3", "4H 9H 2H", "QH", "3H", "winning this trick, so cover it."),
        (HAND, "3 3 3 4", "4H 2H 9H", "KH", "3H", "have been played to this one."),
        (HAND, "3 3 3 4", "4H AH 9H", "QH", "KH", "this keeps your higher card for later."),
        (HAND, "3 3 3 4", "4H 9H 2H", "KH", "3H", None),
        (NO_HEARTS, "3 3 3 4", "4H AH 9H", "5C", "2S", NEED + "this keeps your spade for later."),
        (NO_HEARTS, "3 3 3 4", "4H AH 9H", "4D", "5C", "no diamonds left you can trump that suit."),
        (NO_HEARTS, "3 3 3 4", "4H AH 9H", "5C", "4D", None),
        (HAND, "3 3 3", "", "2", "4", "A lower bid is less likely to be set."),
        (HAND, "3 3 3", "", "10", "9", "A higher bid scores more if you make it."),
    ],
)  # fmt: skip
def test_the_coach_says_what_its_choice_does_and_the_players_did_not(
    hand, bids, plays, better, chosen, ending
):
    said = why_better(position(hand, bids, plays), better, chosen)
    assert said.endswith(ending) if ending else said is None


def test_once_the_bid_is_made_a_high_card_is_shed_only_where_it_loses():
    view = position(HAND, "3 3 3 4", "4H AH 9H")
    made = replace(view, tricks_won=(0, 3, 0, 4))
    assert "shed the higher card" in why_better(made, "KH", "QH")
    winning = replace(position(HAND, "3 3 3 4", "4H 9H 2H"), tricks_won=(0, 3, 0, 4))
    assert why_better(winning, "KH", "QH") is None
