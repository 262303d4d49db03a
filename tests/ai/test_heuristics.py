import subprocess
import sys

import msgspec
import pytest

from spades_ai import automatic, easy, standard
from spades_ai.turn import NotToAct
from spades_rules import Bid, BlindChoice, Game, Rules, View, view_of
from tests.rules.positions import EVERY_RULE_SET, name_of, random_game

HEURISTICS = [standard.decide, automatic.decide, lambda view: easy.decide(view, 1)]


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
        action = automatic.decide(view)
        assert action is not BlindChoice.BLIND
        assert action is not Bid.NIL or view.legal == (Bid.NIL,)


@pytest.mark.parametrize("decide", HEURISTICS)
def test_a_view_with_nothing_to_decide_is_refused(decide):
    with pytest.raises(NotToAct):
        decide(view_of(Game.from_seed(Rules.of("pairs"), b"seed"), None))


def test_the_heuristics_load_neither_numba_nor_numpy():
    program = (
        "import sys, spades_ai.automatic, spades_ai.easy;"
        "print(sorted({'numba', 'numpy', 'spades_ai.expert'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
