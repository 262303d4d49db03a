import jax
import numpy as np
import pytest

from spades_ai.expert.encoding import code_of, empty_state
from spades_ai.expert.kernel.intrinsics import narrow_network, wide_network
from spades_ai.expert.kernel.jit import compiled
from spades_ai.expert.kernel.models.win_chance import plain_log_odds, score_inputs, win_chance
from spades_ai.expert.sampler import Sampler
from spades_ai.expert.weights import Seating, load, networks_for, save
from spades_lab.arena.training import layers
from spades_lab.arena.training.imitation import batches, legal_cards_in, surprise
from spades_lab.arena.training.stages import Size, others_games, train
from spades_rules import Rules, parse_action
from tests.ai.positions import position

pytestmark = pytest.mark.slow

STRONG = "AS KS QS 9S 4S AH KH 3H AD 8D 5D KC 6C"
WEAK = "2S 2H 3H 5H 7H 2D 4D 5D 8D 2C 3C 4C 6C"


def test_the_library_and_the_kernel_compute_the_same_networks():
    networks, rows = networks_for(Seating.PAIRS), (3, 600, 1100, 2000)
    both = compiled(lambda wide, narrow: (wide_network(wide, rows), narrow_network(narrow, rows)))
    ours = [layers.network(jax.numpy.array(it), np.array([rows])).item() for it in networks[:2]]
    assert both(*networks[:2]) == pytest.approx(ours, abs=1e-4)

    state = empty_state(Rules.of("pairs"))
    state.scores[:2], state.bags[:2] = (250, 180), (8, 2)
    inputs = np.array([score_inputs(state, side) for side in (0, 1)])
    log_odds = np.array([plain_log_odds(state, side) for side in (0, 1)])
    chances = jax.nn.softmax(log_odds + layers.score_correction(networks.score, inputs))
    assert win_chance(state, 0, networks.score) == pytest.approx(float(chances[0]), abs=1e-4)


def test_a_little_training_learns_to_bid_to_play_and_to_foresee_other_players(tmp_path):
    start = layers.untrained(seed=0)
    *_, learned = train(start, Seating.PAIRS, Size(rounds=40, hands=30), rival=None, seed=0)
    save(learned, tmp_path / "pairs.npz")
    learned = load(tmp_path / "pairs.npz")

    def rating(*args, actions):
        view = position(*args)
        return Sampler(view, 0, learned).instincts(np.array([code(it, view) for it in actions]))

    assert rating(STRONG, "", actions=["nil", "1", "4"]).argmax() == 2
    assert rating(WEAK, "", actions=["nil", "4"]).argmax() == 0
    on_nil = "KH 3H 2S 2D 4D 5D 8D 9D 2C 3C 4C 6C 7C"
    assert rating(on_nil, "4 3 4 nil", "9H 5H TH", actions=["KH", "3H"]).argmax() == 1

    games = others_games(Seating.PAIRS, Size(1, 60), rival=None, seed=1)
    batch, *_ = batches(legal_cards_in(game, 1) for game in games)
    before, after = (surprise(jax.numpy.array(it.habits), batch) for it in (start, learned))
    assert after < 0.9 * before


def code(word, view):
    return code_of(parse_action(word), view)
