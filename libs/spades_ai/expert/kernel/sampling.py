"""Places the hidden cards so that they fit what the seat has seen.

Voids are obeyed exactly. A Markov chain moves cards between piles until they explain the bids and
the draft, and a replay of the hand then weighs each deal by how well it explains the cards played.
"""

from typing import Annotated

from spades_ai.expert.kernel.bid_model import bid_likelihood
from spades_ai.expert.kernel.card_sets import suit_of
from spades_ai.expert.kernel.draft_model import discards_likelihood, keeps_likelihood
from spades_ai.expert.kernel.hand_state import DISCARDS, PILES, STOCK, ByPile, HandState, play
from spades_ai.expert.kernel.intrinsics import count
from spades_ai.expert.kernel.jit import Records, Weights, compiled, entry_point, inlined
from spades_ai.expert.kernel.policy import play_likelihood
from spades_ai.expert.kernel.rng import (
    random_below,
    random_bits,
    random_card,
    random_cards,
    random_fraction,
)

_DEALS_PER_CHAIN = 64
_BURN_IN_STEPS, _STEPS_PER_DEAL = 150, 14
# Believing the plays in full would leave a few deals with nearly all the weight.
_WEIGHT_EXPONENT = 0.65


class Observations:
    """What one seat knows, beyond the cards that it can place."""

    seat: int
    hidden: int
    room: ByPile
    """How many hidden cards each pile holds."""
    void_suits: ByPile
    open_piles: Annotated[list[int], 4]
    open_pile_count: int
    opponents_keeps: int
    fit: Annotated[list[float], PILES]
    """How well each pile, as the chain now has it, explains its owner's bid and draft."""
    plays: Annotated[list[int], 52]
    play_count: int


@entry_point
def sample_deals(
    known: HandState, observed: Observations, policy: Weights, hand_weights: Weights, deals: Records
) -> None:
    """Fills `deals` with positions as they now stand. `known` is the hand before its first lead."""
    for index in range(len(deals)):
        is_new_chain = index % _DEALS_PER_CHAIN == 0
        if is_new_chain:
            _deal_at_random(known, observed)
        _run_chain(
            known, observed, hand_weights, _BURN_IN_STEPS if is_new_chain else _STEPS_PER_DEAL
        )
        deals[index] = known
        deals[index].rng_state = random_bits(known)
        _replay(deals[index], observed, policy)


@compiled
def _deal_at_random(state: HandState, observed: Observations) -> None:
    """Deals the hidden cards at random, but never so as to leave one with nowhere to go."""
    for pile in range(PILES):
        state.piles[pile] &= ~observed.hidden
        observed.fit[pile] = 0
    unplaced = observed.hidden
    while unplaced:
        card = random_card(state, unplaced)
        unplaced ^= 1 << card
        first = random_below(state, observed.open_pile_count)
        for step in range(observed.open_pile_count):
            pile = observed.open_piles[(first + step) % observed.open_pile_count]
            if _room(state, observed, pile) and not observed.void_suits[pile] & suit_of(card):
                state.piles[pile] ^= 1 << card
                if _can_place(state, observed, unplaced):
                    break
                state.piles[pile] ^= 1 << card


@compiled
def _can_place(state: HandState, observed: Observations, unplaced: int) -> bool:
    """Hall's condition: every set of suits has room enough in the piles that it may join."""
    for choice in range(1, 16):
        suits = room = 0
        for suit in range(4):
            suits |= (choice >> suit & 1) * suit_of(16 * suit)
        for place in range(observed.open_pile_count):
            if suits & ~observed.void_suits[observed.open_piles[place]]:
                room += _room(state, observed, observed.open_piles[place])
        if count(unplaced & suits) > room:
            return False
    return True


@inlined
def _room(state: HandState, observed: Observations, pile: int) -> int:
    return observed.room[pile] - count(state.piles[pile] & observed.hidden)


@compiled
def _run_chain(state: HandState, observed: Observations, hand_weights: Weights, steps: int) -> None:
    """Metropolis steps, each of which deals some cards of two piles afresh between them."""
    piles = observed.open_pile_count
    if piles < 2:
        return
    for _ in range(steps):
        place = random_below(state, piles)
        one = observed.open_piles[place]
        other = observed.open_piles[(place + 1 + random_below(state, piles - 1)) % piles]
        free = observed.hidden & ~(observed.void_suits[one] | observed.void_suits[other])
        pool = (state.piles[one] | state.piles[other]) & free & random_bits(state)
        ones_share = state.piles[one] & pool
        moved = ones_share ^ random_cards(state, pool, count(ones_share))

        _exchange(state, one, other, moved)
        ones_fit = _likelihood(state, observed, one, hand_weights)
        others_fit = _likelihood(state, observed, other, hand_weights)
        if ones_fit * others_fit < observed.fit[one] * observed.fit[other] * random_fraction(state):
            _exchange(state, one, other, moved)
        else:
            observed.fit[one], observed.fit[other] = ones_fit, others_fit


@inlined
def _exchange(state: HandState, one: int, other: int, cards: int) -> None:
    state.piles[one] ^= cards
    state.piles[other] ^= cards


@compiled
def _likelihood(
    state: HandState, observed: Observations, pile: int, hand_weights: Weights
) -> float:
    if pile >= DISCARDS:
        return discards_likelihood(state, pile, observed.opponents_keeps) if pile != STOCK else 1.0
    bid = bid_likelihood(state, pile, state.piles[pile], hand_weights)
    return bid * keeps_likelihood(state, pile, observed.opponents_keeps)


@compiled
def _replay(state: HandState, observed: Observations, policy: Weights) -> None:
    state.weight = 1.0
    for index in range(observed.play_count):
        card = observed.plays[index]
        if state.to_act != observed.seat and not state.low_club >> card & 1:
            state.weight *= play_likelihood(state, card, policy)
        play(state, card)
    state.weight **= _WEIGHT_EXPONENT
