import subprocess
import sys

import msgspec
import pytest

from spades_ai import absent_player, easy, standard
from spades_ai.legal_actions import NotToAct
from spades_ai.standard.hand_strength import expected_tricks, expected_tricks_for_three
from spades_rules import Bid, BlindChoice, Game, Rules, View, deck_of, view_of
from tests.ai.positions import position
from tests.rules.positions import EVERY_RULE_SET, name_of, random_game

HEURISTICS = [standard.decide, absent_player.decide, lambda view: easy.decide(view, 1)]


def views_to_act(rules, seed):
    return [view_of(game, game.to_act) for game in random_game(rules, seed)[:-1]]


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=name_of)
def test_every_answer_is_legal_and_the_same_for_a_view_that_came_as_json(rules):
    for view in views_to_act(rules, seed=1):
        decoded = msgspec.json.decode(msgspec.json.encode(view), type=View)
        for decide in HEURISTICS:
            action = decide(decoded)
            assert any(action is legal for legal in view.legal)
            assert action is decide(view)


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=name_of)
def test_automatic_play_bids_nil_only_when_it_must_and_never_blind(rules):
    for view in views_to_act(rules, seed=2):
        action = absent_player.decide(view)
        assert action is not BlindChoice.BLIND
        assert action is not Bid.NIL or view.legal == (Bid.NIL,)


@pytest.mark.parametrize("mode", ["standard", "jokers"])
def test_the_four_hands_of_a_deal_are_counted_as_about_thirteen_tricks(mode):
    rules = Rules.of("pairs", mode)
    deals = [Game.from_seed(rules, bytes([seed])).hand.held for seed in range(100)]
    tricks = sum(expected_tricks(hand, deck_of(rules)) for deal in deals for hand in deal)
    assert tricks / len(deals) == pytest.approx(13, abs=0.4)


def test_the_three_hands_of_a_deal_are_counted_as_about_seventeen_tricks():
    rules = Rules.of("cutthroat", players=3)
    deals = [Game.from_seed(rules, bytes([seed])).hand.held for seed in range(100)]
    tricks = sum(expected_tricks_for_three(hand, deck_of(rules)) for deal in deals for hand in deal)
    assert tricks / len(deals) == pytest.approx(17, abs=0.5)


def test_a_nil_passes_its_top_trump_which_may_be_a_deuce():
    rules = Rules.of("pairs", trumps="deuces", nil_pass=1)
    hand = "2D 3S 3H 4H 6H 7H 3D 4D 6D 3C 4C 5C 7C"
    assert standard.decide(position(hand, "nil 3 4 3", rules=rules)) == "2D"


def test_in_a_hand_that_bids_itself_every_trick_is_wanted():
    rules = Rules.of("pairs", first_hand_bids_itself=True)
    game = Game.new(rules, first_dealer=3).deal(deck_of(rules).cards)
    assert standard.decide(view_of(game, game.to_act)) == "AC"


def test_a_fourth_small_trump_is_a_trick_only_without_the_jokers():
    hand = "3S 4S 5S 6S AH 8H 3H AD 8D 3D 9C 8C 3C"
    assert standard.decide(position(hand, "")) == "3"
    assert standard.decide(position(hand, "", rules=Rules.of("pairs", "jokers"))) == "2"


def easy_choices(*args):
    view = position(*args)
    return {easy.decide(view, seed) for seed in range(20)}


def test_easy_sometimes_wins_a_trick_with_more_than_it_needs():
    hand = "AH QH 2H 4S 9S KS 3D 8D JD 2C 7C 9C QC"
    assert easy_choices(hand, "3 3 3 3", "4H 5H 7H") == {"QH", "AH"}


def test_easy_neither_ruffs_its_partners_ace_nor_ruffs_with_its_own():
    hand = "3S 9S QS AS 3D 6D 8D JD 2C 5C 7C 9C QC"
    assert not easy_choices(hand, "3 3 2 3", "4H AH 7H") & {"3S", "9S", "QS", "AS"}
    assert easy_choices(hand, "3 3 2 3", "AH 4H 7H") == {"3S"}


@pytest.mark.parametrize("decide", HEURISTICS)
def test_a_view_with_nothing_to_decide_is_refused(decide):
    with pytest.raises(NotToAct):
        decide(view_of(Game.from_seed(Rules.of("pairs"), b"seed"), None))


def test_the_heuristics_load_neither_numba_nor_numpy():
    program = (
        "import sys, spades_ai.absent_player, spades_ai.easy;"
        "print(sorted({'numba', 'numpy', 'spades_ai.expert'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
