"""Compiled self-play. Each hand adds to the gradient of the policy or of the hand weights."""

from math import exp, log, sqrt

from spades_ai.expert.kernel.bid_model import finish_bidding, weigh_bids
from spades_ai.expert.kernel.card_sets import lowest
from spades_ai.expert.kernel.draft_model import finish_draft
from spades_ai.expert.kernel.features import card_features, turn_features
from spades_ai.expert.kernel.hand_state import (
    FREE_BIDS,
    NIL,
    STOCK,
    HandState,
    choices,
    place_bid,
    play,
    seat_after,
    side_of,
)
from spades_ai.expert.kernel.hand_strength import (
    NIL_ODDS,
    TRICKS,
    card_cells,
    estimate_hand,
    hand_cells,
)
from spades_ai.expert.kernel.intrinsics import UNITS, count
from spades_ai.expert.kernel.jit import Floats, Records, Weights, compiled
from spades_ai.expert.kernel.policy import logit, play_out
from spades_ai.expert.kernel.rng import random_below, random_cards, random_fraction
from spades_ai.expert.kernel.score_and_win_chance import score_hand, score_lead

_BLIND_NIL_CHANCE = 0.05
_BID_NOISE_CHANCE = 0.12
_RANDOM_CARD_CHANCE = 0.04
_CHANCE, _VALUE, _SLOPES = range(3)
CARD_STATS_SHAPE = (3, 64)


@compiled
def add_policy_gradient(
    states: Records,
    policy: Weights,
    hand_weights: Weights,
    temperature: float,
    scratch: Records,
    card_stats: Floats,
    gradient: Weights,
) -> None:
    """At every turn of every hand, plays each card out, and favours those that scored best."""
    for index in range(len(states)):
        state = states[index]
        _deal(state)
        _bid_with_noise(state, hand_weights)
        while state.tricks_left:
            cards = choices(state)
            if count(cards) == 1:
                play(state, lowest(cards))
                continue
            _try_cards(state, cards, policy, temperature, scratch, card_stats)
            play(state, _learn_from_cards(state, cards, policy, card_stats, gradient))


@compiled
def add_hand_gradient(
    states: Records, policy: Weights, hand_weights: Weights, scratch: Records, gradient: Weights
) -> None:
    """Least squares for the tricks that a hand took; logistic regression for its nil."""
    for index in range(len(states)):
        state = states[index]
        _deal(state)
        if index % 2:
            _bid_with_noise(state, hand_weights)
        finish_bidding(state, hand_weights)
        scratch[0] = state
        play_out(scratch[0], policy)
        for seat in range(state.players):
            tricks, nil_odds = estimate_hand(state, seat, state.piles[seat], hand_weights)
            won = scratch[0].won[seat]
            if state.bids[seat] == NIL:
                _add_hand_error(
                    state, seat, NIL_ODDS, (won == 0) - 1 / (1 + exp(-nil_odds)), gradient
                )
            elif not index % 2:
                _add_hand_error(state, seat, TRICKS, won - tricks, gradient)


@compiled
def _deal(state: HandState) -> None:
    state.dealer = random_below(state, state.players)
    state.to_act = seat_after(state, state.dealer, 1)
    for side in range(state.sides):
        state.bags[side] = random_below(state, 10) if random_fraction(state) < 0.7 else 0
    if state.bidding == FREE_BIDS and random_fraction(state) < _BLIND_NIL_CHANCE:
        seat = random_below(state, state.players)
        state.blind[seat] = True
        place_bid(state, seat, NIL)
    state.piles[STOCK] = state.deck
    if state.players == 2:
        finish_draft(state)
        return
    for seat in range(state.players):
        state.piles[seat] = random_cards(state, state.piles[STOCK], state.tricks_left)
        state.piles[STOCK] ^= state.piles[seat]


@compiled
def _bid_with_noise(state: HandState, hand_weights: Weights) -> None:
    """Now and then a risky nil, or a trick more or less, so that those are learned too."""
    for step in range(1, state.players + 1):
        seat = seat_after(state, state.dealer, step)
        if state.blind[seat]:
            continue
        _, number, nil_advantage = weigh_bids(state, seat, state.piles[seat], hand_weights)
        if random_fraction(state) < _BID_NOISE_CHANCE:
            nil_advantage += 8 * random_fraction(state) ** 2
        if state.bidding == FREE_BIDS and random_fraction(state) < 2 * _BID_NOISE_CHANCE:
            number = max(1, number + 2 * random_below(state, 2) - 1)
        place_bid(state, seat, NIL if nil_advantage > 0 else number)


@compiled
def _try_cards(
    state: HandState,
    cards: int,
    policy: Weights,
    temperature: float,
    scratch: Records,
    card_stats: Floats,
) -> None:
    """Stores each card's chance of being played, and its value with an entropy bonus."""
    all_odds = 0.0
    for card in range(64):
        card_stats[_CHANCE, card] = exp(logit(state, card, policy)) if cards >> card & 1 else 0.0
        all_odds += card_stats[_CHANCE, card]
    for card in range(64):
        if cards >> card & 1:
            scratch[0] = state
            play(scratch[0], card)
            play_out(scratch[0], policy)
            score_hand(scratch[0])
            card_stats[_CHANCE, card] /= all_odds
            points = score_lead(scratch[0], side_of(state, state.to_act))
            card_stats[_VALUE, card] = points - temperature * log(card_stats[_CHANCE, card])


@compiled
def _learn_from_cards(
    state: HandState, cards: int, policy: Weights, card_stats: Floats, gradient: Weights
) -> int:
    """Adds the policy gradient of this turn, and draws the card to go on with.

    Cards count by the root of their chance, so that one written off too early can come back.
    """
    roots = expected = 0.0
    for card in range(64):
        roots += sqrt(card_stats[_CHANCE, card])
        expected += sqrt(card_stats[_CHANCE, card]) * card_stats[_VALUE, card]
    is_random, roll = random_fraction(state) < _RANDOM_CARD_CHANCE, random_fraction(state)
    drawn = lowest(cards)
    for card in range(64):
        if cards >> card & 1:
            advantage = (
                sqrt(card_stats[_CHANCE, card])
                / roots
                * (card_stats[_VALUE, card] - expected / roots)
            )
            _backpropagate(state, card, advantage, policy, card_stats[_SLOPES], gradient)
            drawn = card if roll >= 0 else drawn
            roll -= 1 / count(cards) if is_random else card_stats[_CHANCE, card]
    return drawn


@compiled
def _backpropagate(
    state: HandState, card: int, amount: float, policy: Weights, slopes: Floats, gradient: Weights
) -> None:
    cells = turn_features(state) + card_features(state, card)
    slopes[:] = 0
    for feature, cell in enumerate(cells):
        for unit in range(UNITS):
            slopes[unit] += policy[feature, cell, unit]
    for unit in range(UNITS):
        slopes[unit] = (slopes[unit] > 0) * (amount if 2 * unit < UNITS else -amount)
    for feature, cell in enumerate(cells):
        for unit in range(UNITS):
            gradient[feature, cell, unit] += slopes[unit]


@compiled
def _add_hand_error(
    state: HandState, seat: int, measure: int, error: float, gradient: Weights
) -> None:
    hand = state.piles[seat]
    for feature, cell in enumerate(hand_cells(state, seat, hand)):
        gradient[measure, feature, cell] += error
    for card in range(64):
        if hand >> card & 1:
            feature, from_above, from_below = card_cells(state, hand, card)
            gradient[measure, feature, from_above if measure == TRICKS else from_below] += error
