"""The kernel follows the same rules as `spades_rules`, and samples deals that fit the play."""

from itertools import pairwise
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from spades_ai import expert, standard
from spades_ai.expert.kernel.card_sets import SPADES, SUIT_SETS, numbers_of, set_of
from spades_ai.expert.kernel.jit import entry_point
from spades_ai.expert.kernel.rollout import OUTCOMES, WIN_CHANCE, roll_out_actions
from spades_ai.expert.kernel.sampling import sample_deals
from spades_ai.expert.sampler import Sampler
from spades_ai.expert.weights import Seating, load, networks_for, save
from spades_rules import Card, Game, Hand, Phase, Rules, Standing, Suit, deck_of, view_of
from tests.ai.positions import game_at, position
from tests.rules.positions import (
    BASIC_RULE_SETS,
    EVERY_RULE_SET,
    name_of,
    random_game,
    with_random_house_rules,
)

RANDOM_HOUSE_RULES = [
    with_random_house_rules(rules, Random(seed)) for seed, rules in enumerate(BASIC_RULE_SETS * 2)
]
DECK = deck_of(Rules.of("pairs"))
HAND = "KS 7S 4S 2S AH 8H 3H KD 9D 5D QC 6C 2C"


def sampled(view, deals):
    return Sampler(view, 0, networks_for(Seating.of(view.rules))).deals(deals)


def share_holding(states, seat, card):
    holds = states["piles"][:, seat] >> numbers_of(DECK)[Card(card)] & 1
    return holds.mean()


def as_dealt(hand: Hand, piles):
    """The hand as it began, had its unplayed cards been those of the piles."""
    plays = [*(play for trick in hand.tricks for play in trick.plays), *hand.trick]
    held = [
        [card for card, bit in numbers_of(deck_of(hand.rules)).items() if piles[seat] >> bit & 1]
        + [play.card for play in plays if play.seat == seat]
        for seat in range(hand.rules.players)
    ]
    start = replace(hand, tricks=(), trick=(), spades_broken=False, to_act=plays[0].seat)
    return replace(start, held=tuple(map(type(hand.deck), held))), plays


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=name_of)
def test_every_play_so_far_is_legal_in_every_sampled_deal(rules):
    games = [game for game in random_game(rules, seed=4) if game.hand.phase is Phase.PLAY]
    for game in [game for game in games if game.hand.tricks][::7]:
        for state in sampled(view_of(game, game.to_act), deals=2):
            hand, plays = as_dealt(game.hand, state.piles.tolist())
            for play in plays:
                hand = hand.act(play.card)
            assert list(map(len, hand.held)) == list(map(len, game.hand.held))
            assert state.piles[game.to_act] == set_of(deck_of(rules), game.hand.held[game.to_act])
            assert tuple(state.won[: rules.players]) == game.hand.tricks_won
            assert (state.to_act, state.spades_broken) == (
                game.to_act,
                hand.spades_broken or rules.lead_spades,
            )


@pytest.mark.parametrize("rules", [*EVERY_RULE_SET, *RANDOM_HOUSE_RULES], ids=name_of)
def test_the_kernel_scores_a_hand_as_the_rules_do(rules):
    networks, games = networks_for(Seating.of(rules)), random_game(rules, seed=5)
    for game, after in pairwise(games):
        if len(after.results) > len(game.results):
            deal = sampled(view_of(game, game.to_act), deals=1)
            card = np.array([numbers_of(deck_of(rules))[game.legal[0]]])
            end, outcome = deal.copy(), np.empty((len(OUTCOMES), 1, 1))
            roll_out_actions(deal, game.to_act, False, card, networks, end, outcome)
            sides = len(rules.sides)
            scored = Standing(tuple(end[0].scores[:sides]), tuple(end[0].bags[:sides]))
            assert scored == after.standing
            if after.is_over:
                assert outcome[WIN_CHANCE, 0, 0] == (game.to_act in after.winners)


def test_a_passed_card_is_always_sampled_with_the_partner():
    game = game_at(HAND, "nil 3 4 3", rules=Rules.of("pairs", nil_pass=1)).act(Card("KS"))
    game = game.act(game.legal[0])
    assert share_holding(sampled(view_of(game, 0), deals=50), 2, "KS") == pytest.approx(1)


@pytest.mark.parametrize("mode", ["whiz", "mirror"])
def test_a_bid_that_counts_spades_is_believed_exactly(mode):
    game = Game.from_seed(Rules.of("pairs", mode), b"spades")
    while game.hand.phase is Phase.BID:
        game = game.act(game.legal[-1])
    spades = np.bitwise_count(sampled(view_of(game, game.to_act), 200)["piles"][:, :4] & SPADES)
    assert (spades == [bid.tricks for bid in game.hand.bids]).all()


