"""What a partner may count on, from `expert` and from `advanced`."""

import pytest

from spades_ai import advanced, expert
from spades_ai.expert.conventions import conventional_cards, false_signals
from spades_ai.standard.play_state import PlayState
from spades_rules import Rules
from tests.ai.positions import position

DOUBLETON = "7H 4H 3S 6S 9S 3D 6D 8D KD 2C 5C 9C QC"
# Seat 0 led a diamond, and seat 2 has won the trick.
AFTER_PARTNERS_LEAD = ("8D 6D 3S 6S 9S 4H 7H 9H 2C 5C 7C 9C", "3 3 2 3", "4D 7D AD 2D")


@pytest.fixture(params=["expert", "advanced"])
def choices(request):
    def choices(*args, **kwargs):
        view = position(*args, **kwargs)
        if request.param == "advanced":
            return {advanced.decide(view, seed) for seed in range(20)}
        return {expert.decide(view, 1).action}

    return choices


def called_for(*args, **kwargs):
    return " ".join(conventional_cards(PlayState(position(*args, **kwargs))))


def test_it_plays_high_from_two_small_cards(choices):
    assert choices(DOUBLETON, "4 3 2 3", "AH 2H") == {"7H"}


def test_it_plays_high_from_two_small_cards_that_are_equal(choices):
    assert choices(DOUBLETON.replace("7H", "5H"), "4 3 2 3", "AH 2H") == {"5H"}


def test_it_plays_low_from_three_small_cards(choices):
    assert choices(DOUBLETON.replace("3D", "5H"), "4 3 2 3", "AH 2H") == {"4H"}


@pytest.mark.parametrize(
    ("hand", "bids", "game"),
    [
        (DOUBLETON.replace("7H", "QH"), "4 3 2 3", "pairs"),
        (DOUBLETON.replace("3S 6S 9S", "2D 4D 3C"), "4 3 2 3", "pairs"),
        (DOUBLETON, "4 3 nil 3", "pairs"),
        (DOUBLETON, "4 3 2 3", "solo"),
    ],
    ids=["an honour", "no trump", "on nil", "no partner"],
)
def test_a_doubleton_is_shown_only_where_it_is_cheap_and_helps(hand, bids, game):
    assert called_for(hand, bids, "AH 2H", rules=Rules.of(game)) == ""


@pytest.mark.parametrize(
    ("hand", "bids", "cards"),
    [
        (DOUBLETON.replace("3D", "9H"), "4 3 2 3", "7H 9H"),
        (DOUBLETON.replace("3S 6S 9S", "2D 4D 3C"), "4 3 2 3", "7H"),
        (DOUBLETON, "4 3 2 3", ""),
        (DOUBLETON.replace("3D", "9H"), "4 3 nil 3", ""),
    ],
    ids=["three cards", "no trump", "a true doubleton", "on nil"],
)
def test_a_small_card_above_the_lowest_is_a_false_signal_without_a_doubleton(hand, bids, cards):
    assert " ".join(false_signals(PlayState(position(hand, bids, "AH 2H")))) == cards


def test_it_wins_with_the_lowest_of_equals(choices):
    assert choices("KH QH JH 3S 6S 9S 3D 6D KD 2C 5C 9C QC", "3 3 3 3", "2H 5H 9H") == {"JH"}


def test_it_returns_its_partners_suit(choices):
    assert choices(*AFTER_PARTNERS_LEAD) <= {"8D", "6D"}


def test_it_does_not_return_a_suit_that_an_opponent_ruffs():
    hand, bids, _ = AFTER_PARTNERS_LEAD
    assert called_for(hand, bids, "4D 7D AD 2D") == "6D 8D"
    assert called_for(hand, bids, "4D 7D AD 2H") == ""


def test_covering_a_nil_comes_before_showing_a_doubleton(choices):
    assert called_for(DOUBLETON, "nil 3 3 3", "3H 2H") == "4H 7H"
    assert choices(DOUBLETON.replace("7H", "KH"), "nil 3 3 3", "9H 2H") == {"KH"}


def test_no_signal_is_called_for_while_an_opponents_nil_is_winning():
    hand = "9H 2H 3S 6S 9S 3D 6D 8D KD 2C 5C 9C QC"
    assert called_for(hand, "3 3 3 4", "3H 4H 7H") == "9H"
    assert called_for(hand, "3 3 nil 4", "3H 4H 7H") == ""
