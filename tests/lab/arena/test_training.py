import numpy as np
import pytest

from spades_ai.expert.encoding import empty_table
from spades_ai.expert.kernel.appraisal import appraise
from spades_ai.expert.kernel.bits import set_of
from spades_ai.expert.weights import Learned, Seating, learned_for
from spades_lab.arena.training.course import train, untrained
from spades_rules import Rules, parse_cards

STRONG = set_of(parse_cards("AS KS QS 9S 4S AH KH 3H AD 8D 5D KC 6C"))
WEAK = set_of(parse_cards("2S 2H 3H 5H 7H 2D 4D 5D 8D 2C 3C 4C 6C"))


@pytest.mark.slow
def test_a_little_practice_learns_what_a_hand_is_worth_and_moves_the_policy_the_right_way(tmp_path):
    pupil = untrained(seed=0)
    start = pupil.policy.copy()
    assert len(list(train(pupil, Seating.PAIRS, rounds=30, seed=0))) == 30
    pupil.save(tmp_path / "pairs.npz")
    pupil = Learned.load(tmp_path / "pairs.npz")

    table = empty_table(Rules.of("pairs"))
    strong, weak = (appraise(table, 0, hand, pupil.appraisal)[0] for hand in (STRONG, WEAK))
    assert strong > weak + 1
    # The shipped weights began from the same noise, so the two should have moved alike.
    shipped = learned_for(Seating.PAIRS).policy
    assert np.corrcoef((pupil.policy - start).ravel(), (shipped - start).ravel())[0, 1] > 0.1
