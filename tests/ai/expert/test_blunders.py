"""What players complain of in other bots. Seat 0 bids first and leads first."""

import pytest

from spades_ai import expert
from spades_rules import Rules
from tests.ai.positions import position

# Eleven tricks, after which the seats have won 2, 4, 3 and 2, and no spade is left.
ELEVEN_TRICKS = """
    AC 2C 3C 4C / 5C KC 6C 7C / AD 2D 3D 4D / 5D KD 6D 7D / AH 2H 3H 4H / 5H KH 6H 7H /
    8C QC 9C TC / JC 2S 8D 8H / AS 3S 4S 5S / 6S 7S KS 8S / 9S TS JS QS /
"""
# The same, but the seats have won 1, 4, 6 and none.
ELEVEN_TRICKS_WITH_A_NIL = """
    AC 2C 3C 4C / 5C KC 6C 7C / AD 2D 3D 4D / 5D KD 6D 7D / AH 2H 3H 4H / KH 5H 6H 7H /
    QC 8C 9C TC / JC 8H 8D 2S / AS 3S 4S 5S / 9S KS 6S 8S / QS 7S TS JS /
"""
# Seat 1 plays last, from QH 9H: the queen takes both remaining tricks, and the nine neither.
BOTH_OR_NEITHER = "JH TH 9D"
NIL_HAND = "2S 2H 3H 5H 7H 2D 4D 5D 8D 2C 3C 4C 6C"
SHAKY_NIL_HAND = "JS 6S 3S 5H 7H JH 3D 6D TD 5C 8C 9C QC"


def choices(*args, **kwargs):
    view = position(*args, **kwargs)
    return {expert.decide(view, seed).action for seed in range(5)}


def test_it_does_not_trump_its_partners_winner():
    hand = "2S 5S 9S KS 3D 6D 8D JD 2C 5C 7C 9C QC"
    assert not choices(hand, "3 3 2 3", "4H AH 7H") & {"2S", "5S", "9S", "KS"}


def test_it_does_not_overtake_its_partners_winner():
    hand = "AH 5H 2H 4S 9S KS 3D 8D JD 2C 7C 9C QC"
    assert "AH" not in choices(hand, "3 3 3 3", "4H KH 7H")


def test_it_does_not_overtake_its_partners_winner_even_on_a_doomed_nil():
    hand, suicide = "3C 2D 6D 7D QD 3H 5H 6H KH 2S JS KS AS", Rules.of("pairs", "suicide")
    assert "QD" not in choices(hand, "nil 4 4 nil", "3D 9D 5D", rules=suicide)


def test_it_ruffs_low_in_last_seat():
    hand = "3S 9S QS AS 3D 6D 8D JD 2C 5C 7C 9C QC"
    assert choices(hand, "3 2 3 4", "AH 4H 7H") == {"3S"}


def test_it_bids_a_sound_nil():
    assert choices(NIL_HAND, "4 3") == {"nil"}


def test_it_bids_a_shaky_nil_only_opposite_a_partner_who_can_cover_it():
    assert choices(SHAKY_NIL_HAND, "3 6 2") == {"nil"}
    assert "nil" not in choices(SHAKY_NIL_HAND, "2 1 2")


def test_it_risks_a_shaky_nil_when_nothing_else_can_win():
    assert choices(SHAKY_NIL_HAND, "2 4 2", scores=(280, 200)) == {"nil"}


def test_it_does_not_bid_nil_after_its_partners_nil():
    assert "nil" not in choices(NIL_HAND, "nil 5")


@pytest.mark.parametrize("mode", ["standard", "jokers", "whiz", "suicide"])
def test_it_does_not_bid_nil_with_the_ace_of_spades(mode):
    hand = "AS 2H 3H 5H 7H 3D 4D 5D 8D 3C 4C 5C 6C"
    assert "nil" not in choices(hand, "", rules=Rules.of("pairs", mode))


def test_it_makes_its_own_bid_in_last_seat_while_covering_a_nil():
    assert choices("QH 9H", "2 5 4 nil", ELEVEN_TRICKS_WITH_A_NIL + BOTH_OR_NEITHER) == {"QH"}


def test_it_takes_an_early_trick_in_last_seat_while_covering_a_nil():
    hand = "QH 3H 4S 9S KS AS 3D 8D KD 2C 7C 9C AC"
    assert choices(hand, "3 nil 3 6", "9H 2H TH") == {"QH"}


def test_it_overtakes_to_save_its_partners_nil_though_that_costs_bags():
    assert choices("QH 9H", "2 4 4 nil", ELEVEN_TRICKS_WITH_A_NIL + "TH JH 9D") == {"QH"}


def test_it_ruffs_to_save_its_partners_nil():
    hand = "3S 9S QS AS 3D 6D 8D JD 2C 5C 7C 9C QC"
    assert choices(hand, "4 nil 4 3", "5H 9H 7H") == {"3S"}


def test_it_keeps_its_large_contract_rather_than_chase_a_nil():
    hand = "QH 2H 5S JS QS AS AD KD 4D 3C 8C KC 9C"
    assert choices(hand, "5 2 5 nil", "4H TH") == {"QH"}


def test_in_solo_it_takes_bags_to_set_the_player_about_to_win():
    ending = ("QH 9H", "2 4 4 2", ELEVEN_TRICKS + BOTH_OR_NEITHER)
    assert choices(*ending, rules=Rules.of("solo"), scores=(150, 200, 280, 120)) == {"QH"}


def test_in_solo_it_ducks_those_bags_when_nobody_can_be_set():
    ending = ("QH 9H", "2 4 3 2", ELEVEN_TRICKS + BOTH_OR_NEITHER)
    assert choices(*ending, rules=Rules.of("solo"), bags=(0, 7, 0, 0)) == {"9H"}


def test_it_bids_boldly_when_a_safe_bid_would_lose_the_game():
    hand = "AS KS 7S 4S AH 8H 3H KD 9D 5D QC 6C 2C"
    assert choices(hand, "2 3 2") <= {"3", "4", "5"}
    # Their four tricks will make 310, which only a contract of eight or nine can reach.
    assert choices(hand, "2 3 2", scores=(270, 230)) <= {"5", "6"}


def test_it_takes_a_bag_penalty_when_only_a_set_keeps_the_game_alive():
    ending = ("QH 9H", "3 3 3 3", ELEVEN_TRICKS + BOTH_OR_NEITHER)
    assert choices(*ending, scores=(280, 200), bags=(0, 9)) == {"QH"}


def test_it_takes_no_needless_trick_on_nine_bags():
    assert choices("QH 9H", "2 3 3 3", ELEVEN_TRICKS + BOTH_OR_NEITHER, bags=(0, 9)) == {"9H"}


def test_it_gives_the_tenth_bag_to_opponents_who_are_on_nine():
    ending = ("QH 9H", "2 3 3 3", ELEVEN_TRICKS + BOTH_OR_NEITHER)
    # With nothing else at stake, two overtricks are what takes its side to the target.
    assert choices(*ending, scores=(247, 238)) == {"QH"}
    assert choices(*ending, scores=(259, 238), bags=(9, 0)) == {"9H"}