def test_the_ace_of_spades_is_sampled_with_the_high_bidder_and_not_with_the_nil():
    states = sampled(position(HAND, "nil 6 2"), deals=1000)
    assert share_holding(states, 0, "AS") < 0.05
    assert share_holding(states, 1, "AS") > 0.6


def test_opponents_who_let_a_king_win_are_less_often_sampled_with_the_ace():
    hand = "KS 7S 4S 2S AH 8H 3H 9D 5D QC 6C 2C"
    states = sampled(position(hand, "3 3 3 3", "KD 2D 3D 4D"), deals=1000)
    assert share_holding(states, 2, "AD") > 0.8


def test_a_seat_that_follows_with_a_small_card_is_seldom_sampled_with_a_smaller_one():
    hand = "KS 7S 4S 2S AH 8H 3H QD 9D QC 6C 2C"
    states = sampled(position(hand, "3 3 3 3", "AD 3D 8D 7D"), deals=1000)
    assert share_holding(states, 1, "2D") < 0.7 * share_holding(states, 1, "5D")


def test_a_nil_is_seldom_sampled_with_a_higher_loser_than_it_played():
    hand = "KS 7S 4S 2S AH 8H 3H 9D 5D QC 6C 2C"
    states = sampled(position(hand, "3 nil 3 4", "AD QD 3D 4D"), deals=1000)
    assert share_holding(states, 1, "KD") < 0.08 < 0.25 < share_holding(states, 1, "TD")


def test_an_opponent_who_drafts_well_is_sampled_with_the_unseen_trumps():
    game = Game.from_seed(Rules.of("cutthroat", players=2), b"draft")
    while game.hand.phase is Phase.DRAFT:
        game = game.act(standard.decide(view_of(game, game.to_act)))
    view = view_of(game, game.to_act)
    theirs = sampled(view, deals=500)["piles"][:, 1 - view.seat]
    seen = set_of(DECK, (it for pick in view.picks for it in (pick.kept, pick.discarded) if it))
    assert not (theirs & seen).any()
    assert np.bitwise_count(theirs & SPADES).mean() > 0.6 * (0x1FFF & ~seen).bit_count()


def test_a_lead_and_the_other_sides_bags_each_raise_the_win_chance():
    def chance(**standing):
        return expert.evaluate(position(HAND, "3 3", **standing), 1, effort=0.05)[0].win_chance

    assert chance(scores=(0, 100)) < chance() < chance(scores=(100, 0))
    assert chance(bags=(8, 0)) < chance() < chance(bags=(0, 8))


def test_the_kernel_releases_the_gil():
    assert sample_deals.targetoptions["nogil"]
    assert roll_out_actions.targetoptions["nogil"]


def test_the_kernel_compiles_where_it_cannot_be_cached():
    # A function from no file has nowhere to be cached, like one on a read-only file system.
    assert entry_point(eval("lambda tricks: 10 * tricks"))(4) == 40


def test_one_chain_tries_several_shapes_when_each_hidden_hand_lacks_another_suit():
    plays = "AS 2S 3S 4S / AH 2D 2H 3H / AD 3D 4H 4D / AC 2C 3C 5H"
    hand, rules = "5S 6S 7S 8S 9S TS JS QS KS", Rules.of("pairs", lead_spades=True)
    states = sampled(position(hand, "13 1 1 1", plays, rules=rules), deals=64)
    hearts = np.bitwise_count(states["piles"][:, 2] & SUIT_SETS[Suit.HEARTS])
    assert len(set(hearts)) > 2


@pytest.mark.parametrize("blind", [False, True], ids=["nil", "blind nil"])
def test_a_nil_that_has_passed_is_seldom_sampled_with_the_top_trump(blind):
    rules = Rules.of("pairs", blind_nil=True, nil_pass=2, blind_pass=2)
    game = Game.new(rules, 3, Standing((0, 200), (0, 0))).deal(DECK.cards)
    while game.hand.phase is not Phase.PLAY or game.to_act != 1:
        wanted = ["blind" if blind else "look", "nil"] if game.to_act == 0 else ["look", "3"]
        game = game.act(next((it for it in game.legal if it in wanted), game.legal[0]))
    assert len(game.hand.passes) == 4
    assert share_holding(sampled(view_of(game, 1), deals=1000), 0, "AS") < 0.1


def test_weights_of_another_shape_are_refused(tmp_path):
    networks = networks_for(Seating.PAIRS)
    save(networks._replace(nil=networks.nil[:-1]), tmp_path / "old.npz")
    with pytest.raises(ValueError, match="Train the networks again"):
        load(tmp_path / "old.npz")
