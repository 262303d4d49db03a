import numpy as np
import pytest

from spades_ai.expert.encoding import empty_state
from spades_ai.expert.kernel.card_sets import set_of
from spades_ai.expert.kernel.hand_strength import estimate_hand
from spades_ai.expert.weights import Model, Seating, model_for
from spades_lab.arena.training.loop import train, untrained
from spades_rules import Rules, parse_cards
from spades_rules.deck import DECKS

STRONG = set_of(DECKS["standard"], parse_cards("AS KS QS 9S 4S AH KH 3H AD 8D 5D KC 6C"))
WEAK = set_of(DECKS["standard"], parse_cards("2S 2H 3H 5H 7H 2D 4D 5D 8D 2C 3C 4C 6C"))


@pytest.mark.slow
def test_a_little_training_learns_what_a_hand_is_worth_and_moves_the_policy_the_right_way(tmp_path):
    model = untrained(seed=0)
    start = model.policy.copy()
    assert len(list(train(model, Seating.PAIRS, rounds=30, seed=0))) == 30
    model.save(tmp_path / "pairs.npz")
    model = Model.load(tmp_path / "pairs.npz")

    state = empty_state(Rules.of("pairs"))
    strong, weak = (estimate_hand(state, 0, hand, model.hand_weights)[0] for hand in (STRONG, WEAK))
    assert strong > weak + 1
    # The shipped weights began from the same noise, so the two should have moved alike.
    shipped = model_for(Seating.PAIRS).policy
    assert np.corrcoef((model.policy - start).ravel(), (shipped - start).ravel())[0, 1] > 0.1
