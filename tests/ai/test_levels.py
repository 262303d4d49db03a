import msgspec
import pytest

from spades_ai import advanced, easy, standard
from spades_ai.standard.play_state import PlayState
from spades_rules import Phase, Rules, View, view_of
from tests.rules.positions import EVERY_RULE_SET, name_of, random_game


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=name_of)
def test_every_answer_of_advanced_is_legal_even_after_random_play(rules):
    for game in random_game(rules, seed=3)[:-1]:
        view = view_of(game, game.to_act)
        action = advanced.decide(msgspec.json.decode(msgspec.json.encode(view), type=View), 1)
        assert any(action is legal for legal in view.legal)


@pytest.fixture(scope="module")
def last_to_cover():
    """Views in which the partner's nil is about to fail, and the seat can save it or not."""
    rules = Rules.of("pairs", "suicide", hand_limit=5)
    games = [it for seed in range(60) for it in random_game(rules, seed)[:-1]]
    views = [view_of(it, it.to_act) for it in games if len(it.hand.trick) == 3]
    states = [PlayState(it) for it in views if it.phase is Phase.PLAY]
    return [
        it
        for it in states
        if it.best.seat == it.partner and it.is_on_nil(it.partner) and it.winners and it.losers
    ]


@pytest.mark.parametrize(
    "decide",
    [easy.decide, lambda view, _: standard.decide(view), advanced.decide],
    ids=["easy", "standard", "advanced"],
)
def test_no_weaker_level_lets_its_partners_nil_fail_when_it_can_cover(decide, last_to_cover):
    assert len(last_to_cover) > 20
    for state in last_to_cover:
        assert {decide(state.view, seed) for seed in range(8)} <= set(state.winners)
